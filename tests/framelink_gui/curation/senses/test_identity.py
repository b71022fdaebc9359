"""A verdict stays with its sense, however the sense arrives again."""

from dataclasses import replace

import pytest

from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.edits import Rename, Split
from framelink_gui.curation.exports.exporting import export_links
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.reviewing.decision_files import decide_from_file
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import Imported, add_case_frames
from framelink_gui.curation.teams.merging import merge_projects
from tests.kiru import APRIL, MARCH, MIXED, from_uses, kiru, links, objects, project_of, use
from tests.projects import approval, standing

VEGETABLES = {"Cutting": {"野菜", "紙"}}
SWAMPED = kiru(1, ga={"母": 9}, wo={"野菜": 6, "紙": 3, "縁": 30, "スタート": 20}, de={"包丁": 2})


@pytest.fixture
def march(tmp_path):
    with project_of(tmp_path / "march", MARCH) as project:
        decide(project, [approval("切る:1", wo="Item")], "a")
        yield project


@pytest.fixture
def april(tmp_path):
    with project_of(tmp_path / "april", APRIL) as project:
        yield project


def test_a_merge_finds_the_sense_and_each_project_keeps_its_ids(march, april):
    merged = merge_projects(april, [march.path])
    assert (merged.case_frames, merged.matched, merged.check_again) == (0, 2, 0)
    merge_projects(march, [april.path])
    assert links(april) == links(march) == VEGETABLES
    assert objects(april) == {c.id: c.cases["wo"] for c in APRIL}
    assert objects(march) == {"切る:1": APRIL[1].cases["wo"], "切る:2": APRIL[0].cases["wo"]}


def test_an_import_renews_each_sense_under_its_own_id(march):
    key = browsing.review_of(march, "切る:1").sense
    assert add_case_frames(march, APRIL) == Imported(matched=2)
    assert objects(march) == {"切る:1": APRIL[1].cases["wo"], "切る:2": APRIL[0].cases["wo"]}
    assert (links(march), browsing.review_of(march, "切る:1").sense) == (VEGETABLES, key)
    assert add_case_frames(march, APRIL) == Imported(unchanged=2)
    assert add_case_frames(march, MARCH[:1]) == Imported(kept=1)


@pytest.mark.parametrize("name", ["links.csv", "links.json"])
def test_an_export_finds_the_sense_that_was_judged(march, april, tmp_path, name):
    export_links(march, tmp_path / name)
    assert decide_from_file(april, tmp_path / name, "b").matched == 1
    assert decide_from_file(april, tmp_path / name, "b").known == 1
    merge_projects(april, [march.path])
    assert links(april) == VEGETABLES
    assert list(standing(april, "切る:2").verdicts) == ["a"]


def test_an_exported_sense_that_matches_none_is_new(march, tmp_path):
    export_links(march, tmp_path / "links.json")
    with project_of(tmp_path / "other", APRIL[:1]) as other:
        assert decide_from_file(other, tmp_path / "links.json", "b").added == 1
        assert (links(other), len(objects(other))) == (VEGETABLES, 2)
        merge_projects(other, [march.path])
        assert (links(other), len(objects(other))) == (VEGETABLES, 2)


def test_a_drifted_sense_waits_until_someone_checks_it(march, tmp_path):
    assert add_case_frames(march, [SWAMPED]).check_again == 1
    review = browsing.review_of(march, "切る:1")
    assert (review.judged.cases, review.case_frame) == (MARCH[0].cases, SWAMPED)
    assert review.standing.frame == "Cutting"
    assert [item.id for item in browsing.page(march, Query(Queue.CHECK_AGAIN))] == ["切る:1"]
    assert export_links(march, tmp_path / "links.csv").links == 0
    decide(march, [approval("切る:1", "Separating")], "b")
    assert list(links(march)) == ["Separating"]


def test_an_unlike_case_frame_replaces_only_an_untouched_sense(march):
    strangers = [kiru(1, wo={"縁": 4}), kiru(2, wo={"封": 4})]
    assert add_case_frames(march, strangers) == Imported(added=1, updated=1)
    assert objects(march) == {
        "切る:1": MARCH[0].cases["wo"],
        "切る:2": {"封": 4},
        "切る:3": {"縁": 4},
    }


def test_a_replaced_sense_comes_back_with_a_colleagues_verdict(march, tmp_path):
    with project_of(tmp_path / "other", MARCH) as other:
        add_case_frames(other, [kiru(1, wo={"縁": 4})])
        merge_projects(other, [march.path])
        assert (links(other), objects(other)["切る:1"]) == (VEGETABLES, {"縁": 4})


def test_another_verb_takes_the_id_of_an_untouched_sense_only(march):
    others = [
        CaseFrame(id, "割る", {"wo": {word: 2}})
        for id, word in [("切る:1", "皿"), ("切る:2", "卵")]
    ]
    assert add_case_frames(march, others) == Imported(added=1, updated=1)
    assert objects(march) == {
        "切る:1": MARCH[0].cases["wo"],
        "切る:2": {"卵": 2},
        "割る:1": {"皿": 2},
    }


def test_shared_sentences_outweigh_fillers(tmp_path):
    cutting = [use("母", "紙", f"{day}日に") for day in range(3)]
    other = [use("母", "紙", f"{hour}時に") for hour in range(3)]
    with project_of(tmp_path / "p", [from_uses(1, *cutting)]) as project:
        decide(project, [approval("切る:1")], "a")
        add_case_frames(project, [from_uses(1, *other), from_uses(2, *cutting, use("父", "布"))])
        assert links(project) == {"Cutting": {"紙", "布"}}


def test_a_split_is_matched_to_a_colleagues_finer_edition(april, tmp_path):
    with project_of(tmp_path / "mixed", [MIXED]) as mixed:
        (power,) = edit(mixed, [Split("切る:1", "wo", ("電源",))], "a").added
        decide(mixed, [approval("切る:1"), approval(power, "Change_operational_state")], "a")
        merge_projects(april, [mixed.path])
    assert links(april) == VEGETABLES | {"Change_operational_state": {"電源", "スイッチ"}}
    assert len(objects(april)) == 2


def test_a_verdict_follows_a_verb_into_its_dictionary_spelling(tmp_path):
    old = CaseFrame("el+mond:1", "el+mond", {"obj": {"mese+szó": 3, "vers": 2}})
    new = CaseFrame("elmond:1", "elmond", {"obj": {"meseszó": 3, "vers": 2}})
    with project_of(
        tmp_path / "p", [old, replace(old, id="el+mond:2", cases={"obl": {"x": 1}})], "hu"
    ) as project:
        decide(project, [approval(old.id, "Statement", obj="Message")], "a")
        assert add_case_frames(project, [new]) == Imported(matched=1)
        assert list(browsing.all_case_frames(project)) == [new]
        assert standing(project, new.id).status == "approved"


def test_verdicts_under_several_old_spellings_meet_in_the_new_one(tmp_path):
    old = [
        CaseFrame(
            f"{verb}:1", verb, {"nsubj": {f"{word}+이": count}}, None, (Example(word, (0, 1)),)
        )
        for verb, word, count in [("있+는", "책", 9), ("있+다", "돈", 3), ("있+고", "집", 2)]
    ]
    new = CaseFrame("있다:1", "있다", {"nsubj": {"책": 9, "돈": 3, "집": 2}})
    new = replace(new, examples=tuple(each.examples[0] for each in old))
    with project_of(tmp_path / "p", old, "ko") as project:
        decide(project, [approval(each.id, "Existence") for each in old[1:]], "a")
        for edition in (new, replace(new, frequency=20)):
            add_case_frames(project, [edition])
            assert list(browsing.all_case_frames(project)) == [edition]
            assert standing(project, new.id).status == "approved"


def test_an_export_brings_the_names_and_the_split_senses_that_it_judged(tmp_path):
    senses = [kiru(1, ga={"母": 30}, wo={"野菜": 60, "縁": 4}), kiru(2, ga={"父": 1}, wo={"封": 5})]
    with project_of(tmp_path / "a", senses) as mine, project_of(tmp_path / "b", senses) as theirs:
        names = [Rename("切る:2", "封を切る"), Rename("切る:3", "縁を切る")]
        edit(mine, [Split("切る:1", "wo", ("縁",)), *names], "a")
        decide(mine, [approval("切る:2", "Closure"), approval("切る:3", "Separating")], "a")
        export_links(mine, tmp_path / "links.csv")
        decide_from_file(theirs, tmp_path / "links.csv", "b")
        for _ in range(2):
            found = {r.case_frame.predicate: r.standing for r in browsing.reviewed(theirs)}
            assert {name: (each.status, each.frame) for name, each in found.items()} == {
                "封を切る": ("approved", "Closure"),
                "縁を切る": ("approved", "Separating"),
            }
            merge_projects(theirs, [mine.path])
        assert objects(theirs) == objects(mine)
