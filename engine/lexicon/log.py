"""The entries of the append-only log, and their order: by what each knew, not by clocks."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.lexicon.edits import Repair
from engine.lexicon.link import Decision, Match, Origin, Roles, Verdict

NOTE, UNDO, REDO = "note", "undo", "redo"
REVERSALS = (UNDO, REDO)
VERDICTS = frozenset(Verdict)
_MOST_NAMED = 50


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    case_frame: str
    """The id that its annotator saw, which another sense may have by now."""
    annotator: str
    time: str
    batch: str
    kind: str
    """A verdict, a repair, the kind of a record, or NOTE, UNDO or REDO."""
    origin: str = Origin.SINGLE
    frame: str | None = None
    roles: Roles = field(default_factory=dict)
    note: str = ""
    method: str | None = None
    score: float | None = None
    targets: tuple[str, ...] = ()
    """The entry that this one undoes or redoes, or those that it settles."""
    verb: str = ""
    sense: str = ""
    """A key of the sense that it is about. A record has none."""
    revision: str = ""
    supersedes: tuple[str, ...] | None = ()
    """The earlier entries that it was made in view of; None in format 1, where times tell."""
    topic: str = ""
    """The kind of the record that it is, or reverses."""
    subject: str = ""
    data: Mapping[str, Any] = field(default_factory=dict)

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
            Match(self.data.get("match", Match.CLOSE)),
            self.revision,
            self.supersedes,
        )


class Knowledge:
    """Which of some entries were made in view of which."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._named: dict[str, set[str]] = defaultdict(set)
        for entry in entries:
            self._named[entry.id].update(entry.supersedes or ())
        self._known: dict[str, set[str]] = {}

    def knew(self, later: Entry, earlier: Entry) -> bool:
        if later.supersedes is None:
            alike = earlier.supersedes is None and earlier.sense == later.sense
            return alike and (later.time, later.id) > (earlier.time, earlier.id)
        # An edited export can make two entries name each other. Then both stand.
        return earlier.id in self._known_to(later.id) and later.id not in self._named[earlier.id]

    def heads(self, entries: list[Entry]) -> list[Entry]:
        """Those that none of the others knew."""
        return [e for e in entries if not any(self.knew(other, e) for other in reversed(entries))]

    def _known_to(self, id: str) -> set[str]:
        if id not in self._known:
            known: set[str] = set()
            reached = self._named[id]
            while reached := reached - known:
                known |= reached
                reached = {name for each in reached for name in self._named.get(each, ())}
            self._known[id] = known - {id}
        return self._known[id]


def to_supersede(entries: Iterable[Entry]) -> tuple[str, ...]:
    """The ids that a new entry names, to follow these, which are in the order of the log.

    It names more than the last, since an export carries an entry without those before it.
    """
    entries = list(entries)
    recent = entries[-_MOST_NAMED:]
    named = {id for entry in entries for id in entry.supersedes or ()}
    return tuple(sorted({e.id for e in recent} | {e.id for e in entries if e.id not in named}))


def not_undone(entries: Iterable[Entry]) -> list[Entry]:
    """Without the reversals and what they undid. Times give the order, for display alone."""
    ordered = sorted(entries, key=lambda entry: (entry.time, entry.id))
    reversals: dict[str, list[Entry]] = defaultdict(list)
    for entry in ordered:
        if entry.kind in REVERSALS:
            reversals[entry.targets[0]].append(entry)
    undone = {
        target
        for target, turns in reversals.items()
        if all(head.kind == UNDO for head in Knowledge(turns).heads(turns))
    }
    return [e for e in ordered if e.kind not in REVERSALS and e.id not in undone]


def withdrawn(entries: Iterable[Entry]) -> set[str]:
    """The ids of the edits that lost a conflict, given entries that are not undone."""
    return {id for entry in entries if entry.kind == Repair.SETTLE for id in entry.targets}


def in_effect(entries: Iterable[Entry]) -> list[Entry]:
    live = not_undone(entries)
    lost = withdrawn(live)
    return [entry for entry in live if entry.id not in lost]


def current_records(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    """By subject, the records of one kind that stand. Several that differ are a conflict."""
    by_subject: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_subject[entry.subject].append(entry)
    found = {s: Knowledge(some).heads(not_undone(some)) for s, some in by_subject.items()}
    return {subject: heads for subject, heads in found.items() if heads}
