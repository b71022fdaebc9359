import csv
import re
from urllib.parse import unquote

import pytest

from tests.engine.formats.exports.sample_links import LINKS, exported


def test_rows_for_links_roles_rejections_and_no_frame(tmp_path):
    lines = exported(tmp_path / "a.sssom.tsv").read_text("utf-8").splitlines()
    header = [line for line in lines if line.startswith("#")]
    rows = list(csv.DictReader(lines[len(header) :], delimiter="\t"))
    assert header[0] == "#curie_map:"
    assert {"#mapping_set_id", "#license"} <= {line.partition(":")[0] for line in header}
    assert '#  fn: "http://premon.fbk.eu/resource/fn17-"' in header
    assert [(row["predicate_modifier"], row["object_id"]) for row in rows] == [
        *(("", f"fn:cutting{role}") for role in ("", "@agent", "@item", "", "@item", "@agent")),
        ("Not", "fn:cutting"),
        ("", "sssom:NoTermFound"),
    ]
    assert unquote(rows[0]["subject_id"]) == f"caseframe:{LINKS[0].case_frame.id}"
    assert rows[0]["author_label"] == "annotator-a|annotator-b|annotator-c"
    assert all(re.fullmatch(r"caseframe:[\w%.@-]+", row["subject_id"], re.ASCII) for row in rows)
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]


def test_the_sssom_package_reads_every_row(tmp_path):
    parsers = pytest.importorskip("sssom.parsers")
    table = parsers.parse_sssom_table(exported(tmp_path / "a.sssom.tsv"))
    assert len(table.df) == 8
    assert set(table.df["object_id"]) >= {"fn:cutting@item", "sssom:NoTermFound"}
    assert list(table.df["predicate_modifier"]).count("Not") == 1
    assert any(comment.endswith("# x") for comment in table.df["comment"])
