"""FEs for the cases that a frame's score leaves out, such as Japanese *kara* and *he*.

They are chosen after the alignment, each by itself. Such a case often alternates with an aligned
one (部屋を出る, 部屋から出る), so it may share an FE with any case but the subject.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.linking.cases import CaseTable, further_cases
from engine.linking.elements import ElementTable, score_all, score_candidates

_FREQUENT = 0.05
"""Of a case frame's uses."""
_MOST_PROPOSED = 5
_FEW_ROWS = 8


def proposed_cases(case_frame: CaseFrame, profile: Profile) -> list[str]:
    """The further cases that get an FE unasked: the frequent ones, and any with a plain meaning."""
    if not (cases := further_cases(case_frame, profile)):
        return []
    least = _FREQUENT * case_frame.uses
    return [
        case
        for case in cases
        if profile.is_argument(case)
        and (profile.english_markers(case) or case_frame.case_total(case) >= least)
    ][:_MOST_PROPOSED]


@dataclass(frozen=True)
class Further:
    cases: CaseTable
    sides: Floats
    """(rows, d), as a survey's."""
    table: ElementTable

    def choose(
        self, members: Ints, frames: Ints, of_subjects: Ints, lambda_: float
    ) -> list[tuple[int, str, list[str | None]]]:
        """For each further case of (n,) case frames: which of the n, the case, and its m FEs.

        ``frames`` is (n, m), and so is ``of_subjects``: the offered FE of the subject, or -1.
        """
        places = np.full(len(self.cases.has_subject), -1)
        places[members] = np.arange(len(members))
        rows = np.flatnonzero(places[self.cases.owners] >= 0)
        owners = places[self.cases.owners[rows]]
        own = frames[owners]
        names = [self.cases.names[row] for row in rows]
        if not self.table.widths[own].any():
            return [
                (at, case, [None] * own.shape[1]) for at, case in zip(owners, names, strict=True)
            ]
        scores, offered = self._scores(rows, own)
        elements = self.table.starts[own][..., None] + np.arange(scores.shape[2])
        scores[~offered | (elements == of_subjects[owners][..., None])] = -np.inf
        best = np.where(scores.max(axis=2) > lambda_, elements[..., 0] + scores.argmax(axis=2), -1)
        return list(zip(owners.tolist(), names, self.table.names[best].tolist(), strict=True))

    def _scores(self, rows: Ints, frames: Ints) -> tuple[Floats, Bools]:
        """(rows, m, FEs of the widest frame), and where a frame has such an FE."""
        if len(self.sides) <= _FEW_ROWS:
            cells, starts = self._with_every_frame
            starts = starts[rows[:, None], frames]
        else:
            cells, starts = score_candidates(self.table, self.sides[rows], frames)
        slots = np.arange(self.table.widths[frames].max())
        offered = slots < self.table.widths[frames][..., None]
        return cells.take(starts[..., None] + slots, mode="clip"), offered

    @cached_property
    def _with_every_frame(self) -> tuple[Floats, Ints]:
        frames = np.tile(np.arange(len(self.table.widths)), (len(self.sides), 1))
        return score_all(self.table, self.sides, frames)
