"""What an earlier lexicon gains at rank 1, with half of the Latvian gold's pairs as that lexicon.

python -m tests.benchmarks.lexicon ../shared [--draws 3]

The weights have seen no Latvian gold. A half is drawn in two ways: any pairs, so that a verb's
commonest frame may be missing, and all the pairs of half of the verbs.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean

from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.lexicon.settings import Settings
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.ranking.linkers import open_linker


def half_of_the_pairs(pairs, chance):
    return chance.sample(pairs, len(pairs) // 2)


def half_of_the_verbs(pairs, chance):
    verbs = sorted({verb for verb, _ in pairs})
    chosen = set(chance.sample(verbs, len(verbs) // 2))
    return [pair for pair in pairs if pair[0] in chosen]


def first_frames(linker, case_frames):
    return {each.case_frame: each.candidates[0].frame for each in linker.rank(case_frames, 1)}


def recall(first, gold, ids):
    """Over occurrences. Each verb has one case frame here."""
    return mean(frame == first[id] for id in ids for frame in gold[id])


def main(shared, draws):
    folder, gold = shared / "data/linking/lv", defaultdict(list)
    for link in read_gold(folder / "gold.jsonl"):
        gold[link.case_frame].append(link.frame)
    everything = list(read_case_frames(folder / "case-frames.jsonl", "lv"))
    tested = [each for each in everything if each.id in gold]
    linker = open_linker("lv", Settings(), Sources()).untrained().fit(everything)
    verb_of = {each.id: linker.profile.standard_spelling(each.predicate) for each in tested}
    pairs = sorted({(verb_of[id], frame) for id in gold for frame in gold[id]})
    plain = first_frames(linker, tested)
    print(f"{len(pairs):,} pairs of {len(tested)} verbs")
    print("Lexicon | verbs in it: number, before, after | the others: number, before, after")
    for draw in (half_of_the_pairs, half_of_the_verbs):
        runs = []
        for seed in range(draws):
            hints = defaultdict(frozenset)
            for verb, frame in draw(pairs, random.Random(seed)):
                hints[verb] |= {frame}
            hinted = first_frames(linker.with_hints(dict(hints)), tested)
            groups = (
                [id for id in gold if (verb_of[id] in hints) == side] for side in (True, False)
            )
            runs.append(
                [
                    x
                    for ids in groups
                    for x in (len(ids), recall(plain, gold, ids), recall(hinted, gold, ids))
                ]
            )
        print(draw.__name__, *(f"{mean(each):.3g}" for each in zip(*runs, strict=True)), sep=" | ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--draws", type=int, default=3)
    main(**vars(parser.parse_args()))
