"""FRP's map inside the reader: from a language's sense vectors to English ones, with no labels.

    python -m tests.benchmarks.reader_map DATA

A case frame's English half is the mean of its candidates' LU vectors, weighted by the ranker and
by nearness. The map is a ridge correction to the identity, fitted on four folds of verbs and
applied to the fifth. The ranker's weights saw no gold of the language.
"""

import sys
from pathlib import Path

import numpy as np

from engine.arrays import unit_rows
from engine.evaluation.folds import as_decisions, split_verbs
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.lexicon.settings import Settings
from engine.linking.assisted.lessons import gather_lessons
from engine.linking.reader.fitting import FLOOR
from engine.linking.reader.heads import shipped_heads
from engine.vectors.projection import fit_linear_map
from engine.vectors.quantised import restore
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker
from tests.benchmarks.gold_sentences import gold_sentences, with_sentences

RIDGE, SHARPNESS, READER_WEIGHT = 3.0, 22, 0.5
HEADS = shipped_heads()
COLUMNS = {frame: column for column, frame in enumerate(HEADS.frames)}


def table(rows, missing=0.0):
    """(rows, the heads' frames), from mappings by frame."""
    return np.array([[row.get(frame, missing) for frame in COLUMNS] for row in rows])


def english_halves(senses, chances):
    units = restore(HEADS.unit_codes)
    owners = np.repeat(np.arange(len(COLUMNS)), np.diff([*HEADS.unit_starts, len(units)]))
    near = np.exp(SHARPNESS * senses @ units.T + HEADS.unit_biases)
    within = near / np.add.reduceat(near, HEADS.unit_starts, axis=1)[:, owners]
    return unit_rows((within * chances[:, owners]) @ units)


def mapped(senses, english, verbs):
    moved = senses.copy()
    for held_out in split_verbs(verbs, 5):
        tested = np.isin(verbs, list(held_out))
        correction = fit_linear_map(senses[~tested], (english - senses)[~tested], RIDGE)
        moved[tested] += correction(senses[tested])
    return unit_rows(moved)


def measure(data, language):
    folder = data / "linking" / language
    case_frames = list(read_case_frames(folder / "case-frames.jsonl", language))
    case_frames = with_sentences(case_frames, gold_sentences(data, language, case_frames))
    gold, linker = read_gold(folder / "gold.jsonl"), open_linker(language, Settings(), Sources())
    lessons = gather_lessons(case_frames, as_decisions(gold), linker.framenet)
    tested = [lesson.case_frame for lesson in lessons]
    linker = linker.untrained().read(tested).fit(case_frames)
    candidates = [ranking.candidates for ranking in linker.rank(tested)]
    scores = table(({each.frame: each.score for each in own} for own in candidates), -np.inf)
    chances = table({each.frame: each.probability for each in own} for own in candidates)
    senses = np.stack([reading.sense for reading in linker.readings(tested)])
    moved = mapped(senses, english_halves(senses, chances), [each.predicate for each in tested])
    plain, projected = (np.log(HEADS.frame_chances(each) + FLOOR) for each in (senses, moved))
    votes = table(lesson.votes for lesson in lessons)
    for name, values in {
        "reader alone": plain,
        "reader alone, mapped": projected,
        "ranker": scores,
        "ranker, mapped": scores + READER_WEIGHT * (projected - plain),
    }.items():
        right = votes[np.arange(len(votes)), values.argmax(axis=1)].sum()
        print(f"{language}, {name}: {right / len(gold):.3f} at rank 1")


if __name__ == "__main__":
    for language in ("ja", "lv"):
        measure(Path(sys.argv[1], "data"), language)
