"""What a project teaches the reader: small corrections to the last layer of each head."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from engine.arrays import Floats, Ints
from engine.lexicon.link import Roles, aligned
from engine.linking.reader.fitting import FittedHeads
from engine.linking.reader.reading import Reading, as_text, from_text
from engine.progress import Progress

_FRAME_PENALTY = 0.3
_ROLE_PENALTY = 20.0
_ROUNDS = 25


class Checked(NamedTuple):
    """The reading of a sentence or a sense, with the labels that a person gave it."""

    reading: Reading
    frame: str
    roles: Roles


@dataclass(frozen=True, eq=False)
class Taught:
    frames: Mapping[str, Floats] = field(default_factory=dict)
    """By frame: its product with a reading's ``sense`` is added to that frame's log odds."""
    elements: Mapping[str, Floats] = field(default_factory=dict)
    """Added to the vector of ``Frame.FE``; that of ``.FE`` is added to every FE of the name."""

    def frame_odds(self, fitted: FittedHeads, senses: Floats) -> Floats:
        """(n, frames) for (n, sense) ``senses``."""
        odds = np.zeros((len(senses), len(fitted.framenet.frames)), np.float32)
        if self.frames:
            columns = [fitted.framenet.positions[name] for name in self.frames]
            odds[:, columns] = senses @ np.stack(list(self.frames.values())).T
        return odds

    def element_vectors(self, fitted: FittedHeads) -> Floats:
        """(FEs, role)"""
        if not self.elements:
            return fitted.element_vectors
        sharing = _sharing(fitted.element_keys, list(self.elements))
        return fitted.element_vectors + sharing @ np.stack(list(self.elements.values()))

    def to_record(self) -> dict[str, Any]:
        return {part: {k: as_text(v) for k, v in own.items()} for part, own in vars(self).items()}

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Taught":
        return cls(
            **{part: {k: from_text(v) for k, v in own.items()} for part, own in record.items()}
        )


def teach(
    fitted: FittedHeads, sentences: Sequence[Checked], senses: Sequence[Checked], progress: Progress
) -> Taught:
    """Approved ``senses`` teach roles alone: the ranker learns their frames in its own way."""
    sentences = [each for each in sentences if each.frame in fitted.framenet]
    return Taught(
        _frames(fitted, sentences, progress), _elements(fitted, [*sentences, *senses], progress)
    )


def _frames(fitted: FittedHeads, checked: list[Checked], progress: Progress) -> dict[str, Floats]:
    if not checked:
        return {}
    labels = np.array([fitted.framenet.positions[each.frame] for each in checked])
    columns, rows = np.unique(labels), np.arange(len(checked))
    senses = np.stack([each.reading.sense for each in checked])
    known = fitted.evidence([each.reading.sentences for each in checked])

    def loss(changes: Floats) -> tuple[float, Floats]:
        progress.check()
        scores = known.copy()
        scores[:, columns] += senses @ changes.T
        logs = log_softmax(scores, axis=1)
        errors = np.exp(logs[:, columns]) - (labels[:, None] == columns)
        return -logs[rows, labels].sum(dtype=float), errors.T @ senses

    changes = _penalised(loss, (len(columns), senses.shape[1]), _FRAME_PENALTY)
    return {fitted.framenet.frames[at].name: row for at, row in zip(columns, changes, strict=True)}


def _elements(fitted: FittedHeads, checked: list[Checked], progress: Progress) -> dict[str, Floats]:
    places = {key: place for place, key in enumerate(fitted.element_keys)}
    arguments = [
        (reading.roles[case], places[frame, element], fitted.elements_of(frame))
        for reading, frame, roles in checked
        for case, element in aligned(roles).items()
        if case in reading.roles and (frame, element) in places
    ]
    if not arguments:
        return {}
    # A pair is an argument with one FE of its frame.
    vectors, chosen, offers = zip(*arguments, strict=True)
    offered: Ints = np.concatenate([np.arange(each.start, each.stop) for each in offers])
    owners = np.repeat(np.arange(len(offers)), [each.stop - each.start for each in offers])
    firsts, is_right = (
        np.searchsorted(owners, np.arange(len(offers))),
        offered == np.take(chosen, owners),
    )
    roles = np.stack(vectors)[owners]
    known = np.einsum("pr,pr->p", roles, fitted.element_vectors[offered])
    taught = (fitted.element_keys[place] for place in chosen)
    keys = sorted({key for frame, name in taught for key in (f"{frame}.{name}", f".{name}")})
    sharing = _sharing(fitted.element_keys, keys)[offered]

    def loss(changes: Floats) -> tuple[float, Floats]:
        progress.check()
        scores = known + np.einsum("pr,pr->p", roles, sharing @ changes)
        logs = scores - np.logaddexp.reduceat(scores, firsts)[owners]
        errors = np.exp(logs) - is_right
        return -logs[is_right].sum(dtype=float), sharing.T @ (errors[:, None] * roles)

    return dict(
        zip(keys, _penalised(loss, (len(keys), roles.shape[1]), _ROLE_PENALTY), strict=True)
    )


def _sharing(elements: list[tuple[str, str]], keys: list[str]) -> csr_array:
    """(FEs, keys): 1 where a correction applies."""
    columns = {key: column for column, key in enumerate(keys)}
    pairs = [
        (row, columns[key])
        for row, (frame, name) in enumerate(elements)
        for key in (f"{frame}.{name}", f".{name}")
        if key in columns
    ]
    cells = np.ones(len(pairs), np.float32), np.array(pairs, int).reshape(-1, 2).T
    return csr_array(cells, shape=(len(elements), len(keys)))


def _penalised(
    loss: Callable[[Floats], tuple[float, Floats]], shape: tuple[int, int], penalty: float
) -> Floats:
    def whole(flat: Floats) -> tuple[float, Floats]:
        value, gradient = loss(flat.reshape(shape).astype(np.float32))
        return value + penalty / 2 * float(flat @ flat), gradient.ravel() + penalty * flat

    start = np.zeros(shape[0] * shape[1])
    options = {"maxiter": _ROUNDS, "maxcor": 4, "ftol": 1e-4}
    found = minimize(whole, start, jac=True, method="L-BFGS-B", options=options)
    return np.asarray(found.x, np.float32).reshape(shape)
