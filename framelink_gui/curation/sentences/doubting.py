"""The queue of approved senses whose sentences, as the reader sees them, have another frame."""

from engine.lexicon.standing import Status
from engine.linking.reader.heads import shipped_heads
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing, derived
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.flags import Flag, set_flags
from framelink_gui.curation.sentences.labelling import uses_of
from framelink_gui.curation.sentences.reading import SentenceReader, sentence_reader

SAMPLE = 25
"""A sense's first sentences, which are a fair draw, stand for it."""
_NOTE = "link checked"
_APPROVED = Query(statuses=frozenset({Status.APPROVED}))


def check_link(project: Project, case_frame: str, progress: Progress = SILENT) -> None:
    """Bring one sense's place in the queue up to date, as after its sentences were labelled."""
    if reader := sentence_reader(project, progress):
        _flag(project, reader, case_frame, progress)


def check_links(project: Project, progress: Progress = SILENT) -> int:
    """Read a sample of each sense that was approved since the last time; gives their number."""
    for page in browsing.pages(project, Query(Queue.SENTENCES), progress):
        lapsed = {item.id: 0.0 for item in page if item.status != Status.APPROVED}
        if lapsed:
            set_flags(project, Flag.SENTENCES, lapsed)
            derived.keep(project, _NOTE, dict.fromkeys(lapsed, b""))
    reader, done = None, 0
    for page in browsing.pages(project, _APPROVED, progress):
        mark, notes = browsing.mark(project), derived.kept(project, _NOTE, [i.id for i in page])
        due = [item.id for item in page if notes.get(item.id) != _note_of(item.frame)]
        reviews = browsing.reviews_of(project, due)
        if bare := {
            r.case_frame.id: _note_of(r.standing.frame) for r in reviews if not r.sentences
        }:
            derived.keep(project, _NOTE, bare, mark)
        for review in reviews:
            if review.sentences and review.ranking:
                if not (reader := reader or sentence_reader(project, progress)):
                    return 0
                progress.update("Reading the sentences of approved senses", done := done + 1)
                _flag(project, reader, review.case_frame.id, progress.quiet())
    return done


def _flag(project: Project, reader: SentenceReader, sense: str, progress: Progress) -> None:
    """The weight is about the share of the sentences that is still to be looked at."""
    mark, review = browsing.mark(project), browsing.review_of(project, sense)
    if review.standing.status == Status.APPROVED:
        sample = uses_of(project, review)[:SAMPLE]
        unchecked = [use.example for use in sample if not use.opinions]
        proposals = reader.read_sense(review, unchecked, progress).values()
        doubt = sum(each.probability for each in proposals if each.frame != each.link)
        # One more, so that a sense with one sentence does not top the queue.
        set_flags(project, Flag.SENTENCES, {sense: doubt / (len(sample) + 1)}, mark)
        derived.keep(project, _NOTE, {sense: _note_of(review.standing.frame)}, mark)


def _note_of(frame: str | None) -> bytes:
    return f"{shipped_heads().name} {frame}".encode()
