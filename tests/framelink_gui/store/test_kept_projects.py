"""Projects as each format version wrote them. All hold the same work, and none is ever remade."""

import lzma
from pathlib import Path

import pytest

from engine.lexicon.case_frame import CaseFrame, Example
from framelink_gui.curation import safekeeping
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import explain
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.deciding import decide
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


@pytest.fixture(params=sorted(known_versions()))
def kept(request, tmp_path):
    path = tmp_path / "kept.framelink"
    path.write_bytes(lzma.decompress((KEPT / f"format-{request.param}.framelink.xz").read_bytes()))
    with open_project(path) as project:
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
