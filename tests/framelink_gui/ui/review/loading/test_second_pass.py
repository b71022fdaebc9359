"""What the reader finds never moves the link that the annotator is looking at."""

import copy
import threading
from dataclasses import replace

import pytest

from engine.lexicon.case_frame import Example
from framelink_gui.ui.review.scene import SceneLoader
from tests.framelink_gui.ui.driver import wait_until


@pytest.fixture
def finish_reading(app, monkeypatch):
    """Ends a reading of the case frame on screen that puts candidate ``first`` first."""
    finished, outcome = threading.Event(), {}

    def read(_loader, scene, _progress):
        finished.wait(60)
        explanation, ranking = copy.copy(scene.explanation), scene.explanation.ranking(0.5)
        candidates = list(ranking.candidates)
        candidates.insert(0, candidates.pop(outcome["first"]))
        explanation.ranking = lambda _lambda: replace(ranking, candidates=tuple(candidates))
        explanation.is_read = True
        return replace(scene, explanation=explanation)

    def finish(first):
        outcome["first"] = first
        finished.set()
        app.finish_jobs()

    app.finish_jobs()
    with monkeypatch.context() as patched:
        patched.setattr(SceneLoader, "read", read)
        app.draft.explanation.is_read = False
        app.session.lookahead.prepare()
        wait_until(lambda: app.project_tabs.jobs.is_running("read"))
        yield finish


def test_a_reading_that_agrees_is_shown_at_once(app, finish_reading):
    before = app.draft
    finish_reading(0)
    assert app.draft.explanation.is_read
    assert app.draft.same_link(before)
    assert app.page.candidates.reading.isHidden()


def test_why_this_score_shows_the_nearest_english_examples(app, finish_reading, monkeypatch):
    nearest = [Example("Kim <sang>.", (4, 10))]
    monkeypatch.setattr(
        "framelink_gui.curation.ranking.refining.nearest_examples", lambda *_: nearest
    )
    finish_reading(0)
    app.press("I")
    app.finish_jobs()
    assert app.page.score.examples.isVisible()
    assert "Kim <sang>." in app.page.score.examples.toPlainText()


def test_a_reading_that_differs_waits_for_its_key(app, finish_reading):
    before = app.draft
    finish_reading(1)
    rival = before.ranking.candidates[1].frame
    assert app.draft is before
    assert rival in app.page.candidates.reading.text()
    app.press("F5")
    assert app.draft.frame == rival
    assert app.page.candidates.reading.isHidden()


def test_a_draft_in_the_making_is_left_alone_and_the_next_case_frame_comes_read(
    app, finish_reading
):
    app.press("2")
    before = app.draft
    finish_reading(0)
    assert app.draft is before
    app.press("Space")
    assert app.draft.explanation.is_read
