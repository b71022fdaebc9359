"""Labelling single sentences with the reader. What it has read of a sense is kept."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import islice

import numpy as np
from engine.linking.reader.labelling import Labelled, Labeller
from engine.linking.reader.reader import Reader
from engine.linking.reader.reading import Reading

from engine.lexicon.case_frame import Example
from engine.lexicon.standing import Status
from engine.progress import Progress
from framelink_gui.curation.library.reader import can_be_read, open_reader
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.ranker import project_linker
from framelink_gui.curation.reviewing import derived
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.sentences.proposal import Proposal

_FRAMES_KEPT = 8
_ID_BYTES, _SIZE_BYTES = 8, 4


def could_read(project: Project) -> bool:
    return project.settings.method == "assisted" and can_be_read(project.sources)


class SentenceReader:
    def __init__(self, project: Project, reader: Reader, progress: Progress) -> None:
        self._project, self._reader = project, reader
        self._labeller = Labeller(project_linker(project, progress, may_download=False).assisted)
        self._names = [frame.name for frame in project.shipped_framenet.frames]
        self.name = f"sentences {reader.name}"

    def propose(
        self, examples: Sequence[tuple[Example, Review]], progress: Progress
    ) -> list[Proposal | None]:
        """For sentences that the project need not hold, each with its sense."""
        readings = self._reader.read_sentences([example for example, _ in examples], progress)
        return [
            next(iter(self._proposals([reading], review)), None)
            for reading, (_, review) in zip(readings, examples, strict=True)
        ]

    def read_sense(
        self, review: Review, examples: Sequence[Example], most: int, progress: Progress
    ) -> dict[str, Proposal]:
        """Reads the first ``most`` that are new, and answers for all that were ever read."""
        sense = review.case_frame.id
        kept = _unpacked(derived.kept(self._project, self.name, [sense]).get(sense, b""))
        if new := list(islice((each for each in examples if each.id not in kept), most)):
            readings = self._reader.read_sentences(new, progress)
            kept |= {each.id: r.to_bytes() for each, r in zip(new, readings, strict=True)}
            derived.keep(self._project, self.name, {sense: _packed(kept)})
        proposals = self._proposals(list(map(Reading.from_bytes, kept.values())), review)
        return dict(zip(kept, proposals, strict=False))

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
        chances = self._labeller.chances(readings, candidates)
        found: Sequence[Labelled | None] = (
            self._labeller.doubts(readings, candidates, link)
            if link
            else self._labeller.propose(readings, candidates)
        )
        proposals = []
        for reading, row, one in zip(readings, chances, found, strict=True):
            if one is None or one.frame in rejected:
                own = float(row[self._project.shipped_framenet.positions[frame]])
                one = Labelled(frame, own, self._labeller.roles(reading, frame, roles))
            likely = {self._names[at]: float(row[at]) for at in np.argsort(-row)[:_FRAMES_KEPT]}
            proposals.append(Proposal(one.frame, one.probability, one.roles, likely, link))
        return proposals


def sentence_reader(project: Project, progress: Progress) -> SentenceReader | None:
    """None unless the project is ranked with the reader, and that is installed."""
    reader = open_reader(project.sources) if could_read(project) else None
    return SentenceReader(project, reader, progress) if reader else None


def _packed(readings: Mapping[str, bytes]) -> bytes:
    return b"".join(
        bytes.fromhex(id) + len(data).to_bytes(_SIZE_BYTES) + data for id, data in readings.items()
    )


def _unpacked(data: bytes) -> dict[str, bytes]:
    stream, readings = BytesIO(data), {}
    while id := stream.read(_ID_BYTES):
        readings[id.hex()] = stream.read(int.from_bytes(stream.read(_SIZE_BYTES)))
    return readings
