"""The annotator's sorting of a sense's fillers, before it becomes edits. No Qt."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from engine.lexicon.edits import Drop, Edit, Restore, Split
from framelink_gui.curation.reviewing.browsing import Review

DROPPED, STAYS = 0, 1
"""The places of a filler. Each higher number is a new sense."""
LAST_GROUP = 9


@dataclass(frozen=True)
class Sorting:
    """Each change returns a new sorting."""

    review: Review
    moved: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """By case and filler, its place where that is not the one that it has in the project."""
    fixed: frozenset[tuple[str, str]] = frozenset()
    """The fillers that leave as multiword units, named after them."""

    def counts(self, case: str) -> dict[str, float]:
        """Most frequent first, and those that are dropped already last."""
        live, dropped = self._live(case), self.review.dropped.get(case, {})
        counts = {**dropped, **live}
        return dict(sorted(counts.items(), key=lambda pair: (pair[0] not in live, -pair[1])))

    def place(self, case: str, filler: str) -> int:
        return self.moved.get((case, filler), self._present_place(case, filler))

    @property
    def groups(self) -> dict[int, str]:
        """The new senses in order, each with the case that it is split off by."""
        return dict(sorted((at, case) for (case, _), at in self.moved.items() if at > STAYS))

    def members(self, case: str, place: int) -> list[str]:
        return [word for word in self.counts(case) if self.place(case, word) == place]

    def group_for(self, case: str, wanted: int) -> int:
        """A split goes by one case, so fillers of another start a group of their own."""
        if self.groups.get(wanted, case) == case:
            return wanted
        own = (at for at, its in self.groups.items() if its == case and at not in self.units)
        return next(own, self.spare_group or STAYS)

    def put(self, case: str, fillers: Iterable[str], place: int) -> "Sorting":
        placed = {(case, word): place for word in fillers}
        moved = {
            k: at for k, at in {**self.moved, **placed}.items() if at != self._present_place(*k)
        }
        return replace(self, moved=moved, fixed=self.fixed.difference(placed))

    def toggle_unit(self, case: str, filler: str) -> "Sorting":
        """Give a filler a sense of its own, in whose name it stands; or take that back."""
        if (case, filler) in self.units.values():
            return self.put(case, [filler], STAYS)
        without = self.put(case, [filler], STAYS)
        if (place := without.spare_group) is None:
            return self
        return replace(without.put(case, [filler], place), fixed=self.fixed | {(case, filler)})

    @property
    def units(self) -> dict[int, tuple[str, str]]:
        """By place, the case and filler that a new sense is named after."""
        return {self.moved[key]: key for key in sorted(self.fixed)}

    @property
    def spare_group(self) -> int | None:
        return next((at for at in range(STAYS + 1, LAST_GROUP + 1) if at not in self.groups), None)

    def toggle(self, case: str, fillers: list[str], place: int) -> "Sorting":
        """Put them there or, if they all are, back with those that stay."""
        are_there = all(self.place(case, word) == place for word in fillers)
        return self.put(case, fillers, STAYS if are_there else place)

    def edits(self) -> list[Edit]:
        sense = self.review.case_frame.id
        edits: list[Edit] = []
        cases = dict.fromkeys(case for case, _ in self.moved)
        for case in cases:
            if back := [w for c, w in self.moved if c == case and w not in self._live(case)]:
                edits.append(Restore(sense, case, tuple(back)))
        for case in cases:
            gone = [w for (c, w), at in self.moved.items() if c == case and at == DROPPED]
            whole = len(self.members(case, DROPPED)) == len(self.counts(case))
            if gone:
                edits.append(Drop(sense, case, () if whole else tuple(gone)))
        splits = (Split(sense, c, tuple(self.members(c, at))) for at, c in self.groups.items())
        return [*edits, *splits]

    def _live(self, case: str) -> Mapping[str, float]:
        return self.review.case_frame.cases.get(case, {})

    def _present_place(self, case: str, filler: str) -> int:
        return STAYS if filler in self._live(case) else DROPPED
