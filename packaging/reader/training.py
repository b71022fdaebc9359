"""Fitting the two heads on frozen vectors, by Adam in NumPy."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from engine.arrays import Floats, Ints, unit_rows
from engine.lexicon.framenet import FrameNet
from engine.linking.reader.heads import Heads
from engine.vectors.quantised import Codes, quantise
from reader.material import Item

_INPUT_SCALE = np.float32(12)
_PART_RATE = 0.03


@dataclass(frozen=True)
class Recipe:
    sense: int = 512
    shrinkage: float = 2.0
    """Of the whitening: 0 evens out every direction, and more trusts the encoder's own scale."""
    sharpness: float = 20.0
    frame_epochs: int = 3
    frame_rate: float = 0.02
    frame_noise: float = 0.6
    """The length of the noise that is added to a unit vector, as another language adds its own."""
    hidden: int = 512
    role: int = 128
    role_epochs: int = 4
    role_rate: float = 0.002
    role_noise: float = 0.5
    dropout: float = 0.2
    smoothing: float = 0.05
    batch: int = 256


@dataclass(frozen=True)
class Material:
    items: list[Item]
    targets: Floats
    """(items, d)"""
    phrases: Floats
    """(arguments, d), item after item."""
    heads: Floats

    @classmethod
    def read(cls, shards: Sequence[tuple[list[Item], Path]]) -> "Material":
        def joined(name: str) -> Floats:
            parts = (unit_rows(np.load(path)[name].astype(np.float32)) for _, path in shards)
            return np.concatenate([part.astype(np.float16) for part in parts])

        items = [item for own, _ in shards for item in own]
        return cls(items, joined("targets").astype(np.float32), joined("phrases"), joined("heads"))


class Adam:
    """Changes the arrays in place; the rate falls in a straight line to nothing."""

    def __init__(self, arrays: list[Floats], rate: float, steps: int) -> None:
        self._arrays, self._rate, self._steps, self._done = arrays, rate, steps, 0
        self._moments = [(np.zeros_like(array), np.zeros_like(array)) for array in arrays]

    def step(self, gradients: list[Floats]) -> None:
        self._done += 1
        rate = self._rate * (1 - self._done / (self._steps + 1))
        rate *= (1 - 0.999**self._done) ** 0.5 / (1 - 0.9**self._done)
        for array, gradient, (mean, square) in zip(
            self._arrays, gradients, self._moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            array -= rate * mean / (np.sqrt(square) + 1e-4)


def train(material: Material, framenet: FrameNet, recipe: Recipe) -> Heads:
    frames = sorted({item.frame for item in material.items})
    positions = {name: position for position, name in enumerate(frames)}
    labels = np.array([positions[item.frame] for item in material.items])
    centre, whitening = fit_whitening(material, labels, recipe)
    senses = unit_rows((material.targets - centre) @ whitening)
    frame_head = fit_frames(material, senses, labels, recipe)
    units = place_units(material, senses, labels)
    role_head = fit_roles(material, senses, framenet, recipe)
    arrays = (centre, whitening, *frame_head, *units, *role_head[1:])
    return Heads(frames, role_head[0], *arrays)


def item_weights(items: list[Item]) -> Floats:
    """Case frames are of verbs, and running text shows how common each of their senses is."""
    verbs = np.array([item.unit.endswith(".v") for item in items])
    running = np.array([item.kind == "text" for item in items])
    return (np.where(verbs, 1, 0.3) * np.where(running, 2, 1)).astype(np.float32)


def fit_whitening(material: Material, labels: Ints, recipe: Recipe) -> tuple[Floats, Floats]:
    """Linear discriminants: the directions in which frames differ most, for their own spread."""
    weights = item_weights(material.items)
    centre = np.average(material.targets, axis=0, weights=weights).astype(np.float32)
    means = _means(material.targets - centre, labels, weights)
    within = (material.targets - centre - means[labels]) * np.sqrt(weights)[:, None]
    variances, directions = np.linalg.eigh((within.T @ within).astype(float))
    even = directions / np.sqrt(variances / variances.mean() + recipe.shrinkage)
    between = means @ even * np.bincount(labels, weights)[:, None] ** 0.25
    telling = np.linalg.eigh(between.T @ between)[1][:, ::-1][:, : recipe.sense]
    return centre, (even @ telling).astype(np.float32)


def fit_frames(
    material: Material, senses: Floats, labels: Ints, recipe: Recipe
) -> tuple[Floats, Floats]:
    """Each frame starts at the mean of its examples, which serves well one that has few."""
    weights, random = item_weights(material.items), np.random.default_rng(0)
    matrix = recipe.sharpness * unit_rows(_means(senses, labels, weights))
    biases = (0.5 * np.log(np.bincount(labels, weights))).astype(np.float32)
    batches = list(_batches(len(senses), recipe.frame_epochs, 2 * recipe.batch, random))
    adam = Adam([matrix, biases], recipe.frame_rate, len(batches))
    for rows in batches:
        inputs = unit_rows(_noisy(senses[rows], recipe.frame_noise, random))
        errors = softmax(inputs @ matrix.T + biases, axis=1) - recipe.smoothing / len(matrix)
        errors[np.arange(len(rows)), labels[rows]] -= 1 - recipe.smoothing
        errors *= weights[rows, None]
        adam.step([errors.T @ inputs, errors.sum(axis=0)])
    return matrix, biases


def place_units(material: Material, senses: Floats, labels: Ints) -> tuple[Codes, Floats, Ints]:
    """Each LU's mean vector and its log weight, and where each frame's LUs start."""
    keys = [(label, item.unit) for label, item in zip(labels.tolist(), material.items, strict=True)]
    places = {key: place for place, key in enumerate(sorted(set(keys)))}
    units, weights = np.array([places[key] for key in keys]), item_weights(material.items)
    starts = np.unique([label for label, _ in places], return_index=True)[1]
    return (
        quantise(_means(senses, units, weights)),
        0.5 * np.log(np.bincount(units, weights)),
        starts,
    )


def fit_roles(
    material: Material, senses: Floats, framenet: FrameNet, recipe: Recipe
) -> tuple[list[str], Floats, Floats, Floats, Floats]:
    """An FE's vector is its own, plus those of its name, its coreness and the FEs above it."""
    keys = [(frame.name, fe.name) for frame in framenet.frames for fe in frame.elements]
    places = {key: place for place, key in enumerate(keys)}
    named = [
        (row, places.get((item.frame, element), -1))
        for row, item in enumerate(material.items)
        for element in item.example.arguments
    ]
    verbs, labels = np.array(named).T
    widths = np.array([len(frame.elements) for frame in framenet.frames])
    starts, widths = np.repeat(np.cumsum(widths) - widths, widths), np.repeat(widths, widths)
    names, sharing = _sharing(framenet, places)
    random = np.random.default_rng(0)

    def drawn(scale: float, *shape: int) -> Floats:
        return scale * random.standard_normal(shape, np.float32)

    width = 2 * material.heads.shape[1] + senses.shape[1]
    first, biases = drawn(0.5, width, recipe.hidden), drawn(0, recipe.hidden)
    second = drawn(recipe.hidden**-0.5, recipe.hidden, recipe.role)
    parts, squares = (
        drawn(0.01, sharing.shape[1], recipe.role),
        np.ones(sharing.shape[1], np.float32),
    )
    usable = np.flatnonzero(labels >= 0)
    batches = list(_batches(len(usable), recipe.role_epochs, 2 * recipe.batch, random))
    scaled, centre = first / _INPUT_SCALE, _input_centre(material, senses)
    adam = Adam([scaled, biases, second], recipe.role_rate, len(batches))
    for rows in (usable[batch] for batch in batches):
        sources = material.phrases[rows], material.heads[rows], senses[verbs[rows]]
        inputs = _noisy(
            np.hstack(sources, dtype=np.float32) - centre, recipe.role_noise * 3**0.5, random
        )
        inputs *= _INPUT_SCALE
        kept = random.random((len(rows), recipe.hidden), np.float32) > recipe.dropout
        hidden = np.maximum(inputs @ scaled + biases, 0) * kept / np.float32(1 - recipe.dropout)
        roles = hidden @ second
        # A pair is an argument with one FE of its frame.
        sizes, gold = widths[labels[rows]], labels[rows]
        firsts, owners = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(rows)), sizes)
        offered = starts[gold][owners] + np.arange(len(owners)) - firsts[owners]
        distinct, columns = np.unique(offered, return_inverse=True)
        vectors = sharing[distinct] @ parts
        scores = np.einsum("pr,pr->p", roles[owners], vectors[columns])
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[owners])
        errors = odds / np.add.reduceat(odds, firsts)[owners] - recipe.smoothing / sizes[owners]
        errors -= (1 - recipe.smoothing) * (offered == gold[owners])
        by_pair = csr_array((errors.astype(np.float32), (owners, columns)))
        of_roles = by_pair @ vectors
        of_hidden = (of_roles @ second.T) * (hidden > 0) / np.float32(1 - recipe.dropout)
        adam.step([inputs.T @ of_hidden, of_hidden.sum(axis=0), hidden.T @ of_roles])
        # Adagrad for the parts, as a batch touches few of them.
        touched = np.unique(sharing[distinct].indices)
        of_parts = sharing[distinct][:, touched].T @ (by_pair.T @ roles)
        squares[touched] += (of_parts**2).mean(axis=1)
        parts[touched] -= _PART_RATE * of_parts / np.sqrt(squares[touched])[:, None]
    first = scaled * _INPUT_SCALE
    return names, first, biases - centre @ first, second, sharing @ parts


def _input_centre(material: Material, senses: Floats) -> Floats:
    sides = material.phrases, material.heads, senses
    return np.concatenate([side.mean(axis=0, dtype=np.float32) for side in sides])


def _sharing(framenet: FrameNet, places: dict[tuple[str, str], int]) -> tuple[list[str], csr_array]:
    """The heads' ``elements``, and (elements, parts): what each one's vector is the sum of."""
    above: dict[tuple[str, str], list[tuple[str, str]]] = {key: [] for key in places}
    for relation in framenet.relations:
        if relation.kind in ("Inheritance", "Using", "Perspective_on"):
            for parent, child in relation.elements:
                if (relation.child, child) in places and (relation.parent, parent) in places:
                    above[relation.child, child].append((relation.parent, parent))
    made_of: dict[str, dict[object, float]] = {}
    for frame in framenet.frames:
        for element in frame.elements:
            own: dict[object, float] = {element.name: 1, element.is_core: 1}
            level, weight = [(frame.name, element.name)], 1.0
            for _ in range(3):
                own = dict.fromkeys(level, weight / max(len(level), 1) ** 0.5) | own
                level, weight = [key for each in level for key in above[each]], 0.6 * weight
            made_of[f"{frame.name}.{element.name}"] = own
    for name in Counter(element for _, element in places):
        made_of[f".{name}"] = {name: 1, True: 0.5, False: 0.5}
    columns: dict[object, int] = {}
    cells = [
        (weight, row, columns.setdefault(part, len(columns)))
        for row, own in enumerate(made_of.values())
        for part, weight in own.items()
    ]
    weights, rows, parts = zip(*cells, strict=True)
    return list(made_of), csr_array((np.array(weights, np.float32), (rows, parts)))


def _means(rows: Floats, labels: Ints, weights: Floats) -> Floats:
    shares = weights / np.bincount(labels, weights)[labels].astype(np.float32)
    return csr_array((shares, (labels, np.arange(len(labels))))) @ rows


def _noisy(rows: Floats, length: float, random: np.random.Generator) -> Floats:
    uniform = random.random(rows.shape, np.float32) - 0.5
    return rows + uniform * (length * (12 / rows.shape[1]) ** 0.5)


def _batches(count: int, epochs: int, size: int, random: np.random.Generator) -> Iterator[Ints]:
    for _ in range(epochs):
        yield from np.array_split(random.permutation(count), -(-count // size))
