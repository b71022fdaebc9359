from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Decision, Origin, Verdict
from framelink_gui.curation.overviews import coverage, frame_gaps, frame_lexicon
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.deciding import adjudicate, decide
from framelink_gui.curation.teams import conflicts
from framelink_gui.curation.teams.agreement import Confusion, measure_agreement, workloads
from tests.projects import approval, ranked_project, rejection, standing, starter_sample

BY_ID = {case_frame.id: case_frame for case_frame in starter_sample()}
IDS = list(BY_ID)
NOON = datetime(2026, 3, 2, 12).astimezone(UTC)


def no_frame(case_frame):
    return Decision(case_frame, Verdict.NO_FRAME)


def at(decision, **offset):
    return replace(decision, time=(NOON + timedelta(**offset)).isoformat())


def test_frame_counts_agree_with_the_list(sample):
    decide(sample, [approval(IDS[0], "Fleeing"), no_frame(IDS[1])], "annotator-a")
    counts = frame_lexicon.frame_counts(sample)
    assert len(counts) == len(sample.framenet.frames)
    assert (counts[0].frame, counts[0].approved) == ("Fleeing", 1)
    proposed = Counter(item.frame for item in browsing.page(sample) if item.id not in IDS[:2])
    assert {each.frame: each.proposed for each in counts if each.proposed} == proposed


def test_a_frame_keeps_approved_and_proposed_fillers_apart(sample, transitive):
    proposed, *others = transitive
    proposal = browsing.review_of(sample, proposed).proposal
    element = sample.framenet[proposal.frame].elements[0].name
    decide(sample, [approval(each, proposal.frame, wo=element) for each in others[:2]], "a")
    lexicon = frame_lexicon.frame_lexicon(sample, proposal.frame)
    senses = [sense.item.id for verb in lexicon.verbs for sense in verb.senses]
    assert senses[0] in others[:2] and {proposed, *others[:2]} <= set(senses)
    objects = sum((Counter(BY_ID[each].cases["wo"]) for each in others[:2]), Counter())
    assert list(lexicon.approved) == [element]
    assert lexicon.approved[element].fillers == objects
    assert lexicon.approved[element].cases == {"wo": objects.total()}
    assert set(BY_ID[proposed].cases["ga"]) <= set(lexicon.proposed[proposal.roles["ga"]].fillers)


def test_a_frame_with_many_case_frames_shows_the_most_frequent(sample, monkeypatch):
    monkeypatch.setattr(frame_lexicon, "MOST_SENSES", 3)
    decide(sample, [approval(each) for each in IDS], "a")
    verbs = frame_lexicon.frame_lexicon(sample, "Cutting").verbs
    shown = sorted(sense.item.uses for verb in verbs for sense in verb.senses)
    assert shown == sorted(each.uses for each in BY_ID.values())[-3:]


def test_coverage_grows_by_the_day_and_counts_only_what_stands(sample, monkeypatch):
    monkeypatch.setattr(coverage, "_ROWS_PER_TRANSACTION", 2)
    first = [at(approval(IDS[0])), at(no_frame(IDS[1]), minutes=1), at(approval(IDS[2]), days=1)]
    decide(sample, [*first, at(approval(IDS[3], "Placing"), days=2), approval(IDS[4])], "a")
    decide(sample, [at(approval(IDS[0]), days=5), no_frame(IDS[4])], "b")
    decide(sample, [approval(IDS[5], "Motion")], "a")
    history.undo(sample, "a")
    measured = coverage.measure_coverage(sample)
    growth = [(each.decided, each.frames) for each in measured.milestones]
    assert growth == [(1, 1), (2, 1), (3, 1), (4, 2)]
    assert measured.milestones[-1].uses == pytest.approx(sum(BY_ID[i].uses for i in IDS[:4]))
    assert {day.day: count for day, count in measured.days.items()} == {2: 2, 3: 1, 4: 1}


def test_a_long_history_is_thinned_but_ends_at_the_present(sample, monkeypatch):
    monkeypatch.setattr(coverage, "MOST_MILESTONES", 7)
    decide(sample, [at(approval(each), minutes=n) for n, each in enumerate(IDS)], "a")
    milestones = coverage.measure_coverage(sample).milestones
    assert len(milestones) <= 7 and milestones[-1].decided == len(IDS)


def test_no_frame_verdicts_group_by_similarity(tmp_path):
    one, other = starter_sample()[0], starter_sample()[-1]
    twin = replace(one, id="twin")
    with ranked_project(tmp_path / "p", [one, other, twin, starter_sample()[5]]) as project:
        assert frame_gaps.find_gaps(project).groups(0.9) == []
        decide(project, [no_frame(other.id)], "a")
        assert len(frame_gaps.find_gaps(project).groups(0.9)) == 1
        decide(project, [no_frame(one.id), no_frame(twin.id)], "a")
        gaps = frame_gaps.find_gaps(project)
    groups = [{review.case_frame.id for review in group} for group in gaps.groups(0.99)]
    assert groups == [{one.id, twin.id}, {other.id}]
    assert [len(group) for group in gaps.groups(0)] == [3]


def test_similarity_weighs_the_verb_above_its_fillers(sample):
    class Axes:
        dimension = 4

        def embed(self, words, progress=None):
            return np.eye(4, dtype=np.float32)[["vwxy".index(word) for word in words]]

    pairs = ("vx", "vy", "wx", "wy")
    case_frames = [CaseFrame(verb + noun, verb, {"wo": {noun: 1}}) for verb, noun in pairs]
    same, same_verb, same_filler, neither = frame_gaps.similarities(
        case_frames, sample.profile, Axes()
    )[0]
    assert same == pytest.approx(1) and same > same_verb > same_filler > neither == 0


def test_agreement_leaves_out_bulk_and_names_the_confused_frames(sample):
    decide(sample, [approval(each) for each in IDS[:5]], "a")
    decide(sample, [approval(IDS[0]), approval(IDS[1], "Placing"), no_frame(IDS[2])], "b")
    decide(sample, [approval(IDS[3])], "b", Origin.BULK)
    team = measure_agreement(sample)
    assert (team.frames.items, team.frames.pairs[0].observed) == (3, pytest.approx(1 / 3))
    assert team.confusions == (
        Confusion(("", "Cutting"), 1, IDS[2]),
        Confusion(("Cutting", "Placing"), 1, IDS[1]),
    )
    assert workloads(sample) == {"a": 5, "b": 4}


def test_opinions_gather_those_who_say_the_same(sample):
    for name, frame in (("a", "Placing"), ("b", "Cutting"), ("c", "Cutting")):
        decide(sample, [approval(IDS[0], frame)], name)
    decide(sample, [rejection(IDS[0])], "a")
    said = conflicts.opinions(standing(sample, IDS[0]))
    assert [(each.decision.verdict, each.decision.frame, each.annotators) for each in said] == [
        (Verdict.APPROVED, "Cutting", ("b", "c")),
        (Verdict.APPROVED, "Placing", ("a",)),
        (Verdict.REJECTED, "Cutting", ("a",)),
    ]


def test_settled_conflicts_are_the_rulings_that_hold_newest_first(sample, monkeypatch):
    monkeypatch.setattr(conflicts, "_ENTRIES_PER_TRANSACTION", 2)
    decide(sample, [approval(each) for each in IDS[:4]], "a")
    decide(sample, [no_frame(each) for each in IDS[:4]], "b")
    for each in IDS[:4]:
        adjudicate(sample, approval(each), "judge")
    history.undo(sample, "judge")
    decide(sample, [approval(IDS[1], "Placing")], "c")
    assert [r.case_frame.id for r in conflicts.settled_conflicts(sample)] == [IDS[2], IDS[0]]
    assert {r.case_frame.id for r in conflicts.open_conflicts(sample)} == {IDS[1], IDS[3]}
