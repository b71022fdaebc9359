"""Matching a verb's newly imported case frames to its senses."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.senses.arrivals import Arrival, Member, key_of, revision_of
from engine.senses.dossier import Dossier
from engine.senses.likeness import assign, has_drifted, use_ids

_VOUCHING_SHARE = 2 / 3


class Outcome(Enum):
    NEW = auto()
    MATCHED = auto()
    REPLACED = auto()
    """It took the place of an untouched sense with its id, having matched none."""
    UNCHANGED = auto()
    KEPT = auto()
    """It is a lesser attested form of a sense that has been worked on, which stays as it is."""


@dataclass(frozen=True)
class _Known:
    key: str
    id: str
    forms: tuple[CaseFrame, ...]
    """As it was imported, and as it has been repaired. A sense made by hand has one form."""
    is_imported: bool
    is_touched: bool
    is_live: bool
    """Not joined to another."""


def next_edition(
    dossier: Dossier,
    verb: str,
    arrived: Sequence[CaseFrame],
    profile: Profile,
    kin: Collection[str] = (),
) -> tuple[Arrival | None, Counter[Outcome]]:
    """The edition that these case frames make, or None if they change nothing."""
    arrived = sorted(arrived, key=lambda case_frame: case_frame.id)
    known = [each for each in _known(dossier) if each.forms[0].verb in (verb, *kin)]
    plain = partial(_respelt, profile=profile) if kin else lambda case_frame: case_frame
    forms, compared = [list(map(plain, each.forms)) for each in known], list(map(plain, arrived))
    pairs = assign(compared, forms, dossier.subject)
    # One verb may have had several spellings (있+는, 있+다), each with a verdict on the same sense.
    absorbed: dict[int, list[str]] = defaultdict(list)
    for at, old in enumerate(known):
        if (
            old.is_touched
            and old.is_imported
            and old.forms[-1].verb != verb
            and at not in pairs.values()
        ):
            for place in assign(compared, [forms[at]], dossier.subject):
                if _is_same(forms[at][0], compared[place], profile):
                    absorbed[place].append(old.key)
    matches = {place: known[other] for place, other in pairs.items()}
    unmatched = {k.id: k for at, k in enumerate(known) if at not in pairs.values() and k.is_live}
    taken = {sense.case_frame.id for sense in dossier.senses} | {each.id for each in known}
    wished = {case_frame.id for case_frame in arrived}
    outcomes: Counter[Outcome] = Counter()
    members, replaces = [], []
    for place, case_frame in enumerate(arrived):
        id, key = case_frame.id, key_of(case_frame.id, revision_of(case_frame))
        member = partial(Member, key=key, absorbs=tuple(absorbed[place]))
        is_free = id not in taken and not dossier.held_elsewhere(id)
        if sense := matches.get(place):
            outcome, is_wanted = _compared(case_frame, sense, dossier.subject)
            is_respelt = all(form.predicate != case_frame.predicate for form in sense.forms)
            id = id if is_respelt and is_free else sense.id
            vouched = is_respelt and _is_same(plain(sense.forms[0]), plain(case_frame), profile)
            members += [
                member(replace(case_frame, id=id), continues=sense.key, vouched=vouched)
            ] * is_wanted
        elif (holder := unmatched.get(id)) and not holder.is_touched:
            outcome = Outcome.REPLACED
            replaces.append(holder.key)
            members.append(member(case_frame))
        else:
            outcome, id = Outcome.NEW, id if is_free else dossier.free_id(verb, taken | wished)
            members.append(member(replace(case_frame, id=id)))
        taken.add(id)
        outcomes[outcome] += 1
    if outcomes.keys() <= {Outcome.UNCHANGED, Outcome.KEPT}:
        return None, outcomes
    # An undecided sense under a spelling that is no word has no use beside today's.
    replaces += [k.key for k in unmatched.values() if k.forms[0].verb != verb and not k.is_touched]
    edition = following(dossier, verb, tuple(members), tuple(replaces))
    return replace(edition, kin=tuple(sorted(kin))), outcomes


def following(
    dossier: Dossier, verb: str, members: tuple[Member, ...] = (), replaces: tuple[str, ...] = ()
) -> Arrival:
    knew = tuple(sorted(edition.id for edition in dossier.editions))
    return Arrival(verb, members, dossier.depth + 1, knew=knew, replaces=replaces)


def _known(dossier: Dossier) -> list[_Known]:
    live = {sense.keys[0]: sense.case_frame for sense in dossier.senses}
    known = []
    for lineage in dossier.lineages:
        now = next((live.pop(key) for key in lineage.keys if key in live), None)
        forms = (lineage.latest, now) if now and now != lineage.latest else (lineage.latest,)
        touched = dossier.is_touched(lineage)
        known.append(_Known(lineage.keys[0], forms[-1].id, forms, True, touched, now is not None))
    return known + [_Known(key, now.id, (now,), False, True, True) for key, now in live.items()]


def _compared(case_frame: CaseFrame, sense: _Known, subject: str) -> tuple[Outcome, bool]:
    """The outcome of a match, and whether the edition should hold the case frame."""
    for place, form in enumerate(sense.forms):
        same = (form.predicate, form.cases, form.uses) == (
            case_frame.predicate,
            case_frame.cases,
            case_frame.uses,
        )
        if same and use_ids(case_frame) <= use_ids(form):
            # A repaired form that comes back must not hide what the repairs were made on.
            return Outcome.UNCHANGED, sense.is_imported and place == 0
    is_lesser = all(
        case_frame.uses < form.uses and form.verb == case_frame.verb for form in sense.forms
    )
    if sense.is_touched and is_lesser and not has_drifted(case_frame, sense.forms[0], subject):
        return Outcome.KEPT, False
    return Outcome.MATCHED, True


def _respelt(case_frame: CaseFrame, profile: Profile) -> CaseFrame:
    """As two releases would agree on it: in today's spelling, and with no subtypes of cases."""
    cases: dict[str, Counter[str]] = {}
    for case, fillers in case_frame.cases.items():
        counts = cases.setdefault(case.partition(":")[0], Counter())
        for word, count in fillers.items():
            counts.update({profile.respelt_filler(word): count})
    return replace(case_frame, cases=cases)


def _is_same(old: CaseFrame, new: CaseFrame, profile: Profile) -> bool:
    uses = use_ids(old)
    shares_sentences = bool(uses) and len(uses & use_ids(new)) >= _VOUCHING_SHARE * len(uses)
    return shares_sentences or not has_drifted(old, new, profile.subject)
