"""Small real projects, made of starter case frames so that they need no encoder."""

from functools import cache
from itertools import islice

from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.importing import create_project, starter_case_frames

PAPER = Settings(method="paper")


@cache
def starter_sample(size=40):
    """Spread over the starter set, so that frequencies and verbs vary."""
    return tuple(islice(list(starter_case_frames())[::13], size))


def ranked_project(path, case_frames=None, settings=PAPER):
    create_project(path, case_frames or starter_sample(), "ja", settings)
    project = open_project(path)
    rank_project(project, may_download=False)
    return project


def approval(case_frame, frame="Cutting", note="", **roles):
    return Decision(case_frame, Verdict.APPROVED, frame, roles, note)


def rejection(case_frame, frame="Cutting", note=""):
    return Decision(case_frame, Verdict.REJECTED, frame, note=note)


def standing(project, case_frame):
    return browsing.review_of(project, case_frame).standing


def standings(project):
    return {review.case_frame.id: review.standing for review in browsing.reviewed(project)}
