"""Two editions of one verb. April is March from a larger corpus, with the two ids swapped."""

from dataclasses import replace

from engine.lexicon.case_frame import CaseFrame, Example
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.importing import create_project
from tests.projects import PAPER


def kiru(number, **cases):
    return CaseFrame(f"切る:{number}", "切る", cases)


MARCH = (
    kiru(1, ga={"母": 2}, wo={"野菜": 6, "紙": 3}, de={"包丁": 2}),
    kiru(2, ga={"父": 2}, wo={"電源": 5, "スイッチ": 3}, de={"リモコン": 1}),
)
APRIL = (
    kiru(1, ga={"父": 8}, wo={"電源": 20, "スイッチ": 12}, de={"リモコン": 4}),
    kiru(2, ga={"母": 4}, wo={"野菜": 12, "紙": 6}, de={"包丁": 4}),
)
MIXED = kiru(1, ga={"母": 4, "父": 4}, wo={"野菜": 6, "紙": 3, "電源": 3}, de={"包丁": 4})


def use(subject, thing, when=""):
    start = len(when)
    middle = start + len(subject) + 1
    end = middle + len(thing) + 1
    arguments = {"ga": (start, middle), "wo": (middle, end)}
    text = f"{when}{subject}が{thing}を切る"
    return Example(text, (end, end + 2), arguments, {"ga": subject, "wo": thing})


def from_uses(number, *uses):
    cases = {"ga": {}, "wo": {}}
    for case, word in (pair for each in uses for pair in each.fillers.items()):
        cases[case][word] = cases[case].get(word, 0) + 1
    return replace(kiru(number, **cases), examples=uses)


def project_of(path, case_frames, language="ja"):
    create_project(path, case_frames, language, PAPER)
    return open_project(path)


def objects(project):
    """By id, each live sense's wo fillers."""
    return {c.id: c.cases.get("wo", {}) for c in browsing.all_case_frames(project)}


def links(project):
    """By frame, the wo fillers of the sense that it is approved for."""
    return {
        review.standing.frame: set(review.case_frame.cases["wo"])
        for review in browsing.reviewed(project)
        if review.standing.status == "approved"
    }
