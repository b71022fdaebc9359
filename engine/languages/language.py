"""Language profiles: which cases are aligned, and which one is the subject."""

import re
from dataclasses import dataclass

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame

MAX_ALIGNED_CASES = 5
JAPANESE_CASES = ("ga", "wo", "ni", "to", "de")
UD_SLOTS = ("nsubj", "obj", "iobj", "ccomp", "xcomp", "obl")
_PARTICLES = dict(zip(JAPANESE_CASES, "がをにとで", strict=True))
_VERB_FINAL = re.compile("am|az|bn|eu|fa|gu|hi|hy|kk|kn|ko|ky|ml|mn|mr|my|ne|pa|si|ta|te|tr|u[grz]")
_NO_WORD = re.compile(
    "|abl|acc|dat|ess|gen|ill|ine|ins|loc|nom|par|voc|agent|arg|caus|cmpr?|cop|pass|.*mod|lvc|"
    "outer|pred|unmarked"
)
"""UD subtypes that name a case or a function, unlike the adposition in ``obl:with``."""


@dataclass(frozen=True, slots=True)
class Profile:
    language: str
    subject: str
    object: str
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

    def phrase(self, verb: str, case: str, filler: str) -> str:
        """The verb with one argument, in the language's order but not inflected."""
        slot, _, marker = case.partition(":")
        if self.language == "ja":
            return filler + _PARTICLES[slot] + verb
        markers = [part for part in marker.split(":") if not _NO_WORD.fullmatch(part)]
        if slot == self.subject or _VERB_FINAL.fullmatch(self.language):
            return " ".join([filler, *markers, verb])
        return " ".join([verb, *markers, filler])

    def display_order(self, case: str) -> tuple[int, str]:
        slot = case.partition(":")[0]
        return (self.slots.index(slot) if slot in self.slots else len(self.slots), case)


def profile_for(language: str) -> Profile:
    """The profile for a language code such as ``ja``, ``lv`` or ``pt-BR``."""
    code = re.split("[-_.]", language.strip().lower())[0]
    if code in ("ja", "jp", "jpn", "japanese", "日本語"):
        return Profile("ja", "ga", "wo", JAPANESE_CASES)
    if not re.fullmatch("[a-z]{2,3}", code):
        raise FrameLinkError(f"{language!r} is not a language code; use one such as ja, fr or lv")
    return Profile(code, "nsubj", "obj", UD_SLOTS)
