"""Pre-annotating sentences with the frames and FEs that a project's links give."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.errors import FrameLinkError
from engine.formats.corpora.annotations import verb_record
from engine.formats.corpora.reading import read_corpora
from engine.formats.files.json_lines import write_json_lines
from engine.induction.examples import example_of
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.labels import Basis, LabelledUse, unlabelled_use
from engine.lexicon.uses import AnalysedSentence
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.parsers import parser_for
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.sentences import reading
from framelink_gui.curation.sentences.finding import SenseFinder
from framelink_gui.curation.sentences.labelling import by_link, with_records
from framelink_gui.store.batches import batched

_SENTENCES_AT_ONCE = 200
_UNKNOWN = "unknown"

Found = tuple[LabelledUse, Review | None]


@dataclass(frozen=True, slots=True)
class Annotated:
    """How many verbs were found, and what became of them."""

    verbs: int
    checked: int
    approved: int
    proposed: int
    unknown: int
    """Verbs of which the project has no case frame."""

    @property
    def unlinked(self) -> int:
        return self.verbs - self.checked - self.approved - self.proposed - self.unknown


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
        annotator, batch = Annotator(project, progress, proposals=proposals), None
        sentences = read_corpora(paths, project.language, progress, parser_for(project.language))
        for batch in batched(sentences, _SENTENCES_AT_ONCE):
            annotated = annotator.annotate([sentence for _path, sentence in batch])
            for (path, sentence), verbs in zip(batch, annotated, strict=True):
                counts.update(verb["source"] if verb["case_frame"] else _UNKNOWN for verb in verbs)
                place = {"file": path.name, "line": sentence.line}
                yield place | {"text": sentence.text, "verbs": verbs}
        if batch is None:  # raised from here, so that an earlier output stays
            raise FrameLinkError(f"{', '.join(map(str, paths))}: found no sentence")

    write_json_lines(output, records())
    kinds = (Basis.CHECKED, Basis.APPROVED, Basis.PROPOSED, _UNKNOWN)
    return Annotated(counts.total(), *(counts[kind] for kind in kinds))


class Annotator:
    """It downloads nothing. Proposals come from the reader if that is installed."""

    def __init__(
        self, project: Project, progress: Progress = SILENT, *, proposals: bool = False
    ) -> None:
        self._project, self._progress, self._proposals = project, progress.quiet(), proposals
        self._finder = SenseFinder(project, progress)
        self._reader = reading.sentence_reader(project, progress) if proposals else None
        if proposals and self._reader is None and reading.could_read(project):
            progress.note(
                "Without the encoder, a sentence takes its sense's first-ranked frame unread. "
                "'framelink resources install encoder' adds it"
            )

    def annotate(self, sentences: Sequence[AnalysedSentence]) -> list[list[dict[str, Any]]]:
        """For each sentence, the record of each of its verbs."""
        found = self._find(sentences)
        uses = with_records(self._project, [use for use, _review in found])
        reviews = [review for _use, review in found]
        uses = [
            by_link(use, review, self._proposals) if review else use
            for use, review in zip(uses, reviews, strict=True)
        ]
        if self._reader:
            unread = {
                at: (use.example, review)
                for at, (use, review) in enumerate(zip(uses, reviews, strict=True))
                if review and use.basis == Basis.PROPOSED
            }
            read = self._reader.propose(list(unread.values()), self._progress)
            for at, proposal in zip(unread, read, strict=True):
                uses[at] = proposal.applied_to(uses[at]) if proposal else uses[at]
        statuses = (review.standing.status if review else None for review in reviews)
        records = map(verb_record, uses, statuses)
        return [[next(records) for _use in sentence.uses] for sentence in sentences]

    def _find(self, sentences: Sequence[AnalysedSentence]) -> list[Found]:
        occurrences = [(use, sentence) for sentence in sentences for use in sentence.uses]
        by_verb: dict[str | None, list[int]] = defaultdict(list)
        for at, (use, _sentence) in enumerate(occurrences):
            by_verb[self._finder.verb_of(use.verb)].append(at)
        found: dict[int, Found] = {}
        for verb, places in by_verb.items():
            self._progress.check()
            uses = [(occurrences[at][0], occurrences[at][1].text) for at in places]
            for at, (use, review) in zip(
                places, self._finder.senses(verb).assign(uses), strict=True
            ):
                sense = review.case_frame if review else CaseFrame("", use.verb.lemma, {})
                found[at] = unlabelled_use(example_of(occurrences[at][1], use), sense), review
        return [found[at] for at in sorted(found)]
