"""The way through a queue, with a detour over the parts of a repair. No Qt."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.lexicon.standing import Status
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Item, Position, Query


@dataclass(frozen=True)
class Route:
    project: Project
    query: Query
    detour: tuple[str, ...] = ()
    """The senses of a repair. They stay together where it was made, whatever their counts now."""
    anchor: Position | None = None

    def via(self, shown: Item, senses: Iterable[str]) -> "Route":
        detour = tuple(dict.fromkeys([*self.detour, shown.id, *senses]))
        return replace(self, detour=detour, anchor=shown.position)

    def arrived_at(self, item: Item | None) -> "Route":
        on_detour = item is not None and item.id in self.detour
        return Route(self.project, self.query) if self.detour and not on_detour else self

    def item(self, case_frame: str) -> Item | None:
        return next(iter(self._placed([case_frame])), None)

    def first(self) -> Item | None:
        """Where work on a queue starts: at a search's first match, else at the first undecided."""
        project, query = self.project, self.query
        undecided = None if query.text else browsing.next_undecided(project, query, None)
        return undecided or next(iter(browsing.page(project, query, None, 1)), None)

    def next_undecided(self, shown: Item | None) -> Item | None:
        if shown and shown.id in self.detour:
            later = self._placed(self.detour[self.detour.index(shown.id) + 1 :])
            if part := next((each for each in later if each.status == Status.UNDECIDED), None):
                return part
        found = shown
        for _ in range(len(self.detour) + 1):
            start = found.position if found else None
            found = browsing.next_undecided(self.project, self.query, start)
            if found is None or found.id not in self.detour:
                return found
        return self.item(found.id) if found else None

    def beside(self, shown: Item | None, *, backward: bool = False) -> Item | None:
        return next(iter(self._page(shown, 1, backward=backward)[:: -1 if backward else 1]), None)

    def around(self, shown: Item | None, reach: int) -> list[Item]:
        if shown is None:
            return self._page(None, reach)
        here = self._placed(self.detour) if shown.id in self.detour else [shown]
        return [*self._page(shown, reach, backward=True), *here, *self._page(shown, reach)]

    def _page(self, shown: Item | None, count: int, *, backward: bool = False) -> list[Item]:
        start, limit = shown.position if shown else None, count + len(self.detour)
        found = browsing.page(self.project, self.query, start, limit, backward=backward)
        return [item for item in found if item.id not in self.detour]

    def _placed(self, ids: Iterable[str]) -> list[Item]:
        ids = list(ids)
        found = browsing.items(self.project, ids, self.query)
        return [
            replace(item, position=self.anchor) if self.anchor and item.id in self.detour else item
            for item in map(found.get, ids)
            if item
        ]
