"""The lines of a concordance: how each is labelled, which are shown, and in what order. No Qt."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Self

from engine.lexicon.labels import Basis, LabelledUse, following
from engine.lexicon.link import Roles, aligned
from engine.lexicon.standing import Status
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.sentences import labelling
from framelink_gui.curation.sentences.labelling import OPEN
from framelink_gui.curation.sentences.proposal import Proposal
from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.sentences.words import plain, word_spans

_CONTEXT_SORTED = 40


@dataclass(frozen=True, slots=True)
class Line:
    id: str
    use: LabelledUse
    """With what people have said of it, and no more."""
    misparsed: bool = False
    proposal: Proposal | None = None
    """The reader's."""

    def filler(self, case: str) -> str:
        example = self.use.example
        span = example.arguments.get(case)
        return example.fillers.get(case) or (example.text[slice(*span)] if span else "")


def load_lines(project: Project, review: Review) -> list[Line]:
    sentences = browsing.sentences_of(project, review.case_frame.id)
    uses = labelling.as_recorded(project, review, [*sentences.uses, *sentences.misparsed])
    ids = [use.example.id for use in uses]
    return [
        Line(id, use, at >= len(sentences.uses))
        for at, (id, use) in enumerate(zip(ids, uses, strict=True))
    ]


@dataclass(frozen=True)
class Lens:
    """The link on screen, through which the lines that nobody has checked are seen."""

    frame: str | None = None
    roles: Roles = field(default_factory=dict)
    basis: Basis = Basis.NONE
    defers: bool = False
    """Nothing has been decided or picked yet, so a line shows what the reader makes of it."""

    @classmethod
    def of(cls, review: Review, draft: Draft | None) -> Self:
        standing = review.standing
        is_open = standing.status in OPEN
        if draft is None or draft.frame is None or not (is_open or draft.chosen):
            return cls()
        link = (draft.frame, aligned(draft.roles))
        if standing.status == Status.APPROVED and link == (standing.frame, aligned(standing.roles)):
            return cls(*link, Basis.APPROVED)
        return cls(*link, Basis.PROPOSED, defers=is_open and draft.chosen is None)

    def labelled(self, line: Line) -> LabelledUse:
        if line.misparsed or self.frame is None:
            return line.use
        if self.defers and line.proposal:
            return line.proposal.applied_to(line.use)
        return following(line.use, self.frame, self.roles, self.basis)

    def doubt(self, line: Line) -> Proposal | None:
        """The reader's proposal, if it speaks against the frame that an unchecked line takes."""
        is_open = not (line.use.opinions or line.misparsed)
        if is_open and self.frame and line.proposal and line.proposal.contradicts(self.frame):
            return line.proposal
        return None


class Order(Enum):
    TYPICAL = auto()
    FILLER = auto()
    BEFORE = auto()
    AFTER = auto()
    DOUBT = auto()


@dataclass(frozen=True)
class View:
    case: str = ""
    filler: str = ""
    text: str = ""
    order: Order = Order.TYPICAL
    sorted_case: str = ""
    """Whose fillers are sorted by, unless ``case`` says."""

    def arranged(self, lines: Sequence[Line], lens: Lens) -> list[Line]:
        """Misparsed lines come last, and lines that tie keep the order in which they are kept."""
        wanted = plain(self.text).split()
        shown = [line for line in lines if self._has_filler(line) and _has_words(line, wanted)]
        return sorted(shown, key=lambda line: (line.misparsed, self._key(line, lens)))

    def _has_filler(self, line: Line) -> bool:
        if not self.case:
            return True
        filler = line.filler(self.case)
        # A sentence that does not name its fillers has only the argument's own words.
        is_named = self.case in line.use.example.fillers
        if self.filler and is_named:
            return filler == self.filler
        return bool(filler) and self.filler in filler

    def _key(self, line: Line, lens: Lens) -> Any:
        use = line.use
        text, (start, end) = use.example.text, use.example.target
        match self.order:
            case Order.FILLER:
                filler = line.filler(self.case or self.sorted_case)
                return not filler, plain(filler), filler
            case Order.BEFORE:
                return _words(text[max(start - _CONTEXT_SORTED, 0) : start])[::-1]
            case Order.AFTER:
                return _words(text[end : end + _CONTEXT_SORTED])
            case Order.DOUBT:
                doubt = lens.doubt(line)
                return use.basis != Basis.CONFLICT, -doubt.probability if doubt else use.checked
        return use.basis != Basis.CONFLICT, not use.starred


def _has_words(line: Line, wanted: list[str]) -> bool:
    example = line.use.example
    searched = plain(" ".join([example.text, *example.fillers.values()])) if wanted else ""
    return all(word in searched for word in wanted)


def _words(text: str) -> list[str]:
    return [plain(text[start:end]) for start, end in word_spans(text)]
