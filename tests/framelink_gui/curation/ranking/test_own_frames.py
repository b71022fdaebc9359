import math
from dataclasses import replace

import numpy as np
import pytest

from engine.lexicon.edits import Drop
from engine.lexicon.own_frames import AddedElement, OwnElement, OwnFrame
from engine.lexicon.settings import Settings
from framelink_gui.curation.frames.defining import define
from framelink_gui.curation.ranking.ranker import explain, rank_project, refit
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import starter_case_frames
from tests.projects import approval, ranked_project

EATER, MEAL = OwnElement("Eater", inherits="Ingestor"), OwnElement("Meal", inherits="Ingestibles")
DINING = OwnFrame("Dining", "To eat.", "Ingestion", (EATER, MEAL, OwnElement("Bowl")))


@pytest.fixture
def project(tmp_path, no_encoder):
    verbs = ("食べる", "食う", "走る")
    case_frames = [c for c in starter_case_frames() if c.id in [f"{verb}:1" for verb in verbs]]
    with ranked_project(tmp_path / "a.framelink", case_frames, Settings()) as project:
        define(project, [DINING], "Aiko")
        yield project


def frames_of(project, id):
    return [each.frame for each in browsing.review_of(project, id).ranking.candidates]


def test_an_own_frame_is_explained_by_its_parent(project):
    explanation = explain(project, "食べる:1")
    assert explanation.candidate("Dining", 0.5).roles["wo"] == "Meal"
    own, parents = explanation.matrix("Dining"), explanation.matrix("Ingestion")
    meal, bowl = (own.views["combined"][:, own.elements.index(name)] for name in ("Meal", "Bowl"))
    assert meal == pytest.approx(
        parents.views["combined"][:, parents.elements.index("Ingestibles")]
    )
    assert np.isnan(bowl).all()
    assert explanation.roles("Dining", 0.5, "cosine")["wo"] in ("Meal", "Eater")


def test_a_frame_with_no_parent_and_an_added_fe_can_be_chosen(project):
    lone = OwnFrame("Lone", "Alone.", elements=(OwnElement("Thing"),))
    define(project, [lone, AddedElement("Ingestion", OwnElement("Sauce"))], "Aiko")
    explanation = explain(project, "食べる:1")
    assert math.isnan(explanation.candidate("Lone", 0.5).score)
    assert not any(explanation.roles("Lone", 0.5, "cosine").values())
    assert "Sauce" in explanation.matrix("Ingestion").elements


def test_once_linked_it_is_proposed_for_like_senses_until_it_is_retired(project):
    decide(project, [approval("食べる:1", "Dining", ga="Eater", wo="Meal")], "Aiko")
    ranking = explain(project, "食う:1").ranking(0.5)
    [proposed] = (each for each in ranking.candidates[:2] if each.frame == "Dining")
    assert proposed.roles["wo"] == "Meal"
    assert sum(c.probability for c in ranking.candidates) + ranking.none_fits == pytest.approx(1)
    refit(project)
    rank_project(project)
    assert "Dining" in frames_of(project, "食う:1")
    assert "Dining" not in frames_of(project, "走る:1") + frames_of(project, "食べる:1")
    define(project, [replace(DINING, retired=True, key="Dining")], "Aiko")
    rank_project(project)
    assert "Dining" not in frames_of(project, "食う:1")


def test_a_case_that_the_likest_link_lacks_takes_the_inherited_fe(project):
    edit(project, [Drop("食べる:1", "ga")], "Aiko")
    decide(project, [approval("食べる:1", "Dining", wo="Meal")], "Aiko")
    rank_project(project)
    stored = browsing.review_of(project, "食う:1").ranking
    for ranking in (stored, explain(project, "食う:1").ranking(0.5)):
        [roles] = (each.roles for each in ranking.candidates if each.frame == "Dining")
        assert (roles["ga"], roles["wo"]) == ("Eater", "Meal")
