import gc
import json
import weakref
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.dictionary import WordList
from engine.lexicon.framenet import Frame, FrameElement, FrameNet, LexicalUnit
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.assisted.learning import learn
from engine.linking.assisted.lessons import gather_lessons
from engine.linking.assisted.model import Start
from engine.linking.assisted.weights import FEATURES, Weights
from engine.linking.reader.heads import read_heads, write_heads
from engine.linking.reader.labelling import Labeller
from engine.linking.reader.phrases import phrase_example
from engine.linking.reader.reader import as_case_frame
from engine.linking.reader.reading import Reading
from engine.linking.reader.teaching import Checked
from engine.linking.results import Candidate
from engine.progress import SILENT
from tests.engine.linking.reader.toy_reader import reader_for, reading_with
from tests.engine.linking.toy_world import linker_for, random_case_frames, random_framenet

ELEMENTS = tuple(FrameElement(name, "Core", {"noun": 5}) for name in ("Agent", "Item", "Tool"))
FRAMENET = FrameNet(
    "toy", tuple(Frame(f"Frame{n}", ELEMENTS, (LexicalUnit(f"verb{n}", "v"),)) for n in range(8))
)
READER = reader_for(FRAMENET)
# In a random space the other signals are noise, so they are turned down.
QUIET = [
    1 if signal in ("reader", "siblings", "alignment") else 0.1 for signal, *_ in FEATURES.values()
]
PLAIN = linker_for(FRAMENET, Settings()).starting_from(Start(Weights(Weights().features * QUIET)))
LINKER = reading_with(PLAIN, READER)
LABELLER = Labeller(LINKER.assisted)
RANKED = [Candidate("Frame1", 1, {"ga": "Agent"}, 0.6), Candidate("Frame2", 0, {}, 0.39)]


def sense(id_="切る:1", **fillers):
    return CaseFrame(id_, "切る", {case: {word: 9} for case, word in fillers.items()})


def sentence(**fillers):
    return phrase_example(PLAIN.profile, "切る", fillers)


def read(**fillers):
    return READER.read_sentences([sentence(**fillers)])


def first(linker, case_frame):
    return linker.rank([case_frame])[0].candidates[0]


def taught(case_frames=(), decisions=(), checked=()):
    lessons = gather_lessons(case_frames, decisions, FRAMENET)
    model = learn(LINKER.assisted, case_frames, lessons, (), SILENT, checked)
    stored = LINKER.assisted.model.with_record(json.loads(json.dumps(model.to_record())))
    return replace(LINKER, fitted=lambda: replace(LINKER.assisted, model=stored))


@pytest.mark.parametrize("frame", ["Frame2", "Frame5"])
@pytest.mark.parametrize("roles", [{"ga": "Agent", "de": "Tool"}, {"ga": "Tool", "de": "Item"}])
def test_a_reading_decides_the_frame_and_the_roles(frame, roles):
    case_frame = sense(wo=frame, **roles)
    found = first(LINKER, case_frame)
    assert found.frame == frame
    assert roles.items() <= LINKER.explain(case_frame).candidate(frame, 0).roles.items()
    assert LINKER.explain(case_frame).evidence(frame, 0.5).shares["reader"] > 2


def test_sentences_outweigh_phrases():
    examples = tuple(sentence(wo="Frame6", ga=f"noun{n}") for n in range(5))
    assert first(LINKER, replace(sense(wo="Frame2"), examples=examples)).frame == "Frame6"


@settings(max_examples=10)
@given(st.integers(0, 2**32 - 1).map(np.random.default_rng), st.sampled_from(["core", "all"]))
def test_in_a_batch_that_is_partly_read_each_ranks_as_it_does_alone(random, elements):
    framenet, case_frames = random_framenet(random), random_case_frames(random, 14)
    plain = linker_for(framenet, Settings(elements=elements, candidates=4))
    linker = reading_with(plain, reader_for(framenet), case_frames[::2].__contains__)
    for at, ranking in enumerate(linker.rank(case_frames)[:4]):
        alone = (plain if at % 2 else linker).explain(case_frames[at])
        for candidate in ranking.candidates:
            score = pytest.approx(candidate.score, abs=1e-3)
            assert sum(alone.evidence(candidate.frame, 0.5).shares.values()) == score


def test_the_matrix_has_the_readers_view_once_it_is_read():
    case_frame = sense(ga="Agent", de="Tool")
    views = LINKER.explain(case_frame).matrix("Frame0").views
    assert views["reader"].sum(axis=1) == pytest.approx(1)
    assert (
        views["reader"].argmax(axis=1).tolist()
        == views["combined"].argmax(axis=1).tolist()
        == [0, 2]
    )
    assert "reader" not in PLAIN.explain(case_frame).matrix("Frame0").views


def test_a_frame_that_the_heads_never_saw_takes_after_its_like():
    elements = (FrameElement("Novelty", "Core"), *ELEMENTS)
    renamed = replace(FRAMENET["Frame3"], name="Frame3_split", elements=elements)
    release = FrameNet("other", (*FRAMENET.frames[:4], renamed, *FRAMENET.frames[4:]))
    explanation = reading_with(linker_for(release, Settings()), READER).explain(
        sense(wo="Frame3", ga="Agent", de="Tool")
    )
    shares = {f: explanation.evidence(f, 0.5).shares["reader"] for f in release.positions}
    assert shares["Frame3_split"] > shares["Frame3"] - 0.5 > shares["Frame0"] + 2
    assert explanation.candidate("Frame3_split", 0.5).roles["de"] == "Tool"


def test_an_approval_counts_for_a_sibling_that_reads_alike():
    approved = sense(wo="noun1")
    linker = taught([approved], [Decision(approved.id, Verdict.APPROVED, "Frame4")])

    def share(sibling):
        return linker.explain(sibling).evidence("Frame4", 0.5).shares["siblings"]

    assert share(sense("切る:2", wo="noun1", de="noun2")) > 0.8
    assert share(sense("切る:2", wo="noun2")) < 0.01


def test_confirmed_sentences_teach_frames_and_roles():
    [reading], case_frame = read(wo="noun1", de="noun2"), sense(wo="noun1", de="noun2")
    [before] = LABELLER.propose([reading], [])
    frame = min(set(FRAMENET.positions) - {before.frame, first(LINKER, case_frame).frame})
    element = min({"Agent", "Item", "Tool"} - {*before.roles.values()})
    linker = taught(checked=[Checked(reading, frame, {"de": element})] * 20)
    [after] = Labeller(linker.assisted).propose([reading], [])
    assert (after.frame, after.roles["de"]) == (frame, element)
    assert linker.explain(case_frame).evidence(frame, 0.5).shares["confirmed sentences"] > 1


def test_approved_roles_teach_the_reader():
    approved = [sense(f"切る:{n}", de="noun2") for n in range(3)]
    before = LINKER.explain(approved[0]).matrix("Frame0").views["reader"][0]
    roles = {"de": ELEMENTS[before.argmin()].name}
    linker = taught(approved, [Decision(e.id, Verdict.APPROVED, "Frame1", roles) for e in approved])
    after = linker.explain(approved[0]).matrix("Frame0").views["reader"][0]
    assert after[before.argmin()] > 1.5 * before.min()


def test_a_sentence_has_its_own_frame_and_roles():
    [labelled] = LABELLER.propose(read(wo="Frame2", ga="Tool"), RANKED)
    assert (labelled.frame, labelled.roles["ga"]) == ("Frame2", "Tool")
    assert LABELLER.propose([], RANKED) == []
    assert LABELLER.roles(*read(ga="Tool"), "Own_frame", {"ga": "Cook"}) == {"ga": "Cook"}


def test_a_sentence_counts_for_less_against_a_ranking_that_knew_the_glosses():
    labeller = Labeller(replace(LINKER.assisted, dictionary=WordList([("切る", "cut")])))
    glossed, bare = (
        labeller.of_verb(verb).chances(read(wo="Frame2"), RANKED)[0, 2] for verb in ("切る", "斬る")
    )
    assert 0.39 < glossed < bare


def test_a_sure_reading_doubts_a_link_though_its_frame_was_no_candidate():
    agreeing, straying = LABELLER.doubts([*read(wo="Frame1"), *read(wo="Frame7")], RANKED, "Frame1")
    assert agreeing is None
    assert straying.frame == "Frame7"


def test_the_nearest_example_comes_first():
    [reading] = READER.read([sense(wo="slice")], PLAIN.profile)
    examples = [Example(f"We {verb} it.", (3, 3 + len(verb))) for verb in ("eat", "slice", "buy")]
    assert READER.nearest(reading, examples)[0] == (examples[1], pytest.approx(1, abs=1e-3))
    assert READER.nearest(reading, []) == []


@pytest.mark.parametrize(
    "case_frame", [sense(), sense(wo="Frame1", kara="駅"), as_case_frame(sentence(wo="Frame1"))]
)
def test_readings_and_heads_survive_being_stored(case_frame, tmp_path):
    [reading] = READER.read([case_frame], PLAIN.profile)
    assert Reading.from_bytes(reading.to_bytes()).sense == pytest.approx(reading.sense, abs=1e-6)
    write_heads(tmp_path / "heads.npz", READER.heads)
    chances = read_heads(tmp_path / "heads.npz").frame_chances(reading.sense[None])[0]
    for opinion in (reading.phrases, reading.sentences):
        assert opinion.chances == pytest.approx(chances[opinion.frames], abs=0.04)


def test_a_hint_lifts_a_frame_that_was_no_candidate():
    few, case_frame = PLAIN.with_settings(Settings(candidates=2)), sense(wo="noun1")
    listed = {each.frame for each in few.rank([case_frame])[0].candidates}
    frame = next(c.frame for c in PLAIN.rank([case_frame])[0].candidates if c.frame not in listed)
    hinted = few.with_hints({"切る": frozenset({frame, "Unknown"})})
    assert first(hinted, case_frame).frame == frame
    assert hinted.explain(case_frame).evidence(frame, 0.5).shares["lexicon"] > 1


def test_a_model_of_the_first_release_is_still_used():
    record = json.loads(PLAIN.model_json())
    features = record["weights"]["features"].items()
    record["weights"]["features"] = {name: [2, 2] for name, _ in features if "read" not in name}
    record["approved"] = {"切る": {"切る:2": "Frame1"}}
    del record["taught"]
    linker = PLAIN.with_model(json.dumps(record))
    assert linker.assisted.model.weights.features[0, 0] == 2
    assert (linker.assisted.model.weights.features[2:] == PLAIN.start.weights.features[2:]).all()
    assert linker.explain(sense(wo="noun1")).evidence("Frame1", 0.5).shares["siblings"] > 0


def test_a_linker_that_has_read_is_freed_without_the_garbage_collector():
    linker = reading_with(PLAIN, READER)
    linker.rank([sense(ga="cook", wo="meat")])
    ranker = weakref.ref(linker.assisted)
    gc.disable()
    try:
        del linker
        assert ranker() is None
    finally:
        gc.enable()
