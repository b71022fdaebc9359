"""Where a case frame stands, given its entries in the decision log.

The result depends only on the set of entries, which is what makes merging a plain union.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.lexicon.link import Decision, Origin, Roles, Verdict, aligned

NOTE, UNDO, REDO = "note", "undo", "redo"


class Status(StrEnum):
    UNDECIDED = "undecided"
    APPROVED = "approved"
    NO_FRAME = "no-frame"
    UNSURE = "unsure"
    CONFLICT = "conflict"


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the append-only log."""

    id: str
    case_frame: str
    annotator: str
    time: str
    batch: str
    kind: str
    """A verdict, or NOTE, UNDO or REDO."""
    origin: str = Origin.SINGLE
    frame: str | None = None
    roles: Roles = field(default_factory=dict)
    note: str = ""
    method: str | None = None
    score: float | None = None
    targets: tuple[str, ...] = ()
    """The entry that this one undoes or redoes, or those that an adjudication settles."""

    def decision(self) -> Decision:
        return Decision(
            self.case_frame,
            Verdict(self.kind),
            self.frame,
            self.roles,
            self.note,
            self.id,
            self.annotator,
            self.time,
            self.batch,
            Origin(self.origin),
            self.method,
            self.score,
        )


@dataclass(frozen=True, slots=True)
class Standing:
    status: Status = Status.UNDECIDED
    agreed: tuple[Decision, ...] = ()
    """The decisions that give the status; empty if undecided or in conflict."""
    verdicts: Mapping[str, Decision] = field(default_factory=dict)
    """Each annotator's own approval, no-frame or unsure, whatever an adjudicator said."""
    rejections: tuple[Decision, ...] = ()
    """Those that no adjudication has overruled."""
    notes: Mapping[str, str] = field(default_factory=dict)
    ruling: Decision | None = None

    @property
    def frame(self) -> str | None:
        return self.agreed[0].frame if self.agreed else None

    @property
    def roles(self) -> Roles:
        return self.agreed[0].roles if self.agreed else {}

    @property
    def rejected_frames(self) -> frozenset[str]:
        return frozenset(rejection.frame for rejection in self.rejections if rejection.frame)

    @property
    def decisions(self) -> list[Decision]:
        ruling = [self.ruling] if self.ruling else []
        return [*self.verdicts.values(), *self.rejections, *ruling]

    @property
    def annotators(self) -> set[str]:
        return {decision.annotator for decision in self.decisions} | set(self.notes)


def in_effect(entries: Iterable[Entry]) -> list[Entry]:
    """The verdicts and notes that are not undone, oldest first."""
    ordered = sorted(entries, key=lambda entry: (entry.time, entry.id))
    undone = {e.targets[0]: e.kind == UNDO for e in ordered if e.kind in (UNDO, REDO)}
    return [e for e in ordered if e.kind not in (UNDO, REDO) and not undone.get(e.id)]


def standing_of(entries: Iterable[Entry]) -> Standing:
    verdicts: dict[str, Decision] = {}
    rejections: dict[tuple[str, str | None], Decision] = {}
    notes: dict[str, str] = {}
    ruling: Decision | None = None
    settled: set[str] = set()
    for entry in in_effect(entries):
        who = entry.annotator
        if entry.kind == NOTE:
            notes[who] = entry.note
            continue
        if entry.kind == Verdict.REJECTED:
            rejections[who, entry.frame] = entry.decision()
            if who in verdicts and verdicts[who].frame == entry.frame:
                del verdicts[who]
        elif entry.origin == Origin.ADJUDICATION:
            ruling = entry.decision()
            settled.update(entry.targets)
        else:
            verdicts[who] = entry.decision()
            if entry.kind == Verdict.APPROVED:
                rejections.pop((who, entry.frame), None)
            if entry.note:
                notes[who] = entry.note
    notes = {who: notes[who] for who in sorted(notes) if notes[who]}
    verdicts = {who: replace(verdicts[who], note=notes.get(who, "")) for who in sorted(verdicts)}
    objections = tuple(
        rejection
        for rejection in rejections.values()
        if not (ruling and rejection.id in settled and rejection.frame == ruling.frame)
    )
    voices = [v for v in verdicts.values() if not ruling or v.id not in settled or same(v, ruling)]
    status, agreed = _consensus([*voices, ruling] if ruling else voices, objections)
    return Standing(status, agreed, verdicts, objections, notes, ruling)


def same(one: Decision, other: Decision) -> bool:
    """Whether two decisions say the same, whoever made them."""
    return (one.verdict, one.frame, aligned(one.roles)) == (
        other.verdict,
        other.frame,
        aligned(other.roles),
    )


def _consensus(
    voices: list[Decision], rejections: tuple[Decision, ...]
) -> tuple[Status, tuple[Decision, ...]]:
    # Someone who is unsure abstains: that neither settles nor disputes a link.
    firm = [voice for voice in voices if voice.verdict != Verdict.UNSURE]
    if not firm:
        return (Status.UNSURE if voices else Status.UNDECIDED), tuple(voices)
    disputed = any(rejection.frame == firm[0].frame for rejection in rejections)
    if disputed or not all(same(voice, firm[0]) for voice in firm):
        return Status.CONFLICT, ()
    return Status(firm[0].verdict), tuple(firm)
