import numpy as np
import pytest

from engine.linking.alignment import Problems
from engine.linking.alternation import Alternation

MESSAGE, TIME, ADDRESSEE, NONE = 0, 1, 2, -1
ALTERNATION = Alternation(("obj", "ccomp"), np.array([True, False, False]), cost=0.05)


def corrected(scores, elements, cases=("obj", "ccomp")):
    one = np.ones(1, int)
    problems = Problems(np.ravel(scores), np.array([[0], [3]]), np.ones((2, 1)), 3 * one, one, ~one)
    taken = np.array([[elements]])
    return ALTERNATION.applied(taken, [list(cases)], problems, 0 * one, 0.5)[0, 0].tolist()


@pytest.mark.parametrize("own", [TIME, NONE])
def test_either_case_takes_the_others_element_if_it_prefers_it(own):
    scores = [[0.9, 0.6, 0.1], [0.8, 0.6, 0.1]]
    assert corrected(scores, [MESSAGE, own]) == [MESSAGE, MESSAGE]
    assert corrected(scores, [own, MESSAGE]) == [MESSAGE, MESSAGE]


def test_a_slight_preference_changes_nothing():
    scores = [[0.72, 0.1, 0.7], [0.9, 0.1, 0.1]]
    assert corrected(scores, [ADDRESSEE, MESSAGE]) == [ADDRESSEE, MESSAGE]


def test_an_element_that_is_never_a_clause_is_not_shared():
    scores = [[0.1, 0.1, 0.9], [0.1, 0.6, 0.9]]
    assert corrected(scores, [ADDRESSEE, TIME]) == [ADDRESSEE, TIME]


def test_other_cases_do_not_share():
    scores = [[0.9, 0.6, 0.1], [0.8, 0.6, 0.1]]
    assert corrected(scores, [MESSAGE, TIME], ("obj", "obl")) == [MESSAGE, TIME]
