"""Everything that the ``assisted`` ranker has learnt about a language and a project."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.languages.profile import Profile
from engine.linking.assisted.siblings import Approval
from engine.linking.assisted.weights import Weights
from engine.linking.inventory import Inventory
from engine.linking.reader.teaching import Taught
from engine.linking.roles.model import RoleModel


@dataclass(frozen=True, eq=False)
class Model:
    weights: Weights
    roles: RoleModel
    verb_centre: Floats
    """(d,): the language's mean verb."""
    phrase_centre: Floats
    approved: Mapping[str, Mapping[str, Approval]] = field(default_factory=dict)
    """By predicate and case frame."""
    taught: Taught = field(default_factory=Taught)

    @classmethod
    def blank(cls, inventory: Inventory, profile: Profile, weights: Weights) -> "Model":
        centre = inventory.facts.centre
        return cls(weights, RoleModel.unfitted(inventory.english_roles, profile), centre, centre)

    def language_record(self) -> dict[str, Any]:
        """What needs no labels. It holds for one FrameNet and vector space alone."""
        return {
            "roles": self.roles.to_record(),
            "verb_centre": self.verb_centre.astype(float).round(6).tolist(),
            "phrase_centre": self.phrase_centre.astype(float).round(6).tolist(),
        }

    def to_record(self) -> dict[str, Any]:
        return self.language_record() | {
            "weights": self.weights.to_record(),
            "approved": {
                verb: {sense: approval.to_record() for sense, approval in own.items()}
                for verb, own in self.approved.items()
            },
            "taught": self.taught.to_record(),
        }

    def with_record(self, record: Mapping[str, Any]) -> "Model":
        """Raises ``ValueError`` or ``KeyError`` for a record that does not fit this model."""
        verb_centre, phrase_centre = (
            np.array(record[name], np.float32).reshape(self.verb_centre.shape)
            for name in ("verb_centre", "phrase_centre")
        )
        return replace(
            self,
            weights=Weights.from_record(record["weights"], self.weights)
            if "weights" in record
            else self.weights,
            roles=self.roles.with_record(record["roles"]),
            verb_centre=verb_centre,
            phrase_centre=phrase_centre,
            approved={
                verb: {sense: Approval.from_record(each) for sense, each in own.items()}
                for verb, own in record.get("approved", {}).items()
            },
            taught=Taught.from_record(record.get("taught", {})),
        )


@dataclass(frozen=True)
class Start:
    """What ships for a language, from which every fit starts."""

    weights: Weights = field(default_factory=Weights)
    unexposed: Weights = field(default_factory=Weights)
    """Fitted on no gold of this language."""
    language: Mapping[str, Any] = field(default_factory=dict)
    """A ``language_record`` with the ``signature`` of its inventory."""
