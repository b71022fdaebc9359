"""A small project with every kind of primary row: verdicts, edits, sentences and records."""

from engine.lexicon.case_frame import Example
from engine.lexicon.edits import Discard, Split
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing import history
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.attaching import attach
from framelink_gui.curation.senses.editing import edit
from tests.projects import approval, ranked_project, rejection, starter_sample


def made_up_uses(case_frame, opening=""):
    """A sentence for each of the first objects."""
    uses = []
    for filler in list(case_frame.cases["wo"])[:8]:
        start, verb = len(opening), len(opening) + len(filler) + 1
        text = f"{opening}{filler}を{case_frame.predicate}"
        spans = {"wo": (start, verb - 1)}
        uses.append(Example(text, (verb, len(text)), spans, {"wo": filler}))
    return uses


def write_worked_project(path):
    senses = [each for each in starter_sample() if len(each.cases.get("wo", ())) > 3]
    with ranked_project(path) as project:
        attach(project, [(each.id, made_up_uses(each)) for each in senses[:6]])
        for number, each in enumerate(senses):
            decide(project, [approval(each.id, note=f"note {number}", wo="Item")], "a")
        decide(project, [approval(each.id, "Placing") for each in senses[:2]], "b")
        decide(project, [rejection(senses[2].id, "Placing")], "b")
        history.undo(project, "a")
        moved = tuple(senses[3].cases["wo"])[:2]
        edit(project, [Split(senses[3].id, "wo", moved), Discard(senses[4].id)], "a")
        rank_project(project, may_download=False)
    return path
