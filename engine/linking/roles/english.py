"""FRP's English side: what FrameNet's fillers and valence counts say about each FE."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Bools, Floats, Ints, unit_rows
from engine.lexicon.framenet import FrameElement, FrameNet
from engine.lexicon.realisations import VERB_REALISATIONS

# Case frames describe active verbs, so a passive counts as the active that it stands for.
_AS_ACTIVE = {"passive subject": "object", "passive by": "subject"}
_NOUN_AS_VERB = {"n:possessive": "subject", "n:of": "object"}
REALISATIONS = tuple(name for name in VERB_REALISATIONS if name not in (*_AS_ACTIVE, "omitted"))
SUBJECT, OBJECT = REALISATIONS.index("subject"), REALISATIONS.index("object")
CLAUSE = REALISATIONS.index("clause")

_LENDING_RELATIONS = ("Inheritance", "Using", "Subframe")
_RELATIVE_WEIGHT = 0.5
_NON_VERB_WEIGHT = 0.1
_BORROWED_VALENCES = 30
_BORROWED_FILLERS = 3
_WHITENING = 0.25
_AXES = 128
_KINDS = 60


@dataclass(frozen=True, eq=False)
class EnglishRoles:
    """Rows are FEs, frame after frame."""

    starts: Ints
    """(frames + 1,): each frame's first FE."""
    names: list[str]
    is_core: Bools
    has_fillers: Bools
    joint: Floats
    """(FEs, realisations): P(FE, realisation | frame)."""
    classifier: Floats
    """(FEs, realisations): P(FE | realisation, frame)."""
    centre: Floats
    """(d,): the mean FE vector."""
    axes: Floats
    """(d, axes): the directions in which FEs differ most, partly whitened."""
    fillers: Floats
    """(FEs, axes): each FE's own or borrowed fillers, as unit rows."""
    namesakes: Floats
    """(FEs, axes): the fillers of all FEs with its name, as unit rows."""
    kind_names: list[str]
    """The FE names that most frames share, such as Agent, Time and Goal."""
    kinds: Floats
    """(FEs, kinds): 1 where the FE has that name."""

    @cached_property
    def realisation_shares(self) -> Floats:
        """(realisations,): how common each is in an average frame."""
        return self.joint.sum(axis=0) / self.joint.sum()

    @cached_property
    def kind_shares(self) -> Floats:
        """(kinds,): how common each is in an average frame."""
        return self.joint.sum(axis=1) @ self.kinds / self.joint.sum()


def describe_english(framenet: FrameNet, vectors: Floats) -> EnglishRoles:
    """Train on a FrameNet and its (FEs, d) mean filler ``vectors``."""
    elements = [element for frame in framenet.frames for element in frame.elements]
    widths = [len(frame.elements) for frame in framenet.frames]
    frames = np.repeat(np.arange(len(widths)), widths)
    names = [element.name for element in elements]
    distinct, name_of = np.unique(names, return_inverse=True)
    is_core = np.array([element.is_core for element in elements], bool)
    relatives = _relatives(framenet)
    joint = _joint(_valences(elements), frames, 2 * name_of + is_core, is_core, relatives)

    has_fillers = np.count_nonzero(vectors, axis=1) > 0
    counts = np.array([sum(element.fillers.values()) for element in elements]) * has_fillers
    trust = (counts / (counts + _BORROWED_FILLERS)).astype(np.float32)[:, None]
    centre, axes = _principal_axes(vectors[has_fillers], trust[has_fillers])
    own = (vectors @ axes - centre @ axes) * trust
    namesakes = _pooled(own, name_of) / (_pooled(trust, name_of) + 0.5)
    borrowed = (namesakes + relatives @ own) / (1 + relatives @ trust)

    commonest = np.argsort(-np.bincount(name_of, has_fillers), kind="stable")[:_KINDS]
    return EnglishRoles(
        starts=np.cumsum([0, *widths]),
        names=names,
        is_core=is_core,
        has_fillers=has_fillers,
        joint=joint,
        classifier=joint / (_pooled(joint, frames) + 1e-3),
        centre=centre,
        axes=axes,
        fillers=unit_rows(own + borrowed * (1 - trust)),
        namesakes=unit_rows(namesakes),
        kind_names=distinct[commonest].tolist(),
        kinds=(name_of[:, None] == commonest).astype(np.float32),
    )


def _valences(elements: list[FrameElement]) -> Floats:
    """(FEs, realisations) counts. Dependants of nouns and adjectives count a little."""
    columns = {name: column for column, name in enumerate(REALISATIONS)}
    counts = np.zeros((len(elements), len(columns)))
    for row, element in enumerate(elements):
        for key, count in element.valences.items():
            pos, _, name = key.rpartition(":")
            name = _NOUN_AS_VERB.get(key) or _AS_ACTIVE.get(name, name)
            if name in columns:
                counts[row, columns[name]] += count * _NON_VERB_WEIGHT if pos else count
    return counts


def _joint(
    counts: Floats, frames: Ints, namesakes: Ints, is_core: Bools, relatives: csr_array
) -> Floats:
    """Each frame's counts as shares, smoothed toward those of related and like-named FEs."""
    totals = _pooled(counts.sum(axis=1, keepdims=True), frames)
    trust = totals / (totals + 2 * _BORROWED_VALENCES)
    own = counts / (totals + 2 * _BORROWED_VALENCES)
    coreness = is_core.astype(int)
    typical = _pooled(own, coreness) / (_pooled(trust, coreness) + 0.5)
    named = (_pooled(own, namesakes) + 0.5 * typical) / (_pooled(trust, namesakes) + 0.5)
    lent = relatives @ (own + named * (1 - trust))
    borrowed = (named + lent) / (1 + relatives.sum(axis=1)[:, None])
    joint = (counts + _BORROWED_VALENCES * borrowed) / (totals + _BORROWED_VALENCES)
    return (joint + 1e-6).astype(np.float32)


def _relatives(framenet: FrameNet) -> csr_array:
    """(FEs, FEs): the weight of each FE's counterparts in its frame's parents and children."""
    keys = [(frame.name, element.name) for frame in framenet.frames for element in frame.elements]
    rows = {key: row for row, key in enumerate(keys)}
    pairs = [
        (rows[relation.parent, above], rows[relation.child, below])
        for relation in framenet.relations
        if relation.kind in _LENDING_RELATIONS
        for above, below in relation.elements
        if (relation.parent, above) in rows and (relation.child, below) in rows
    ]
    weights = np.full(len(pairs), _RELATIVE_WEIGHT, np.float32)
    downward = csr_array((weights, np.array(pairs, int).reshape(-1, 2).T), shape=(len(keys),) * 2)
    return downward + downward.T


def _principal_axes(vectors: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The centre and the axes of (rows, d) ``vectors`` with (rows, 1) ``weights``."""
    centre = vectors.sum(axis=0) / max(len(vectors), 1)
    centred = (vectors - centre) * weights
    variances, directions = np.linalg.eigh((centred.T @ centred).astype(np.float64))
    axes = directions * (variances / (variances.mean() + 1e-9) + 1) ** -_WHITENING
    return centre.astype(np.float32), axes[:, ::-1][:, :_AXES].astype(np.float32)


def _pooled(rows: Floats, groups: Ints) -> Floats:
    """For each row, the sum of all the rows in its group."""
    members = csr_array((np.ones(len(groups), np.float32), (groups, np.arange(len(groups)))))
    return (members @ rows)[groups]
