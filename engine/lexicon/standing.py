"""Where a sense stands, given its entries in the decision log.

The result depends only on the set of entries, which is what makes merging a plain union.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count

from engine.lexicon.edits import Repair
from engine.lexicon.link import Decision, Match, Origin, Roles, Verdict, aligned
from engine.lexicon.log import NOTE, VERDICTS, Entry, Knowledge, in_effect
from engine.lexicon.own_frames import Renaming
from engine.lexicon.rivalry import rival_edits

FIRM = (Verdict.APPROVED, Verdict.NO_FRAME)


class Status(StrEnum):
    UNDECIDED = "undecided"
    APPROVED = "approved"
    NO_FRAME = "no-frame"
    UNSURE = "unsure"
    CONFLICT = "conflict"
    CHECK_AGAIN = "check-again"
    """The sense has drifted from what its verdict was made on."""
    DISCARDED = "discarded"


@dataclass(frozen=True, slots=True)
class Today:
    """What has become of a sense, and of the project's own frames, since its verdicts."""

    id: str = ""
    cases: Collection[str] | None = None
    drifted: Collection[str] = ()
    """The revisions that it is no longer like."""
    names: Renaming = field(default_factory=Renaming)

    def read(self, entry: Entry) -> Decision | None:
        """None if its frame is retired."""
        decision = entry.decision()
        frame, roles = decision.frame, decision.roles
        if frame:
            if not (renamed := self.names.apply(frame, roles)):
                return None
            frame, roles = renamed
        if self.cases is not None:
            roles = {case: element for case, element in roles.items() if case in self.cases}
        return replace(decision, case_frame=self.id or entry.case_frame, frame=frame, roles=roles)


@dataclass(frozen=True, slots=True)
class Standing:
    status: Status = Status.UNDECIDED
    agreed: tuple[Decision, ...] = ()
    """The decisions that give the status, or that wait to be checked again."""
    verdicts: Mapping[str, Decision] = field(default_factory=dict)
    """Each annotator's own approval, no-frame or unsure, whatever an adjudicator said.

    If two under one name differ, the second is keyed ``name (2)``.
    """
    rejections: tuple[Decision, ...] = ()
    """Those that no adjudication has overruled."""
    notes: Mapping[str, str] = field(default_factory=dict)
    ruling: Decision | None = None
    rivals: tuple[Entry, ...] = ()
    """Edits in conflict: with each other, or a discard with an approval that it did not know."""

    @property
    def frame(self) -> str | None:
        return self.agreed[0].frame if self.agreed else None

    @property
    def roles(self) -> Roles:
        return self.agreed[0].roles if self.agreed else {}

    @property
    def match(self) -> Match:
        return self.agreed[0].match if self.agreed else Match.CLOSE

    @property
    def rejected_frames(self) -> frozenset[str]:
        return frozenset(rejection.frame for rejection in self.rejections if rejection.frame)

    @property
    def decisions(self) -> list[Decision]:
        ruling = [self.ruling] if self.ruling else []
        return [*self.verdicts.values(), *self.rejections, *ruling]

    @property
    def annotators(self) -> set[str]:
        voices: list[Decision | Entry] = [*self.decisions, *self.rivals]
        return {voice.annotator for voice in voices} | set(self.notes)


UNTOUCHED = Standing()
_UNCHANGED = Today()


def standing_of(entries: Collection[Entry], today: Today = _UNCHANGED) -> Standing:
    if not entries:
        return UNTOUCHED
    knowledge, live = Knowledge(entries), in_effect(entries)
    said = [entry for entry in live if entry.kind in VERDICTS]
    heads = [e for e in said if not any(_corrects(o, e, knowledge) for o in reversed(said))]
    decisions = [decision for entry in heads if (decision := today.read(entry))]
    notes = _notes(live, knowledge)
    settled = {id for entry in said if entry.origin == Origin.ADJUDICATION for id in entry.targets}
    ruling = next((d for d in reversed(decisions) if d.origin == Origin.ADJUDICATION), None)
    own = [d for d in decisions if d.verdict != Verdict.REJECTED and d is not ruling]
    verdicts = _by_annotator(own, notes, today)
    rejections = {(d.annotator, d.frame): d for d in decisions if d.verdict == Verdict.REJECTED}
    objections = tuple(
        rejection
        for rejection in rejections.values()
        if not (ruling and rejection.id in settled and rejection.frame == ruling.frame)
    )
    voices = [v for v in verdicts.values() if not ruling or v.id not in settled or same(v, ruling)]
    status, agreed = _consensus([*voices, ruling] if ruling else voices, objections, today.drifted)
    rivals = rival_edits(live, knowledge)
    if discards := _discards(live, knowledge):
        status, agreed = Status.DISCARDED, ()
        approvals = (entry for entry in heads if entry.kind == Verdict.APPROVED)
        if any(not any(knowledge.knew(d, entry) for d in discards) for entry in approvals):
            rivals = (*rivals, *(discard for discard in discards if discard not in rivals))
    if rivals:
        status, agreed = Status.CONFLICT, ()
    return Standing(status, agreed, verdicts, objections, notes, ruling, rivals)


def _corrects(later: Entry, earlier: Entry, knowledge: Knowledge) -> bool:
    rules, ruled = (entry.origin == Origin.ADJUDICATION for entry in (later, earlier))
    if rules:
        return ruled and (earlier.id in later.targets or knowledge.knew(later, earlier))
    if earlier.kind == Verdict.REJECTED:
        opposed = (
            later.kind in (Verdict.APPROVED, Verdict.REJECTED) and later.frame == earlier.frame
        )
    else:
        opposed = later.kind != Verdict.REJECTED or later.frame == earlier.frame
    # Another's verdict, or a ruling, gives way only to one that names it: when checked again.
    own = later.annotator == earlier.annotator and not ruled
    named = earlier.id in (later.supersedes or ())
    return opposed and (own or named) and knowledge.knew(later, earlier)


def _notes(live: list[Entry], knowledge: Knowledge) -> dict[str, str]:
    """Notes made under one name in ignorance of each other are all kept."""
    written: dict[str, list[Entry]] = {}
    for entry in live:
        plain = entry.origin != Origin.ADJUDICATION and entry.kind != Verdict.REJECTED
        if entry.kind == NOTE or (entry.note and plain):
            written.setdefault(entry.annotator, []).append(entry)
    notes = {
        who: "\n".join(dict.fromkeys(e.note for e in knowledge.heads(written[who]) if e.note))
        for who in sorted(written)
    }
    return {who: note for who, note in notes.items() if note}


def _by_annotator(
    decisions: list[Decision], notes: Mapping[str, str], today: Today
) -> dict[str, Decision]:
    verdicts: dict[str, Decision] = {}
    # Of those that say the same, the one on today's content and then the newest is kept.
    newest_first = decisions[::-1]
    for decision in sorted(newest_first, key=lambda d: d.revision in today.drifted):
        who = decision.annotator
        if not any(v.annotator == who and same(v, decision) for v in verdicts.values()):
            names = (f"{who} ({number})" if number > 1 else who for number in count(1))
            name = next(name for name in names if name not in verdicts)
            verdicts[name] = replace(decision, note=notes.get(who, ""))
    return dict(sorted(verdicts.items()))


def _discards(live: list[Entry], knowledge: Knowledge) -> list[Entry]:
    """Those that nobody has taken back, by a restore or by a verdict made in view of them."""
    revivals = [
        entry
        for entry in live
        if entry.kind in FIRM
        or (entry.kind == Repair.RESTORE and not (entry.data["case"] or entry.data["uses"]))
    ]
    return [
        entry
        for entry in live
        if entry.kind == Repair.DISCARD and not any(knowledge.knew(r, entry) for r in revivals)
    ]


def same(one: Decision, other: Decision) -> bool:
    """Whether two decisions say the same, whoever made them."""
    return (one.verdict, one.frame, aligned(one.roles), one.match) == (
        other.verdict,
        other.frame,
        aligned(other.roles),
        other.match,
    )


def _consensus(
    voices: list[Decision], rejections: Iterable[Decision], drifted: Collection[str]
) -> tuple[Status, tuple[Decision, ...]]:
    # Someone who is unsure abstains: that neither settles nor disputes a link.
    firm = [voice for voice in voices if voice.verdict != Verdict.UNSURE]
    if not firm:
        return (Status.UNSURE if voices else Status.UNDECIDED), tuple(voices)
    fresh = [voice for voice in firm if voice.revision not in drifted]
    disputed = fresh and any(rejection.frame == fresh[0].frame for rejection in rejections)
    if disputed or not all(same(voice, fresh[0]) for voice in fresh):
        return Status.CONFLICT, ()
    if waiting := [voice for voice in firm if not (fresh and same(voice, fresh[0]))]:
        return Status.CHECK_AGAIN, tuple(voice for voice in waiting if same(voice, waiting[0]))
    return Status(firm[0].verdict), tuple(firm)
