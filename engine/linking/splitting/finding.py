"""Each filler of a telling case is put to the verb alone (電源を切る), and fillers that evoke like
frames are grouped. A group is offered only if, ranked as a sense, it turns from the rest's frame.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest

import numpy as np
from scipy.special import softmax

from engine.arrays import Floats
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.linking.assisted.batch import Batch
from engine.linking.assisted.ranker import Assisted, unread
from engine.linking.cases import cases_of, tabulate_cases
from engine.linking.linker import Linker
from engine.linking.reader.phrases import phrase_example
from engine.linking.reader.reader import Reader
from engine.linking.reader.reading import Opinion
from engine.linking.splitting.division import Division
from engine.linking.splitting.grouping import by_frames, by_vectors
from engine.progress import SILENT, Progress

_LEAST_USES = 8
_MOST_PROBED, _MOST_RECURRING = 48, 10
_TELLING_SHARE, _TELLING_SUBJECTS = 0.3, 0.6
_LEAST_GROUP, _LEAST_SHARE = 3, 0.03
_READER_WEIGHT, _RANKER_WEIGHT = 1.3, 0.25
_IDIOMATIC = 0.8
_LEAST_DOUBT = 0.5
"""How much of its probability the rest's frame must lose in a group."""
_COMPARED = 10
_PROBES_AT_ONCE = 512  # each takes a row of every frame, many times over
_UNCONFIRMED = 0.3
"""How far a group is trusted that only its word vectors set apart."""


def find_divisions(
    linker: Linker, case_frames: Sequence[CaseFrame], progress: Progress = SILENT
) -> list[Division | None]:
    """For each case frame, the best way to divide it, if it looks mixed."""
    pivots = [
        (at, case, words)
        for at, case_frame in enumerate(case_frames)
        for case, words in telling_fillers(case_frame, linker.profile)
    ]
    chances: Sequence[Floats | None] = [None] * len(pivots)
    if pivots and (reader := linker.reader):
        probes = [(case_frames[at], case, word) for at, case, words in pivots for word in words]
        edges = np.cumsum([len(words) for *_, words in pivots])[:-1]
        parts = (probes[at : at + _PROBES_AT_ONCE] for at in range(0, len(probes), _PROBES_AT_ONCE))
        found = [_frame_chances(linker.assisted, reader, part, progress) for part in parts]
        chances = np.split(np.concatenate(found), edges)
    best: list[Division | None] = [None] * len(case_frames)
    for (at, case, words), own in zip(pivots, chances, strict=True):
        progress.check()
        whole = case_frames[at]
        division = _grouped(whole, case, words, own, linker.space.embed(words, progress))
        if division.leaving and linker.space.reads_phrases and linker.settings.method == "assisted":
            division = _confirmed(linker, whole, division, progress)
        if division.leaving and division.weight >= getattr(best[at], "weight", 0):
            best[at] = division
    return best


def telling_fillers(case_frame: CaseFrame, profile: Profile) -> Iterator[tuple[str, list[str]]]:
    """Of the two fullest cases. A subject that is second tells only by the words that recur."""
    cases = [case for case in cases_of(case_frame, profile) if profile.is_argument(case)]
    fullest = max(map(case_frame.case_total, cases), default=0)
    for case in nlargest(2, cases, key=case_frame.case_total):
        counts, total = case_frame.cases[case], case_frame.case_total(case)
        is_subject = profile.subject_among([case]) is not None
        if total < max(
            _LEAST_USES, fullest * (_TELLING_SUBJECTS if is_subject else _TELLING_SHARE)
        ):
            continue
        words = [word for word, count in counts.items() if count and word[:1] != "<"]
        words = nlargest(_MOST_PROBED, words, key=counts.__getitem__)
        if total < fullest and is_subject:
            words = [word for word in words if counts[word] > 1][:_MOST_RECURRING]
        if len(words) > 1:
            yield case, words


def _frame_chances(
    method: Assisted, reader: Reader, probes: list[tuple[CaseFrame, str, str]], progress: Progress
) -> Floats:
    """(probes, frames): mostly the reader's, but an idiom in the dictionary takes over."""
    profile, matcher = method.profile, method.inventory.gloss_matcher
    phrases = [
        phrase_example(profile, whole.predicate, {case: word}, whole.base)
        for whole, case, word in probes
    ]
    opinions = [Opinion.of(row[None]) for row in reader.frames(phrases, progress)]
    scores = _READER_WEIGHT * method.heads.evidence(opinions)
    chances = softmax(scores + _RANKER_WEIGHT * _first_pass(method, probes, progress), axis=1)
    texts = [profile.phrase(whole.predicate, case, word) for whole, case, word in probes]
    idioms = method.dictionary.look_up(texts)
    for row, text in zip(chances, texts, strict=True):
        if evoked := matcher.frames(idioms.get(text, ())):
            shares = np.fromiter(evoked.values(), float)
            row *= 1 - _IDIOMATIC
            row[list(evoked)] += _IDIOMATIC * shares / shares.sum()
    return chances


def _first_pass(
    method: Assisted, probes: list[tuple[CaseFrame, str, str]], progress: Progress
) -> Floats:
    """(probes, frames): the ranker's scores, from nothing that needs the encoder anew."""
    alone = [
        CaseFrame(whole.id, whole.predicate, {case: {word: 6}}) for whole, case, word in probes
    ]
    batch = Batch(alone, method.profile, method.dictionary, False, unread(alone))
    cases = tabulate_cases(alone, method.profile, method.space, progress)
    return method.offsets(batch, method.features(batch, cases, progress))


def _grouped(
    whole: CaseFrame, case: str, words: list[str], chances: Floats | None, vectors: Floats
) -> Division:
    counts, total = np.array([whole.cases[case][word] for word in words]), whole.case_total(case)
    least = max(_LEAST_GROUP, _LEAST_SHARE * total)
    if chances is None:
        labels = by_vectors(vectors, counts, least)
    else:
        labels = by_frames(chances, vectors, counts, least)
    leaving = tuple(
        tuple(word for word, own in zip(words, labels, strict=True) if own == label)
        for label in np.unique(labels)[1:]
    )
    return Division(case, leaving, _weight(_UNCONFIRMED * counts[labels > 0].sum(), total))


def _confirmed(linker: Linker, whole: CaseFrame, found: Division, progress: Progress) -> Division:
    """Groups that the rest's frame suits stay, and those that get one other frame are one."""
    parts, counts = found.parts(whole), whole.cases[found.case]
    rest, *rankings = linker.read(parts, progress).rank(parts, _COMPARED, progress)
    staying = rest.candidates[0].frame
    groups: dict[object, tuple[str, ...]] = {}
    apart = 0.0
    for fillers, ranking in zip(found.leaving, rankings, strict=True):
        chances = {each.frame: each.probability or 0 for each in ranking.candidates}
        doubt, frame = 1 - chances.get(staying, 0) / rest.confidence, ranking.candidates[0].frame
        # Until it is renamed, an idiom ranks much as its verb does, so the dictionary decides.
        if _are_idioms(linker, whole, found.case, fillers):
            doubt = 1.0
        if doubt >= _LEAST_DOUBT:
            key = fillers if frame == staying else frame
            groups[key] = (*groups.get(key, ()), *fillers)
            apart += doubt * sum(map(counts.__getitem__, fillers))
    weight = _weight(apart, whole.case_total(found.case))
    return replace(found, leaving=tuple(groups.values()), weight=weight)


def _are_idioms(linker: Linker, whole: CaseFrame, case: str, fillers: Sequence[str]) -> bool:
    phrases = {linker.profile.phrase(whole.predicate, case, word) for word in fillers}
    return linker.dictionary.look_up(list(phrases)).keys() == phrases


def _weight(apart: float, total: float) -> float:
    """1 where half of the uses would leave."""
    return round(min(1.0, 2 * float(apart) / total), 3)
