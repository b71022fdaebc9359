"""Language profiles: which cases are aligned, and which one is the subject."""

import re
from dataclasses import dataclass

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame

MAX_ALIGNED_CASES = 5
JAPANESE_CASES = ("ga", "wo", "ni", "to", "de")
UD_SLOTS = ("nsubj", "obj", "iobj", "ccomp", "xcomp", "obl")


@dataclass(frozen=True, slots=True)
class Profile:
    language: str
    subject: str
    slots: tuple[str, ...]
    """The alignable cases in display order; each stands for its subtypes too (``obl:loc``)."""

    def aligned_cases(self, case_frame: CaseFrame) -> list[str]:
        """The five most frequent alignable cases of a case frame, in display order."""
        cases = [
            case
            for case, fillers in case_frame.cases.items()
            if case.partition(":")[0] in self.slots and any(fillers.values())
        ]
        if len(cases) > MAX_ALIGNED_CASES:
            cases.sort(key=lambda case: (-case_frame.case_total(case), case))
        return sorted(cases[:MAX_ALIGNED_CASES], key=self.display_order)

    def subject_among(self, cases: list[str]) -> int | None:
        """Where the subject stands in ``aligned_cases``: first, if there is one."""
        return 0 if cases and cases[0].partition(":")[0] == self.subject else None

    def display_order(self, case: str) -> tuple[int, str]:
        slot = case.partition(":")[0]
        return (self.slots.index(slot) if slot in self.slots else len(self.slots), case)


def profile_for(language: str) -> Profile:
    """The profile for a language code such as ``ja``, ``lv`` or ``pt-BR``."""
    code = re.split("[-_.]", language.strip().lower())[0]
    if code in ("ja", "jp", "jpn", "japanese", "日本語"):
        return Profile("ja", "ga", JAPANESE_CASES)
    if not re.fullmatch("[a-z]{2,3}", code):
        raise FrameLinkError(f"{language!r} is not a language code; use one such as ja, fr or lv")
    return Profile(code, "nsubj", UD_SLOTS)
