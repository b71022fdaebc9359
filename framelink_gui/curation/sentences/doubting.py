"""The queue of approved senses whose sentences, as the reader sees them, have another frame."""

from collections.abc import Mapping

from engine.linking.reader.heads import shipped_heads

from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing, derived
from framelink_gui.curation.reviewing.browsing import Query, Queue, Review
from framelink_gui.curation.reviewing.flags import Flag, set_flags
from framelink_gui.curation.sentences.labelling import uses_of
from framelink_gui.curation.sentences.proposal import Proposal
from framelink_gui.curation.sentences.reading import SentenceReader, sentence_reader

SAMPLE = 25
"""Sentences of a sense that are read at a time."""
_NOTE = "link checked"
_APPROVED = Query(statuses=frozenset({Status.APPROVED}))


def read_more(
    project: Project, case_frame: str, progress: Progress = SILENT
) -> dict[str, Proposal]:
    """Read more of a sense's sentences. Gives all the proposals so far, by use."""
    reader = sentence_reader(project, progress)
    review = browsing.review_of(project, case_frame)
    return _read_and_flag(project, reader, review, progress) if reader else {}


def check_links(project: Project, progress: Progress = SILENT) -> int:
    """Read a sample of each sense that was approved since the last time; gives their number."""
    for page in browsing.pages(project, Query(Queue.SENTENCES), progress):
        lapsed = {item.id: 0.0 for item in page if item.status != Status.APPROVED}
        set_flags(project, Flag.SENTENCES, lapsed)
        derived.keep(project, _NOTE, dict.fromkeys(lapsed, b""))
    reader, done = None, 0
    for page in browsing.pages(project, _APPROVED, progress):
        notes = derived.kept(project, _NOTE, [item.id for item in page])
        due = [item.id for item in page if notes.get(item.id) != _note_of(item.frame)]
        for review in browsing.reviews_of(project, due):
            if review.sentences and review.ranking:
                if not (reader := reader or sentence_reader(project, progress)):
                    return 0
                progress.update("Reading the sentences of approved senses", done := done + 1)
                _read_and_flag(project, reader, review, progress.quiet())
    return done


def _read_and_flag(
    project: Project, reader: SentenceReader, review: Review, progress: Progress
) -> dict[str, Proposal]:
    mark, sense = browsing.mark(project), review.case_frame.id
    uses = uses_of(project, review)
    proposals = reader.read_sense(review, [use.example for use in uses], SAMPLE, progress)
    if review.standing.status == Status.APPROVED:
        unchecked = {use.example.id for use in uses if not use.opinions}
        set_flags(project, Flag.SENTENCES, {sense: _doubt(proposals, unchecked)}, mark)
        derived.keep(project, _NOTE, {sense: _note_of(review.standing.frame)}, mark)
    return proposals


def _doubt(proposals: Mapping[str, Proposal], unchecked: set[str]) -> float:
    """About the share that is still to be looked at; one sentence alone does not top the queue."""
    rivals = (p for id, p in proposals.items() if id in unchecked and p.frame != p.link)
    return sum(rival.probability for rival in rivals) / (len(proposals) + 1)


def _note_of(frame: str | None) -> bytes:
    return f"{shipped_heads().name} {frame}".encode()
