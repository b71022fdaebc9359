"""Pre-annotating sentences with the frames and FEs that a project's links give."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from engine.errors import FrameLinkError
from engine.formats.corpora.reading import read_corpora
from engine.formats.files.json_lines import write_json_lines
from engine.induction.choosing import choose, triples_of
from engine.induction.similarity import Similarity
from engine.languages.profile import ActiveVoice
from engine.lexicon.link import Roles
from engine.lexicon.standing import Status
from engine.lexicon.uses import Argument, Use, Word
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Review

APPROVED, PROPOSED = "approved", "proposed"

_VERBS_IN_MEMORY = 500


@dataclass(frozen=True, slots=True)
class Label:
    frame: str | None = None
    roles: Roles | None = None
    source: str | None = None
    probability: float | None = None


@dataclass(frozen=True, slots=True)
class Annotated:
    """How many verbs were found, and what became of them."""

    verbs: int
    approved: int
    proposed: int
    unknown: int
    """Verbs of which the project has no case frame."""


def annotate_corpora(
    project: Project,
    corpora: Iterable[Path],
    output: Path,
    progress: Progress = SILENT,
    *,
    proposals: bool = False,
) -> Annotated:
    """Write a JSON line for each sentence. With ``proposals``, label undecided case frames too."""
    counts: Counter[str | None] = Counter()
    paths = list(corpora)

    def records() -> Iterator[dict[str, Any]]:
        annotator = Annotator(project, progress, proposals=proposals)
        text = None
        for path, sentence in read_corpora(paths, project.language, progress):
            text = sentence.text
            annotations = [annotator.annotate(use, text) for use in sentence.uses]
            counts.update(a["source"] if a["case_frame"] else "unknown" for a in annotations)
            yield {"file": path.name, "line": sentence.line, "text": text, "verbs": annotations}
        if text is None:  # raised from here, so that an earlier output stays
            raise FrameLinkError(f"{', '.join(map(str, paths))}: found no sentence")

    write_json_lines(output, records())
    return Annotated(counts.total(), counts[APPROVED], counts[PROPOSED], counts["unknown"])


class Annotator:
    """Looks verbs up in a project. It needs no vectors, so it works offline."""

    def __init__(
        self, project: Project, progress: Progress = SILENT, *, proposals: bool = False
    ) -> None:
        self._project, self._proposals = project, proposals
        self._standard = project.profile.standard_spelling
        progress.update("Reading the project")
        self._predicates = browsing.verb_sizes(project, progress)
        self._by_standard: dict[str, str] = {}
        for predicate in sorted(self._predicates, key=self._predicates.__getitem__, reverse=True):
            progress.check()
            self._by_standard.setdefault(self._standard(predicate), predicate)
        self._similarity = Similarity(triples_of(browsing.all_case_frames(project, progress)))
        self._senses = lru_cache(_VERBS_IN_MEMORY)(self._read_senses)

    def annotate(self, use: Use, text: str) -> dict[str, Any]:
        predicate = self._predicate(use.verb)
        reviews, in_active_voice = self._senses(predicate)
        arguments = in_active_voice(use)
        review = None
        if reviews:
            compare = partial(self._similarity.compare, predicate)
            chosen = choose(arguments, [each.case_frame for each in reviews.values()], compare)
            review = reviews[chosen.id]
        label = self._label(review) if review else Label()
        return {
            "predicate": predicate,
            "target": list(use.target),
            "voice": use.voice,
            "case_frame": review and review.case_frame.id,
            "status": review and review.standing.status,
            "frame": label.frame,
            "source": label.source,
            "probability": label.probability,
            "arguments": [
                _argument_record(argument, label.roles or {}, text)
                for argument in sorted(arguments, key=lambda argument: argument.span)
            ],
        }

    def _predicate(self, verb: Word) -> str:
        """The project's spelling of a verb, or else the sentence's."""
        for spelling in (verb.lemma, verb.standard):
            if spelling in self._predicates:
                return spelling
        return self._by_standard.get(verb.standard) or self._by_standard.get(
            self._standard(verb.lemma), verb.lemma
        )

    def _read_senses(self, predicate: str) -> tuple[dict[str, Review], ActiveVoice]:
        case_frames = browsing.case_frames_of_verbs(self._project, [predicate])
        reviews = browsing.reviews_of(self._project, [each.id for each in case_frames])
        return {r.case_frame.id: r for r in reviews}, self._project.profile.active_voice(
            case_frames=case_frames
        )

    def _label(self, review: Review) -> Label:
        standing = review.standing
        if standing.status == Status.APPROVED:
            return Label(standing.frame, standing.roles, APPROVED)
        is_open = standing.status in (Status.UNDECIDED, Status.UNSURE)
        if self._proposals and is_open and (proposal := review.proposal):
            return Label(proposal.frame, proposal.roles, PROPOSED, proposal.probability)
        return Label()


def _argument_record(argument: Argument, roles: Roles, text: str) -> dict[str, Any]:
    return {
        "case": argument.case,
        "element": roles.get(argument.case),
        "span": list(argument.span),
        "text": text[slice(*argument.span)],
        "head": list(argument.head),
    }
