"""A case frame as short phrases, such as 野菜を切る, which show an encoder the sense."""

from typing import NamedTuple

from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame

PHRASES = 4
_OBJECT_BONUS, _SUBJECT_BONUS = 1.5, 0.5
"""An object says most about a verb's sense, and a subject least."""


class Phrase(NamedTuple):
    text: str
    weight: float
    share: float
    """Of the uses of its case."""


def typical_phrases(case_frame: CaseFrame, profile: Profile) -> list[Phrase]:
    """The verb with each of its most telling fillers."""
    bonuses = {profile.subject: _SUBJECT_BONUS, profile.object: _OBJECT_BONUS}
    fillers: list[tuple[float, int, str, str]] = []
    for case in profile.aligned_cases(case_frame):
        counts, bonus = case_frame.cases[case], bonuses.get(case.partition(":")[0], 1)
        # One more than is needed, since a class such as <数量> makes no phrase.
        for word in sorted(counts, key=counts.__getitem__, reverse=True)[: PHRASES + 1]:
            if word[:1] != "<" and counts[word]:
                fillers.append((-counts[word] * bonus, len(fillers), case, word))
    return [
        Phrase(
            profile.phrase(case_frame.predicate, case, word),
            (-weight) ** 0.5,
            case_frame.cases[case][word] / case_frame.case_total(case),
        )
        for weight, _, case, word in sorted(fillers)[:PHRASES]
    ]
