"""Whether two case frames are one sense: by shared sentences and by their telling fillers."""

from collections.abc import Mapping, Sequence

from engine.lexicon.case_frame import CaseFrame

Weights = Mapping[tuple[str, str], float]

MATCH = 0.3
"""The least likeness of a case frame to the sense that it continues."""
KEPT = 0.5
"""A sense has drifted if less than this share of what was judged is still in it."""
_SUBJECT, _WORD_CLASS = 0.25, 0.25
"""Subjects, and classes such as <数量>, are much alike in all of a verb's senses."""
_LEAST_KNOWN = 0.1
_DIGITS = 9
"""Rounding hides the order of a sum, so that every computer decides alike."""


def weights(case_frame: CaseFrame, subject: str) -> Weights:
    found = {
        (case, filler): count * scale * (_WORD_CLASS if filler[:1] == "<" else 1)
        for case, fillers in case_frame.cases.items()
        for scale in [_SUBJECT if case.partition(":")[0] == subject else 1]
        for filler, count in fillers.items()
        if count
    }
    for case, word in case_frame.fixed.items():
        found[case, word] = (case_frame.uses or 1) * (_SUBJECT if case == subject else 1)
    return found


def _overlaps(old: Weights, new: Weights) -> tuple[float, float, float]:
    """The share of old counts still there, the overlap of the two distributions, and the share
    of new counts that are of old fillers."""
    shared = [(old[feature], new[feature]) for feature in old.keys() & new.keys()]
    if not shared:
        return (1.0, 1.0, 1.0) if not old and not new else (0.0, 0.0, 0.0)
    before, after = sum(old.values()), sum(new.values())
    return (
        round(sum(map(min, shared)) / before, _DIGITS),
        round(sum(min(a / before, b / after) for a, b in shared), _DIGITS),
        round(sum(b for _, b in shared) / after, _DIGITS),
    )


def has_drifted(judged: CaseFrame, now: CaseFrame, subject: str) -> bool:
    """Whether most of what was judged has left, or has been swamped by other fillers."""
    # Counts that a split shared out in proportion would make any part look like the whole.
    guessed = judged.estimated | now.estimated
    old, new = weights(judged, subject), weights(now, subject)
    if not guessed.issuperset(now.cases):
        old, new = ({f: w for f, w in each.items() if f[0] not in guessed} for each in (old, new))
    kept, alike, known = _overlaps(old, new)
    return max(kept, alike) < KEPT or known < max(KEPT * _coverage(judged), _LEAST_KNOWN)


def _coverage(case_frame: CaseFrame) -> float:
    """The share of further uses expected to have fillers seen already (Good-Turing)."""
    fullest = max(case_frame.cases, key=case_frame.case_total, default=None)
    if fullest is None or not case_frame.uses:
        return 0.0
    repeated = sum(count for count in case_frame.cases[fullest].values() if count > 1)
    return min(1.0, repeated / case_frame.uses)


def assign(
    arrived: Sequence[CaseFrame], senses: Sequence[Sequence[CaseFrame]], subject: str
) -> dict[int, int]:
    """One assignment for a verb, from positions in ``arrived`` to positions in ``senses``.

    Each sense comes in one or more forms, such as before and after its repairs.
    """
    if not arrived or not senses:
        return {}
    from scipy.optimize import linear_sum_assignment  # slow to import, and rarely needed

    new = [(weights(each, subject), use_ids(each)) for each in arrived]
    everywhere = set().union(*(uses for _, uses in new))
    forms = [[(weights(f, subject), use_ids(f) & everywhere) for f in each] for each in senses]
    scores = [[max(_likeness(*form, *member) for form in each) for each in forms] for member in new]
    for row, case_frame in zip(scores, arrived, strict=True):
        for column, each in enumerate(senses):
            # The id only breaks a tie.
            bonus = 1e-6 * (case_frame.id == each[0].id)
            row[column] = row[column] + bonus if row[column] >= MATCH else 0.0
    rows, columns = linear_sum_assignment(scores, maximize=True)
    return {int(r): int(c) for r, c in zip(rows, columns, strict=True) if scores[r][c]}


def _likeness(old: Weights, found_again: set[str], new: Weights, uses: set[str]) -> float:
    kept, alike, _ = _overlaps(old, new)
    by_fillers = max(alike, (kept + alike) / 2)
    if not found_again:
        return by_fillers
    trust = (1 + min(len(found_again), 4)) / 2
    return (by_fillers + trust * len(found_again & uses) / len(found_again)) / (1 + trust)


def use_ids(case_frame: CaseFrame) -> set[str]:
    return {example.id for example in case_frame.examples}
