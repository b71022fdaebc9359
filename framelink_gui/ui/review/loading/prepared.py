"""An explanation that remembers its answers, so that a worker can ask ahead of the screen."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.linking.explanation import Explanation
    from engine.linking.linker import Linker


Disputes = dict[str, tuple[str | None, str | None]]
"""The cases that cosine and FRP align differently, with the FE of each."""


def _disputed(explanation: "Explanation", lambda_: float, frame: str) -> Disputes:
    """At the project's λ, so that the marks stay put during a drag."""
    cosine, frp = (explanation.roles(frame, lambda_, view) for view in ("cosine", "frp"))
    pairs = {case: (cosine.get(case), frp.get(case)) for case in explanation.aligned_cases}
    return {case: pair for case, pair in pairs.items() if pair[0] != pair[1]}


class Prepared:
    def __init__(self, explanation: "Explanation", linker: "Linker") -> None:
        self.linker = linker
        self.case_frame, self.cases = explanation.case_frame, explanation.cases
        self.aligned_cases, self.is_read = explanation.aligned_cases, explanation.is_read
        self.role_model = explanation.role_model
        remembering = lru_cache(maxsize=32)
        self.ranking = lru_cache(maxsize=4)(explanation.ranking)
        self.candidate = remembering(explanation.candidate)
        self.evidence = remembering(explanation.evidence)
        self.matrix = remembering(explanation.matrix)
        self.disputed = remembering(partial(_disputed, explanation, linker.settings.lambda_))
        self.curve = remembering(explanation.curve)
        self.leads = remembering(explanation.leads)
