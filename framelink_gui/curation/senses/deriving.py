"""Bringing a verb's stored senses into step with its arrivals and its edits."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, Row

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.log import Entry
from engine.senses.arrivals import Arrival, first_edition
from engine.senses.dossier import Dossier
from engine.senses.sense import Sense
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.project import Project
from framelink_gui.curation.senses.search_index import search_terms_for
from framelink_gui.store import arrivals, case_frames, log, reviews
from framelink_gui.store.case_frames import NewRow, Packed
from framelink_gui.store.packing import unpack_case_frame

_indexers: WeakKeyDictionary[Project, tuple[Sources, Callable[[CaseFrame], str]]]
_indexers = WeakKeyDictionary()


@dataclass(frozen=True)
class Changes:
    """The ids of senses. One that is changed has other content, or another sense in it."""

    changed: tuple[str, ...] = ()
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


def indexer(project: Project) -> Callable[[CaseFrame], str]:
    """Kept, since opening the dictionary takes longer than an edit."""
    if project not in _indexers or _indexers[project][0] != project.sources:
        _indexers[project] = project.sources, search_terms_for(project.language, project.sources)
    return _indexers[project][1]


def arrivals_of(
    connection: Connection, verbs: Iterable[str]
) -> tuple[list[Arrival], list[Arrival]]:
    """Those that are stored, and the first editions of the verbs that have none stored."""
    verbs = set(verbs)
    stored = arrivals.of_verbs(connection, verbs)
    keyed: dict[str, list[tuple[str, CaseFrame]]] = {}
    if untouched := verbs - {arrival.verb for arrival in stored}:
        for sense in case_frames.senses_of_verbs(connection, untouched):
            content = unpack_case_frame(sense.body, sense.sample)
            keyed.setdefault(sense.verb, []).append((sense.senses, content))
    return stored, [first_edition(verb, members) for verb, members in keyed.items()]


class OpenVerb:
    """A verb and its kin within a transaction. Add to ``dossier``, then ``save``."""

    def __init__(self, connection: Connection, project: Project, *verbs: str) -> None:
        self._connection, self._project = connection, project
        self.verbs = arrivals.with_kin(connection, verbs)
        self.rows = case_frames.rows_of_verbs(connection, self.verbs)
        stored, first = arrivals_of(connection, self.verbs)
        self._stored = {arrival.id for arrival in stored}
        own = {row.id for row in self.rows}

        @cache
        def held_elsewhere(id: str) -> bool:
            return id not in own and bool(case_frames.verbs_by_id(connection, [id]))

        entries = tuple(log.of_verbs(connection, self.verbs))
        self.dossier = Dossier((*stored, *first), entries, project.profile.subject, held_elsewhere)

    def add(self, new: Iterable[Arrival] = (), entries: Iterable[Entry] = ()) -> None:
        """``entries`` have been logged already."""
        known = {arrival.id: arrival for arrival in (*new, *self.dossier.arrivals)}
        logged = (*self.dossier.entries, *entries)
        self.dossier = replace(self.dossier, arrivals=tuple(known.values()), entries=logged)

    def sense(self, id: str) -> Sense:
        return next(sense for sense in self.dossier.senses if sense.case_frame.id == id)

    def save(self) -> Changes:
        """Once: what it has read is out of date afterwards."""
        connection, senses = self._connection, self.dossier.senses
        arrivals.add(connection, [a for a in self.dossier.arrivals if a.id not in self._stored])
        packed = [case_frames.packed(sense) for sense in senses]
        places = {(row.id, row.revision, row.base): row.key for row in self.rows}
        if places.keys() == {(each.id, each.revision, each.base) for each in packed}:
            case_frames.rewrite(connection, {places[p.id, p.revision, p.base]: p for p in packed})
        else:
            case_frames.replace_all(connection, self.rows, self._new_rows(senses, packed))
        if self.dossier.entries:
            reviews.refresh(connection, case_frames.rows_of_verbs(connection, self.verbs))
        return _changes(self.rows, packed)

    def _new_rows(self, senses: Sequence[Sense], packed: Sequence[Packed]) -> list[NewRow]:
        # A verb moves up the list as its corpus grows, but not down as its senses are split.
        ranks = [(row.base or row.predicate, row.key // reviews.SERIALS) for row in self.rows]
        ranks += [(each.verb, case_frames.rarity(each.uses)) for each in packed]
        rarities, terms_of = dict(sorted(ranks, reverse=True)), indexer(self._project)
        rows = (
            NewRow(each, terms_of(sense.case_frame), rarities[each.verb])
            for sense, each in zip(senses, packed, strict=True)
        )
        return sorted(rows, key=lambda row: row.sense.verb)


def _changes(before: Sequence[Row], after: Sequence[Packed]) -> Changes:
    by_key = {key: row for row in before for key in row.senses.split()}
    changed, added = [], []
    for sense in after:
        was = next((by_key[key] for key in sense.senses.split() if key in by_key), None)
        if was is None:
            added.append(sense.id)
        elif (was.id, was.senses, was.revision) != (sense.id, sense.senses, sense.revision):
            changed.append(sense.id)
    ids = {sense.id for sense in after}
    return Changes(tuple(changed), tuple(added), tuple(r.id for r in before if r.id not in ids))


def derive_again(connection: Connection, project: Project, verb: str) -> Changes:
    return OpenVerb(connection, project, verb).save()
