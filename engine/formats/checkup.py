"""What an import understood, and what looks wrong with it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from heapq import nlargest
from itertools import islice

from engine.languages.profile import Profile
from engine.languages.scripts import script_of, scripts_of
from engine.languages.universal.lemmas import UNINFLECTED, has_joining_mark
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.uses import GAP, OBJECT_GAP, AnalysedSentence, Argument, Kind, Lemmas
from engine.progress import Progress

_SHOWN = 8
_WORDS_LOOKED_AT = 2_000
_ENOUGH_TO_JUDGE = 20
_RARE = 0.02
_NOTICEABLE = 0.1
_LEAST_KEPT = 0.6
_LEAST_VERBS_IN_A_SENTENCE = 0.2
_LEAST_CHANGED_BY_LEMMAS = 0.02


class Doubt(Enum):
    """Each text takes one detail."""

    UNKNOWN_LABELS = (
        "These dependency labels were not understood: {}. FrameLink reads those of Universal "
        "Dependencies and of spaCy's English and German models."
    )
    LOOKED_UP = (
        "The corpus has no lemmas, so they were looked up in a word list for {}. "
        "Check the predicates."
    )
    NO_LEMMAS = (
        "The corpus has no lemmas, and there is no word list for {}: each form of a verb counts "
        "as a verb of its own. Parse it again with a lemmatiser."
    )
    FORMS_AS_LEMMAS = (
        "The lemmas only repeat the forms, such as {}: each form counts as a verb of its own."
    )
    FEW_VERBS = (
        "Few verbs were found. Check that the language is {}, "
        "and that a parsed corpus has parts of speech."
    )
    FEW_KEPT = "Only {} of the arguments were kept."
    NO_OBJECTS = "No verb has an object ({}). Check the language and the names of the cases."
    OTHER_SCRIPT = (
        "Most predicates are in a script ({}) that the language does not use. Check the language."
    )
    JOINING_MARKS = "Many predicates are not spelt as a dictionary would, such as {}."


class Checkup:
    """Watches sentences and case frames go by."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.sentences = self.verbs = self.case_frames = 0
        self._predicates: dict[str, float] = {}
        self._cases: dict[str, float] = {}
        self._labels: Counter[str] = Counter()
        self._lemmas: Counter[Lemmas] = Counter()
        self._arguments = self._inflected = 0

    def watch_corpus(self, sentences: Iterable[AnalysedSentence]) -> Iterator[AnalysedSentence]:
        for sentence in sentences:
            self.sentences += 1
            self.verbs += len(sentence.uses)
            self._arguments += sentence.left_out
            for use in sentence.uses:
                self._arguments += sum(map(_is_plain, use.arguments))
                self._inflected += sentence.text[slice(*use.target)].lower() != use.verb.standard
            self._labels.update(sentence.unknown_labels)
            self._lemmas[sentence.lemmas] += len(sentence.uses)
            yield sentence

    def watch(self, case_frames: Iterable[CaseFrame]) -> Iterator[CaseFrame]:
        predicates, cases = self._predicates, self._cases
        for case_frame in case_frames:
            self.case_frames += 1
            totals = {case: sum(fillers.values()) for case, fillers in case_frame.cases.items()}
            for case, total in totals.items():
                cases[case] = cases.get(case, 0) + total
            uses = case_frame.frequency or max(totals.values(), default=0)
            predicates[case_frame.predicate] = predicates.get(case_frame.predicate, 0) + uses
            yield case_frame

    @property
    def predicates(self) -> int:
        return len(self._predicates)

    @property
    def share_kept(self) -> float | None:
        """Of the arguments in a corpus, those that are counted in its case frames."""
        return min(sum(self._cases.values()) / self._arguments, 1) if self._arguments else None

    def commonest_predicates(self) -> list[str]:
        return _commonest(self._predicates)

    def commonest_cases(self) -> list[str]:
        return _commonest(self._cases)

    def doubts(self) -> dict[Doubt, str]:
        return dict((*self._doubts_of_corpus(), *self._doubts_of_case_frames()))

    def warnings(self) -> list[str]:
        return [doubt.value.format(detail) for doubt, detail in self.doubts().items()]

    def report(self, progress: Progress) -> None:
        counts = f"Case frames: {self.case_frames:,}; predicates: {self.predicates:,}"
        if self.share_kept is not None:
            counts += f"; arguments kept: {self.share_kept:.0%}"
        progress.note(counts)
        progress.note(f"Commonest predicates: {', '.join(self.commonest_predicates())}")
        progress.note(f"Commonest cases: {', '.join(self.commonest_cases())}")
        for warning in self.warnings():
            progress.note(f"Warning: {warning}")

    def _doubts_of_corpus(self) -> Iterator[tuple[Doubt, str]]:
        language = self.profile.language
        if self._labels.total() > _RARE * self.sentences:
            labels = (label[:20] or "_" for label, _ in self._labels.most_common(2 * _SHOWN))
            yield Doubt.UNKNOWN_LABELS, ", ".join(labels)
        if self._lemmas[Lemmas.MISSING] > _RARE * self.verbs:
            yield Doubt.NO_LEMMAS, language
        elif self._lemmas[Lemmas.LOOKED_UP] > _RARE * self.verbs:
            yield Doubt.LOOKED_UP, language
        elif (
            self.verbs >= _ENOUGH_TO_JUDGE
            and self._inflected < _LEAST_CHANGED_BY_LEMMAS * self.verbs
            and language not in UNINFLECTED
        ):
            yield Doubt.FORMS_AS_LEMMAS, ", ".join(self.commonest_predicates()[:3])
        if self.verbs < _LEAST_VERBS_IN_A_SENTENCE * self.sentences:
            yield Doubt.FEW_VERBS, language
        if self.case_frames and self.share_kept is not None and self.share_kept < _LEAST_KEPT:
            yield Doubt.FEW_KEPT, f"{self.share_kept:.0%}"

    def _doubts_of_case_frames(self) -> Iterator[tuple[Doubt, str]]:
        profile = self.profile
        has_objects = any(case.partition(":")[0] == profile.object for case in self._cases)
        if not has_objects and max(self.verbs, self.case_frames) >= _ENOUGH_TO_JUDGE:
            yield Doubt.NO_OBJECTS, profile.object
        words = list(islice(self._predicates, _WORDS_LOOKED_AT))
        expected = scripts_of(profile.language)
        foreign = Counter(script for script in map(script_of, words) if script not in expected)
        if expected and foreign.total() > len(words) / 2:
            yield Doubt.OTHER_SCRIPT, foreign.most_common(1)[0][0]
        marked = [word for word in words if has_joining_mark(word)]
        if len(marked) > _NOTICEABLE * len(words):
            yield Doubt.JOINING_MARKS, ", ".join(marked[:3])


def _is_plain(argument: Argument) -> bool:
    """Not one that may well turn out to be no argument."""
    return argument.case not in (GAP, OBJECT_GAP) and argument.filler.kind != Kind.REFLEXIVE


def _commonest(counts: dict[str, float]) -> list[str]:
    return nlargest(_SHOWN, counts, key=counts.__getitem__)
