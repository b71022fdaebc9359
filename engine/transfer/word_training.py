"""Monolingual word vectors from parsed text: positive PMI with contexts, reduced by SVD."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from engine.arrays import Floats, Ints, unit_rows
from engine.lexicon.role_trees import ROOT, Tree
from engine.progress import SILENT, Progress
from engine.transfer.instances import Language
from engine.vectors.word_vectors import WordVectors

DIMENSION = 64
_MAX_WORDS = 50_000
_POWER_STEPS = 3


def train_vectors(
    trees: Sequence[Tree], language: Language, progress: Progress = SILENT
) -> WordVectors:
    """Vectors for the words seen twice or more, from their neighbours in the text and the tree."""
    word_ids: dict[str, int] = {}
    relation_ids: dict[str, int] = {}
    words: list[int] = []
    relations: list[int] = []
    heads: list[int] = []
    for done, tree in enumerate(trees):
        progress.update("Training word vectors", done, len(trees))
        heads += [ROOT if head == ROOT else len(words) + head for head in tree.heads]
        words += [word_ids.setdefault(word, len(word_ids)) for word in language.words(tree)]
        relations += [relation_ids.setdefault(name, len(relation_ids)) for name in tree.relations]
    counts = _context_counts(np.array(words), np.array(relations), np.array(heads))
    progress.check()
    frequency = np.bincount(words)
    kept = np.argsort(-frequency, kind="stable")[: min(_MAX_WORDS, (frequency >= 2).sum())]
    counts = counts[kept]
    counts = counts[:, np.flatnonzero(counts.sum(0) >= 3)]
    names = list(word_ids)
    vectors = _leading_directions(_positive_pmi(counts), progress)
    return WordVectors("trained", [names[at] for at in kept], vectors)


def _context_counts(words: Ints, relations: Ints, heads: Ints) -> sparse.csr_array:
    """(words, contexts), from three arrays with an entry for each token of the corpus."""
    size, kinds = int(words.max()) + 1, int(relations.max()) + 1
    attached = heads != ROOT
    children, parents, arcs = words[attached], words[heads[attached]], relations[attached]
    blocks = [
        (words[1:], words[:-1], size),
        (words[:-1], words[1:], size),
        (children, parents * kinds + arcs, size * kinds),
        (parents, children * kinds + arcs, size * kinds),
    ]
    matrices = [
        sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=(size, width))
        for rows, columns, width in blocks
    ]
    return sparse.hstack(matrices, format="csr")


def _positive_pmi(counts: sparse.csr_array) -> sparse.csr_array:
    """With rows of length 1, so that frequent words do not take every dimension."""
    cells = counts.tocoo()
    contexts = counts.sum(0) ** 0.75
    expected = counts.sum(1)[cells.row] * contexts[cells.col] / (contexts.sum() or 1)
    values = np.maximum(np.log(cells.data / expected), 0)
    lengths = np.sqrt(np.bincount(cells.row, values**2, counts.shape[0])) + 1e-9
    scaled = (values / lengths[cells.row]).astype(np.float32)
    return sparse.csr_array((scaled, (cells.row, cells.col)), shape=counts.shape)


def _leading_directions(matrix: sparse.csr_array, progress: Progress) -> Floats:
    """(rows, DIMENSION) unit rows that span the top singular vectors, by power iteration."""
    basis = np.random.default_rng(0).normal(size=(matrix.shape[0], DIMENSION)).astype(np.float32)
    for _ in range(_POWER_STEPS):
        progress.check()
        basis = np.linalg.qr(matrix @ (matrix.T @ basis))[0]
    return unit_rows(np.pad(basis, ((0, 0), (0, DIMENSION - basis.shape[1]))))
