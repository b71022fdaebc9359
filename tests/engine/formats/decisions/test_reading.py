import json
from datetime import date

import openpyxl
import pytest

from engine.errors import InputError
from engine.formats.decisions.gold import read_gold
from engine.formats.decisions.reading import read_judged_decisions
from engine.lexicon.link import Decision, GoldLink, Verdict
from tests.engine.formats.samples import saved


def line(**changes):
    return json.dumps({"case_frame": "切る:1", "verdict": "approved", "frame": "Cutting"} | changes)


def decisions(path, content):
    return [found[:2] for found in read_judged_decisions(saved(path, content))]


def test_verdicts_and_cases_as_people_type_them(tmp_path):
    content = (
        line(roles={"ガ格": "Agent", "WO": ""}) + "\n\n" + line(verdict="No frame", frame=None)
    )
    assert decisions(tmp_path / "a.jsonl", content) == [
        (1, Decision("切る:1", Verdict.APPROVED, "Cutting", {"ga": "Agent", "wo": None})),
        (3, Decision("切る:1", Verdict.NO_FRAME)),
    ]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{", "not valid JSON"),
        (line().replace("}", ",}"), "not valid JSON at column"),
        (line(verdict="maybe"), "one of approved, rejected, no-frame, unsure"),
        (line(verdict=None), '"verdict" is missing'),
        (line(frame=""), 'needs a "frame"'),
        (line(verdict="no-frame"), "yet the frame"),
        (line(roles=["Agent"]), '"roles" must be an object'),
        (line(roles={"ga": "Agent", "が": "Item"}), "two different FEs"),
        (line(score="high"), '"score"'),
        (line(time="yesterday"), '"time"'),
        (line(time="01/02/2024 9:30"), "could be swapped"),
    ],
)
def test_one_bad_record_fails_even_a_long_file(tmp_path, bad, cause):
    with pytest.raises(InputError, match=f"line 201: .*{cause}"):
        decisions(tmp_path / "a.jsonl", (line() + "\n") * 200 + bad)


@pytest.mark.parametrize(
    "time",
    ["2024-03-31T18:30+09:00", "2024/3/31 9:30", "31.03.2024 09:30:00", "3/31/2024 9:30"],
)
def test_times_become_utc(tmp_path, time):
    [(_, decision)] = decisions(tmp_path / "a.jsonl", line(time=time))
    assert decision.time == "2024-03-31T09:30:00+00:00"


@pytest.mark.parametrize("day", ["2024-03-31", "2024/3/31", "31.03.2024", "20240331"])
def test_a_date_alone_stays_a_date(tmp_path, day):
    [(_, decision)] = decisions(tmp_path / "a.jsonl", line(time=day))
    assert decision.time == "2024-03-31"


def test_a_workbooks_date_stays_a_date(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["case_frame", "frame", "time"])
    book.active.append(["切る:1", "Cutting", date(2024, 3, 31)])
    book.save(tmp_path / "a.xlsx")
    [(_, decision, _)] = read_judged_decisions(tmp_path / "a.xlsx")
    assert decision.time == "2024-03-31"


def test_rare_kanji_do_not_make_utf_8_look_like_another_encoding(tmp_path):
    content = '{"case_frame": "入れる/いれる:動1", "verdict": "unsure", "note": "耻唉创伏"}'
    [(_, decision)] = decisions(tmp_path / "a.jsonl", content)
    assert (decision.case_frame, decision.note) == ("入れる/いれる:動1", "耻唉创伏")


def test_an_empty_file_is_no_success(tmp_path):
    with pytest.raises(InputError, match="holds no decisions"):
        decisions(tmp_path / "a.jsonl", "")


def test_a_table_typed_by_hand(tmp_path):
    content = "Case frame;Frame;が;my remark\n切る:1;Cutting;Agent;fine\n"
    assert decisions(tmp_path / "a.csv", content) == [
        (2, Decision("切る:1", Verdict.APPROVED, "Cutting", {"ga": "Agent"}))
    ]


def test_gold_normalises_cases_and_ignores_other_keys(tmp_path):
    path = saved(tmp_path / "gold.jsonl", line(roles={"ヲ": "Item"}, text="紙を切る"))
    assert read_gold(path) == [GoldLink("切る:1", "Cutting", {"wo": "Item"})]


@pytest.mark.parametrize(("content", "message"), [("", "no gold"), (line(frame=None), "line 1")])
def test_bad_gold_is_an_error(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read_gold(saved(tmp_path / "gold.jsonl", content))
