"""The sentences that a sense keeps."""

from collections import Counter
from collections.abc import Container, Iterable
from heapq import nlargest
from itertools import chain
from math import log

from engine.lexicon.case_frame import Example
from engine.lexicon.uses import AnalysedSentence, Use, Voice

SENTENCES_IN_A_SENSE = 200
LONGEST_EXAMPLE = 1_000

_TELLING = 3
_SHARE_BY_CHANCE = 0.25


def example_of(
    sentence: AnalysedSentence, use: Use, cases: Container[str] | None = None
) -> Example:
    """A use whose arguments have their active cases; with ``cases``, only those arguments."""
    arguments = [a for a in use.arguments if cases is None or a.case in cases]
    return Example(
        sentence.text,
        use.target,
        {a.case: a.span for a in arguments},
        {a.case: a.filler.lemma for a in arguments},
        {a.case: a.head for a in arguments},
        str(use.voice),
        sentence.source,
    )


def varied_sample(
    examples: Iterable[Example], wanted: int = SENTENCES_IN_A_SENSE
) -> tuple[Example, ...]:
    """The most telling, a fair draw, then one for each filler, commonest and rarest in turn.

    Every choice goes by ``Example.id``, a hash, so a corpus that grows keeps much of its sample.
    """
    by_id: dict[str, Example] = {}
    for example in examples:
        by_id.setdefault(example.id, example)
    drawn = dict(sorted(by_id.items()))
    counts = Counter(pair for example in drawn.values() for pair in example.fillers.items())
    fair_share = list(drawn)[: int(_SHARE_BY_CHANCE * wanted)]
    chosen = dict.fromkeys([*_most_telling(drawn, counts), *fair_share])
    covered = {pair for key in chosen for pair in drawn[key].fillers.items()}
    first = {pair: key for key in reversed(drawn) for pair in drawn[key].fillers.items()}
    commonest = sorted(counts, key=lambda pair: (-counts[pair], first[pair]))
    rarest = sorted(counts, key=lambda pair: (counts[pair], first[pair]))
    for pair in chain.from_iterable(zip(commonest, rarest, strict=True)):
        if pair not in covered:
            chosen[first[pair]] = None
            covered.update(drawn[first[pair]].fillers.items())
    return tuple(drawn[key] for key in list(chosen | drawn)[:wanted])


def _most_telling(drawn: dict[str, Example], counts: Counter[tuple[str, str]]) -> list[str]:
    """Short active sentences with typical fillers, a different closest one in each."""

    def merit(key: str) -> float:
        example = drawn[key]
        typical = sum(1 + log(counts[pair]) for pair in example.fillers.items())
        return typical - 3 * (example.voice != Voice.ACTIVE) - 2 * log(max(len(example.text), 20))

    best: dict[str, str] = {}
    for key in nlargest(SENTENCES_IN_A_SENSE, drawn, merit):
        best.setdefault(next(iter(drawn[key].fillers.values()), ""), key)
    return list(best.values())[:_TELLING]
