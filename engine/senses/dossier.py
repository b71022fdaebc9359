"""All that a project holds on a verb and its kin, and the live senses that follow from it.

The senses depend only on the set of arrivals and entries, so the order of merges does not matter.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from engine.lexicon.edits import REPAIRS, Repair
from engine.lexicon.log import Entry, not_undone, withdrawn
from engine.senses.arrivals import Arrival
from engine.senses.lineages import Lineage, Piece, lineages_of
from engine.senses.replay import HOME, MERGED, Replay, born_content, born_key
from engine.senses.sense import Draft, Sense

_BIRTHS = (Repair.SPLIT, Repair.ADD)


@dataclass(frozen=True)
class Dossier:
    arrivals: tuple[Arrival, ...]
    entries: tuple[Entry, ...]
    subject: str
    """The language's name for the subject's case."""
    held_elsewhere: Callable[[str], bool] = lambda _id: False
    """Whether a sense of some other verb has this id."""

    @cached_property
    def editions(self) -> list[Arrival]:
        return [arrival for arrival in self.arrivals if not arrival.is_attachment]

    @property
    def depth(self) -> int:
        return max((edition.depth for edition in self.editions), default=-1)

    @property
    def next_turn(self) -> int:
        """Puts an edit or an attachment after all of those here."""
        turns = [arrival.depth for arrival in self.arrivals if arrival.is_attachment]
        return 1 + max([0, *turns, *(e.data["turn"] for e in self.entries if e.kind in REPAIRS)])

    @cached_property
    def mentioned(self) -> set[str]:
        """The keys of the senses that anybody has ever decided on or edited."""
        others = {entry.data.get("other", "") for entry in self.entries if entry.kind in REPAIRS}
        return others | {entry.sense for entry in self.entries}

    @cached_property
    def _cherished(self) -> set[str]:
        """The ids of the uses that the log speaks of."""
        edited = (e.data.get("uses", ()) for e in self.entries if e.kind in REPAIRS)
        return {entry.subject for entry in self.entries if entry.subject}.union(*edited)

    @cached_property
    def _edits(self) -> list[Entry]:
        """Those to replay. A sense that others have built on outlives the undoing of its birth."""
        live = not_undone(self.entries)
        lost, wanted = withdrawn(live), {entry.id for entry in live}
        needed = {entry.sense for entry in live}
        edits = []
        for edit in sorted((e for e in self.entries if e.kind in REPAIRS), key=_turn, reverse=True):
            kept = edit.id in wanted or (edit.kind in _BIRTHS and born_key(edit) in needed)
            if kept and edit.id not in lost:
                edits.append(edit)
                needed |= {edit.sense, edit.data.get("other", "")}
        return edits[::-1]

    @cached_property
    def lineages(self) -> list[Lineage]:
        """Without those that a later edition has replaced."""
        pieces = [
            Piece(born_key(edit), edit.sense, born_content(edit), edit.data["editions"])
            for edit in self._edits
            if edit.kind == Repair.SPLIT
        ]
        return [
            lineage
            for lineage in lineages_of(self.editions, pieces, self.subject)
            if not lineage.is_replaced or self.is_touched(lineage)
        ]

    def is_touched(self, lineage: Lineage) -> bool:
        if not self.mentioned.isdisjoint(lineage.keys):
            return True
        if not self._cherished:
            return False
        attached = (m for a in self.arrivals for m in a.members if m.continues in lineage.keys)
        members = (*(member for _, member in lineage.versions), *attached)
        return any(e.id in self._cherished for m in members for e in m.case_frame.examples)

    @cached_property
    def senses(self) -> list[Sense]:
        """The most frequent first."""
        splits = (entry for entry in self.entries if entry.kind == Repair.SPLIT)
        replay = Replay(self._drafts(), {born_key(split): split.sense for split in splits})
        attachments = [arrival for arrival in self.arrivals if arrival.is_attachment]
        events: list[Entry | Arrival] = [*self._edits, *attachments]
        for event in sorted(events, key=_turn):
            if isinstance(event, Arrival):
                replay.attach(event)
            else:
                replay.apply(event)
        senses = [draft.finished(id) for draft, id in self._named(replay.drafts).items()]
        return sorted(senses, key=lambda sense: (-sense.case_frame.uses, sense.case_frame.id))

    def _drafts(self) -> Iterable[Draft]:
        latest = (
            {e.id for each in self.lineages for e in each.latest.examples}
            if self._cherished
            else set()
        )
        for lineage in self.lineages:
            claims = [
                ((HOME, -a.depth, a.id) if a.is_home else (MERGED, a.depth, a.id), m.case_frame.id)
                for a, m in lineage.versions
            ]
            content, depth = (
                lineage.content(self._cherished - latest),
                lineage.versions[-1][0].depth,
            )
            yield Draft(
                content,
                list(lineage.keys),
                depth,
                claims,
                forms=lineage.respelt_forms(self.subject),
            )

    def _named(self, drafts: list[Draft]) -> dict[Draft, str]:
        ids: dict[Draft, str] = {}
        taken: set[str] = set()
        claims = [(*claim, at) for at, draft in enumerate(drafts) for claim in draft.claims]
        for _, id, at in sorted(claims):
            if drafts[at] not in ids and id not in taken and not self.held_elsewhere(id):
                ids[drafts[at]] = id
                taken.add(id)
        for draft in drafts:
            if draft not in ids:
                ids[draft] = self.free_id(draft.content.verb, taken)
                taken.add(ids[draft])
        return ids

    def free_id(self, verb: str, taken: Collection[str]) -> str:
        """One that no sense here has ever had, so that an old note cannot mean the new one."""
        used = {member.case_frame.id for edition in self.editions for member in edition.members}
        used.update(taken, (entry.data["id"] for entry in self.entries if entry.kind in _BIRTHS))
        ids = (f"{verb}:{number}" for number in count(1))
        return next(id for id in ids if id not in used and not self.held_elsewhere(id))


def _turn(event: Entry | Arrival) -> tuple[int, str]:
    return (event.depth if isinstance(event, Arrival) else event.data["turn"]), event.id
