"""The batched method against the paper's formulas, written out and enumerated."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.languages.japanese.profile import JAPANESE_CASES
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import Frame, FrameElement, FrameNet, LexicalUnit
from engine.lexicon.settings import Settings
from tests.engine.linking.toy_world import SPACE, linker_for, random_case_frames, random_framenet

GRID = np.linspace(0, 1, 41)
worlds = st.integers(0, 2**32 - 1).map(np.random.default_rng)


def close(expected):
    return pytest.approx(expected, abs=1e-4)


def mean_vector(fillers):
    mean = np.array(list(fillers.values())) @ SPACE.embed(list(fillers))
    return mean / np.linalg.norm(mean)


def sim(case_frame, frame):
    units = SPACE.embed([unit.lemma for unit in frame.units])
    return np.mean(sorted(units @ SPACE.embed([case_frame.predicate])[0])[-3:])


def lines(case_frame, frame, elements):
    """Every allowed alignment, as its roles, its score at λ = 0 and its slope."""
    factor = max(sim(case_frame, frame), 0)
    cases = [case for case in JAPANESE_CASES if case in case_frame.cases]
    if elements == "none" or not cases:
        return [(dict.fromkeys(cases), factor, 0)]
    offered = [e for e in frame.elements if e.fillers and (e.is_core or elements == "all")]
    weights = {case: case_frame.case_total(case) ** 0.5 for case in cases}
    gains = {
        (case, e.name): weights[case] * mean_vector(case_frame.cases[case]) @ mean_vector(e.fillers)
        for case, e in product(cases, offered)
    }
    found = []
    for choice in product([None, *(e.name for e in offered)], repeat=len(cases)):
        roles, taken = dict(zip(cases, choice, strict=True)), list(filter(None, choice))
        subject_ok = "ga" not in roles or roles["ga"] in [e.name for e in offered if e.is_core]
        if subject_ok and len(set(taken)) == len(taken):
            total = sum(gains[case, name] for case, name in roles.items() if name)
            spare = sum(weights[case] for case, name in roles.items() if not name)
            found.append((roles, factor * total, factor * spare))
    return found


def best(own, lambda_):
    return max(intercept + lambda_ * slope for _, intercept, slope in own)


@given(worlds, st.sampled_from(["none", "core", "all"]), st.floats(0, 1), st.sampled_from([2, 9]))
def test_ranking_equals_enumeration(random, elements, lambda_, count):
    framenet, case_frames = random_framenet(random), random_case_frames(random, 12)
    linker = linker_for(framenet, Settings("paper", elements, lambda_, count))
    rankings = linker.rank(case_frames)
    for case_frame, ranking in zip(case_frames[:3], rankings, strict=False):
        with_units = [frame for frame in framenet.frames if frame.units]
        nearest = sorted(with_units, key=lambda frame: -sim(case_frame, frame))[:count]
        possible = {frame.name: lines(case_frame, frame, elements) for frame in nearest}
        assert sorted(each.frame for each in ranking.candidates) == sorted(possible)
        scores = sorted((best(own, lambda_) for own in possible.values() if own), reverse=True)
        scored = ranking.candidates[: len(scores)]
        assert [each.score for each in scored] == close(scores)
        for each in scored:
            chosen = [line for line in possible[each.frame] if line[0] == each.roles]
            assert best(chosen, lambda_) == close(each.score)


@given(worlds, st.sampled_from(["core", "all"]))
def test_curves_and_leads_equal_enumeration(random, elements):
    framenet, [case_frame] = random_framenet(random), random_case_frames(random, 1)
    explanation = linker_for(framenet, Settings("paper", elements)).explain(case_frame)
    possible = {
        frame.name: own
        for frame in framenet.frames
        if frame.units and (own := lines(case_frame, frame, elements))
    }
    for name, own in possible.items():
        curve = explanation.curve(name)
        assert np.interp(GRID, curve.lambdas, curve.scores) == close([best(own, x) for x in GRID])
    leads = explanation.leads()
    assert [0, *(lead.end for lead in leads)] == [*(lead.start for lead in leads), 1]
    for lead in leads if possible else ():
        for lambda_ in np.linspace(lead.start, lead.end, 5):
            highest = max(best(own, lambda_) for own in possible.values())
            assert best(possible[lead.frame], lambda_) == close(highest)


@given(worlds, st.sampled_from(["paper", "assisted"]), st.floats(0, 1))
def test_the_margin_is_the_distance_to_a_crossover(random, method, lambda_):
    linker = linker_for(random_framenet(random), Settings(method, "all", lambda_))
    [case_frame] = random_case_frames(random, 1)
    crossovers = [lead.start for lead in linker.explain(case_frame).leads()[1:]]
    nearest = min((abs(crossover - lambda_) for crossover in crossovers), default=1)
    assert linker.rank([case_frame])[0].lambda_margin == pytest.approx(nearest, abs=1e-3)


def test_ties_break_by_name_and_an_unmet_subject_ranks_last():
    def frame(name, kind):
        element = FrameElement("Role", kind, {"cook": 1})
        return Frame(name, (element,), (LexicalUnit("cut", "v"),))

    frames = (frame("A", "Peripheral"), frame("B", "Core"), frame("C", "Core"))
    linker = linker_for(FrameNet("toy", frames), Settings("paper"))
    case_frame = CaseFrame("切る:1", "切る", {"ga": {"母": 3}})
    assert [each.frame for each in linker.rank([case_frame])[0].candidates] == ["B", "C", "A"]
    assert linker.explain(case_frame).evidence("A", 0.5).subject_unmet


@given(worlds, st.sampled_from(["core", "all"]), st.floats(0, 1))
def test_the_cosine_view_aligns_as_the_paper_does(random, elements, lambda_):
    framenet, [case_frame] = random_framenet(random), random_case_frames(random, 1)
    explanation = linker_for(framenet, Settings("paper", elements)).explain(case_frame)
    for frame in framenet.frames:
        if frame.units and (possible := lines(case_frame, frame, elements)):
            roles = explanation.roles(frame.name, lambda_, "cosine")
            chosen = [line for line in possible if line[0] == roles]
            assert best(chosen, lambda_) == close(best(possible, lambda_))
