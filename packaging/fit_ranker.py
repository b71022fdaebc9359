"""Fit the weights that ship in ``resources/ranker.json``.

    python packaging/fit_ranker.py DATA/data

The folder's ``linking`` holds one folder a language, with ``case-frames.jsonl`` and ``gold.jsonl``;
the Latvian sentences are in its ``corpora``. It needs the ``ja`` extra and the encoder.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click

from engine.evaluation.folds import as_decisions
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.formats.files.atomic import replacing
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Shelf
from engine.lexicon.link import Decision
from engine.lexicon.settings import Settings
from engine.linking.assisted.calibration import Calibration
from engine.linking.assisted.learning import observe
from engine.linking.assisted.lessons import gather_lessons
from engine.linking.assisted.model import Start
from engine.linking.assisted.regression import Observations, calibrate, fit_weights
from engine.linking.assisted.weights import READ, Weights
from engine.linking.linker import Linker
from engine.progress import Progress
from framelink_gui.cli.options import OUTPUT_FILE
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.library.sources import STARTER_FILE, Sources
from framelink_gui.curation.ranking.linkers import ANY_LANGUAGE, RANKER_FILE, open_linker
from tests.benchmarks.gold_sentences import gold_sentences, with_sentences

USAGE_CARRIED_OVER = 0.3
"""Each team of annotators has habits of its own, so another language inherits only part."""


@dataclass(frozen=True)
class GoldSet:
    linker: Linker
    case_frames: list[CaseFrame]
    decisions: list[Decision]
    observations: list[Observations]


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--output", type=OUTPUT_FILE, default=RANKER_FILE)
def main(folder: Path, output: Path) -> None:
    with terminal_progress() as progress:
        sets = {each.name: load(each, progress) for each in sorted(folder.glob("linking/*"))}
        shipped: dict[str, Any] = {ANY_LANGUAGE: {"weights": pooled(sets.values()).to_record()}}
        for language, own in sets.items():
            unexposed = pooled(other for other in sets.values() if other is not own)
            shipped[language] = for_language(own, unexposed, progress)
    with replacing(output) as scratch:
        scratch.write_text(json.dumps(shipped, separators=(",", ":")) + "\n", encoding="utf-8")


def load(folder: Path, progress: Progress) -> GoldSet:
    case_frames = list(read_case_frames(folder / "case-frames.jsonl", folder.name))
    decisions = as_decisions(read_gold(folder / "gold.jsonl"))
    linker = open_linker(folder.name, Settings(), Sources(), progress).starting_from(Start())
    sentences = gold_sentences(folder.parent.parent, folder.name, case_frames)
    illustrated = with_sentences(case_frames, sentences)
    counted, shown = (
        gather_lessons(each, decisions, linker.framenet) for each in (case_frames, illustrated)
    )
    linker = linker.read([lesson.case_frame for lesson in (*counted, *shown)], progress)
    method = linker.fit(case_frames, progress=progress).assisted
    observations: list[Observations] = []
    for each in (method, replace(method, dictionary=Shelf())):
        by_sentences = observe(each, shown, progress)
        observations += (
            observe(each, counted, progress),
            by_sentences.take(by_sentences.kinds >= READ),
        )
        if not (by_sentences.kinds % READ).any():
            break  # there was no dictionary to leave out
    return GoldSet(linker, illustrated, decisions, observations)


def pooled(sets: Iterable[GoldSet]) -> Weights:
    """Weights for a language that is none of these."""
    linkers, observations = zip(*((each.linker, each.observations) for each in sets), strict=True)
    seen = Observations.joined([part for parts in observations for part in parts])
    names = list(linkers[0].inventory.frame_names)
    weights = fit_weights(Weights(), seen, names)
    without_habits = seen.scores(replace(weights, usage={}), names)
    return replace(
        weights,
        calibration=calibrate(Calibration(), seen, without_habits),
        usage={frame: USAGE_CARRIED_OVER * usage for frame, usage in weights.usage.items()},
        languages=tuple(linker.profile.language for linker in linkers),
    )


def for_language(own: GoldSet, unexposed: Weights, progress: Progress) -> dict[str, Any]:
    """The same fit as in each fold of ``evaluate --cross-validate``, on all the gold."""
    language, start = own.linker.profile.language, Start(unexposed)
    if language == "ja":
        # So that a handful of case frames is enough for a first project.
        starter = list(read_case_frames(STARTER_FILE, "ja"))
        model = own.linker.starting_from(start).fit(starter, progress=progress).assisted.model
        signature = {"signature": own.linker.inventory.signature}
        start = replace(start, language=model.language_record() | signature)
    fitted = own.linker.starting_from(start).fit(own.case_frames, own.decisions, progress=progress)
    weights = replace(fitted.assisted.model.weights, languages=(*unexposed.languages, language))
    return {
        "weights": weights.to_record(),
        "unexposed": unexposed.to_record(),
        "language": start.language,
    }


if __name__ == "__main__":
    main()
