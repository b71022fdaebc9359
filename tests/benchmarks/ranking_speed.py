"""Ranking speed with every vector cached, beside a loop over scipy's assignment solver.

    python -m tests.benchmarks.ranking_speed SHARED [CASE_FRAMES]

The plain loop takes one case frame at a time. The other shares the engine's batched candidate
extraction, so that only the alignment differs. Each contestant gives the five best frames with
their roles, as a project stores them.
"""

import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from engine.arrays import unit_rows
from engine.formats.case_frames.reading import read_case_frames
from engine.lexicon.settings import Settings
from engine.linking.elements import score_candidates
from engine.linking.method import Paper
from engine.linking.paper import distinct_verbs
from engine.progress import SILENT
from engine.vectors.cache import VectorCache
from engine.vectors.encoder_space import EncoderSpace
from engine.vectors.quantised import read_word_codes
from framelink_gui.curation.library.sources import UNIT_VECTORS, Sources
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.ranking.ranker import STORED_CANDIDATES
from framelink_gui.store.batches import batched
from tests.benchmarks import load

ROUNDS = 3
BATCH = 1024


def surveys(linker, case_frames):
    paper = Paper(linker.inventory, linker.profile, linker.space)
    for batch in batched(case_frames, BATCH):
        yield paper.survey(batch, linker.settings.candidates, SILENT)


def solve(table, frame, vectors, weights, has_subject, lambda_):
    """The best alignment sum, and each case's FE; a column past the FEs means unaligned."""
    start, width, cores = table.starts[frame], table.widths[frame], table.cores[frame]
    if has_subject and not cores:
        return -np.inf, np.full(len(vectors), width)
    scores = np.full((len(vectors), width + len(vectors)), lambda_)
    scores[:, :width] = vectors @ table.vectors[start : start + width].T
    scores *= weights[:, None]
    if has_subject:
        scores[0, cores:] = -np.inf
    rows, columns = linear_sum_assignment(scores, maximize=True)
    return scores[rows, columns].sum(), columns


def batched_extraction(linker, case_frames):
    """For each case frame: its candidates, their sims, and its cases as ``solve`` takes them."""
    for survey in surveys(linker, case_frames):
        for row, frames in enumerate(survey.candidates):
            own = slice(*survey.cases.starts[row : row + 2])
            cases = survey.sides[own], survey.weights[own], survey.cases.has_subject[row]
            yield frames, survey.gains[row], cases


def plain_extraction(linker, case_frames):
    """The same, by the paper's formulas, once for each verb and each case."""
    units, profile = linker.inventory.units, linker.profile
    words = linker.words(case_frames)
    vectors = dict(zip(words, linker.space.embed(words), strict=True))
    owners = np.repeat(np.arange(len(units.sizes)), units.sizes)
    among_best = np.arange(len(owners)) - units.starts[owners] < 3

    @cache
    def candidates(verb):
        cosines = (units.lemmas @ vectors[verb])[units.lemma_of]
        ordered = cosines[np.lexsort((-cosines, owners))]
        sims = np.bincount(owners, ordered * among_best, len(units.sizes)) / units.sizes.clip(1, 3)
        order = np.argsort(np.where(units.sizes, -sims, np.inf), kind="stable")
        return order[: linker.settings.candidates], sims.clip(0)

    for case_frame in case_frames:
        cases = profile.aligned_cases(case_frame)
        sums = [sum(n * vectors[w] for w, n in case_frame.cases[case].items()) for case in cases]
        means = unit_rows(np.array(sums, np.float32).reshape(-1, linker.space.dimension))
        weights = np.sqrt([case_frame.case_total(case) for case in cases])
        has_subject = profile.subject_among(cases) is not None
        yield *candidates(case_frame.predicate), (means, weights, has_subject)


def scipy_loop(linker, extracted):
    table, names = linker.inventory.all_elements, linker.inventory.frame_names
    rankings = []
    for frames, sims, cases in extracted:
        scored = []
        for frame in frames:
            total, columns = solve(table, frame, *cases, linker.settings.lambda_)
            scored.append((-sims[frame] * (total if len(columns) else 1), frame, columns))
        rankings.append(
            [
                (names[frame], -score, _elements(table, frame, columns))
                for score, frame, columns in sorted(scored)[:STORED_CANDIDATES]
            ]
        )
    return rankings


def _elements(table, frame, columns):
    offered = columns < table.widths[frame]
    return table.names[np.where(offered, table.starts[frame] + columns, -1)].tolist()


def bare_products(linker, case_frames):
    """A function that does only the products: verbs with LUs, cases with candidates' FEs."""
    verbs = linker.space.embed(distinct_verbs(case_frames)[0])
    prepared = [(s.sides, s.candidates[s.cases.owners]) for s in surveys(linker, case_frames)]

    def multiply():
        linker.inventory.units.lemmas @ verbs.T
        for cases, frames in prepared:
            score_candidates(linker.inventory.all_elements, cases, frames)

    return multiply


def compare(rankings, expected):
    pairs = [
        pair
        for ranking, own in zip(rankings, expected, strict=True)
        for pair in zip(ranking.candidates, own, strict=True)
    ]
    gap = max(abs(ours.score - score) / max(score, 1) for ours, (_, score, _) in pairs)
    frames = sum(ours.frame != frame for ours, (frame, _, _) in pairs)
    roles = sum(list(ours.roles.values()) != elements for ours, (_, _, elements) in pairs)
    assert gap < 1e-5, gap
    print(f"Of {len(pairs):,} candidates, scores differ by at most {gap:.0e} of their size;")
    print(f"ties fall the other way for {frames} frames and {roles} alignments.")


def cached_linker(case_frames, folder):
    linker, words = open_linker("ja", Settings(), Sources()), folder / "words.sqlite"
    load.fill_cache(words, linker, case_frames)
    shipped = read_word_codes(UNIT_VECTORS)
    space = EncoderSpace(
        linker.space.name, linker.space.dimension, shipped, VectorCache(words), None
    )
    return open_linker("ja", Settings(), Sources(), space=space)


def main(folder, shared, count=None):
    case_frames = list(read_case_frames(Path(shared, "data/linking/ja/case-frames.jsonl"), "ja"))
    case_frames = case_frames[:: len(case_frames) // int(count)] if count else case_frames
    assisted = cached_linker(case_frames, folder)
    paper = assisted.with_settings(Settings("paper"))
    assisted.rank(case_frames, 1)
    contestants = {
        "plain scipy loop": lambda: scipy_loop(paper, plain_extraction(paper, case_frames)),
        "scipy loop, batched extraction": lambda: scipy_loop(
            paper, batched_extraction(paper, case_frames)
        ),
        "paper": lambda: paper.rank(case_frames, STORED_CANDIDATES),
        "assisted": lambda: assisted.rank(case_frames, STORED_CANDIDATES),
        "bare products": bare_products(paper, case_frames),
    }
    compare(contestants["paper"](), contestants["plain scipy loop"]())
    best, least_cpu = dict.fromkeys(contestants, np.inf), dict.fromkeys(contestants, np.inf)
    for _ in range(ROUNDS):
        for name, run in contestants.items():
            start, cpu = time.perf_counter(), time.process_time()
            run()
            least_cpu[name] = min(least_cpu[name], time.process_time() - cpu)
            best[name] = min(best[name], time.perf_counter() - start)
    for name, seconds in best.items():
        rate, ratio = len(case_frames) / seconds, seconds / best["paper"]
        line = f"{name}: {rate:,.0f} case frames a second, {ratio:.2f} times paper's time"
        print(f"{line} ({least_cpu[name] / least_cpu['paper']:.2f} in CPU time)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
