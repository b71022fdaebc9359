"""Following each imported sense through a verb's editions."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from engine.lexicon.case_frame import CaseFrame
from engine.senses.arrivals import Arrival, Member
from engine.senses.counts import distinct, without
from engine.senses.likeness import assign, has_drifted


@dataclass(frozen=True, slots=True)
class Piece:
    """What a split took, as its annotator saw it."""

    key: str
    parent: str
    content: CaseFrame
    knew: Collection[str]
    """The ids of the editions that were there."""


@dataclass(eq=False)
class Lineage:
    keys: list[str] = field(default_factory=list)
    versions: list[tuple[Arrival, Member]] = field(default_factory=list)
    is_replaced: bool = False
    earlier_spellings: dict[int, list[CaseFrame]] = field(default_factory=dict)
    """By version, the senses that it is known to respell."""

    @property
    def latest(self) -> CaseFrame:
        return self.versions[-1][1].case_frame

    def respelt_forms(self, subject: str) -> list[CaseFrame]:
        """What it was under earlier spellings, unless it has drifted since."""
        found: list[CaseFrame] = []
        for at in reversed(range(len(self.versions) if self.earlier_spellings else 0)):
            if has_drifted(self.versions[at][1].case_frame, self.latest, subject):
                break
            found += self.earlier_spellings.get(at, ())
        return found

    def content(self, cherished: Collection[str]) -> CaseFrame:
        """The latest version. An earlier sentence stays if it is cherished, or has no successor."""
        latest = self.latest
        examples = list(latest.examples)
        for _, member in reversed(self.versions[:-1]):
            earlier = member.case_frame
            all_hold = not examples or earlier.cases == latest.cases
            if all_hold or cherished:
                examples += [e for e in earlier.examples if all_hold or e.id in cherished]
        if len(examples) == len(latest.examples):
            return latest
        return replace(latest, examples=distinct(examples))


def lineages_of(
    editions: Iterable[Arrival], pieces: Sequence[Piece], subject: str
) -> list[Lineage]:
    lineages: list[Lineage] = []
    by_key: dict[str, Lineage] = {}
    for edition in sorted(editions, key=lambda each: each.order):
        for key in edition.replaces:
            if key in by_key:
                by_key[key].is_replaced = True
        found: dict[int, Lineage] = {}
        for names in ([m.continues for m in edition.members], [m.key for m in edition.members]):
            for place, lineage in enumerate(map(by_key.get, names)):
                if lineage and lineage not in found.values():
                    found.setdefault(place, lineage)
        strangers = [
            lineage
            for lineage in lineages
            if lineage.latest.verb == edition.verb
            and lineage not in found.values()
            and not any(edition.has_met(arrival) for arrival, _ in lineage.versions)
        ]
        unmet = [p for p in pieces if edition.id not in p.knew and p.key not in by_key]
        found |= _matched(edition, found.keys(), strangers, unmet, subject)
        for place, member in enumerate(edition.members):
            lineage = found.get(place) or Lineage()
            if not lineage.versions:
                lineages.append(lineage)
            named = dict.fromkeys([*lineage.keys, member.continues, member.key])
            lineage.keys = [
                key for key in named if key and by_key.setdefault(key, lineage) is lineage
            ]
            lineage.keys = lineage.keys or [f"{member.key}-{edition.id}"]
            respelt = [lineage.latest] if member.vouched and lineage.versions else []
            for key in member.absorbs:
                if (
                    (other := by_key.get(key))
                    and other is not lineage
                    and other not in found.values()
                ):
                    respelt.append(other.latest)
                    lineage.keys += other.keys
                    by_key |= dict.fromkeys(other.keys, lineage)
                    lineages.remove(other)
            if respelt:
                lineage.earlier_spellings[len(lineage.versions)] = respelt
            lineage.versions.append((edition, member))
            lineage.is_replaced = False
    return lineages


def _matched(
    edition: Arrival,
    placed: Collection[int],
    strangers: list[Lineage],
    pieces: list[Piece],
    subject: str,
) -> dict[int, Lineage]:
    """Match by content what a merge has brought together."""
    places = [at for at, m in enumerate(edition.members) if at not in placed and not m.continues]
    candidates: list[tuple[Lineage, list[CaseFrame]]] = []
    for lineage in strangers:
        rest = lineage.latest
        for piece in pieces:
            if piece.parent in lineage.keys:
                candidates.append((Lineage([piece.key]), [piece.content]))
                rest = replace(rest, cases=without(rest.cases, piece.content.cases))
        candidates.append((lineage, [lineage.latest, rest]))
    arrived = [edition.members[place].case_frame for place in places]
    pairs = assign(arrived, [forms for _, forms in candidates], subject)
    return {places[one]: candidates[other][0] for one, other in pairs.items()}
