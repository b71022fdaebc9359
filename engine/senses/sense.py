"""A live sense, and the draft that it is while the edits are replayed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.lexicon.case_frame import CaseFrame, Example
from engine.senses.counts import Cases, Selection, combined, counted, distinct, filler_of, without
from engine.senses.likeness import has_drifted


@dataclass(frozen=True, slots=True)
class Sense:
    case_frame: CaseFrame
    keys: tuple[str, ...]
    """Its permanent key, then those of all that has become part of it."""
    dropped: Cases = field(default_factory=dict)
    misparsed: tuple[Example, ...] = ()
    forms: tuple[CaseFrame, ...] = ()
    """Other content that is this sense: the parts of a join, or itself before a new name."""

    def has_drifted_from(self, judged: CaseFrame, subject: str) -> bool:
        seen = replace(judged, cases=without(judged.cases, _among(judged.cases, self.dropped)))
        now = (self.case_frame, *self.forms)
        return all(has_drifted(then, form, subject) for form in now for then in (seen, judged))


def _among(cases: Cases, others: Cases) -> Cases:
    return {
        case: {word: count for word, count in cases[case].items() if word in fillers}
        for case, fillers in others.items()
        if case in cases
    }


@dataclass(eq=False)
class Draft:
    content: CaseFrame
    keys: list[str]
    depth: int = 0
    """Of the edition that its counts come from."""
    claims: list[tuple[tuple[int, int, str], str]] = field(default_factory=list)
    """The ids that it has been given, each after its priority."""
    dropped: Cases = field(default_factory=dict)
    misparsed: dict[str, tuple[Example, Cases]] = field(default_factory=dict)
    """By id, each use with the counts that left with it."""
    forms: list[CaseFrame] = field(default_factory=list)
    departures: list[tuple[Selection, str]] = field(default_factory=list)
    """What has left it, and the key of where that went."""
    name: tuple[str, Mapping[str, str]] | None = None

    def drop(self, selection: Selection) -> None:
        for example in self.content.examples if selection.uses else ():
            if example.id in selection.uses:
                counts = counted([example], self.content.cases)
                self.misparsed[example.id] = example, counts
                self.content = replace(
                    self.content,
                    cases=without(self.content.cases, counts),
                    frequency=max(self.content.uses - 1, 0),
                    examples=tuple(e for e in self.content.examples if e is not example),
                )
        chosen = _chosen(self.content.cases, selection)
        self.dropped = combined(self.dropped, chosen)
        self._set_cases(without(self.content.cases, chosen))

    def restore(self, selection: Selection) -> None:
        for id in sorted(selection.uses & self.misparsed.keys()):
            example, counts = self.misparsed.pop(id)
            self.content = replace(
                self.content,
                cases=combined(self.content.cases, counts),
                frequency=self.content.uses + 1,
                examples=distinct([*self.content.examples, example]),
            )
        chosen = _chosen(self.dropped, selection)
        self.dropped = without(self.dropped, chosen)
        self._set_cases(combined(self.content.cases, chosen))

    def _set_cases(self, cases: Cases) -> None:
        """A wrong filler is still a use of the verb, so the frequency stays."""
        uses, self.content = self.content.uses, replace(self.content, cases=cases)
        if self.content.uses != uses:
            self.content = replace(self.content, frequency=uses)

    def finished(self, id: str) -> Sense:
        content, forms = replace(self.content, id=id), list(self.forms)
        if self.dropped:
            content = replace(content, examples=tuple(map(self._shown, content.examples)))
        if self.name:
            forms.append(content)
            predicate, fixed = self.name
            content = replace(
                content,
                predicate=predicate,
                base="" if predicate == content.verb else content.verb,
                fixed=fixed,
                cases={case: words for case, words in content.cases.items() if case not in fixed},
                frequency=content.uses if fixed else content.frequency,
            )
        return Sense(
            replace(content, estimated=content.estimated.intersection(content.cases)),
            tuple(self.keys),
            self.dropped,
            tuple(example for example, _ in self.misparsed.values()),
            tuple(replace(form, id="", examples=()) for form in forms),
        )

    def _shown(self, example: Example) -> Example:
        """Without the arguments that were dropped."""
        gone = {
            case
            for case, words in self.dropped.items()
            if case not in self.content.cases or filler_of(example, case, words) in words
        }
        return replace(
            example,
            arguments={case: at for case, at in example.arguments.items() if case not in gone},
            fillers={case: word for case, word in example.fillers.items() if case not in gone},
            heads={case: at for case, at in example.heads.items() if case not in gone},
        )


def _chosen(cases: Cases, selection: Selection) -> Cases:
    """Naming no filler of a case chooses them all."""
    words = cases.get(selection.case, {})
    wanted = selection.fillers or words
    return {selection.case: {word: count for word, count in words.items() if word in wanted}}
