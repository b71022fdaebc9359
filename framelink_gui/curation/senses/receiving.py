"""Taking in a batch of imported verbs: new ones as they are, known ones as a further edition."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection

from engine.progress import Progress
from engine.senses.editions import Outcome, following, next_edition
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.deriving import OpenVerb
from framelink_gui.store import arrivals, case_frames
from framelink_gui.store.case_frames import NewRow
from framelink_gui.store.packing import unpack_case_frame


def earlier_spellings(
    project: Project, arriving: Collection[str], progress: Progress
) -> dict[str, list[str]]:
    """By arriving verb, the project's verbs that an earlier release spelt otherwise."""
    found: dict[str, list[str]] = {}
    for verb in browsing.verb_sizes(project, progress):
        if verb not in arriving and (today := project.profile.respelt(verb)) in arriving:
            found.setdefault(today, []).append(verb)
    return found


def receive(
    connection: Connection,
    project: Project,
    batch: Mapping[str, Sequence[NewRow]],
    spellings: Mapping[str, Sequence[str]],
) -> Counter[Outcome]:
    stored = case_frames.with_ids(connection, (r.sense.id for rows in batch.values() for r in rows))
    known = {row.base or row.predicate for row in case_frames.rows_of_verbs(connection, batch)}
    known.update(spellings, (row.verb for row in arrivals.ids_of(connection, batch)))
    outcomes: Counter[Outcome] = Counter()
    new: dict[str, NewRow] = {}
    to_match = []
    for verb, rows in batch.items():
        by_id = {row.sense.id: row for row in rows}
        is_free = len(by_id) == len(rows) and not any(id in stored or id in new for id in by_id)
        if is_free and verb not in known:
            new |= by_id
        elif all(r.sense.id in stored and stored[r.sense.id].body == r.sense.body for r in rows):
            outcomes[Outcome.UNCHANGED] += len(rows)
        else:
            to_match.append(verb)
    case_frames.insert(connection, list(new.values()))
    outcomes[Outcome.NEW] += len(new)
    for verb in to_match:
        outcomes += _add_edition(connection, project, verb, batch[verb], spellings.get(verb, ()))
    return outcomes


def _add_edition(
    connection: Connection, project: Project, verb: str, rows: Sequence[NewRow], kin: Sequence[str]
) -> Counter[Outcome]:
    arrived = [unpack_case_frame(row.sense.body, row.sense.sample) for row in rows]
    holders = case_frames.verbs_by_id(connection, (case_frame.id for case_frame in arrived))
    freed = 0
    if strangers := set(holders.values()) - {verb}:
        for other in sorted(strangers - arrivals.with_kin(connection, [verb, *kin])):
            freed += _give_way(OpenVerb(connection, project, other), other, holders)
    opened = OpenVerb(connection, project, verb, *kin)
    edition, outcomes = next_edition(opened.dossier, verb, arrived, project.profile, kin)
    if edition:
        opened.add([edition])
        opened.save()
    replaced = min(freed, outcomes[Outcome.NEW])
    return outcomes + Counter({Outcome.REPLACED: replaced, Outcome.NEW: -replaced})


def _give_way(opened: OpenVerb, verb: str, ids: Collection[str]) -> int:
    """Free the ids that untouched senses of another verb have."""
    dossier = opened.dossier
    holders = {sense.keys[0] for sense in dossier.senses if sense.case_frame.id in ids}
    keys = [
        e.keys[0] for e in dossier.lineages if e.keys[0] in holders and not dossier.is_touched(e)
    ]
    if keys:
        opened.add([following(dossier, verb, replaces=tuple(keys))])
        opened.save()
    return len(keys)
