import csv
import json
from dataclasses import replace

import pytest

from engine.errors import InputError
from engine.formats.decisions.reading import read_judged_decisions
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Judged, Match
from tests.engine.formats.exports.sample_links import LINKS, exported
from tests.engine.formats.samples import saved

both_formats = pytest.mark.parametrize("name", ["a.csv", "a.json"])


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@both_formats
def test_an_export_names_the_sense_and_its_commonest_fillers(tmp_path, name):
    fillers = {f"語;={number}": number for number in range(1, 101)}
    whole = CaseFrame("入る:4", "手に入る", {"ga": fillers}, fixed={"ni": "手"}, base="入る")
    path = exported(tmp_path / name, [replace(LINKS[1], case_frame=whole)])
    [(_, _, judged)] = read_judged_decisions(path)
    commonest = {word: count for word, count in fillers.items() if count > 70}
    assert judged == Judged("0012e4", replace(whole, cases={"ga": commonest}, frequency=5050))


def test_long_fillers_stay_within_a_spreadsheets_cell(tmp_path):
    cases = {case: {"𠮷" * 500 + str(n): n for n in range(40)} for case in ("ga", "wo", "ni")}
    long = replace(LINKS[1], case_frame=CaseFrame("切る:1", "切る", cases))
    path = exported(tmp_path / "a.csv", [long])
    assert max(len(cell.encode("utf-16-le")) // 2 for cell in rows_of(path)[1]) <= 32_767
    [(_, _, judged)] = read_judged_decisions(path)
    assert [max(each.values()) for each in judged.case_frame.cases.values()] == [39] * 3


@both_formats
def test_annotators_keep_their_own_kinds_of_match(tmp_path, name):
    first, *others = LINKS[0].decisions
    mixed = replace(LINKS[0], decisions=(replace(first, match=Match.EXACT), *others))
    found = read_judged_decisions(exported(tmp_path / name, [mixed]))
    assert [decision.match for _, decision, _ in found] == ["exact", "broad", "broad"]


def test_exports_of_release_0_1_read_as_close_matches_of_no_stated_sense(tmp_path):
    header, *rows = rows_of(exported(tmp_path / "a.csv"))
    width = header.index("framelink_version") + 1
    with (tmp_path / "old.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(row[:width] for row in [header, *rows])
    document = json.loads(exported(tmp_path / "a.json").read_bytes())
    for link in document["links"]:
        del link["match"], link["sense"], link["content"]
        for decision in link["provenance"]:
            del decision["revision"], decision["supersedes"]
    for path in (tmp_path / "old.csv", saved(tmp_path / "old.json", json.dumps(document))):
        found = [(d.match, d.revision, d.supersedes, j) for _, d, j in read_judged_decisions(path)]
        assert found == [(Match.CLOSE, "", None, None)] * 7


def test_a_spoilt_content_cell_is_named(tmp_path):
    content = exported(tmp_path / "a.csv").read_bytes().replace(b"}}}", b"")
    with pytest.raises(InputError, match=r"line 2: the content cell .* restore it or empty it"):
        list(read_judged_decisions(saved(tmp_path / "a.csv", content)))
