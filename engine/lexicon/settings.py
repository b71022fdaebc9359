"""The choices that decide a ranking."""

from dataclasses import dataclass

from engine.errors import FrameLinkError

METHODS = ("paper", "assisted")
ELEMENTS = ("none", "core", "all")


@dataclass(frozen=True, slots=True)
class Settings:
    method: str = "assisted"
    elements: str = "all"
    lambda_: float = 0.5
    """The cosine that an unaligned case is credited with."""
    candidates: int = 100

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise FrameLinkError(f"the method must be one of {', '.join(METHODS)}")
        if self.elements not in ELEMENTS:
            raise FrameLinkError(f"elements must be one of {', '.join(ELEMENTS)}")
        if not 0 <= self.lambda_ <= 1:
            raise FrameLinkError(f"λ must lie between 0 and 1, not {self.lambda_}")
        if self.candidates < 1:
            raise FrameLinkError(f"at least one candidate is needed, not {self.candidates}")
