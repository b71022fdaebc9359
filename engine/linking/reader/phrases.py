"""Short clauses made from a case frame's fillers, such as 母が包丁で野菜を切る."""

from collections.abc import Mapping

import numpy as np

from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame, Example, Span
from engine.linking.cases import cases_of
from engine.vectors.wording import embedded_text

PHRASES = 10
_MOST_CASES = 8
_CASES_IN_A_PHRASE = 3
_LEAST_PHRASES_FOR_A_CASE = 3
_VERB, _FILLER = "\0", "\1"


def phrase_example(
    profile: Profile, predicate: str, fillers: Mapping[str, str], base: str = ""
) -> Example:
    """The predicate with a filler for each case; ``base`` is the verb in a multiword predicate."""
    verb = _written(predicate, profile)
    before: list[tuple[str, str, Span]] = []
    after: list[tuple[str, str, Span]] = []
    for case in sorted(fillers, key=lambda case: _closeness(case, profile)):
        word = _written(fillers[case], profile)
        left, _, right = profile.phrase(_VERB, case, _FILLER).partition(_VERB)
        start, _, end = (left or right).partition(_FILLER)
        part = case, start + word + end, (len(start), len(start) + len(word))
        before, after = ([part, *before], after) if left else (before, [*after, part])
    main = max(verb.rfind(base), 0) if base else 0
    target = (main, main + len(base)) if base and base in verb else (0, len(verb))
    text, spans, heads = "", {}, {}
    for case, piece, (first, last) in [*before, (_VERB, verb, target), *after]:
        heads[case] = len(text) + first, len(text) + last
        spans[case] = len(text) + len(piece) - len(piece.lstrip()), len(text + piece.rstrip())
        text += piece
    del spans[_VERB]
    return Example(f"{text}.", heads.pop(_VERB), spans, dict(fillers), heads)


def typical_examples(case_frame: CaseFrame, profile: Profile) -> list[Example]:
    """``PHRASES`` clauses in which each case and filler comes about as often as in the corpus.

    Further clauses follow for the cases that are too rare to show well in those.
    """
    cases = cases_of(case_frame, profile)[:_MOST_CASES]
    totals = {case: case_frame.case_total(case) for case in cases}
    clauses: list[dict[str, str]] = [{} for _ in range(PHRASES)]
    for case in sorted(cases, key=lambda case: (-totals[case], case)):
        wanted = round(PHRASES * totals[case] / max(totals.values()))
        roomy = sorted((c for c in clauses[:PHRASES] if len(c) < _CASES_IN_A_PHRASE), key=len)
        hosts = roomy[:wanted]
        if len(hosts) < _LEAST_PHRASES_FOR_A_CASE:
            # Beside the commonest object, since "with a knife cut" is not what anyone says.
            partner = {
                other: _even_sample(case_frame.cases[other], 3)[0]
                for other in cases
                if other == profile.object != case and totals[other] > totals[case]
            }
            further = [dict(partner) for _ in range(_LEAST_PHRASES_FOR_A_CASE - len(hosts))]
            hosts, clauses = hosts + further, clauses + further
        for clause, word in zip(
            hosts, _even_sample(case_frame.cases[case], len(hosts)), strict=True
        ):
            clause[case] = word
    return [
        phrase_example(profile, case_frame.predicate, each, case_frame.base) for each in clauses
    ]


def _even_sample(counts: Mapping[str, float], size: int) -> list[str]:
    words = sorted(counts, key=lambda word: (-counts[word], word))
    reached = np.cumsum([counts[word] for word in words])
    return [
        words[at] for at in np.searchsorted(reached, (np.arange(size) + 0.5) / size * reached[-1])
    ]


def _closeness(case: str, profile: Profile) -> tuple[bool, bool, str]:
    """The object stands next to the verb, and the subject furthest from it."""
    slot = case.partition(":")[0]
    return slot == profile.subject, slot != profile.object, case


def _written(word: str, profile: Profile) -> str:
    return profile.as_written(embedded_text(word))
