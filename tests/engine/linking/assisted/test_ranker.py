import threading
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Sense, WordList
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.assisted.glosses import plain_glosses
from engine.linking.assisted.lessons import gather_lessons
from tests.engine.linking.toy_world import linker_for, random_case_frames, random_framenet

worlds = st.integers(0, 2**32 - 1).map(np.random.default_rng)
CASE_FRAMES = random_case_frames(np.random.default_rng(1), 60)
TAUGHT, UNSEEN = CASE_FRAMES[:40], CASE_FRAMES[40:]


@pytest.fixture(scope="module")
def linker():
    return linker_for(random_framenet(np.random.default_rng(0), 9), Settings())


def chance(linker, frame, case_frames=UNSEEN):
    rankings = linker.rank(case_frames)
    return np.mean([c.probability for r in rankings for c in r.candidates if c.frame == frame])


def taught(linker, verdict, frame=None):
    return linker.fit(CASE_FRAMES, [Decision(each.id, verdict, frame) for each in TAUGHT])


@settings(max_examples=25)
@given(worlds, st.sampled_from(["none", "core", "all"]), st.floats(0, 1))
def test_the_explanation_accounts_for_the_batched_ranking(random, elements, lambda_):
    case_frames = random_case_frames(random, 12)
    linker = linker_for(random_framenet(random), Settings("assisted", elements, lambda_, 3))
    linker = linker.fit(case_frames)
    ranking, explanation = linker.rank(case_frames)[0], linker.explain(case_frames[0])
    assert sum(c.probability for c in ranking.candidates) + ranking.none_fits == pytest.approx(1)
    for candidate in ranking.candidates:
        score = pytest.approx(candidate.score, abs=1e-3)
        assert explanation.candidate(candidate.frame, lambda_).score == score
        assert sum(explanation.evidence(candidate.frame, lambda_).shares.values()) == score
        curve = explanation.curve(candidate.frame)
        assert np.interp(lambda_, curve.lambdas, curve.scores) == score


def test_verdicts_carry_over_to_unseen_verbs(linker):
    plain = linker.fit(CASE_FRAMES)
    before = chance(plain, "Frame2")
    assert chance(taught(linker, Verdict.APPROVED, "Frame2"), "Frame2") > before + 0.2
    assert chance(taught(linker, Verdict.REJECTED, "Frame2"), "Frame2") < before / 2
    assert chance(taught(linker, Verdict.UNSURE, "Frame2"), "Frame2") == before
    doubting = taught(linker, Verdict.NO_FRAME)
    assert doubting.rank(UNSEEN)[0].none_fits > plain.rank(UNSEEN)[0].none_fits + 0.3


def test_an_approval_helps_a_like_sibling_but_no_unlike_one_and_never_itself(linker):
    own, unlike = CASE_FRAMES[:2]
    sibling = replace(own, id="twin")
    fitted = linker.fit(CASE_FRAMES, [Decision(own.id, Verdict.APPROVED, "Frame2")])
    assert fitted.explain(sibling).evidence("Frame2", 0.5).shares["siblings"] > 0.5
    assert 0 < fitted.explain(unlike).evidence("Frame2", 0.5).shares["siblings"] < 0.25
    assert fitted.explain(own).evidence("Frame2", 0.5).shares["siblings"] == 0


def test_a_stored_model_ranks_as_the_fitted_one_and_only_for_its_framenet(linker):
    fitted = taught(linker, Verdict.APPROVED, "Frame2")
    restored = linker.with_model(fitted.model_json())
    assert chance(restored, "Frame2") == pytest.approx(chance(fitted, "Frame2"), abs=1e-3)
    other = linker_for(replace(linker.framenet, release="other"), Settings())
    assert other.with_model(fitted.model_json()).rank(UNSEEN) == other.rank(UNSEEN)


def test_a_word_list_gives_the_verb_its_frame_and_an_idiom_another(linker):
    pairs = [("切る", "to verb1x0 (something)"), ("電源を切る", "verb2x1")]
    reading = replace(linker, dictionary=WordList(pairs), fitted=None)

    def favoured(filler):
        explanation = reading.explain(CaseFrame("切る:1", "切る", {"wo": {filler: 9}}))
        return [explanation.evidence(f, 0.5).shares["dictionary"] for f in ("Frame1", "Frame2")]

    literal, idiomatic = favoured("野菜"), favoured("電源")
    assert idiomatic[1] - idiomatic[0] > literal[1] - literal[0] + 2


def test_glosses_are_shown_without_remarks_or_repeats():
    senses = [Sense(("to turn off (e.g. the light)", "to cut")), Sense(("to cut",))]
    assert plain_glosses(senses) == ("turn off", "cut")


def test_a_lesson_takes_the_commonest_frame_and_no_element_twice(linker):
    own = CASE_FRAMES[0].id
    verdicts = [
        ("Frame1", {"ga": "Role0"}),
        ("Frame1", {"ga": "Role0", "ni": "Role1"}),
        ("Frame1", {"wo": "Role0"}),
        ("Frame2", {"ga": "Role2"}),
        ("Unknown_to_FrameNet", {}),
    ]
    decisions = [Decision(own, Verdict.APPROVED, *verdict) for verdict in verdicts]
    [lesson] = gather_lessons(CASE_FRAMES, decisions, linker.framenet)
    assert (lesson.frame, lesson.no_frame) == ("Frame1", 1)
    assert lesson.roles == {"ga": "Role0", "ni": "Role1"}
    shared = Decision(own, Verdict.APPROVED, "Frame1", {"wo": "Role1", "to": "Role1"})
    assert gather_lessons(CASE_FRAMES, [shared], linker.framenet)[0].roles == shared.roles


def test_case_frames_with_nothing_to_align_and_an_empty_file(linker):
    bare = [CaseFrame("来る:1", "来る", {"kara": {"東京": 2}}), CaseFrame("ある:1", "ある", {})]
    for ranking in linker.fit(bare).rank(bare):
        assert ranking.candidates[0].roles.keys() <= {"kara"}
        assert 0 < ranking.confidence < 1
    assert linker.fit([]).rank([]) == []


@pytest.mark.parametrize("method", ["paper", "assisted"])
def test_many_batches_rank_as_each_would_alone(linker, method, monkeypatch):
    monkeypatch.setattr("engine.linking.linker._CASE_FRAMES_AT_ONCE", 5)
    monkeypatch.setattr("engine.cores._spare_cores", threading.Lock())
    linker = linker.with_settings(Settings(method))
    batches = [CASE_FRAMES[start : start + 5] for start in range(0, len(CASE_FRAMES), 5)]
    assert len(batches) > 2
    assert linker.rank(CASE_FRAMES) == [each for batch in batches for each in linker.rank(batch)]
