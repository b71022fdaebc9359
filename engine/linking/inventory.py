"""A FrameNet and its vectors in the layouts that ranking needs, each built once, on first use."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Floats, Ints
from engine.lexicon.framenet import FrameNet
from engine.linking.assisted.frame_facts import FrameFacts, gather_facts
from engine.linking.assisted.glosses import GlossMatcher
from engine.linking.elements import ElementTable, offer_elements
from engine.linking.roles.english import EnglishRoles, describe_english
from engine.linking.similarity import MATCHED_UNITS, UnitTable, tabulate_units
from engine.vectors.space import FrameVectors


@dataclass(frozen=True, eq=False)
class Inventory:
    framenet: FrameNet
    vectors: FrameVectors

    @cached_property
    def frame_names(self) -> np.ndarray:
        return np.array([frame.name for frame in self.framenet.frames], object)

    @cached_property
    def units(self) -> UnitTable:
        return tabulate_units(self.framenet, self.vectors.units)

    @cached_property
    def all_elements(self) -> ElementTable:
        return self._with_fillers(core_only=False)

    @cached_property
    def core_elements(self) -> ElementTable:
        return self._with_fillers(core_only=True)

    @cached_property
    def english_roles(self) -> EnglishRoles:
        return describe_english(self.framenet, self.vectors.elements)

    @cached_property
    def facts(self) -> FrameFacts:
        return gather_facts(self.framenet, self.vectors, self.units, self.english_roles)

    @cached_property
    def gloss_matcher(self) -> GlossMatcher:
        return GlossMatcher(self.framenet, self.facts.sense_shares)

    @property
    def signature(self) -> str:
        """Equal for inventories that can share a fitted model."""
        return f"{self.vectors.space} {self.framenet.release} {len(self.vectors.elements)}"

    def elements_of(self, frame: int) -> slice:
        """Where a frame's FEs stand among all FEs."""
        return slice(*self._element_starts[frame : frame + 2].tolist())

    def matched_units(self, frame: int, cosines: Floats) -> tuple[tuple[str, float], ...]:
        """A frame's LUs that are nearest to a verb, given its (lemmas,) ``cosines``."""
        own = cosines[self.units.lemma_of[slice(*self.units.starts[frame : frame + 2])]]
        units = self.framenet.frames[frame].units
        nearest = np.argsort(-own, kind="stable")[:MATCHED_UNITS]
        return tuple((units[unit].name, float(own[unit])) for unit in nearest)

    @cached_property
    def _element_starts(self) -> Ints:
        return np.cumsum([0, *(len(frame.elements) for frame in self.framenet.frames)])

    def _with_fillers(self, core_only: bool) -> ElementTable:
        vectors = self.vectors.elements
        has_fillers = np.asarray(vectors.any(axis=1))
        return offer_elements(self.framenet, vectors, has_fillers, core_only)
