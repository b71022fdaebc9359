"""The frame and FEs of one use of a verb, and who vouches for them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame, Example, Span
from engine.lexicon.framenet import Frame
from engine.lexicon.link import Roles
from engine.lexicon.own_frames import Renaming


class Absence(StrEnum):
    """FrameNet's null instantiations: why a core FE is not expressed."""

    DNI = "DNI"
    """Known from the context."""
    INI = "INI"
    """Left open."""
    CNI = "CNI"
    """Left out by the construction, as in a passive or an imperative."""


class Basis(StrEnum):
    """Where a use's labels come from."""

    CHECKED = "checked"
    """A person confirmed or corrected this very sentence."""
    APPROVED = "approved"
    """They follow from the approved link of its sense."""
    PROPOSED = "proposed"
    CONFLICT = "conflict"
    """People labelled it differently, so it has no labels until the next one settles it."""
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Part:
    """An argument of the verb."""

    span: Span
    element: str | None = None
    case: str = ""
    """Empty if a person added the argument."""


@dataclass(frozen=True, slots=True)
class Labels:
    """All that is said of one use. Each change gives new labels."""

    frame: str | None = None
    parts: tuple[Part, ...] = ()
    """In the order of the text, with or without an FE."""
    absent: Mapping[str, Absence] = field(default_factory=dict)

    @property
    def spans(self) -> list[tuple[str, Span]]:
        """Each expressed FE with its span. A discontinuous FE comes more than once."""
        return [(part.element, part.span) for part in self.parts if part.element]

    @property
    def roles(self) -> dict[str, str]:
        return {part.case: part.element for part in self.parts if part.case and part.element}

    def says_the_same(self, other: "Labels") -> bool:
        """Arguments without an FE say nothing."""
        return (self.frame, self.spans, self.absent) == (other.frame, other.spans, other.absent)

    def with_frame(self, frame: Frame | None, roles: Roles) -> Self:
        """An argument takes its case's FE in ``roles``, or else keeps one that the frame has."""
        names = {element.name for element in frame.elements} if frame else set()
        core = {element.name for element in frame.elements if element.is_core} if frame else set()
        given = [roles.get(part.case) for part in self.parts]
        free = names - set(given)
        parts = [
            replace(part, element=new if new in names else _if_in(free, part.element))
            for part, new in zip(self.parts, given, strict=True)
        ]
        absent = {name: why for name, why in self.absent.items() if name in core}
        return replace(self, frame=frame.name if frame else None, absent=absent)._with(parts)

    def with_element(self, index: int, element: str | None) -> Self:
        parts = list(self.parts)
        parts[index] = replace(parts[index], element=element)
        return self._with(parts)

    def with_span(self, index: int, span: Span) -> Self:
        return self.without_part(index).with_part(replace(self.parts[index], span=span))

    def with_part(self, new: Part) -> Self:
        """An argument that the new one overlaps keeps its longer remainder, if it has any."""
        start, end = new.span
        parts = [new]
        for part in self.parts:
            before = (part.span[0], min(part.span[1], start))
            after = (max(part.span[0], end), part.span[1])
            rest = max(before, after, key=lambda span: span[1] - span[0])
            if rest[0] < rest[1]:
                parts.append(replace(part, span=rest))
        return self._with(parts)

    def without_part(self, index: int) -> Self:
        return self._with(part for at, part in enumerate(self.parts) if at != index)

    def with_absence(self, element: str, absence: Absence | None) -> Self:
        """Marking an FE as unexpressed takes it from the argument that had it."""
        absent = {name: why for name, why in self.absent.items() if name != element}
        if absence is None:
            return replace(self, absent=absent)
        parts = (replace(p, element=None) if p.element == element else p for p in self.parts)
        return replace(self, parts=tuple(parts), absent=absent | {element: absence})

    def renamed(self, names: Renaming) -> "Labels | None":
        """Under today's names of a project's own frames and FEs; None if the frame is retired."""
        if self.frame is None:
            return self
        used = {name: name for name in (*dict(self.spans), *self.absent)}
        if (found := names.apply(self.frame, used)) is None:
            return None
        frame, now = found
        parts = tuple(replace(part, element=now.get(part.element or "")) for part in self.parts)
        absent = {new: why for name, why in self.absent.items() if (new := now.get(name))}
        return Labels(frame, parts, absent)

    def _with(self, parts: Iterable[Part]) -> Self:
        ordered = tuple(sorted(parts, key=lambda part: part.span))
        expressed = {part.element for part in ordered}
        absent = {name: why for name, why in self.absent.items() if name not in expressed}
        return replace(self, parts=ordered, absent=absent)

    def as_data(self) -> dict[str, Any]:
        """As the log keeps them."""
        return {
            "frame": self.frame,
            "parts": [[*part.span, part.element, part.case] for part in self.parts],
            "absent": {name: why.value for name, why in sorted(self.absent.items())},
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        parts = (Part((start, end), element, case) for start, end, element, case in data["parts"])
        absent = {name: Absence(why) for name, why in data["absent"].items()}
        return cls(data["frame"], tuple(parts), absent)


@dataclass(frozen=True, slots=True)
class Opinion:
    annotator: str
    time: str
    labels: Labels


@dataclass(frozen=True, slots=True)
class LabelledUse:
    example: Example
    case_frame: str
    predicate: str
    labels: Labels = Labels()
    basis: Basis = Basis.NONE
    opinions: tuple[Opinion, ...] = ()
    """What people have said of it, oldest first. They differ if the basis is CONFLICT."""
    starred: bool = False
    fixed: tuple[Span, ...] = ()
    """The other words of a multiword predicate, such as 手に in 手に入る."""
    probability: float | None = None
    """Of a proposed frame."""

    @property
    def frame(self) -> str | None:
        return self.labels.frame

    @property
    def checked(self) -> bool:
        return self.basis == Basis.CHECKED

    @property
    def checked_by(self) -> tuple[str, ...]:
        return tuple(sorted({o.annotator for o in self.opinions})) if self.checked else ()

    @property
    def targets(self) -> list[Span]:
        """The verb and any fixed words, in the order of the text."""
        return sorted([self.example.target, *self.fixed])


def unlabelled_use(example: Example, case_frame: CaseFrame) -> LabelledUse:
    """A use with its arguments, the fixed words of its sense's name set apart."""
    fixed, parts = [], []
    for case, span in sorted(example.arguments.items(), key=lambda item: item[1]):
        word = case_frame.fixed.get(case)
        if word and (word == example.fillers.get(case) or word in example.text[slice(*span)]):
            fixed.append((example.heads.get(case, span)[0], span[1]))
        else:
            parts.append(Part(span, None, case))
    labels = Labels(parts=tuple(parts))
    return LabelledUse(example, case_frame.id, case_frame.predicate, labels, fixed=tuple(fixed))


def following(
    use: LabelledUse, frame: str, roles: Roles, basis: Basis, probability: float | None = None
) -> LabelledUse:
    """The use as a link or a proposal labels it. What people said of it stands."""
    if use.opinions:
        return use
    parts = tuple(Part(part.span, roles.get(part.case), part.case) for part in use.labels.parts)
    return replace(use, labels=Labels(frame, parts), basis=basis, probability=probability)


def as_people_said(use: LabelledUse, opinions: Iterable[Opinion]) -> LabelledUse:
    """Takes an unlabelled use, and the opinions of it that nothing has superseded."""
    said = tuple(sorted(opinions, key=lambda opinion: (opinion.time, opinion.annotator)))
    if not said:
        return use
    latest = said[-1].labels
    if all(opinion.labels.says_the_same(latest) for opinion in said):
        return replace(use, labels=latest, basis=Basis.CHECKED, opinions=said)
    return replace(use, basis=Basis.CONFLICT, opinions=said)


def check_labels(labels: Labels, example: Example, frame: Frame | None) -> None:
    """Raise unless the labels fit the sentence and ``frame``, which is the one that they name."""
    elements = {element.name: element for element in frame.elements} if frame else {}
    for name in [*(name for name, _ in labels.spans), *labels.absent]:
        if name not in elements:
            raise FrameLinkError(
                f"{frame.name} has no FE {name!r}" if frame else "choose a frame before its FEs"
            )
    for name in labels.absent:
        if not elements[name].is_core:
            raise FrameLinkError(f"only a core FE is marked as unexpressed, and {name} is not core")
    for part in labels.parts:
        start, end = part.span
        if not (0 <= start < end <= len(example.text) and example.text[start:end].strip()):
            raise FrameLinkError("an argument must cover some of the sentence's words")


def _if_in(names: set[str], name: str | None) -> str | None:
    return name if name in names else None
