from dataclasses import replace

import pytest

from engine.errors import Cancelled
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Drop, Join, Rename, Split
from engine.lexicon.settings import Settings
from engine.linking.readings import content_key
from engine.progress import Progress
from framelink_gui.curation.library.encoder import EncoderNeeded
from framelink_gui.curation.ranking import ranker, refining
from framelink_gui.curation.ranking.refining import refine, refine_project, refined_count
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import add_case_frames, starter_case_frames
from tests.projects import ranked_project

VERBS = ("切る", "入る")


@pytest.fixture
def starter(tmp_path, no_encoder):
    case_frames = [each for each in starter_case_frames() if each.predicate in VERBS]
    with ranked_project(tmp_path / "a.framelink", case_frames, Settings()) as project:
        yield project


@pytest.fixture
def unread(tmp_path, encoder):
    """Of the starter's words, but with counts that no shipped reading is for."""
    case_frames = [
        replace(each, cases={c: {w: 1.01 * n for w, n in f.items()} for c, f in each.cases.items()})
        for each in starter_case_frames()
        if each.predicate == "切る"
    ]
    with ranked_project(tmp_path / "a.framelink", case_frames, Settings()) as project:
        yield project


def ranking(project, id):
    return browsing.review_of(project, id).ranking


def test_a_key_follows_the_content_alone():
    one = CaseFrame("切る:1", "切る", {"ga": {"母": 1}, "wo": {"肉": 2, "紙": 1}})
    same = CaseFrame("x", "切る", {"wo": {"紙": 1.0, "肉": 2.0}, "ga": {"母": 1}})
    others = [replace(one, predicate="斬る"), replace(one, cases={"ga": {"母": 1}})]
    assert content_key(one, "ja") == content_key(same, "ja")
    assert len({content_key(each, "ja") for each in (one, *others)}) == 3


def test_the_first_pass_reads_nothing_and_one_sense_is_read_on_demand(unread, encoder):
    before = ranking(unread, "切る:1")
    assert not encoder.texts and not ranker.explain(unread, "切る:1").is_read
    assert refine(unread, ["切る:1"]) == ["切る:1"]
    assert refine(unread, ["切る:1"]) == []
    explanation = ranker.explain(unread, "切る:1")
    first = explanation.ranking(0.5).candidates[0]
    assert ranking(unread, "切る:1") != before
    assert ranking(unread, "切る:1").candidates[0].score == pytest.approx(first.score, abs=1e-3)
    shares = explanation.evidence(first.frame, 0.5).shares
    assert "reader" in shares and sum(shares.values()) == pytest.approx(first.score, abs=1e-3)
    assert explanation.matrix(first.frame).views["reader"].sum(axis=1) == pytest.approx(1)


def test_a_reading_outlives_a_refit_but_not_an_edit(unread, encoder):
    refine(unread, ["切る:1"])
    ranker.refit(unread)
    assert ranker.explain(unread, "切る:1").is_read
    edit(unread, [Drop("切る:1", "wo", ("肉",))], "Aiko")
    assert not ranker.explain(unread, "切る:1").is_read


def test_the_second_pass_goes_by_frequency_and_resumes(unread, encoder, monkeypatch):
    monkeypatch.setattr(refining, "_REFINED_AT_ONCE", 1)
    monkeypatch.setattr("engine.progress._SECONDS_BETWEEN_UPDATES", 0)
    progress = Progress(lambda _stage, done, _total: done == 1 and progress.cancel())
    with pytest.raises(Cancelled):
        refine_project(unread, progress)
    total = browsing.totals(unread).total
    assert refined_count(unread) == (1, total)
    assert ranker.explain(unread, "切る:1").is_read
    refine_project(unread)
    assert refined_count(unread) == (total, total)
    encoder.texts.clear()
    refine_project(unread)
    assert not encoder.texts


def test_repairs_of_the_starter_rank_without_the_encoder(starter):
    [hand] = (
        each.case_frame.id
        for each in browsing.senses_of_verb(starter, "入る")
        if each.case_frame.cases.get("ni", {}).get("手", 0) > 20
    )
    edits = [
        Split("切る:1", "wo", ("肉", "髪")),
        Join(("切る:2", "切る:3")),
        Rename(hand, "手に入る"),
    ]
    [new] = edit(starter, edits, "Aiko").added
    ranker.refit(starter, may_download=False)
    ranker.rank_project(starter, may_download=False)
    refine_project(starter)
    assert ranking(starter, new).candidates[0].frame == "Cutting"
    renamed = ranking(starter, hand).candidates[0]
    assert renamed.frame == "Getting" and "ni" not in renamed.roles


def test_an_unknown_filler_is_never_estimated(starter):
    add_case_frames(starter, [CaseFrame("切る:99", "切る", {"wo": {"野菜畑肉": 3}})])
    with pytest.raises(EncoderNeeded):
        ranker.rank_project(starter, may_download=False)
