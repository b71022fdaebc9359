"""Japanese: cases are particles, and the voice of a clause has to be worked out."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import ClassVar

from engine.languages.japanese import analyser, grammar
from engine.languages.japanese.active_voice import active_arguments
from engine.languages.japanese.from_text import analyse_line
from engine.languages.japanese.from_trees import analyse_japanese_tree, respelt_long_unit
from engine.languages.japanese.jmdict import installed_jmdict
from engine.languages.japanese.ruby import body_text
from engine.languages.profile import ActiveVoice, Profile
from engine.languages.universal.habits import Habits
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary
from engine.lexicon.trees import Sentence
from engine.lexicon.uses import AnalysedSentence, Use

JAPANESE_CASES = ("ga", "wo", "ni", "to", "de")
_NO_ARGUMENTS = ("no", "ノ格", "外の関係")
_ENGLISH_MARKERS = {
    "kara": ("from",),
    "he": ("to", "into"),
    "made": ("to",),
    "yori": ("from", "other preposition"),
    "について": ("about",),
    "に関して": ("about",),
    "によって": ("by",),
    "として": ("as",),
    "に対して": ("against", "to"),
    "にとって": ("for", "to"),
    "において": ("in", "at"),
    "とともに": ("with",),
}
_KANA = re.compile("[ぁ-ヶー]+")
_KANJI_AGAINST_KANA = 0.4
_KCF_READING = re.compile(r"/([ぁ-ゖー]+)")
_reading = lru_cache(maxsize=100_000)(analyser.reading)  # a file may mix its verbs


def _is_named(phrase: str, name: str) -> bool:
    """手紙を切る names no 紙."""
    return phrase in name and bool(re.search(f"(?<![一-龥ァ-ー]){re.escape(phrase)}", name))


@dataclass(frozen=True)
class Japanese(Profile):
    subject: str = "ga"
    object: str = "wo"
    slots: tuple[str, ...] = JAPANESE_CASES
    fixed_columns: tuple[str, ...] = JAPANESE_CASES

    own_formats = ("text", "KNP", "ChaSen", "NLTK archive")
    clause = "to"
    further_cases = ("kara", "he")
    adjunct_cases = ("de",)
    like_cases: ClassVar[Mapping[str, str]] = {"he": "ni"}

    def is_argument(self, case: str) -> bool:
        return not case.startswith(_NO_ARGUMENTS)

    def english_markers(self, case: str) -> tuple[str, ...]:
        return _ENGLISH_MARKERS.get(case, ())

    def phrase(self, verb: str, case: str, filler: str) -> str:
        return filler + grammar.particle_of(case) + verb

    def analyse_tree(self, sentence: Sentence) -> AnalysedSentence:
        return analyse_japanese_tree(sentence)

    def analyse_text(self, lines: Iterable[tuple[int, str]]) -> Iterator[AnalysedSentence]:
        for number, line in body_text(lines):
            yield from analyse_line(unicodedata.normalize("NFC", line), number)

    def active_voice(
        self, uses: Iterable[Use] = (), case_frames: Iterable[CaseFrame] = ()
    ) -> ActiveVoice:
        habits = Habits(self.subject, self.object, uses, case_frames)
        return partial(active_arguments, habits=habits)

    def standard_spelling(self, verb: str) -> str:
        return analyser.standard_spelling(verb)

    def cited_spelling(self, standard: str, counts: Mapping[str, int]) -> str:
        """云う gives way to 言う, but する does not give way to the dictionary's 為る."""
        commonest = max(counts, key=counts.__getitem__)
        is_rare = counts.get(standard, 0) < _KANJI_AGAINST_KANA * counts[commonest]
        if is_rare and _KANA.fullmatch(commonest):
            return commonest
        return super().cited_spelling(standard, counts)

    def respelt(self, predicate: str) -> str:
        return respelt_long_unit(predicate)

    def fixed_part(self, name: str, case_frame: CaseFrame) -> dict[str, str]:
        before = name.removesuffix(case_frame.verb)
        fixed = {}
        for case, fillers in case_frame.cases.items():
            particle = grammar.particle_of(case)
            if named := [word for word in fillers if _is_named(word + particle, before)]:
                fixed[case] = max(named, key=len)
        return fixed

    def readings(self, case_frame: CaseFrame) -> Sequence[str]:
        return (_reading(case_frame.predicate), *_KCF_READING.findall(case_frame.id)[:1])

    def dictionary(self) -> Dictionary | None:
        return installed_jmdict()
