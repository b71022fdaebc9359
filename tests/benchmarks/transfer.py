"""The role-transfer table: python -m tests.benchmarks.transfer SHARED [--use-encoder]"""

import sys
import time
from pathlib import Path

from framelink_gui.curation.evaluation.transfer import TransferFiles, compare_methods

FRENCH = ("fr-up-dev.conllu.xz", "fr-up-test.conllu.xz")
POLISH = ("pl_trontonotes-gold.conllup.xz",)
SETTINGS = {
    "Polish, PUD": ("en_pud-ud-test", "pl_pud-ud-test", POLISH),
    "French, PUD": ("en_pud-ud-test", "fr_pud-ud-test", FRENCH),
    "French, Europarl": ("europarl25k.en.auto", "europarl25k.fr.auto", FRENCH),
}


def row(name, outcome):
    scores = [outcome.score, *outcome.by_file] if outcome.by_file[1:] else [outcome.score]
    pairs = f"{outcome.pairs:,}" if outcome.pairs else ""
    print(f"  {name:<22}{pairs:>7}" + "".join(f"{100 * s.accuracy:7.1f}" for s in scores))


def main(shared, *flags):
    tokens = "--use-encoder" in flags
    folder = Path(shared) / "data" / "transfer"
    for title, (english, target, tests) in SETTINGS.items():
        if tokens and "Europarl" in title:
            continue  # encoding its 50,000 sentences takes half an hour
        files = TransferFiles(
            folder / "en_ewt-rebuilt-train.conllu.xz",
            folder / f"{english}.conllu.xz",
            folder / f"{target}.conllu.xz",
            tuple(folder / name for name in tests),
            tokens=tokens,
        )
        start = time.process_time()
        result = compare_methods(files)
        print(
            f"{title}: {result.dt.score.instances:,} arguments, {result.pairs_found:,} pairs, "
            f"{time.process_time() - start:.0f} s of CPU. Accuracy on all files, then on each."
        )
        for outcome in result.frp:
            row("FRP", outcome)
        for outcome in result.ap:
            row("AP", outcome)
        row("DT", result.dt)
        row("DT without relations", result.dt_without_relations)
        row("Majority class", result.majority)
        row("Subject A0, else A1", result.subject_rule)
        sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
