import json
from dataclasses import replace

import pytest

from engine.errors import FrameLinkError, InputError
from engine.lexicon.link import Decision, Origin, Verdict
from engine.lexicon.standing import Status
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.browsing import Query
from framelink_gui.curation.reviewing.bulk import apply_bulk, plan_bulk
from framelink_gui.curation.reviewing.deciding import adjudicate, decide, set_note
from framelink_gui.curation.reviewing.decision_files import decide_from_file
from tests.projects import approval, rejection, standing, standings

A, B = "annotator-a", "annotator-b"


def test_undo_and_redo_survive_a_restart(sample_file, transitive):
    item = transitive[0]
    with open_project(sample_file) as project:
        decide(project, [approval(item, ga="Agent")], A)
        decide(project, [approval(item, ga="Agent", wo="Item")], A)
    with open_project(sample_file) as project:
        assert history.undo(project, A).first.case_frame == item
        assert standing(project, item).roles == {"ga": "Agent"}
    with open_project(sample_file) as project:
        history.redo(project, A)
        assert standing(project, item).roles == {"ga": "Agent", "wo": "Item"}
        assert history.redo(project, A) is None
        kinds = [entry.kind for entry in history.entries_of(project, item)]
        assert kinds == ["approved", "approved", "undo", "redo"]


def test_undo_leaves_other_annotators_alone(sample, transitive):
    decide(sample, [approval(transitive[0])], A)
    decide(sample, [approval(transitive[1])], B)
    history.undo(sample, A)
    assert list(standings(sample)) == [transitive[1]]
    assert history.undo(sample, A) is None


def test_a_rejection_moves_the_proposal_on_and_withdraws_an_approval(sample, transitive):
    item = transitive[0]
    first, second = (c.frame for c in browsing.review_of(sample, item).ranking.candidates[:2])
    decide(sample, [approval(item, first)], A)
    decide(sample, [rejection(item, first)], A)
    row = browsing.items(sample, [item])[item]
    assert (row.status, row.frame) == (Status.UNDECIDED, second)


def test_a_note_made_before_the_verdict_stays_with_it(sample, transitive):
    set_note(sample, transitive[0], "check the ni case", A)
    decide(sample, [approval(transitive[0])], A)
    assert standing(sample, transitive[0]).agreed[0].note == "check the ni case"
    set_note(sample, transitive[0], "", A)
    assert standing(sample, transitive[0]).agreed[0].note == ""


def test_a_new_verdict_wins_over_one_from_a_clock_that_ran_ahead(sample, transitive):
    decide(sample, [replace(approval(transitive[0]), time="2999-01-01T09:00:00+09:00")], A)
    decide(sample, [approval(transitive[0], "Placing")], A)
    assert standing(sample, transitive[0]).frame == "Placing"


def test_a_ruling_holds_until_someone_disagrees_anew(sample, transitive):
    item = transitive[0]
    decide(sample, [approval(item)], A)
    decide(sample, [rejection(item), approval(item, "Placing")], B)
    assert standing(sample, item).status == Status.CONFLICT
    adjudicate(sample, standing(sample, item).verdicts[A], "adjudicator")
    settled = standing(sample, item)
    assert [decision.annotator for decision in settled.agreed] == [A, "adjudicator"]
    assert settled.verdicts[B].frame == "Placing"
    decide(sample, [Decision(item, Verdict.NO_FRAME)], B)
    assert standing(sample, item).status == Status.CONFLICT


def test_bulk_skips_decided_items_and_undoes_in_one_step(sample, transitive):
    decide(sample, [Decision(transitive[0], Verdict.UNSURE)], A)
    plan = plan_bulk(sample, Query(), Verdict.APPROVED)
    assert (len(plan.decisions), plan.already_decided) == (39, 1)
    decide(sample, [Decision(transitive[1], Verdict.NO_FRAME)], A)
    assert apply_bulk(sample, plan, A) == 38
    review = browsing.review_of(sample, transitive[2])
    assert review.standing.agreed[0].origin == Origin.BULK
    assert review.standing.frame == review.ranking.candidates[0].frame
    history.undo(sample, A)
    assert set(standings(sample)) == set(transitive[:2])


def test_bulk_above_a_confidence_takes_just_those(sample):
    rankings = [
        r.ranking for r in browsing.reviews_of(sample, [i.id for i in browsing.page(sample)])
    ]
    plan = plan_bulk(sample, Query(min_confidence=0.02), Verdict.REJECTED)
    assert 0 < len(plan.decisions) < 40
    assert {d.case_frame for d in plan.decisions} == {
        ranking.case_frame for ranking in rankings if ranking.confidence >= 0.02
    }


def _write(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"case_frame": "absent:1"}, "no case frame 'absent:1'"),
        ({"frame": "Cuting"}, "Did you mean Cutting"),
        ({"roles": {"ga": "Cook"}}, "Cutting has no frame element 'Cook'"),
        ({"roles": {"xcomp": "Agent"}}, "has no case 'xcomp'"),
        ({"note": "x" * 10_001}, "at most"),
    ],
)
def test_one_bad_record_records_nothing(sample, transitive, tmp_path, change, cause):
    good = {"case_frame": transitive[0], "verdict": "approved", "frame": "Cutting"}
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        decide_from_file(sample, _write(tmp_path / "d.jsonl", good, good | change), A)
    assert standings(sample) == {}


def test_names_may_be_typed_in_any_case(sample, transitive, tmp_path):
    record = {"case_frame": transitive[0], "verdict": "Approved", "frame": "cause harm"}
    decide_from_file(sample, _write(tmp_path / "d.jsonl", record | {"roles": {"ガ": "AGENT"}}), A)
    found = standing(sample, transitive[0])
    assert (found.frame, found.roles) == ("Cause_harm", {"ga": "Agent"})


def test_an_annotator_needs_a_name(sample, transitive):
    with pytest.raises(FrameLinkError, match="needs a name"):
        decide(sample, [approval(transitive[0])], " ")
