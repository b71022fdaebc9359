"""Where an export came from."""

from dataclasses import dataclass

from engine.lexicon.settings import Settings


@dataclass(frozen=True, slots=True)
class ExportInfo:
    framelink_version: str
    project: str
    language: str
    framenet_release: str
    vector_space: str
    settings: Settings
    time: str
    """ISO 8601, in UTC."""
    conflicts_left_out: int = 0
    """Case frames that are missing because their annotators disagree."""
