"""What an import understood, and what looks wrong with it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import islice

from engine.languages.profile import Profile
from engine.languages.scripts import script_of, scripts_of
from engine.languages.universal.lemmas import UNINFLECTED, has_joining_mark
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.uses import GAP, OBJECT_GAP, AnalysedSentence, Argument, Kind, Lemmas
from engine.progress import Progress

_SHOWN = 8
_LABELS = 16
_WORDS_LOOKED_AT = 2_000
_ENOUGH_TO_JUDGE = 20
_RARE = 0.02
_NOTICEABLE = 0.1
_LEAST_KEPT = 0.6
_LEAST_VERBS_IN_A_SENTENCE = 0.2
_LEAST_CHANGED_BY_LEMMAS = 0.02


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

    def warnings(self) -> list[str]:
        return [*self._warnings_of_corpus(), *self._warnings_of_case_frames()]

    def report(self, progress: Progress) -> None:
        counts = f"Case frames: {self.case_frames:,}; predicates: {self.predicates:,}"
        if self.share_kept is not None:
            counts += f"; arguments kept: {self.share_kept:.0%}"
        progress.note(counts)
        progress.note(f"Commonest predicates: {', '.join(self.commonest_predicates())}")
        progress.note(f"Commonest cases: {', '.join(self.commonest_cases())}")
        for warning in self.warnings():
            progress.note(warning)

    def _warnings_of_corpus(self) -> Iterator[str]:
        language = self.profile.language
        if self._labels.total() > _RARE * self.sentences:
            labels = ", ".join(label[:20] or "_" for label, _ in self._labels.most_common(_LABELS))
            yield (
                f"Warning: these dependency labels were not understood: {labels}. FrameLink reads "
                "those of Universal Dependencies and of spaCy's English and German models."
            )
        is_inflected = self._inflected >= _LEAST_CHANGED_BY_LEMMAS * self.verbs
        if self._lemmas[Lemmas.MISSING] > _RARE * self.verbs:
            yield (
                f"Warning: the corpus has no lemmas, and there is no word list for {language}, so "
                "each form of a verb counts as a verb of its own. Parse it again with a lemmatiser."
            )
        elif self._lemmas[Lemmas.LOOKED_UP] > _RARE * self.verbs:
            yield (
                "Warning: the corpus has no lemmas, so they were looked up in a word list for "
                f"{language}. Check the predicates."
            )
        elif self.verbs >= _ENOUGH_TO_JUDGE and not is_inflected and language not in UNINFLECTED:
            yield (
                "Warning: the lemmas only repeat the forms, so each form of a verb counts as a "
                "verb of its own. Parse the corpus again with a lemmatiser."
            )
        if self.verbs < _LEAST_VERBS_IN_A_SENTENCE * self.sentences:
            yield (
                f"Warning: few verbs were found. Check that the language is {language}, and that "
                "a parsed corpus has parts of speech."
            )
        if self.case_frames and self.share_kept is not None and self.share_kept < _LEAST_KEPT:
            yield f"Warning: only {self.share_kept:.0%} of the arguments were kept."

    def _warnings_of_case_frames(self) -> Iterator[str]:
        profile = self.profile
        has_objects = any(case.partition(":")[0] == profile.object for case in self._cases)
        if (
            self._cases
            and not has_objects
            and max(self.verbs, self.case_frames) >= _ENOUGH_TO_JUDGE
        ):
            yield (
                f"Warning: no verb has an object ({profile.object}). Check the language and the "
                "names of the cases."
            )
        words = list(islice(self._predicates, _WORDS_LOOKED_AT))
        expected = scripts_of(profile.language)
        foreign = Counter(script for script in map(script_of, words) if script not in expected)
        if expected and foreign.total() > len(words) / 2:
            yield (
                f"Warning: most predicates are in another script ({foreign.most_common(1)[0][0]}) "
                f"than that of the language {profile.language}. Check the language."
            )
        marked = [word for word in words if has_joining_mark(word)]
        if len(marked) > _NOTICEABLE * len(words):
            yield f"Warning: many predicates are no dictionary words, such as {marked[0]}."


def _is_plain(argument: Argument) -> bool:
    """Not one that may well turn out to be no argument."""
    return argument.case not in (GAP, OBJECT_GAP) and argument.filler.kind != Kind.REFLEXIVE


def _commonest(counts: dict[str, float]) -> list[str]:
    return nlargest(_SHOWN, counts, key=counts.__getitem__)
