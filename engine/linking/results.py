"""What a ranking says, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.arrays import Floats
from engine.lexicon.link import Roles


@dataclass(frozen=True, slots=True)
class Candidate:
    frame: str
    score: float
    """Higher is better: sim × alignment sum for ``paper``, the log-linear sum for ``assisted``."""
    roles: Roles
    """Every aligned case of the case frame, with its FE or None."""
    probability: float | None = None
    """Calibrated; ``assisted`` only."""


@dataclass(frozen=True, slots=True)
class Ranking:
    case_frame: str
    candidates: tuple[Candidate, ...]
    """Best first."""
    confidence: float = 0.0
    """0 to 1: the first candidate's probability, or for ``paper`` its relative lead."""
    lambda_margin: float = 1.0
    """How far λ can move before another frame comes first; 1 if none ever does."""
    none_fits: float | None = None
    """The probability that no candidate is right; ``assisted`` only."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """Why a frame has its score."""

    similarity: float
    """sim(verb, frame), the paper's first factor."""
    alignment: float
    """The best sum over cases, the paper's second factor."""
    matched_units: tuple[tuple[str, float], ...]
    """The LUs behind ``similarity``, as name and cosine."""
    shares: Mapping[str, float]
    """Each named signal's part of an ``assisted`` score; they add up to it. Empty for ``paper``."""
    subject_unmet: bool = False
    """The frame has no core FE with fillers for the subject to take."""


@dataclass(frozen=True, slots=True)
class Curve:
    """A score against λ: straight lines between these exact corners, from λ = 0 to 1."""

    lambdas: Floats
    scores: Floats


@dataclass(frozen=True, slots=True)
class Lead:
    """A range of λ in which one frame is first."""

    frame: str
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class AlignmentMatrix:
    cases: tuple[str, ...]
    elements: tuple[str, ...]
    """Every FE of the frame, in the frame's order."""
    views: Mapping[str, Floats]
    """(cases, elements) under "cosine", and for ``assisted`` also "frp" and "combined".

    NaN where the view has no value, as for the cosine to an FE without fillers.
    """
