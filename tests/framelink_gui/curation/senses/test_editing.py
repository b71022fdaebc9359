import shutil
from dataclasses import replace

import pytest

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Add, Discard, Drop, Join, Move, Rename, Restore, Split
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.reviewing.records import Record, record
from framelink_gui.curation.senses.attaching import attach
from framelink_gui.curation.senses.editing import edit, preview
from framelink_gui.curation.senses.importing import Imported, add_case_frames
from framelink_gui.curation.senses.rivals import settle
from framelink_gui.curation.teams.merging import merge_projects
from tests.kiru import MIXED, from_uses, kiru, links, objects, project_of, use
from tests.projects import approval, standing

SEAL = kiru(2, ga={"父": 1}, wo={"封": 5})
SWORD = CaseFrame("斬る:1", "斬る", {"wo": {"敵": 4}})
POWER = Split("切る:1", "wo", ("電源",))
EDITS = [
    POWER,
    Move("切る:1", "切る:2", "wo", ("紙",)),
    Join(("切る:1", "切る:2", "斬る:1")),
    Rename("切る:2", "封を切る"),
    Drop("切る:1", "de"),
    Drop("切る:1", fillers=("紙",)),
    Discard("切る:2"),
    Add("刻む", {"wo": {"葱": 1}}),
]


@pytest.fixture
def project(tmp_path):
    with project_of(tmp_path / "p", [MIXED, SEAL, SWORD]) as project:
        yield project


@pytest.fixture
def colleague(project, tmp_path):
    with open_project(shutil.copyfile(project.path, tmp_path / "copy")) as other:
        yield other


def senses(project):
    return {c.id: c for c in browsing.all_case_frames(project, with_sentences=True)}


@pytest.mark.parametrize("change", EDITS)
def test_an_edit_is_one_step_that_undoes_redoes_and_merges(project, colleague, change):
    before = senses(project)
    edit(project, [change], "a")
    after = senses(project)
    assert after != before
    assert [action.first.kind for action in history.history(project)] == [change.kind]
    merge_projects(colleague, [project.path])
    assert senses(colleague) == after
    history.undo(project, "a")
    merge_projects(colleague, [project.path])
    assert senses(project) == senses(colleague) == before
    history.redo(project, "a")
    assert senses(project) == after
    assert browsing.totals(project).total == len(after)


@pytest.mark.parametrize("change", EDITS)
def test_an_edit_holds_for_the_next_import(project, change):
    def doubled(case_frame):
        cases = {c: {w: 2 * n for w, n in some.items()} for c, some in case_frame.cases.items()}
        return replace(case_frame, cases=cases)

    edit(project, [change], "a")
    before = senses(project)
    assert add_case_frames(project, before.values()) == Imported(unchanged=len(before))
    assert add_case_frames(project, map(doubled, [MIXED, SEAL, SWORD])) == Imported(matched=3)
    assert {id: (c.predicate, c.cases) for id, c in senses(project).items()} == {
        id: (c.predicate, c.cases if c.predicate == "刻む" else doubled(c).cases)
        for id, c in before.items()
    }


def test_a_verdict_stays_with_the_part_that_keeps_the_id(project):
    decide(project, [approval("切る:1")], "a")
    assert [c.cases["wo"] for c in preview(project, [POWER])] == [{"野菜": 6, "紙": 3}, {"電源": 3}]
    assert edit(project, [POWER], "a").added == ("切る:3",)
    assert links(project) == {"Cutting": {"野菜", "紙"}}
    assert [item.id for item in browsing.page(project, Query(text="電源"))] == ["切る:3"]
    edit(project, [Split("切る:1", "wo", ("野菜",))], "a")
    assert standing(project, "切る:1").status == "check-again"


def test_a_later_edition_may_bring_a_split_sense_as_its_own(project):
    edit(project, [POWER], "a")
    decide(project, [approval("切る:3", "Change_operational_state")], "a")
    finer = [
        kiru(1, wo={"電源": 9, "スイッチ": 2}),
        kiru(5, wo={"野菜": 12, "紙": 5}, de={"包丁": 5}),
    ]
    assert add_case_frames(project, finer) == Imported(matched=2)
    assert links(project) == {"Change_operational_state": {"電源", "スイッチ"}}


def test_a_split_sense_outlives_an_edition_without_its_fillers(project):
    edit(project, [POWER], "a")
    add_case_frames(project, [kiru(1, wo={"野菜": 20, "紙": 9}, de={"包丁": 9})])
    assert objects(project)["切る:3"] == {"電源": 3}


def test_a_join_keeps_a_lone_verdict_and_disputes_two_that_differ(project):
    decide(project, [approval("切る:2", "Closure"), approval("斬る:1", "Killing")], "a")
    assert edit(project, [Join(("切る:1", "切る:2"))], "a").removed == ("切る:2",)
    assert links(project) == {"Closure": {"野菜", "紙", "電源", "封"}, "Killing": {"敵"}}
    edit(project, [Join(("切る:1", "斬る:1"))], "a")
    found = standing(project, "切る:1")
    assert (found.status, {v.frame for v in found.verdicts.values()}) == (
        "conflict",
        {"Closure", "Killing"},
    )
    decide(project, [approval("切る:1")], "a")
    assert list(links(project)) == ["Cutting"]


def test_a_name_takes_its_fixed_words_out_of_the_cases_and_the_roles(project):
    decide(project, [approval("切る:2", ga="Agent", wo="Item")], "a")
    edit(project, [Rename("切る:2", "封を切る")], "a")
    review = browsing.review_of(project, "切る:2")
    assert (review.case_frame.cases, review.case_frame.fixed) == ({"ga": {"父": 1}}, {"wo": "封"})
    assert (review.standing.status, review.standing.roles) == ("approved", {"ga": "Agent"})
    assert [item.id for item in browsing.page(project, Query(text="封を切る"))] == ["切る:2"]
    assert len(browsing.senses_of_verb(project, "切る")) == 2
    edit(project, [Rename("切る:2", "切る")], "a")
    assert standing(project, "切る:2").roles == {"ga": "Agent", "wo": "Item"}


def test_what_is_dropped_or_discarded_comes_back(project):
    decide(project, [approval("切る:1")], "a")
    edit(project, [Drop("切る:1", "wo", ("野菜", "紙")), Drop("切る:1", "de")], "a")
    review = browsing.review_of(project, "切る:1")
    assert (set(review.dropped), review.standing.status) == ({"wo", "de"}, "approved")
    edit(project, [Discard("切る:1")], "a")
    assert (browsing.totals(project).total, len(browsing.page(project)), links(project)) == (
        2,
        2,
        {},
    )
    assert [item.id for item in browsing.page(project, Query(Queue.DISCARDED))] == ["切る:1"]
    edit(project, [Restore("切る:1"), Restore("切る:1", "wo"), Restore("切る:1", "de")], "a")
    assert senses(project)["切る:1"].cases == MIXED.cases
    assert standing(project, "切る:1").status == "approved"


def test_sentences_leave_move_and_are_set_aside_with_their_counts(tmp_path):
    uses = [use("母", "紙"), use("父", "紙"), use("父", "電源"), use("母", "縁")]
    with project_of(tmp_path / "p", [from_uses(1, *uses)]) as project:
        edit(
            project, [Split("切る:1", uses=(uses[2].id,)), Drop("切る:1", uses=(uses[3].id,))], "a"
        )
        edit(project, [Move("切る:1", "切る:2", uses=(uses[1].id,))], "a")
        assert {id: c.cases for id, c in senses(project).items()} == {
            "切る:1": from_uses(1, uses[0]).cases,
            "切る:2": from_uses(2, *uses[1:3]).cases,
        }
        assert browsing.sentences_of(project, "切る:1") == ((uses[0],), (uses[3],))
        edit(project, [Restore("切る:1", uses=(uses[3].id,))], "a")
        assert senses(project)["切る:1"].cases == from_uses(1, uses[0], uses[3]).cases


def test_attached_sentences_leave_counts_alone_and_follow_a_colleagues_split(project, colleague):
    uses = [use("母", thing, f"{day}日に") for day in range(4) for thing in ("紙", "電源")]
    revision = browsing.review_of(project, "切る:1").revision
    assert [attach(project, [("切る:1", uses)]) for _ in range(2)] == [8, 0]
    review = browsing.review_of(project, "切る:1")
    assert (review.revision, review.sentences, len(review.case_frame.examples)) == (revision, 8, 5)
    edit(colleague, [POWER], "b")
    merge_projects(project, [colleague.path])
    assert browsing.sentences_of(project, "切る:3").uses == tuple(uses[1::2])


def test_a_labelled_sentence_outlives_its_sample(tmp_path):
    first, second, third = (use("母", "紙", f"{day}日に") for day in range(3))
    with project_of(tmp_path / "p", [from_uses(1, first, second)]) as project:
        record(project, [Record("star", first.id, {"starred": True}, "切る:1")], "a")
        add_case_frames(project, [replace(kiru(1, ga={"母": 9}, wo={"紙": 9}), examples=(third,))])
        assert browsing.sentences_of(project, "切る:1").uses == (third, first)


def test_the_same_split_made_twice_is_one_sense(project, colleague):
    for who, each in (("a", project), ("b", colleague)):
        edit(each, [POWER], who)
        decide(each, [approval("切る:3", "Change_operational_state")], who)
    assert merge_projects(project, [colleague.path]).conflicts == 0
    assert (len(objects(project)), list(standing(project, "切る:3").verdicts)) == (4, ["a", "b"])


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (Rename("切る:1", "紙を切る"), Rename("切る:1", "野菜を切る")),
        (POWER, Split("切る:1", "wo", ("電源", "紙"))),
        (POWER, Drop("切る:1", "wo", ("電源",))),
        (POWER, Discard("切る:1")),
        (Discard("切る:1"), POWER),
    ],
)
def test_edits_that_disagree_are_a_conflict_until_one_is_kept(project, colleague, mine, theirs):
    edit(project, [mine], "a")
    edit(colleague, [theirs], "a")
    alone, (kept,) = senses(project), history.entries_of(project, "切る:1")
    assert merge_projects(project, [colleague.path]).conflicts == 1
    settle(project, "切る:1", {kept.id}, "judge")
    assert (senses(project), browsing.totals(project).counts["conflict"]) == (alone, 0)


def test_a_discard_does_not_silently_bury_an_approval(project, colleague):
    edit(project, [Discard("切る:1")], "a")
    decide(colleague, [approval("切る:1")], "b")
    assert merge_projects(project, [colleague.path]).conflicts == 1
    settle(project, "切る:1", (), "judge")
    assert list(links(project)) == ["Cutting"]


def test_an_undone_split_stays_while_a_colleagues_verdict_needs_it(project, colleague):
    edit(project, [POWER], "a")
    merge_projects(colleague, [project.path])
    decide(colleague, [approval("切る:3", "Change_operational_state")], "b")
    history.undo(project, "a")
    merge_projects(project, [colleague.path])
    assert links(project) == {"Change_operational_state": {"電源"}}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (Split("切る:9", "wo", ("紙",)), "no case frame '切る:9'"),
        (Split("切る:1", "ni", ("紙",)), "has no case 'ni'"),
        (Split("切る:1", "wo", ("布",)), "has no wo filler '布'"),
        (Split("切る:1", "wo"), "name the fillers"),
        (Split("切る:2", "wo", ("封",)), "that is all of"),
        (Drop("斬る:1", "wo"), "Discard it instead"),
        (Join(("切る:1", "切る:1")), "two different"),
        (Rename("切る:1", " "), "is empty"),
        (Restore("切る:1"), "not discarded"),
        (Add("刻む", {}), "needs a case"),
    ],
)
def test_one_bad_edit_makes_none(project, change, cause):
    before = senses(project)
    with pytest.raises(FrameLinkError, match=cause):
        edit(project, [POWER, change], "a")
    assert (senses(project), history.history(project)) == (before, [])
