"""Finding, in this project, the senses that an export's decisions were made on."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Rename, Split
from engine.lexicon.link import Judged
from engine.senses.arrivals import Member, key_of, revision_of
from engine.senses.editions import following
from engine.senses.likeness import assign
from framelink_gui.curation.reviewing.steps import Step
from framelink_gui.curation.senses.deriving import OpenVerb
from framelink_gui.curation.senses.editing import apply_edit
from framelink_gui.store import case_frames, reviews

Name = tuple[str, str]


@dataclass
class Placed:
    ids: dict[Name, str] = field(default_factory=dict)
    """Without those whose verb the project lacks."""
    matched: int = 0
    added: int = 0


def name_of(judged: Judged) -> Name:
    return judged.sense, judged.case_frame.id


def place_judged(step: Step, senses: Iterable[Judged]) -> Placed:
    """By key or else by content. One that matches none of its verb's senses becomes a new one."""
    by_verb: dict[str, dict[Name, Judged]] = defaultdict(dict)
    for judged in senses:
        by_verb[judged.case_frame.verb].setdefault(name_of(judged), judged)
    placed = Placed()
    for verb, named in by_verb.items():
        spellings = {verb, step.project.profile.respelt(verb)}
        ids = case_frames.ids_by_sense(step.connection, spellings)
        known = {name: ids[name[0]] for name in named if name[0] in ids}
        for name in (name for name in named if ids and name not in known):
            if part := _split_off(step, spellings, named[name].case_frame):
                known[name] = part
                placed.added += 1
        placed.ids |= known
        if ids and (strangers := [judged for name, judged in named.items() if name not in known]):
            opened = OpenVerb(step.connection, step.project, *spellings)
            _match(opened, verb, strangers, set(known.values()), placed)
    return placed


def carry_names(step: Step, placed: Placed, senses: Iterable[Judged]) -> None:
    """A verdict on 手に入る is none on 入る, so a sense takes the name that it was judged under."""
    for judged in senses:
        content, id = judged.case_frame, placed.ids[name_of(judged)]
        if content.base and not reviews.rows(step.connection, [id])[0].base:
            with suppress(FrameLinkError):  # it is discarded here, or lacks the fixed case
                apply_edit(step, Rename(id, content.predicate, content.fixed))


def _split_off(step: Step, spellings: set[str], part: CaseFrame) -> str | None:
    """Repeat the split that made ``part`` there, if its fillers are still mixed in here."""
    telling = {case: [word] for case, word in part.fixed.items()}
    if not telling and part.estimated:
        telling = {c: list(words) for c, words in part.cases.items() if c not in part.estimated}
    if len(telling) != 1:
        return None
    [(case, words)] = telling.items()
    senses = (
        sense.case_frame
        for sense in OpenVerb(step.connection, step.project, *spellings).dossier.senses
    )
    holders = {
        sense.id: (sum(counts[word] for word in words), sense.case_total(case))
        for sense in senses
        if (counts := sense.cases.get(case, {})).keys() >= {*words}
    }
    if len(holders) != 1:
        return None
    [(id, (leaving, total))] = holders.items()
    # A sense that was renamed as a whole has more uses than its fixed word accounts for.
    if 2 * leaving <= total and 2 * part.uses <= leaving + total:
        with suppress(FrameLinkError):  # it is discarded here
            return apply_edit(step, Split(id, case, tuple(words))).added[0]
    return None


def _match(
    opened: OpenVerb, verb: str, strangers: list[Judged], spoken_for: set[str], placed: Placed
) -> None:
    dossier = opened.dossier
    free = [sense for sense in dossier.senses if sense.case_frame.id not in spoken_for]
    forms = [(sense.case_frame, *sense.forms) for sense in free]
    pairs = assign([judged.case_frame for judged in strangers], forms, dossier.subject)
    for place, other in list(pairs.items()):
        content = strangers[place].case_frame
        is_a_part = content.fixed or content.estimated  # split off there, and still mixed in here
        if is_a_part and free[other].has_drifted_from(content, dossier.subject):
            del pairs[place]
    taken = {sense.case_frame.id for sense in dossier.senses}
    members = []
    for place, judged in enumerate(strangers):
        content = judged.case_frame
        if place in pairs:
            id = free[pairs[place]].case_frame.id
        else:
            id = dossier.free_id(verb, taken)
            taken.add(id)
            key = (
                judged.sense if judged.sense.isalnum() else key_of(content.id, revision_of(content))
            )
            members.append(Member(replace(content, id=id), key))
        placed.ids[name_of(judged)] = id
    placed.matched += len(pairs)
    placed.added += len(members)
    if members:
        # An export holds only the commonest fillers, so any real edition counts as later.
        opened.add([replace(following(dossier, verb, tuple(members)), depth=-1)])
        opened.save()
