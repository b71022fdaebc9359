"""The ``assisted`` ranker's features, the signals that they make up, and their weights."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.linking.assisted.calibration import Calibration

ALIGNMENT = "alignment"
"""The one signal that depends on λ."""
USAGE = "usage"
LEXICON = "lexicon"
HINT_WEIGHT = 3.0
"""In log odds, for a frame that an earlier lexicon gives the verb."""
CONFIRMED = "confirmed sentences"
CONFIRMED_WEIGHT = 0.6
READER = "reader"
READ = 2
"""Added to a verb's set of weights, 0 or 1, once its case frame is read."""

FEATURES = {
    "nearest three LUs": ("similarity", 0.2, 0.1),
    "nearest LU": ("similarity", 0.2, 0.1),
    "phrases": ("context", 0.8, 0.4),
    "translations": ("translation", 0.1, 0.1),
    "projected translations": ("translation", 0.1, 0.0),
    "glosses that are LUs": ("dictionary", 0.0, 0.5),
    "meaning of the glosses": ("dictionary", 0.0, 0.3),
    "frames above those": ("relations", 0.0, 0.2),
    "frame in running text": ("frequency", 0.2, 0.2),
    "verbs of the frame": ("frequency", 0.2, 0.2),
    "frame in any running text": ("frequency", 0.05, 0.05),
    "frames below it": ("frequency", 0.2, 0.2),
    "subjects": ("fillers", 0.3, 0.3),
    "other fillers": ("fillers", 0.3, 0.3),
    "realisations": ("valence", 0.3, 0.3),
    "transitivity": ("valence", 0.3, 0.3),
    "approved for the verb": ("siblings", 2.5, 2.5),
    "phrases, read": (READER, 1.0, 1.0),
    "phrases, read with sentences": (READER, 0.6, 0.6),
    "sentences, read": (READER, 1.0, 1.0),
    ALIGNMENT: (ALIGNMENT, 1.0, 1.0),
}
"""Each one's signal, and where fitting starts: without and with a dictionary entry."""

COLUMNS = {name: column for column, name in enumerate(FEATURES)}
ALIGNMENT_SCALE = 20
"""From the cosine scale of an alignment to log odds."""


def _unfitted() -> Floats:
    """The reader says much that the other signals do, so beside it all count half."""
    unread = np.array([starts for _, *starts in FEATURES.values()]).T
    return np.vstack([unread, unread / 2])


@dataclass(frozen=True, eq=False)
class Weights:
    features: Floats = field(default_factory=_unfitted)
    """(4, features): for a verb without and with a dictionary entry, unread and then read."""
    usage: Mapping[str, float] = field(default_factory=dict)
    """By frame: how much more often annotators choose it than the features expect."""
    calibration: Calibration = field(default_factory=Calibration)
    languages: tuple[str, ...] = ()
    """Those whose published gold links went into the weights."""

    def usage_of(self, frames: Iterable[str]) -> Floats:
        return np.array([self.usage.get(frame, 0) for frame in frames], float)

    def to_record(self) -> dict[str, Any]:
        rounded = self.features.T.round(4).tolist()
        return {
            "languages": list(self.languages),
            "features": dict(zip(FEATURES, rounded, strict=True)),
            "calibration": {k: round(value, 4) for k, value in asdict(self.calibration).items()},
            "usage": {frame: round(value, 3) for frame, value in self.usage.items()},
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any], start: "Weights | None" = None) -> "Weights":
        """The weights that an earlier release did not have are those of ``start``."""
        features = (start or cls()).features.copy()
        for name, values in record["features"].items():
            features[: len(values), COLUMNS[name]] = values
        calibration = Calibration(**record["calibration"])
        return cls(features, dict(record["usage"]), calibration, tuple(record["languages"]))
