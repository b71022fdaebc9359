"""Labelling a target language's arguments with what was learnt from English, in three ways."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.errors import FrameLinkError
from engine.lexicon.role_trees import Alignment, Tree, TreePair
from engine.progress import SILENT, Progress
from engine.transfer.classifier import Classifier, commonest, fit_classifier, one_hot
from engine.transfer.direct import Bridge, build_bridges
from engine.transfer.instances import (
    Description,
    Instance,
    labelled_instances,
    shared_layers,
)
from engine.transfer.pairing import pair_instances
from engine.transfer.representation import Representation, build_representation
from engine.transfer.word_training import train_vectors
from engine.vectors.projection import fit_linear_map
from engine.vectors.word_vectors import WordVectors

RIDGE = 5.0
PENALTY = 5.0
_MAX_SHARED_FEATURES = 20_000
ENGLISH, TARGET = 0, 1


@dataclass(frozen=True)
class Corpora:
    train: Sequence[Tree]
    parallel: Sequence[TreePair]
    alignments: Sequence[Alignment]
    test: Sequence[Tree]
    """The arguments to label. Their roles are never read."""
    english_vectors: WordVectors | None = None
    target_vectors: WordVectors | None = None


class Experiment:
    """Each method returns a role for every test argument. Shared steps are computed once."""

    def __init__(self, corpora: Corpora, progress: Progress = SILENT) -> None:
        self._corpora, self._progress = corpora, progress
        english = [pair[ENGLISH] for pair in corpora.parallel]
        target = [pair[TARGET] for pair in corpora.parallel]
        self._texts = [*corpora.train, *english], [*corpora.test, *target]
        self._languages = shared_layers(corpora.train, english), shared_layers(corpora.test, target)
        train = labelled_instances(corpora.train)
        self._roles = [instance.argument.role for instance in train]
        self._train = self._describe(train, ENGLISH)
        self._test = self._describe(labelled_instances(corpora.test), TARGET)
        self._described_pairs: tuple[list[Description], list[Description]] = [], []

    @cached_property
    def pairs(self) -> list[tuple[Instance, Instance]]:
        """Every paired instance, in a fixed random order; a method takes the first so many."""
        pairs = pair_instances(self._corpora.parallel, self._corpora.alignments, self._progress)
        if not pairs:
            raise FrameLinkError(
                "the parallel corpus gives no pair of aligned verbs with aligned arguments; "
                "it must hold parsed, tagged sentences and their translations"
            )
        random.Random(0).shuffle(pairs)
        return pairs

    def feature_projection(self, pairs: int) -> list[str]:
        """FRP: map the target representation to the English one, and classify there."""
        english, target = self._first_pairs(pairs)
        represent = build_representation(target, self._target_vectors)
        to_english = fit_linear_map(
            represent(target, self._progress), self._english(english, self._progress), RIDGE
        )
        return self._classifier.predict(to_english(represent(self._test, self._progress)))

    def annotation_projection(self, pairs: int) -> list[str]:
        """AP: label the English halves, and train a target classifier on those labels."""
        english, target = self._first_pairs(pairs)
        projected = self._classifier.predict(self._english(english, self._progress))
        represent = build_representation(target, self._target_vectors)
        classifier = fit_classifier(
            represent(target, self._progress), projected, PENALTY, self._progress
        )
        return classifier.predict(represent(self._test, self._progress))

    def direct_transfer(self, *, relations: bool) -> list[str]:
        """DT: train and classify in one representation that both languages share."""
        train, test = (
            [bridge.features(instance, relations=relations) for instance in instances]
            for bridge, instances in zip(self._bridges, (self._train, self._test), strict=True)
        )
        columns = commonest(train, _MAX_SHARED_FEATURES, least=2)
        classifier = fit_classifier(one_hot(train, columns), self._roles, PENALTY, self._progress)
        return classifier.predict(one_hot(test, columns))

    def subject_rule(self) -> list[str]:
        """The baseline that needs no data: an active subject is A0, all else A1."""
        subjects = ("nsubj", "sbj", "sb", "suj")
        return ["A0" if it.argument.relation in subjects else "A1" for it in self._test]

    def _describe(self, instances: Sequence[Instance], side: int) -> list[Description]:
        described = []
        for done, instance in enumerate(instances):
            self._progress.update("Describing arguments", done, len(instances))
            described.append(self._languages[side].describe(instance))
        return described

    def _first_pairs(self, count: int) -> tuple[list[Description], list[Description]]:
        for side, described in enumerate(self._described_pairs):
            new = self.pairs[len(described) : count]
            described += self._describe([pair[side] for pair in new], side)
        return self._described_pairs[ENGLISH][:count], self._described_pairs[TARGET][:count]

    def _trained_vectors(self, side: int) -> WordVectors:
        return train_vectors(self._texts[side], self._languages[side], self._progress)

    @cached_property
    def _english_vectors(self) -> WordVectors:
        return self._corpora.english_vectors or self._trained_vectors(ENGLISH)

    @cached_property
    def _target_vectors(self) -> WordVectors:
        return self._corpora.target_vectors or self._trained_vectors(TARGET)

    @cached_property
    def _english(self) -> Representation:
        return build_representation(self._train, self._english_vectors)

    @cached_property
    def _classifier(self) -> Classifier:
        train = self._english(self._train, self._progress)
        return fit_classifier(train, self._roles, PENALTY, self._progress)

    @cached_property
    def _bridges(self) -> tuple[Bridge, Bridge]:
        parallel, alignments = self._corpora.parallel, self._corpora.alignments
        return build_bridges(
            parallel, alignments, self._languages, self._english_vectors, self._progress
        )
