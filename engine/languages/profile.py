"""What FrameLink asks of a language. The answers here hold for Universal Dependencies."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from engine.languages.scripts import as_normally_written
from engine.languages.universal.clauses import Clauses
from engine.languages.universal.habits import Habits
from engine.languages.universal.label_schemes import as_universal
from engine.languages.universal.lemmas import without_marks
from engine.languages.universal.predicates import VERB_FINAL
from engine.languages.universal.tree import Tree
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary
from engine.lexicon.trees import UD_SLOTS, Sentence
from engine.lexicon.uses import AnalysedSentence, Argument, Use

MAX_ALIGNED_CASES = 5
_INFLECTED_FROM = 4
_STANDARD_AGAINST_VARIANT = 0.05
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

    clauses: ClassVar[type[Clauses]] = Clauses
    """How its treebanks are read."""
    own_formats: ClassVar[tuple[str, ...]] = ()
    """The kinds of corpus, besides CoNLL-U, that it reads with no parser model."""
    clause: ClassVar[str] = "ccomp"
    """The slot of a clause that stands in an object's place."""
    further_cases: ClassVar[tuple[str, ...]] = ()
    """Beside the slots, the cases whose fillers can decide a sense."""
    adjunct_cases: ClassVar[tuple[str, ...]] = ()
    """The slots that go with any sense, and so make no pattern of their own."""
    like_cases: ClassVar[Mapping[str, str]] = {}
    """Cases that count as another when senses are told apart."""

    def aligned_cases(self, case_frame: CaseFrame) -> list[str]:
        """The five most frequent alignable cases of a case frame, in display order."""
        counts, fixed = case_frame.cases, case_frame.fixed
        # With its subject fixed, an idiom would be ranked on the plain verb's cases alone.
        left_out = {*fixed, *case_frame.estimated} if self.subject in fixed else fixed
        cases = [
            case
            for case in _in_slots(self.slots, tuple(counts))
            if case not in left_out and any(counts[case].values())
        ]
        if len(cases) <= MAX_ALIGNED_CASES:
            return cases
        cases.sort(key=lambda case: (-case_frame.case_total(case), case))
        return sorted(cases[:MAX_ALIGNED_CASES], key=self.display_order)

    def subject_among(self, cases: list[str]) -> int | None:
        """Where the subject stands in ``aligned_cases``: first, if there is one."""
        return 0 if cases and cases[0].partition(":")[0] == self.subject else None

    def is_argument(self, case: str) -> bool:
        """Whether a case depends on the verb, and so can take an FE."""
        return True

    def english_markers(self, case: str) -> tuple[str, ...]:
        """The English realisations that a case outside ``slots`` is likeliest to have."""
        return ()

    def phrase(self, verb: str, case: str, filler: str) -> str:
        """The verb with one argument, in the language's order but not inflected."""
        markers = marker(case).split()
        if case.partition(":")[0] == self.subject or self.language in VERB_FINAL:
            return " ".join([filler, *markers, verb])
        return " ".join([verb, *markers, filler])

    def display_order(self, case: str) -> tuple[int, str]:
        return _place(self.slots, case)

    def analyse_tree(self, sentence: Sentence) -> AnalysedSentence:
        return self.clauses(Tree(as_universal(sentence)), self.language).analysed()

    def analyse_text(self, lines: Iterable[tuple[int, str]]) -> Iterator[AnalysedSentence]:
        """From numbered lines, for a language that has "text" among its ``own_formats``."""
        raise NotImplementedError

    def active_voice(
        self, uses: Iterable[Use] = (), case_frames: Iterable[CaseFrame] = ()
    ) -> ActiveVoice:
        """For one verb, given its uses or its case frames. Trees show the voice themselves."""
        return Habits(self.subject, self.object, uses, case_frames).with_gap_filled

    def standard_spelling(self, verb: str) -> str:
        """The spelling that a verb's variants share."""
        return verb.lower()

    def cited_spelling(self, standard: str, counts: Mapping[str, int]) -> str:
        """Of a word's spellings in a corpus: the standard one, unless that is hardly used."""
        commonest = max(counts, key=counts.__getitem__)
        is_used = counts.get(standard, 0) >= _STANDARD_AGAINST_VARIANT * counts[commonest]
        return standard if is_used else commonest

    def respelt(self, predicate: str) -> str:
        """Today's spelling of a predicate that an earlier release induced."""
        return without_marks(predicate, is_verb=True)

    def respelt_filler(self, filler: str) -> str:
        """Today's spelling of a filler that an earlier release induced."""
        return without_marks(filler)

    def as_written(self, word: str) -> str:
        """A word as running text has it, which is how an encoder knows it."""
        return as_normally_written(word)

    def fixed_part(self, name: str, case_frame: CaseFrame) -> dict[str, str]:
        """By case, the fillers that a multiword name for a sense holds beside the verb."""
        words = f" {name.casefold()} ".replace(f" {case_frame.verb.casefold()} ", " ", 1)
        named = [
            (-len(filler), -count, case, filler)
            for case, fillers in case_frame.cases.items()
            for filler, count in fillers.items()
            if _stands_in(filler.casefold(), words)
        ]
        fixed: dict[str, str] = {}
        # A word of several cases goes to the one whose marker is named, else to its commonest.
        for *_, case, filler in sorted(named, key=lambda n: (f" {marker(n[2])} " not in words, n)):
            if filler not in fixed.values():
                fixed.setdefault(case, filler)
        return fixed

    def readings(self, case_frame: CaseFrame) -> Sequence[str]:
        """How the predicate is typed by someone who searches for it by sound."""
        return ()

    def dictionary(self) -> Dictionary | None:
        """The bilingual dictionary that ships for the language."""
        return None


def marker(case: str) -> str:
    """The adposition in a case's name: "with" for ``obl:with``, and nothing for ``obl:loc``."""
    words = (part for part in case.split(":")[1:] if not _NO_WORD.fullmatch(part))
    return " ".join(words).replace("_", " ")


def _stands_in(filler: str, words: str) -> bool:
    """A long word may have another ending there: roka in "ņemt rokās"."""
    if len(filler) < _INFLECTED_FROM:
        return f" {filler} " in words
    at = words.find(f" {filler[:-1]}")
    return at >= 0 and " " in words[at + len(filler) :][:_INFLECTED_FROM]


def _place(slots: tuple[str, ...], case: str) -> tuple[int, str]:
    slot = case.partition(":")[0]
    return (slots.index(slot) if slot in slots else len(slots), case)


@lru_cache(maxsize=4_096)
def _in_slots(slots: tuple[str, ...], cases: tuple[str, ...]) -> tuple[str, ...]:
    """In display order. Ranking asks several times a case frame, and few sets of cases occur."""
    places = sorted(_place(slots, case) for case in cases)
    return tuple(case for place, case in places if place < len(slots))
