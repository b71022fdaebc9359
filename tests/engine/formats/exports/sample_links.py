"""Links of every verdict, and the FrameNet that they point to."""

from dataclasses import replace

from engine.formats.exports.publication import ExportInfo, Publication
from engine.formats.exports.writing import export_format, write_export
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.framenet import Frame, FrameElement, FrameNet
from engine.lexicon.labels import (
    Absence,
    Basis,
    Opinion,
    Part,
    as_people_said,
    following,
    unlabelled_use,
)
from engine.lexicon.link import Decision, Link, Match, Origin, Verdict
from engine.lexicon.own_frames import AddedElement, OwnElement, OwnFrame, Renaming, extended
from engine.lexicon.settings import Settings

TIME = "2024-03-31T09:30:00.123456+00:00"
INFO = ExportInfo("0.1.0", '動詞 #1: "a"', "ja", "1.7", "LaBSE", Settings(), TIME, 2)
ELEMENTS = (FrameElement("Agent", "Core", id=1), FrameElement("Item", "Core", id=2))
FRAMENET = FrameNet("1.7", (Frame("Cutting", ELEMENTS, (), 9),))
CREDITED = replace(INFO, title="動詞の辞書", authors=("Author, A", "=B"), licence="CC BY-SA 4.0")
OWN_FRAMENET = extended(
    FRAMENET,
    [
        OwnFrame(
            "Mincing",
            "Cutting <b>finely</b>.",
            "Cutting",
            (OwnElement("Cook", inherits="Agent"), OwnElement("Food", definition="What is minced")),
            key="Mincing",
        ),
        AddedElement("Cutting", OwnElement("Board", "Peripheral"), key="Cutting.Board"),
    ],
    Renaming(),
)


def link(identifier, verdict, frame=None, roles=None, notes=("",), match=Match.CLOSE):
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
    case_frame = CaseFrame(identifier, "切る", cases)
    return Link(case_frame, verdict, frame, roles, decisions, "0012e4")


LINKS = [
    link(
        "切る/きる?伐る/きる:動1",
        Verdict.APPROVED,
        "Cutting",
        {"ga": "Agent", "wo": "Item"},
        notes=('a|b, "c"\n# d', "=1+1", ""),
        match=Match.BROAD,
    ),
    link("=cmd~1", Verdict.APPROVED, "Cutting", {"wo": "Item", "time": "Agent"}, notes=("1/2",)),
    link("切る:2", Verdict.REJECTED, "Cutting", notes=("@home;-1\t# x",)),
    link("切る:3", Verdict.NO_FRAME),
    link("切る:4", Verdict.UNSURE),
]


OWN_LINKS = [
    link("切る:5", Verdict.APPROVED, "Mincing", {"ga": "Cook", "wo": "Food"}, match=Match.EXACT),
    link("切る:6", Verdict.APPROVED, "Cutting", {"kara": "Board"}),
]


def span(text, words):
    return text.index(words), text.index(words) + len(words)


def use(of, text, verb, source="", **arguments):
    """A use that follows the link ``of``."""
    spans = {case: span(text, words) for case, words in arguments.items()}
    unlabelled = unlabelled_use(
        Example(text, span(text, verb), spans, source=source), of.case_frame
    )
    return following(unlabelled, of.frame, of.roles, Basis.APPROVED)


def checked(of, labels):
    return as_people_said(of, [Opinion("annotator-b", TIME, labels)])


TEXT = "𠮷田さんが😀の紙を切って、葱を刻んだ。"
PLAIN = use(LINKS[0], "紙を\x0b切る", "切る", "b.txt:2", wo="紙を")
_FIRST = use(LINKS[0], TEXT, "切って", "b.txt:10", ga="𠮷田さんが", wo="😀の紙を")
_SECOND = use(LINKS[1], TEXT, "刻んだ", "b.txt:10", wo="葱を")
_MINCING = replace(_SECOND.labels, frame="Mincing", parts=(Part(span(TEXT, "葱を"), "Food", "wo"),))
USES = {
    LINKS[0].case_frame.id: [PLAIN, checked(_FIRST, _FIRST.labels)],
    LINKS[1].case_frame.id: [checked(_SECOND, _MINCING.with_absence("Cook", Absence.DNI))],
}


def exported(path, links=LINKS, info=INFO, framenet=FRAMENET, **more):
    verdicts = export_format(path, sentences=more.get("full_text", False)).verdicts
    held = [each for each in links if each.verdict in verdicts]
    write_export(path, Publication(info, framenet, held, **more))
    return path


def corpus(path, uses=USES):
    statuses = dict.fromkeys(uses, "approved")
    return exported(
        path, LINKS, CREDITED, OWN_FRAMENET, uses=uses, statuses=statuses, full_text=True
    )
