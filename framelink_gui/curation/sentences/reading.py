"""Labelling single sentences with the reader."""

from collections.abc import Sequence

import numpy as np

from engine.lexicon.case_frame import Example
from engine.lexicon.standing import Status
from engine.linking.linker import Linker
from engine.linking.reader.labelling import Labelled, Labeller
from engine.linking.reader.reader import as_case_frame
from engine.linking.reader.reading import Reading
from engine.progress import Progress
from framelink_gui.curation.library.reader import can_be_read, open_reader
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.ranker import project_linker
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.sentences.proposal import Proposal

_FRAMES_KEPT = 8


def could_read(project: Project) -> bool:
    return project.settings.method == "assisted" and can_be_read(project.sources)


class SentenceReader:
    def __init__(self, project: Project, linker: Linker) -> None:
        self._project, self._linker, self._labeller = project, linker, Labeller(linker.assisted)
        self._names = [frame.name for frame in project.shipped_framenet.frames]

    def propose(
        self, examples: Sequence[tuple[Example, Review]], progress: Progress
    ) -> list[Proposal | None]:
        """For sentences that the project need not hold, each with its sense. Nothing is cached."""
        reader = self._linker.reader
        assert reader is not None
        readings = reader.read_sentences([example for example, _ in examples], progress)
        return [
            next(iter(self._proposals([reading], review)), None)
            for reading, (_, review) in zip(readings, examples, strict=True)
        ]

    def read_sense(
        self, review: Review, examples: Sequence[Example], progress: Progress
    ) -> dict[str, Proposal]:
        """By ``Example.id``. Their readings are cached, so asking again is quick."""
        source = self._linker.source
        assert source is not None
        found = source.of(list(map(as_case_frame, examples)), self._project.profile, progress)
        read = {each.id: reading for each, reading in zip(examples, found, strict=True) if reading}
        return dict(zip(read, self._proposals(list(read.values()), review), strict=False))

    def _proposals(self, readings: Sequence[Reading], review: Review) -> list[Proposal]:
        """None at all for a sense that is not ranked, or whose frame is the project's own."""
        standing, first = review.standing, review.proposal
        link = standing.frame if standing.status == Status.APPROVED else None
        frame = link or (first and first.frame)
        if not (readings and review.ranking and frame and frame in self._project.shipped_framenet):
            return []
        rejected = standing.rejected_frames
        candidates = [each for each in review.ranking.candidates if each.frame not in rejected]
        roles = standing.roles if link or first is None else first.roles
        labeller = self._labeller.of_verb(review.case_frame.predicate)
        chances = labeller.chances(readings, candidates)
        found: Sequence[Labelled | None] = (
            labeller.doubts(readings, candidates, link)
            if link
            else labeller.propose(readings, candidates)
        )
        proposals = []
        for reading, row, one in zip(readings, chances, found, strict=True):
            if one is None or one.frame in rejected:
                own = float(row[self._project.shipped_framenet.positions[frame]])
                one = Labelled(frame, own, labeller.roles(reading, frame, roles))
            likely = {self._names[at]: float(row[at]) for at in np.argsort(-row)[:_FRAMES_KEPT]}
            proposals.append(Proposal(one.frame, one.probability, one.roles, likely, link))
        return proposals


def sentence_reader(project: Project, progress: Progress) -> SentenceReader | None:
    """None unless the project is ranked with the reader, and that is installed."""
    if not (could_read(project) and open_reader(project.sources)):
        return None
    return SentenceReader(project, project_linker(project, progress, may_download=False))
