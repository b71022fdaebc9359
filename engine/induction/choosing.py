"""Which of a verb's case frames a use belongs to."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from heapq import nlargest
from math import hypot

import numpy as np
from scipy import sparse

from engine.arrays import Floats
from engine.induction.clustering import Compare
from engine.induction.similarity import Triple
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.uses import Argument, Kind, Use, Word

_CASE_SMOOTHING = 0.5
_FILLERS_COMPARED = 50
_FILLERS_AT_ONCE = 500
_NEIGHBOUR_WEIGHT = 0.1
_UNSEEN_FILLER = 0.002
_MAX_TRIPLES = 300_000
_NEAR_DUPLICATE = 0.5
"""The least cosine of two senses' fillers, and the least ratio of one filler's shares in them."""


class Chooser:
    """Takes the senses of one verb, in all its spellings. The sets hold their ids."""

    def __init__(
        self,
        case_frames: Sequence[CaseFrame],
        compare: Compare,
        subject: str,
        *,
        approved: Collection[str] = (),
        decided: Collection[str] = (),
        discarded: Collection[str] = (),
    ) -> None:
        self._senses, self._subject = case_frames, subject
        self._approved = [sense for sense in case_frames if sense.id in approved]
        self._decided, self._discarded = {*approved, *decided}, discarded
        uses = np.array([sense.uses for sense in case_frames]) + 2 * _CASE_SMOOTHING
        self._prior = np.log(uses)
        self._cases = {
            case: _Case([sense.cases.get(case, {}) for sense in case_frames], uses, compare)
            for case in {case for sense in case_frames for case in sense.cases}
        }
        self._overlaps: dict[tuple[str, str], float] = {}

    def expect(self, arguments: Iterable[Argument]) -> None:
        """Comparing many fillers at once makes the choices that follow much quicker."""
        fillers: dict[str, dict[Word, None]] = defaultdict(dict)
        for argument in arguments if len(self._senses) > 1 else ():
            fillers[argument.case][argument.filler] = None
        for case in fillers.keys() & self._cases.keys():
            self._cases[case].learn(list(fillers[case]))

    def choose(self, use: Use, text: str, holder: CaseFrame | None = None) -> CaseFrame | None:
        """The likeliest under naive Bayes: P(case frame) × P(case) × P(filler) for each argument.

        Takes a use with the cases of an active clause, its sentence, and the sense that holds it
        already, if one does. None if the verb has only senses that this use cannot have.
        """
        verb, arguments = use.verb, use.arguments
        if holder:
            return self._or_approved(holder, arguments)
        possible = [at for at, sense in enumerate(self._senses) if self._admits(sense, use)]
        if not possible:
            return None

        def claim(at: int) -> tuple[int, bool, bool]:
            sense = self._senses[at]
            return (
                _named_words(sense, use, text),
                sense.verb == verb.lemma,
                sense.verb == verb.standard,
            )

        strongest = max(map(claim, possible))
        best, *rivals = possible = [at for at in possible if claim(at) == strongest]
        if rivals:
            scores = self._prior.copy()
            for argument in arguments:
                if argument.case in self._cases:
                    scores += self._cases[argument.case].log_likelihood(argument.filler)
            best = possible[int(scores[possible].argmax())]
        return self._or_approved(self._senses[best], arguments)

    def _admits(self, sense: CaseFrame, use: Use) -> bool:
        """A multiword sense needs its fixed words, and junk takes only what it has counted."""
        arguments = use.arguments
        if sense.id in self._discarded and not (arguments and count_in(sense, arguments[0])):
            return False
        return sense.predicate == use.reflexive or all(
            any(a.case == case and word in (a.filler.lemma, a.filler.standard) for a in arguments)
            for case, word in sense.fixed.items()
        )

    def _or_approved(self, chosen: CaseFrame, arguments: Sequence[Argument]) -> CaseFrame:
        """An approved sense takes the uses of an undecided one that is much the same."""
        if chosen.id in self._decided:
            return chosen
        twins = [
            sense
            for sense in self._approved
            if _name_of(sense) == _name_of(chosen) and self._does_as_well(sense, chosen, arguments)
        ]
        return max(twins, key=lambda twin: self._overlap(twin, chosen), default=chosen)

    def _does_as_well(
        self, sense: CaseFrame, chosen: CaseFrame, arguments: Sequence[Argument]
    ) -> bool:
        if self._overlap(sense, chosen) >= _NEAR_DUPLICATE:
            return True
        for argument in arguments:
            if argument.filler.kind == Kind.COMMON and self._is_telling(argument.case, chosen):
                shares = [count_in(each, argument) / (each.uses or 1) for each in (sense, chosen)]
                if any(shares):
                    return shares[0] >= _NEAR_DUPLICATE * shares[1]
        return False

    def _is_telling(self, case: str, sense: CaseFrame) -> bool:
        """Senses of a verb share their subjects, so these count only where there is no more."""
        return case != self._subject or sense.cases.keys() <= {case}

    def _overlap(self, one: CaseFrame, other: CaseFrame) -> float:
        if (one.id, other.id) not in self._overlaps:
            first, second = self._telling(one), self._telling(other)
            shared = sum(first[key] * second[key] for key in first.keys() & second.keys())
            lengths = hypot(*first.values()) * hypot(*second.values())
            self._overlaps[one.id, other.id] = shared / (lengths or 1)
        return self._overlaps[one.id, other.id]

    def _telling(self, sense: CaseFrame) -> dict[tuple[str, str], float]:
        """Square roots of counts, so that one common word does not make two senses alike."""
        return {
            (case, word): count**0.5
            for case, fillers in sense.cases.items()
            if self._is_telling(case, sense)
            for word, count in fillers.items()
        }


class _Case:
    """One case, across the senses of a verb."""

    def __init__(
        self, fillers: Sequence[Mapping[str, float]], uses: Floats, compare: Compare
    ) -> None:
        self._fillers, self._compare = fillers, compare
        totals = np.array([sum(counts.values()) for counts in fillers])
        kinds = np.array([len(counts) for counts in fillers])
        self._presence = np.log(np.minimum((totals + _CASE_SMOOTHING) / uses, 1))
        self._totals = totals + 1
        # A case that holds many different words is the likelier to take a new one.
        self._novelty = (kinds + 1) / (self._totals + kinds)
        typical = [nlargest(_FILLERS_COMPARED, c, key=c.__getitem__) for c in fillers]
        self._words = sorted({word for some in typical for word in some})
        columns = {word: at for at, word in enumerate(self._words)}
        self._typical = sparse.csr_array(
            (
                [
                    counts[word]
                    for counts, some in zip(fillers, typical, strict=True)
                    for word in some
                ],
                [columns[word] for some in typical for word in some],
                np.cumsum([0, *map(len, typical)]),
            ),
            shape=(len(fillers), len(columns)),
            dtype=float,
        )
        self._known: dict[Word, Floats] = {}

    def log_likelihood(self, filler: Word) -> Floats:
        """(senses,): of the case, and of the filler in it."""
        if filler not in self._known:
            if len(self._known) >= _FILLERS_AT_ONCE:
                self._known.clear()
            self._known |= self._scored([filler])
        return self._known[filler]

    def learn(self, fillers: Sequence[Word]) -> None:
        self._known.clear()
        for start in range(0, len(fillers), _FILLERS_AT_ONCE):
            self._known |= self._scored(fillers[start : start + _FILLERS_AT_ONCE])

    def _scored(self, fillers: Sequence[Word]) -> dict[Word, Floats]:
        """A filler's own share of the case is smoothed by the shares of words like it."""
        if not self._words:
            return dict.fromkeys(fillers, np.zeros(len(self._fillers)))
        spellings = [each for word in fillers for each in (word.lemma, word.standard)]
        closeness = self._compare(spellings, self._words).reshape(len(fillers), 2, -1).max(axis=1)
        near = (self._typical @ (np.maximum(closeness, 0) ** 2).T).T
        own = np.array([[_count(counts, word) for counts in self._fillers] for word in fillers])
        shares = (own + _NEIGHBOUR_WEIGHT * near) / self._totals + _UNSEEN_FILLER * self._novelty
        return dict(zip(fillers, self._presence + np.log(shares), strict=True))


def _name_of(sense: CaseFrame) -> tuple[Mapping[str, str], list[str]]:
    """What a sense's name holds besides its verb: arguments, and words that stand apart."""
    words = sense.predicate.split()
    return sense.fixed, [word for word in words if word != sense.verb] * (sense.verb in words)


def _named_words(sense: CaseFrame, use: Use, text: str) -> int:
    """How many of those the use shows; -1 if it lacks one."""
    fixed, others = _name_of(sense)
    if fixed or not others or sense.predicate == use.reflexive:
        return len(fixed) or len(others)
    words = set(re.findall(r"\w+", text.casefold()))
    return len(others) if all(word.casefold() in words for word in others) else -1


def count_in(sense: CaseFrame, argument: Argument) -> float:
    return _count(sense.cases.get(argument.case, {}), argument.filler)


def _count(counts: Mapping[str, float], word: Word) -> float:
    return max(counts.get(word.lemma, 0), counts.get(word.standard, 0))


def triples_of(case_frames: Iterable[CaseFrame]) -> Counter[Triple]:
    """The counts that ``Similarity`` learns from, out of as many case frames as it needs."""
    counts: Counter[Triple] = Counter()
    for case_frame in case_frames:
        for case, fillers in case_frame.cases.items():
            for word in nlargest(_FILLERS_COMPARED, fillers, key=fillers.__getitem__):
                counts[word, case_frame.verb, case] += max(1, round(fillers[word]))
        if len(counts) > _MAX_TRIPLES:
            break
    return counts
