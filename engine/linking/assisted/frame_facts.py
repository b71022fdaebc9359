"""What English FrameNet says about each frame, in the forms that the ranker's signals need."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints, unit_rows
from engine.lexicon.framenet import FrameNet, LexicalUnit
from engine.linking.roles.english import OBJECT, SUBJECT, EnglishRoles
from engine.linking.similarity import UnitTable
from engine.vectors.space import FrameVectors

_AXES = 384
_NON_VERB_WEIGHT = 0.2
_NAME_WEIGHT = 0.35


@dataclass(frozen=True, eq=False)
class FrameFacts:
    sense_shares: Floats
    """(LUs,): P(frame | lemma and part of speech)."""
    centre: Floats
    """(d,): the mean English verb."""
    axes: Floats
    """(d, axes): shrinks the directions in which the LUs of one frame differ among themselves."""
    prototypes: Floats
    """(frames, axes): each frame's LUs and name, as a unit row."""
    lemmas: Floats
    """(lemmas, axes): unit rows."""
    evoked: csr_array
    """(frames, lemmas): how often a lemma is met evoking a frame."""
    parents: csr_array
    """(frames, frames): each row spreads 1 over the frames above it, by any relation."""
    in_running_text: Floats
    """(frames,): log count of its verbs' uses."""
    verbs: Floats
    """(frames,): log count of its verb LUs."""
    in_any_running_text: Floats
    """(frames,): log count of the uses of all its LUs."""
    subjects: Floats
    """(frames, role axes): the fillers of its subjects."""
    others: Floats
    """(frames, role axes): the fillers of its other arguments."""
    realisations: Floats
    """(frames, realisations): the square root of each one's share."""

    def project(self, vectors: Floats, centre: Floats) -> Floats:
        """(rows, axes) unit rows for (rows, d) ``vectors`` of a language with that ``centre``."""
        return _project(vectors, centre, self.axes)

    @cached_property
    def children(self) -> Floats:
        """(frames,): log count of the frames below it. Annotators lean toward general frames."""
        return np.log1p(
            np.bincount(self.parents.indices, minlength=len(self.verbs)), dtype=np.float32
        )

    @cached_property
    def transitivity(self) -> Floats:
        """(frames,): objects for each subject, at most 1."""
        squares = self.realisations**2
        return np.minimum(squares[:, OBJECT] / squares[:, SUBJECT], 1)


def gather_facts(
    framenet: FrameNet, vectors: FrameVectors, table: UnitTable, roles: EnglishRoles
) -> FrameFacts:
    units = [unit for frame in framenet.frames for unit in frame.units]
    frames = len(framenet.frames)
    owners = np.repeat(np.arange(frames), table.sizes)
    is_verb = np.array([unit.pos == "v" for unit in units], bool)
    uses = np.array([unit.running_text for unit in units], float)
    shares, word_uses = _sense_shares(units, uses)
    verb_weights = np.where(is_verb, 1, _NON_VERB_WEIGHT)

    centre = np.average(vectors.units, axis=0, weights=is_verb + 1e-6).astype(np.float32)
    axes = _whitening(vectors.units, owners, verb_weights, frames)
    lemmas = _project(table.lemmas, centre, axes)

    def by_lemma(weights: Floats) -> csr_array:
        cells = weights.astype(np.float32), (owners, table.lemma_of)
        return csr_array(cells, shape=(frames, len(lemmas)))

    members = unit_rows(by_lemma(verb_weights * shares**0.5 * (1 + uses) ** 0.25) @ lemmas)
    names = _project(vectors.names, vectors.names.mean(axis=0), axes)
    element_owners = np.repeat(np.arange(frames), np.diff(roles.starts))

    def by_frame(rows: Floats) -> Floats:
        return _sums(rows, element_owners, frames)

    realisations = by_frame(roles.joint) + 1e-9
    not_subject = roles.joint.sum(axis=1) - roles.joint[:, SUBJECT]
    return FrameFacts(
        sense_shares=shares,
        centre=centre,
        axes=axes,
        prototypes=unit_rows(members + _NAME_WEIGHT * names),
        lemmas=lemmas,
        evoked=by_lemma(verb_weights * shares * (1 + word_uses) ** 0.3),
        parents=_parents(framenet),
        in_running_text=np.log1p(np.bincount(owners, uses * is_verb, frames), dtype=np.float32),
        verbs=np.log1p(np.bincount(owners, is_verb, frames), dtype=np.float32),
        in_any_running_text=np.log1p(np.bincount(owners, uses, frames), dtype=np.float32),
        subjects=unit_rows(by_frame(roles.fillers * roles.classifier[:, SUBJECT, None])),
        others=unit_rows(by_frame(roles.fillers * not_subject[:, None])),
        realisations=np.sqrt(realisations / realisations.sum(axis=1, keepdims=True)),
    )


def _project(vectors: Floats, centre: Floats, axes: Floats) -> Floats:
    return unit_rows((vectors @ axes - centre @ axes) * vectors.any(axis=1, keepdims=True))


def _sense_shares(units: list[LexicalUnit], uses: Floats) -> tuple[Floats, Floats]:
    """(LUs,) each: its share of its word's senses, and that word's uses in running text."""
    words = np.unique([unit.name for unit in units], return_inverse=True)[1]
    # Lexicographers chose how many examples to annotate, so those counts say less.
    weights = 0.5 + uses + 0.3 * np.sqrt([unit.annotations for unit in units])
    word_uses = np.bincount(words, uses).astype(float)
    return weights / np.bincount(words, weights)[words], word_uses[words]


def _whitening(vectors: Floats, owners: Ints, weights: Floats, frames: int) -> Floats:
    column = weights.astype(np.float32)[:, None]
    means = _sums(vectors * column, owners, frames)[owners] / _sums(column, owners, frames)[owners]
    within = (vectors - means) * np.sqrt(column)
    variances, directions = np.linalg.eigh((within.T @ within).astype(np.float64))
    axes = directions / np.sqrt(variances / (variances.mean() + 1e-12) + 1)
    return axes[:, ::-1][:, :_AXES].astype(np.float32)


def _sums(rows: Floats, owners: Ints, frames: int) -> Floats:
    cells = np.ones(len(owners), np.float32), (owners, np.arange(len(owners)))
    return csr_array(cells, shape=(frames, len(owners))) @ rows


def _parents(framenet: FrameNet) -> csr_array:
    positions = framenet.positions
    pairs = {
        (positions[relation.child], positions[relation.parent])
        for relation in framenet.relations
        if relation.kind not in ("Precedes", "ReFraming_Mapping", "Metaphor")
    }
    children, parents = np.array(sorted(pairs), int).reshape(-1, 2).T
    shares = (1 / np.bincount(children)[children]).astype(np.float32)
    return csr_array((shares, (children, parents)), shape=(len(positions),) * 2)
