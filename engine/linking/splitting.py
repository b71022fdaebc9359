"""Finding the senses that a case frame mixes.

Each filler of a telling case is put to the verb alone (電源を切る), and fillers that evoke like
frames are grouped. A group is offered only if, ranked as a sense, it gets a frame of its own.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from heapq import nlargest

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.special import log_softmax, softmax

from engine.arrays import Floats, unit_rows
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.linking.assisted.ranker import unread
from engine.linking.cases import cases_of, tabulate_cases
from engine.linking.linker import Linker
from engine.linking.reader.phrases import phrase_example
from engine.linking.reader.reading import Opinion
from engine.progress import SILENT, Progress
from engine.senses.counts import Selection, divided

_LEAST_USES = 6
_MOST_PROBED, _MOST_SUBJECTS = 48, 10
_PROBE_COUNT = 6
_TELLING_SHARE = 0.3
_LEAST_GROUP, _LEAST_SHARE = 3, 0.04
_MOST_GROUPS = 4
_READER_WEIGHT, _RANKER_WEIGHT = 0.7, 0.6
_WORD_SHARE = 0.2
_CUT = 0.45


@dataclass(frozen=True, slots=True)
class Division:
    case: str
    leaving: tuple[tuple[str, ...], ...]
    """The fillers of each new sense; all others stay."""
    weight: float = 0.0
    """0 to 1: how mixed the case frame looks."""

    def parts(self, whole: CaseFrame) -> list[CaseFrame]:
        """What stays, then each new sense, as splitting them off in turn leaves them."""
        parts = []
        for fillers in self.leaving:
            whole, part = divided(whole, Selection(self.case, frozenset(fillers)))
            parts.append(part)
        return [whole, *parts]

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "Division":
        record = json.loads(text)
        return cls(record["case"], tuple(map(tuple, record["leaving"])), record["weight"])


def find_divisions(
    linker: Linker, case_frames: Sequence[CaseFrame], progress: Progress = SILENT
) -> list[Division | None]:
    """For each case frame, the best way to divide it, if it looks mixed."""
    pivots = [
        (at, case, words)
        for at, case_frame in enumerate(case_frames)
        for case, words in _telling_fillers(case_frame, linker.profile)
    ]
    probes = [_probe(case_frames[at], case, word) for at, case, words in pivots for word in words]
    best: list[Division | None] = [None] * len(case_frames)
    if not probes:
        return best
    edges = np.cumsum([len(words) for *_, words in pivots])[:-1]
    chances = np.split(_frame_chances(linker, probes, progress), edges)
    for (at, case, words), own in zip(pivots, chances, strict=True):
        progress.check()
        whole = case_frames[at]
        leaving = _groups(whole, case, words, own, linker.space.embed(words))
        division = _confirmed(linker, whole, Division(case, leaving), progress)
        if division and division.weight > getattr(best[at], "weight", 0):
            best[at] = division
    return best


def _telling_fillers(case_frame: CaseFrame, profile: Profile) -> Iterator[tuple[str, list[str]]]:
    """The fullest cases. Beside others, a subject tells only by the words that recur."""
    cases = [case for case in cases_of(case_frame, profile) if profile.is_argument(case)]
    fullest = max(map(case_frame.case_total, cases), default=0)
    for case in nlargest(2, cases, key=case_frame.case_total):
        counts, total = case_frame.cases[case], case_frame.case_total(case)
        if total < max(_LEAST_USES, _TELLING_SHARE * fullest):
            continue
        words = [word for word, count in counts.items() if count and word[:1] != "<"]
        words = nlargest(_MOST_PROBED, words, key=counts.__getitem__)
        if total < fullest or (
            profile.subject_among([case]) is not None and total < case_frame.uses / 2
        ):
            words = [word for word in words if counts[word] > 1][:_MOST_SUBJECTS]
        if len(words) > 1:
            yield case, words


def _probe(case_frame: CaseFrame, case: str, word: str) -> CaseFrame:
    return replace(case_frame, cases={case: {word: _PROBE_COUNT}}, frequency=None, examples=())


def _frame_chances(linker: Linker, probes: Sequence[CaseFrame], progress: Progress) -> Floats:
    """(probes, frames). The ranker adds what the reader lacks: the dictionary's idioms."""
    method, reader = replace(linker.assisted, readings=unread, hints={}), linker.reader
    batch = method.batch(probes)
    if reader:
        batch = replace(batch, with_phrases=False)
    cases = tabulate_cases(probes, method.profile, method.space, progress)
    scores = method.offsets(batch, method.features(batch, cases, progress))
    if reader is None:
        return softmax(scores, axis=1)
    phrases = [
        phrase_example(method.profile, each.predicate, {case: next(iter(counts))}, each.base)
        for each in probes
        for case, counts in each.cases.items()
    ]
    opinions = [Opinion.of(row[None]) for row in reader.frames(phrases, progress)]
    evidence = linker.assisted.heads.evidence(opinions)
    return softmax(_RANKER_WEIGHT * log_softmax(scores, axis=1) + _READER_WEIGHT * evidence, axis=1)


def _groups(
    whole: CaseFrame, case: str, words: list[str], chances: Floats, vectors: Floats
) -> tuple[tuple[str, ...], ...]:
    """Every sizeable cluster but the largest, by (words, frames) ``chances`` and (words, d)."""
    meanings = unit_rows(vectors - vectors.mean(axis=0))
    points = np.hstack([np.sqrt((1 - _WORD_SHARE) * chances), _WORD_SHARE**0.5 * meanings])
    labels = fcluster(linkage(points, "average", "cosine"), _CUT, "distance")
    counts = np.array([whole.cases[case][word] for word in words], float)
    sizes = np.bincount(labels, counts)
    least = max(_LEAST_GROUP, _LEAST_SHARE * whole.case_total(case))
    leaving = [label for label in np.argsort(-sizes, kind="stable")[1:] if sizes[label] >= least]
    return tuple(
        tuple(word for word, own in zip(words, labels, strict=True) if own == label)
        for label in leaving[: _MOST_GROUPS - 1]
    )


def _confirmed(
    linker: Linker, whole: CaseFrame, division: Division, progress: Progress
) -> Division | None:
    """Groups that get one frame are one group, and those that get the rest's frame stay."""
    if not division.leaving:
        return None
    parts = division.parts(whole)
    rankings = linker.read(parts, progress).rank(parts, 1, progress)
    staying, *frames = (ranking.candidates[0].frame for ranking in rankings)
    groups: dict[str, tuple[str, ...]] = {}
    weight = 0.0
    for frame, fillers, ranking in zip(frames, division.leaving, rankings[1:], strict=True):
        if frame != staying:
            groups[frame] = (*groups.get(frame, ()), *fillers)
            weight += sum(whole.cases[division.case][word] for word in fillers) * ranking.confidence
    weight = min(1.0, 2 * weight / whole.case_total(division.case))
    return Division(division.case, tuple(groups.values()), round(weight, 3)) if groups else None
