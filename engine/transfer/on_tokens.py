"""The three methods on one set of features: an encoder's token vectors and shared categories.

The encoder already puts both languages in one space, so FRP's map starts as the identity, which
is direct transfer, and the pairs only correct it.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from engine.arrays import Floats
from engine.progress import SILENT, Progress
from engine.transfer.classifier import Classifier, commonest, fit_classifier, one_hot
from engine.transfer.experiment import ENGLISH, PENALTY, TARGET, Corpora, Experiment
from engine.transfer.instances import Description, Instance, features, labelled_instances
from engine.transfer.tokens import Reduction, TokenVectors
from engine.vectors.projection import fit_linear_map
from engine.vectors.quantised import Codes

_MAX_CATEGORIES = 500
_TOKEN_SCALE = 2.0
_RIDGES = (3.0, 10.0, 30.0, 100.0, 300.0, 1000.0)
_HELD_OUT = 0.2


class TokenExperiment(Experiment):
    def __init__(self, corpora: Corpora, tokens: TokenVectors, progress: Progress = SILENT) -> None:
        super().__init__(corpora, progress)
        self._tokens = tokens
        self._classifiers: dict[bool, Classifier] = {}

    def feature_projection(self, pairs: int) -> list[str]:
        """The classifier is linear, so only the map's effect on its scores has to be fitted."""
        classifier = self._english_classifier(relations=True)
        english, target, test = self._paired(pairs)
        shared = slice(len(classifier.weights))
        missing = (english - target[:, shared]) @ classifier.weights
        correction = fit_linear_map(target, missing, self._best_ridge(target, missing))
        scores = test[:, shared] @ classifier.weights + classifier.bias + correction(test)
        return [classifier.roles[best] for best in scores.argmax(axis=1)]

    def annotation_projection(self, pairs: int) -> list[str]:
        english, target, test = self._paired(pairs)
        projected = self._english_classifier(relations=True).predict(english)
        return fit_classifier(target, projected, PENALTY, self._progress).predict(test)

    def direct_transfer(self, *, relations: bool) -> list[str]:
        test = self._shared(self._test, self._test_codes, TARGET, relations)
        return self._english_classifier(relations).predict(test)

    def _best_ridge(self, inputs: Floats, outputs: Floats) -> float:
        """By the error on held-out pairs, which needs no role of the target language."""
        held = max(round(_HELD_OUT * len(inputs)), 1)

        def error(ridge: float) -> float:
            self._progress.check()
            fitted = fit_linear_map(inputs[held:], outputs[held:], ridge)
            return float(np.square(fitted(inputs[:held]) - outputs[:held]).sum())

        return min(_RIDGES, key=error)

    def _paired(self, count: int) -> tuple[Floats, Floats, Floats]:
        """The English halves, the target halves and the test instances.

        The last two also have the categories that are the target language's own.
        """
        english, target = self._first_pairs(count)
        codes = [self._codes([pair[side] for pair in self.pairs[:count]]) for side in (0, 1)]
        own = commonest(map(features, target), _MAX_CATEGORIES, least=3)

        def with_own(described: Sequence[Description], codes: Codes) -> Floats:
            categories = one_hot(map(features, described), own).toarray()
            return np.hstack([self._shared(described, codes, TARGET, True), categories])

        return (
            self._shared(english, codes[ENGLISH], ENGLISH, True),
            with_own(target, codes[TARGET]),
            with_own(self._test, self._test_codes),
        )

    def _english_classifier(self, relations: bool) -> Classifier:
        if relations not in self._classifiers:
            train = self._shared(self._train, self._train_codes, ENGLISH, relations)
            fitted = fit_classifier(train, self._roles, PENALTY, self._progress)
            self._classifiers[relations] = fitted
        return self._classifiers[relations]

    def _shared(
        self, described: Sequence[Description], codes: Codes, side: int, relations: bool
    ) -> Floats:
        """(instances, categories + axes), in columns that mean the same in both languages."""
        glossed = map(self._bridges[side].glossed, described)
        named = (features(instance, relations=relations) for instance in glossed)
        language = self._train_codes if side == ENGLISH else self._test_codes
        vectors = _TOKEN_SCALE * self._reduction(codes, language)
        return np.hstack([one_hot(named, self._columns).toarray(), vectors])

    def _codes(self, instances: Sequence[Instance]) -> Codes:
        return self._tokens(instances, self._progress)

    @cached_property
    def _train_codes(self) -> Codes:
        return self._codes(labelled_instances(self._corpora.train))

    @cached_property
    def _test_codes(self) -> Codes:
        return self._codes(labelled_instances(self._corpora.test))

    @cached_property
    def _reduction(self) -> Reduction:
        return Reduction.of(self._train_codes)

    @cached_property
    def _columns(self) -> dict[str, int]:
        return commonest(map(features, self._train), _MAX_CATEGORIES, least=3)
