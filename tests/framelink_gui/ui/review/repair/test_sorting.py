import random

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Drop, Restore, Split
from engine.lexicon.standing import Standing
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.ui.review.repair.sorting import DROPPED, STAYS, Sorting

SENSE = CaseFrame("切る:1", "切る", {"ga": {"母": 2}, "wo": {"肉": 3, "電源": 5, "縁": 1}})
START = Sorting(Review(SENSE, Standing(), None, dropped={"wo": {"こと": 9}}))


def test_a_dropped_filler_comes_back_before_it_is_split_off():
    sorting = START.put("wo", ["こと", "電源"], 2).put("ga", ["母"], DROPPED)
    assert sorting.edits() == [
        Restore("切る:1", "wo", ("こと",)),
        Drop("切る:1", "ga"),
        Split("切る:1", "wo", ("電源", "こと")),
    ]


def test_fillers_of_another_case_start_a_group_of_their_own():
    sorting = START.put("wo", ["電源"], 2)
    assert (sorting.group_for("wo", 2), sorting.group_for("ga", 2)) == (2, 3)


def test_any_sorting_that_is_put_back_makes_no_edit():
    choose, sorting = random.Random(0).choice, START
    for _ in range(50):
        sorting = sorting.toggle("wo", [choose(list(START.counts("wo")))], choose(range(4)))
    assert sorting.put("wo", SENSE.cases["wo"], STAYS).put("wo", ["こと"], DROPPED).edits() == []
