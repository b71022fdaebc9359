"""What FrameLink asks of a language. The answers here hold for Universal Dependencies."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from engine.languages.from_trees import analyse_tree
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary
from engine.lexicon.trees import UD_SLOTS, Sentence
from engine.lexicon.uses import AnalysedSentence, Argument, Use

MAX_ALIGNED_CASES = 5
_VERB_FINAL = re.compile("am|az|bn|eu|fa|gu|hi|hy|kk|kn|ko|ky|ml|mn|mr|my|ne|pa|si|ta|te|tr|u[grz]")
_NO_WORD = re.compile(
    "|abl|acc|dat|ess|gen|ill|ine|ins|loc|nom|par|voc|agent|arg|caus|cmpr?|cop|pass|.*mod|lvc|"
    "outer|pred|unmarked"
)
"""UD subtypes that name a case or a function, unlike the adposition in ``obl:with``."""


ActiveVoice = Callable[[Use], tuple[Argument, ...]]
"""Gives a verb's arguments the cases that they would have in a plain active clause."""


@dataclass(frozen=True)
class Profile:
    """A language with conventions of its own overrides what differs."""

    language: str
    subject: str = "nsubj"
    object: str = "obj"
    slots: tuple[str, ...] = UD_SLOTS
    """The alignable cases in display order; each stands for its subtypes too (``obl:loc``)."""
    fixed_columns: tuple[str, ...] = ()
    """The cases that a table of links always shows."""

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
        markers = [part for part in marker.split(":") if not _NO_WORD.fullmatch(part)]
        if slot == self.subject or _VERB_FINAL.fullmatch(self.language):
            return " ".join([filler, *markers, verb])
        return " ".join([verb, *markers, filler])

    def display_order(self, case: str) -> tuple[int, str]:
        slot = case.partition(":")[0]
        return (self.slots.index(slot) if slot in self.slots else len(self.slots), case)

    def analyse_tree(self, sentence: Sentence) -> AnalysedSentence:
        return analyse_tree(sentence, self.language)

    def active_voice(
        self, uses: Iterable[Use] = (), case_frames: Iterable[CaseFrame] = ()
    ) -> ActiveVoice:
        """For one verb, given its uses or its case frames. Trees show the voice themselves."""
        return lambda use: use.arguments

    def standard_spelling(self, verb: str) -> str:
        """The spelling that a verb's variants share."""
        return verb.lower()

    def respelt(self, predicate: str) -> str:
        """Today's spelling of a predicate that an earlier release induced."""
        return predicate

    def readings(self, case_frame: CaseFrame) -> Sequence[str]:
        """How the predicate is typed by someone who searches for it by sound."""
        return ()

    def dictionary(self) -> Dictionary | None:
        """The bilingual dictionary that ships for the language."""
        return None
