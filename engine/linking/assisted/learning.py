"""Teaching the ``assisted`` ranker: first the language, with no labels, then the verdicts."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import compress

import numpy as np

from engine.arrays import Floats, Ints
from engine.cores import shared_out
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Shelf
from engine.lexicon.settings import Settings
from engine.linking.assisted.batch import Batch
from engine.linking.assisted.features import spelt_out
from engine.linking.assisted.lessons import Lesson
from engine.linking.assisted.model import Model
from engine.linking.assisted.ranker import USUAL_CANDIDATES, Assisted, entropies, unread
from engine.linking.assisted.regression import Observations, fit_weights
from engine.linking.assisted.siblings import Approval, Sketch
from engine.linking.assisted.weights import ALIGNMENT, ALIGNMENT_SCALE, COLUMNS, READ, Weights
from engine.linking.cases import aligned_cases, tabulate_cases
from engine.linking.further import proposed_cases
from engine.linking.reader.teaching import Checked, Taught, teach
from engine.linking.roles.model import ParallelPairs
from engine.linking.scoring import Survey, align
from engine.linking.similarity import best_frames
from engine.progress import Progress

FITTED_CASE_FRAMES = 2000
_CASE_FRAMES_FOR_THE_CENTRE = 300
_EARLIER_CENTRE_WEIGHT = 20
_LESSONS_AT_ONCE = 512
_VOTE_POWER = 0.4
"""A case frame with many gold occurrences counts more than others, but not in proportion."""


def learn(
    method: Assisted,
    case_frames: Sequence[CaseFrame],
    lessons: Sequence[Lesson],
    parallel: ParallelPairs,
    progress: Progress,
    checked: Sequence[Checked] = (),
) -> Model:
    """``checked`` are the sentences that people have confirmed or corrected."""
    readings = method.readings([lesson.case_frame for lesson in lessons])
    plain = replace(method, readings=unread, hints={})
    frequent = nlargest(FITTED_CASE_FRAMES, case_frames, key=lambda case_frame: case_frame.uses)
    plain = replace(plain, model=_with_centres(plain, frequent, progress))
    model = _with_roles(plain, frequent, lessons, parallel, progress)
    senses = [
        Checked(reading, lesson.frame, lesson.roles)
        for lesson, reading in zip(lessons, readings, strict=True)
        if reading and lesson.frame
    ]
    taught = teach(method.heads, checked, senses, progress) if checked or senses else Taught()
    if not lessons:
        return replace(model, taught=taught)
    approved: dict[str, dict[str, Approval]] = defaultdict(dict)
    for lesson, reading in zip(lessons, readings, strict=True):
        if lesson.frame:
            approval = Approval(lesson.frame, Sketch.of(lesson.case_frame, method.profile, reading))
            approved[lesson.case_frame.predicate][lesson.case_frame.id] = approval
    # A case frame's own approved roles would give its frame away, so the weights never see them.
    unaware = replace(model, approved=approved, roles=replace(model.roles, precedents={}))
    seen = observe(replace(method, model=unaware, hints={}), lessons, progress)
    weights = fit_weights(model.weights, seen, list(method.inventory.frame_names), progress)
    lifted = _with_lifts(approved, model.weights, weights)
    return replace(model, weights=weights, approved=lifted, taught=taught)


def _with_lifts(
    approved: dict[str, dict[str, Approval]], before: Weights, after: Weights
) -> dict[str, dict[str, Approval]]:
    """A frame's approvals have equal parts in the rise of its usage."""
    counts = Counter(each.frame for own in approved.values() for each in own.values())
    rises = (after.usage_of(counts) - before.usage_of(counts)).clip(0)
    lifts = {frame: float(rise) / counts[frame] for frame, rise in zip(counts, rises, strict=True)}
    return {
        verb: {sense: replace(each, lift=lifts[each.frame]) for sense, each in own.items()}
        for verb, own in approved.items()
    }


def observe(method: Assisted, lessons: Sequence[Lesson], progress: Progress) -> Observations:
    """A case frame that is read teaches the weights of both passes, so it has two rows."""
    parts = []
    for start in range(0, len(lessons), _LESSONS_AT_ONCE):
        progress.update("Learning from decisions", start, len(lessons))
        own = lessons[start : start + _LESSONS_AT_ONCE]
        parts.append(_observe(method, own, progress))
        if read := list(compress(own, parts[-1].kinds >= READ)):
            parts.append(_observe(replace(method, readings=unread), read, progress))
    return Observations.joined(parts)


def _with_centres(method: Assisted, frequent: Sequence[CaseFrame], progress: Progress) -> Model:
    def centre(vectors: Floats, earlier: Floats) -> Floats:
        total = vectors.sum(axis=0) + _EARLIER_CENTRE_WEIGHT * earlier
        return total / np.float32(vectors.any(axis=1).sum() + _EARLIER_CENTRE_WEIGHT)

    model, space = method.model, method.space
    verbs = space.embed(method.batch(frequent).verbs[0], progress)
    sample = method.batch(frequent[:_CASE_FRAMES_FOR_THE_CENTRE])
    contexts = sample.contexts(space, space.embed(sample.verbs[0]), progress)
    return replace(
        model,
        verb_centre=centre(verbs, model.verb_centre),
        phrase_centre=centre(contexts, model.phrase_centre),
    )


def _with_roles(
    method: Assisted,
    frequent: Sequence[CaseFrame],
    lessons: Sequence[Lesson],
    parallel: ParallelPairs,
    progress: Progress,
) -> Model:
    """Refit FRP on approved links and, for other case frames, on the ranker's own first frames."""
    approved = [lesson for lesson in lessons if lesson.frame]
    decided = {lesson.case_frame.id for lesson in lessons}
    case_frames = [lesson.case_frame for lesson in approved]
    case_frames += (each for each in frequent if each.id not in decided)
    if not case_frames:
        return method.model

    def first_frames(start: int) -> Ints:
        """The map needs only rough links, so nothing more is encoded or looked up for them."""
        some = case_frames[start : start + _LESSONS_AT_ONCE]
        cases = tabulate_cases(some, method.profile, method.space, progress)
        batch = Batch(some, method.profile, Shelf(), with_phrases=False, readings=unread(some))
        offsets = method.offsets(batch, method.features(batch, cases, progress))
        return best_frames(method.inventory.units, offsets, 1)[:, 0]

    starts = range(0, len(case_frames), _LESSONS_AT_ONCE)
    frames = np.concatenate(shared_out(first_frames, starts, progress))
    positions = method.inventory.framenet.positions
    frames[: len(approved)] = [positions[lesson.frame or ""] for lesson in approved]
    roles = dict(enumerate(lesson.roles for lesson in approved))
    every_case = tabulate_cases(
        case_frames, method.profile, method.space, progress, _with_roles_proposed
    )
    fitted = method.model.roles.fit(every_case, frames, roles, parallel, progress)
    return replace(method.model, roles=fitted)


def _with_roles_proposed(case_frame: CaseFrame, profile: Profile) -> list[str]:
    return [*aligned_cases(case_frame, profile), *proposed_cases(case_frame, profile)]


def _observe(method: Assisted, lessons: Sequence[Lesson], progress: Progress) -> Observations:
    positions = method.inventory.framenet.positions
    batch = method.batch([lesson.case_frame for lesson in lessons])
    cases = tabulate_cases(batch.case_frames, method.profile, method.space, progress)
    features = list(method.features(batch, cases, progress, weightless=True))
    offsets = method.offsets(batch, features)
    votes, rejected = np.zeros(offsets.shape), np.zeros(offsets.shape, bool)
    for row, lesson in enumerate(lessons):
        for frame, count in lesson.votes.items():
            votes[row, positions[frame]] = count
        if not lesson.approvals:
            rejected[row, [positions[frame] for frame in lesson.rejected]] = True
    judged_first = offsets + 1000 * ((votes > 0) | rejected)
    frames = best_frames(method.inventory.units, judged_first, USUAL_CANDIDATES)

    def listed(values: np.ndarray) -> np.ndarray:
        return np.take_along_axis(np.broadcast_to(values, offsets.shape), frames, axis=1)

    table = np.zeros((*frames.shape, len(COLUMNS)), np.float32)
    for name, values in features:
        table[..., COLUMNS[name]] = listed(spelt_out(values))
    gains = np.broadcast_to(np.float32(ALIGNMENT_SCALE), offsets.shape)
    sides = method.read_sides(cases, batch.readings), cases.weight_shares
    survey = Survey(cases, *sides, frames, gains, 0 * gains, np.zeros(len(frames)))
    for aligned in align(survey, method.elements(core_only=False), frames):
        table[aligned.members, :, COLUMNS[ALIGNMENT]] = aligned.scores(Settings().lambda_)
    verdicts = np.array([len(lesson.approvals) + lesson.no_frame for lesson in lessons], float)
    scale = np.maximum(verdicts, 1) ** (_VOTE_POWER - 1)
    approvals = listed(votes) * scale[:, None]
    usual = method.usual_candidates(offsets)
    return Observations(
        verbs=np.array([zlib.crc32(each.predicate.encode()) for each in batch.case_frames]),
        features=table,
        frames=frames,
        kinds=batch.kinds,
        approvals=approvals,
        rejected=listed(rejected),
        entropies=entropies(usual),
        unlisted=listed(offsets) < usual.min(axis=1, keepdims=True),
        no_frame=(verdicts * scale - approvals.sum(axis=1)).clip(0),
    )
