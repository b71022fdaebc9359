"""An explanation that remembers its answers, so that a worker can ask ahead of the screen."""

from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.linking.explanation import Explanation
    from engine.linking.linker import Linker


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
        self.roles = remembering(explanation.roles)
        self.curve = remembering(explanation.curve)
        self.leads = remembering(explanation.leads)
