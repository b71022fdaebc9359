"""Links of every verdict, and the FrameNet that they point to."""

from engine.formats.exports.writing import ExportInfo, write_links
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.framenet import Frame, FrameElement, FrameNet
from engine.lexicon.link import Decision, Link, Match, Origin, Verdict
from engine.lexicon.settings import Settings

TIME = "2024-03-31T09:30:00.123456+00:00"
INFO = ExportInfo("0.1.0", '動詞 #1: "a"', "ja", "1.7", "LaBSE", Settings(), TIME, 2)
ELEMENTS = (FrameElement("Agent", "Core", id=1), FrameElement("Item", "Core", id=2))
FRAMENET = FrameNet("1.7", (Frame("Cutting", ELEMENTS, (), 9),))


def link(identifier, verdict, frame=None, roles=None, notes=("",), examples=(), match=Match.CLOSE):
    roles = roles or {}
    cases = {"ga": {"父": 1, "母": 3}, "wo": {"紙": 2}}
    decisions = tuple(
        Decision(
            *(identifier, verdict, frame, roles, note),
            id=f"00{number}e5",
            annotator=f"annotator-{'abc'[number]}",
            time=TIME,
            batch=f"batch-{number}",
            origin=Origin.SINGLE if number else Origin.BULK,
            method=None if number else "assisted",
            score=None if number else -1 / 3,
            match=match,
            revision=f"12e{number}",
            supersedes=[(), None, ("007", 'a|"b')][number],
        )
        for number, note in enumerate(notes)
    )
    case_frame = CaseFrame(identifier, "切る", cases, None, examples)
    return Link(case_frame, verdict, frame, roles, decisions, "0012e4")


LINKS = [
    link(
        "切る/きる?伐る/きる:動1",
        Verdict.APPROVED,
        "Cutting",
        {"ga": "Agent", "wo": "Item"},
        notes=('a|b, "c"\n# d', "=1+1", ""),
        examples=(Example("紙を切る", (2, 4), {"wo": (0, 1)}),),
        match=Match.BROAD,
    ),
    link("=cmd~1", Verdict.APPROVED, "Cutting", {"wo": "Item", "time": "Agent"}, notes=("1/2",)),
    link("切る:2", Verdict.REJECTED, "Cutting", notes=("@home;-1\t# x",)),
    link("切る:3", Verdict.NO_FRAME),
    link("切る:4", Verdict.UNSURE),
]


def exported(path, links=LINKS):
    write_links(path, links, INFO, FRAMENET)
    return path
