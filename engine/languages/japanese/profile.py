"""Japanese: cases are particles, and the voice of a clause has to be worked out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from engine.languages.japanese import analyser, grammar
from engine.languages.japanese.active_voice import Habits, active_arguments
from engine.languages.japanese.from_trees import analyse_japanese_tree
from engine.languages.japanese.jmdict import installed_jmdict
from engine.languages.profile import ActiveVoice, Profile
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
_KCF_READING = re.compile(r"/([ぁ-ゖー]+)")
_reading = lru_cache(maxsize=1024)(analyser.reading)


@dataclass(frozen=True)
class Japanese(Profile):
    subject: str = "ga"
    object: str = "wo"
    slots: tuple[str, ...] = JAPANESE_CASES
    fixed_columns: tuple[str, ...] = JAPANESE_CASES

    def is_argument(self, case: str) -> bool:
        return not case.startswith(_NO_ARGUMENTS)

    def english_markers(self, case: str) -> tuple[str, ...]:
        return _ENGLISH_MARKERS.get(case, ())

    def phrase(self, verb: str, case: str, filler: str) -> str:
        return filler + grammar.particle_of(case) + verb

    def analyse_tree(self, sentence: Sentence) -> AnalysedSentence:
        return analyse_japanese_tree(sentence)

    def active_voice(
        self, uses: Iterable[Use] = (), case_frames: Iterable[CaseFrame] = ()
    ) -> ActiveVoice:
        habits = Habits.of_case_frames(case_frames) if case_frames else Habits.of_uses(uses)
        return partial(active_arguments, habits=habits)

    def standard_spelling(self, verb: str) -> str:
        return analyser.standard_spelling(verb)

    def fixed_part(self, name: str, case_frame: CaseFrame) -> dict[str, str]:
        before = name.removesuffix(case_frame.verb)
        fixed = {}
        for case, fillers in case_frame.cases.items():
            particle = grammar.particle_of(case)
            if named := [word for word in fillers if word + particle in before]:
                fixed[case] = max(named, key=len)
        return fixed

    def readings(self, case_frame: CaseFrame) -> Sequence[str]:
        return (_reading(case_frame.predicate), *_KCF_READING.findall(case_frame.id)[:1])

    def dictionary(self) -> Dictionary | None:
        return installed_jmdict()
