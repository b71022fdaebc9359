import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.arrays import unit_rows
from engine.errors import Cancelled
from engine.languages.registry import profile_for
from engine.lexicon.framenet import Frame, FrameElement, FrameNet, FrameRelation
from engine.linking.cases import CaseTable
from engine.linking.roles.english import OBJECT, REALISATIONS, SUBJECT, describe_english
from engine.linking.roles.model import RoleModel
from engine.progress import Progress

# A made-up language. Nothing but the pairs can tell what its three obliques mean.
ENGLISH = {"nsubj": "subject", "obj": "object", "obl:x": "with", "obl:y": "in", "obl:z": "from"}
CASES = list(ENGLISH)
FRAMES, DIMENSION = 40, 48
ELEMENT_VECTORS = unit_rows(np.random.default_rng(0).normal(size=(FRAMES * 5, DIMENSION)))


def model_of(framenet, vectors):
    english = describe_english(framenet, vectors.astype(np.float32))
    return RoleModel.unfitted(english, profile_for("xx"))


@pytest.fixture(scope="module")
def unfitted():
    def frame(number):
        return Frame(
            f"Frame{number:02}",
            tuple(
                FrameElement(f"{way}{number}", "Core", {"word": 30}, {way: 30})
                for way in ENGLISH.values()
            ),
            (),
        )

    return model_of(FrameNet("toy", tuple(map(frame, range(FRAMES)))), ELEMENT_VECTORS)


def case_frames(count, likeness, seed):
    """Five cases each, whose fillers resemble those of the right FE by ``likeness``."""
    random = np.random.default_rng(seed)
    frames = random.integers(FRAMES, size=count)
    right = ELEMENT_VECTORS.reshape(FRAMES, 5, -1)[frames].reshape(-1, DIMENSION)
    vectors = unit_rows(likeness * right + unit_rows(random.normal(size=right.shape)))
    starts, has_subject = np.arange(count + 1) * 5, np.ones(count, bool)
    totals = np.full(5 * count, 9.0)
    return CaseTable(CASES * count, vectors.astype(np.float32), totals, starts, has_subject), frames


def oblique_accuracy(model):
    """On new case frames whose fillers say nothing."""
    table, frames = case_frames(200, likeness=0, seed=9)
    scores = (model.case_side(table) @ model.element_side.T).reshape(200, 5, FRAMES, 5)
    chosen = scores[np.arange(200), :, frames].argmax(axis=2)
    return np.mean(chosen[:, 2:] == [2, 3, 4])


def favourites(model):
    learnt = model.learnt()
    best = learnt.shares.argmax(axis=1)
    return {case: learnt.realisations[at] for case, at in zip(learnt.cases, best, strict=True)}


def test_the_map_learns_each_case_from_unlabelled_links(unfitted):
    fitted = unfitted.fit(*case_frames(300, likeness=0.4, seed=1))
    assert favourites(fitted) == ENGLISH
    assert oblique_accuracy(unfitted) < 0.4 and oblique_accuracy(fitted) > 0.9


def test_shuffled_pairs_destroy_the_gain(unfitted):
    table, frames = case_frames(300, likeness=0.4, seed=1)
    shuffled = [np.random.default_rng(seed).permutation(frames) for seed in range(8)]
    assert np.mean([oblique_accuracy(unfitted.fit(table, each)) for each in shuffled]) < 0.5


def test_approved_links_outweigh_more_numerous_top_links(unfitted):
    table, frames = case_frames(60, likeness=0.4, seed=1)
    swapped = {n: {"obl:x": f"in{frames[n]}", "obl:y": f"with{frames[n]}"} for n in range(15)}
    learnt = favourites(unfitted.fit(table, frames, swapped))
    assert (learnt["obl:x"], learnt["obl:y"]) == ("in", "with")


def test_an_approved_role_is_a_precedent_within_its_frame(unfitted):
    table, frames = case_frames(60, likeness=0.4, seed=1)
    fitted = unfitted.fit(table, frames, {0: {"obl:x": f"from{frames[0]}", "obl:y": None}})
    element = 5 * frames[0] + 4
    assert fitted.precedents == {("obl:x", element): 1}
    plain = replace(fitted, precedents={})
    with_, without = (each.case_side(table)[2] @ each.element_side.T for each in (fitted, plain))
    # Its rivals within the frame fall back, so that the frame itself gains nothing.
    assert np.flatnonzero(abs(with_ - without) > 1e-4).tolist() == [*range(element - 4, element)]
    assert (with_ <= without + 1e-4).all()


def test_a_parallel_corpus_teaches_what_the_links_cannot(unfitted):
    table, frames = case_frames(5, likeness=0, seed=1)
    fitted = unfitted.fit(table, frames, parallel=list(ENGLISH.items()) * 200)
    assert oblique_accuracy(fitted) > 0.9


def test_a_record_restores_the_same_scores_and_a_foreign_one_is_refused(unfitted):
    table, frames = case_frames(20, likeness=0.4, seed=1)
    fitted = unfitted.fit(table, frames, {0: {"obj": f"object{frames[0]}"}})
    record = json.loads(json.dumps(fitted.to_record()))
    restored = unfitted.with_record(record)
    assert np.array_equal(restored.case_side(table), fitted.case_side(table))
    assert np.array_equal(restored.element_side, fitted.element_side)
    with pytest.raises(ValueError):
        unfitted.with_record(record | {"centre": [0.0]})


@given(
    st.lists(st.tuples(st.sets(st.sampled_from(CASES)), st.integers(-1, FRAMES - 1)), max_size=4),
    st.booleans(),
    st.sampled_from([1e-3, 1, 1e9]),
)
def test_tiny_and_odd_inputs_give_finite_scores(unfitted, links, words_are_known, total):
    names = [case for cases, _ in links for case in CASES if case in cases]
    table = CaseTable(
        names,
        ELEMENT_VECTORS[: len(names)].astype(np.float32) * words_are_known,
        np.full(len(names), float(total)),
        np.cumsum([0, *(len(cases) for cases, _ in links)]),
        np.array(["nsubj" in cases for cases, _ in links], bool),
    )
    fitted = unfitted.fit(table, np.array([frame for _, frame in links], int), {0: {"obj": "No"}})
    assert np.isfinite(fitted.case_side(table) @ fitted.element_side.T).all()
    assert fitted.frp(table, slice(5, 10)).sum(axis=1) == pytest.approx([1] * len(names), abs=1e-4)
    assert favourites(fitted).get("nsubj", "subject") == "subject"


def test_fitting_can_be_cancelled(unfitted):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        unfitted.fit(*case_frames(5, likeness=1, seed=1), progress=progress)


def test_an_unannotated_element_borrows_from_its_parent_and_passives_count_as_active():
    doer = FrameElement("Doer", "Core", {"we": 50}, {"subject": 30, "passive by": 20})
    thing = FrameElement("Thing", "Core", {"it": 50}, {"passive subject": 50, "omitted": 90})
    child = Frame("Cooking", (FrameElement("Food", "Core"), FrameElement("Cook", "Core")), ())
    inheritance = FrameRelation(
        "Inheritance", "Act", "Cooking", (("Doer", "Cook"), ("Thing", "Food"))
    )
    framenet = FrameNet("toy", (Frame("Act", (doer, thing), ()), child), (inheritance,))
    english = describe_english(framenet, np.eye(4, dtype=np.float32) * [[1], [1], [0], [0]])
    assert english.joint.argmax(axis=1).tolist() == [SUBJECT, OBJECT, OBJECT, SUBJECT]
    assert english.fillers[3] @ english.fillers[0] == pytest.approx(1)
    assert "omitted" not in REALISATIONS


def test_a_framenet_without_annotations_still_gives_scores():
    bare = FrameNet("toy", (Frame("Act", (FrameElement("Doer", "Core"),), ()), Frame("No", (), ())))
    table, _ = case_frames(2, likeness=1, seed=1)
    fitted = model_of(bare, np.zeros((1, DIMENSION))).fit(table, np.array([0, 1]))
    assert np.isfinite(fitted.case_side(table) @ fitted.element_side.T).all()
