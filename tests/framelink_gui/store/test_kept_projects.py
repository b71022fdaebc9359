"""Projects as each format version wrote them. None is ever remade."""

import lzma
from pathlib import Path

import pytest

from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.edits import Split
from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import explain
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.deriving import Changes, derive_again
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.teams.merging import Merged, merge_projects
from framelink_gui.store.migrate import known_versions
from tests.projects import approval, standing, standings

KEPT = Path(__file__).with_name("kept")
A, B = "annotator A", "annotator B"
CUTTING = CaseFrame(
    "切る:1",
    "切る",
    {"ga": {"母": 3}, "wo": {"野菜": 40, "肉": 0.5}, "de": {"包丁": 12}},
    60,
    (Example("母が野菜を切る", (5, 7), {"ga": (0, 1), "wo": (2, 4)}),),
)


def unpacked(name, path):
    path.write_bytes(lzma.decompress((KEPT / f"{name}.framelink.xz").read_bytes()))
    return path


@pytest.fixture(params=sorted(known_versions()))
def kept(request, tmp_path):
    with open_project(unpacked(f"format-{request.param}", tmp_path / "kept.framelink")) as project:
        yield project


def test_settings_case_frames_rankings_and_search_are_whole(kept):
    assert (kept.language, kept.release, kept.settings.lambda_) == ("ja", "1.7", 0.4)
    totals = browsing.totals(kept)
    assert totals.total == totals.ranked == len(list(browsing.all_case_frames(kept))) == 7
    review = browsing.review_of(kept, "切る:1")
    assert review.case_frame == CUTTING
    assert review.ranking.candidates[0].frame == "Cutting"
    (found,) = browsing.pages(kept, browsing.Query(text="包丁"))
    assert [item.id for item in found] == ["切る:1"]


def test_every_kind_of_decision_is_whole(kept):
    found = standings(kept)
    assert {id: (each.status, each.frame) for id, each in found.items()} == {
        "切る:1": ("approved", "Cutting"),
        "切る:2": ("unsure", None),
        "かける:1": ("no-frame", None),
        "読む:1": ("conflict", None),
        "置く:1": ("approved", "Placing"),
        "飲む:1": ("undecided", None),
    }
    cutting = found["切る:1"].verdicts[A]
    assert cutting.roles == {"ga": "Agent", "wo": "Item", "de": "Instrument"}
    assert (cutting.note, cutting.method, cutting.score) == ("台所で", "assisted", 2.5)
    assert [each.frame for each in found["切る:2"].rejections] == ["Cutting"]
    assert found["読む:1"].verdicts[A].origin == "bulk"
    assert found["置く:1"].ruling.roles == {"wo": "Theme", "ni": "Goal"}
    assert found["置く:1"].verdicts[B].frame == "Storing"
    assert found["飲む:1"].notes == {B: "later"}


def test_work_goes_on_where_it_stopped(kept):
    assert standing(kept, "歩く:1").status == "undecided"
    history.redo(kept, A)
    assert standing(kept, "歩く:1").frame == "Self_motion"
    decide(kept, [approval("飲む:1", "Ingestion")], B)
    assert browsing.totals(kept).counts["approved"] == 4
    best = explain(kept, "切る:1", may_download=False).ranking(0.4, 1).candidates[0]
    assert best.frame == "Cutting"
    assert safekeeping.back_up(kept).exists()  # which checks the whole file's integrity


def test_copies_that_were_upgraded_apart_merge(tmp_path):
    old, mine, theirs = (unpacked("format-1", tmp_path / name) for name in ("old", "a", "b"))
    before = old.read_bytes()
    with open_project(theirs) as other:
        edit(other, [Split("切る:1", "wo", ("肉",))], B)
        decide(other, [approval("飲む:1", "Ingestion")], B)
    with open_project(mine) as project:
        upgraded = standings(project)
        assert merge_projects(project, [old]) == Merged(0, 0, conflicts=1)
        assert merge_projects(project, [theirs]) == Merged(1, 2, conflicts=1, matched=1)
        assert standings(project) == upgraded | {"飲む:1": standing(project, "飲む:1")}
        assert standing(project, "飲む:1").frame == "Ingestion"
    assert old.read_bytes() == before


def test_repairs_sentences_and_records_of_format_2_are_whole(tmp_path):
    with open_project(unpacked("format-2-repaired", tmp_path / "kept")) as project:
        safekeeping.verify(project)
        for _ in range(2):  # as stored, and as derived anew from the imports and the log
            senses = browsing.senses_of_verb(project, "切る")
            assert {
                r.case_frame.id: (r.case_frame.predicate, r.standing.status) for r in senses
            } == {
                "切る:1": ("切る", "approved"),
                "切る:2": ("切る", "check-again"),
                "切る:3": ("電源を切る", "approved"),
                "切る:4": ("切る", "discarded"),
            }
            review = browsing.review_of(project, "切る:1")
            assert review.case_frame.cases["wo"] == {"野菜": 12, "紙": 6, "敵": 4}
            assert (set(review.dropped), review.sentences) == ({"de"}, 6)
            assert review.standing.match == "exact"
            with project.database.writing() as connection:
                assert derive_again(connection, project, "切る") == Changes()
        assert standing(project, "切る:3").frame == "Switching_off"
        assert project.framenet["Switching_off"].own
