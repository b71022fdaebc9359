"""Checking a decision against the project and FrameNet before it is logged."""

import difflib
import unicodedata
from collections.abc import Collection
from dataclasses import replace
from datetime import UTC, datetime

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Match, Verdict, aligned

LONGEST_NOTE = 10_000
LONGEST_NAME = 100


def checked(decision: Decision, case_frame: CaseFrame | None, framenet: FrameNet) -> Decision:
    """The decision with names spelt as FrameNet and the case frame spell them."""
    if case_frame is None:
        raise FrameLinkError(f"the project has no case frame {decision.case_frame!r}")
    verdict, roles = Verdict(decision.verdict), aligned(decision.roles)
    match = Match(decision.match) if verdict == Verdict.APPROVED else Match.CLOSE
    decision = replace(decision, verdict=verdict, note=checked_note(decision.note), match=match)
    if not decision.frame:
        if verdict in (Verdict.APPROVED, Verdict.REJECTED) or roles:
            raise FrameLinkError(f"the verdict {verdict} on {case_frame.id} needs a frame")
        return replace(decision, frame=None, roles={})
    if verdict == Verdict.NO_FRAME:
        raise FrameLinkError(f"the verdict {verdict} cannot name a frame ({decision.frame})")
    frame = framenet[spelt(decision.frame, framenet.positions, "FrameNet has no frame")]
    elements = [element.name for element in frame.elements]
    roles = {
        spelt(case, case_frame.cases, f"{case_frame.id} has no case"): spelt(
            element, elements, f"{frame.name} has no frame element"
        )
        for case, element in roles.items()
    }
    return replace(decision, frame=frame.name, roles=roles)


def known_spelling(name: str, known: Collection[str]) -> str | None:
    """The known name that ``name`` means, whatever its letter case, width or spaces."""
    if name in known:
        return name
    return {_key(candidate): candidate for candidate in known}.get(_key(name))


def spelt(name: str, known: Collection[str], lack: str) -> str:
    """As ``known_spelling``, but an unknown name is an error that suggests the closest."""
    if found := known_spelling(name, known):
        return found
    by_key = {_key(candidate): candidate for candidate in known}
    close = difflib.get_close_matches(_key(name)[:LONGEST_NAME], by_key, n=1)
    hint = f". Did you mean {by_key[close[0]]}?" if close else ""
    raise FrameLinkError(f"{lack} {name[:LONGEST_NAME]!r}{hint}")


def _key(name: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", name).casefold().split())


def checked_note(note: str) -> str:
    if len(note) > LONGEST_NOTE:
        raise FrameLinkError(f"a note may have at most {LONGEST_NOTE:,} characters")
    # One kind of line ending, or a note would come back from a CSV export looking edited.
    return note.strip().replace("\r\n", "\n").replace("\r", "\n")


def checked_annotator(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise FrameLinkError(f"an annotator needs a name of 1 to {LONGEST_NAME} visible characters")
    return name


def log_time(moment: datetime) -> str:
    """Fixed-width UTC, so that times sort as text. A time without a zone is taken as UTC."""
    in_utc = moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
    return in_utc.isoformat(timespec="microseconds") + "Z"
