import csv
import re
from dataclasses import replace
from urllib.parse import unquote

import pytest
import yaml

from tests.engine.formats.exports.sample_links import (
    CREDITED,
    LINKS,
    OWN_FRAMENET,
    OWN_LINKS,
    exported,
)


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


OWN_ROWS = [
    ("skos:exactMatch", "own:mincing"),
    ("skos:closeMatch", "own:mincing@cook"),
    ("skos:closeMatch", "own:mincing@food"),
    ("skos:closeMatch", "fn:cutting"),
    ("skos:closeMatch", "own:cutting@board"),
    ("skos:closeMatch", "sssom:NoTermFound"),
    ("skos:broadMatch", "fn:cutting"),
    ("skos:broadMatch", "fn:cutting@agent"),
    ("skos:closeMatch", "sssom:NoTermFound"),
]


def header_and_rows(path):
    lines = path.read_text("utf-8").splitlines()
    header = [line[1:] for line in lines if line.startswith("#")]
    rows = csv.DictReader(lines[len(header) :], delimiter="\t")
    return yaml.safe_load("\n".join(header)), list(rows)


def test_own_frames_have_a_prefix_and_rows_of_their_own(tmp_path):
    path = exported(tmp_path / "a.sssom.tsv", OWN_LINKS, CREDITED, OWN_FRAMENET)
    header, rows = header_and_rows(path)
    assert [(row["predicate_id"], row["object_id"]) for row in rows] == OWN_ROWS
    assert (rows[6]["subject_id"], rows[6]["comment"]) == ("own:mincing", "Cutting <b>finely</b>.")
    assert header["curie_map"]["own"].endswith(":frame:")
    assert header["mapping_set_title"] == "動詞の辞書"
    assert header["creator_label"] == ["Author, A", "=B"]


@pytest.mark.parametrize(
    ("licence", "address"),
    [
        ("cc-by-nc-sa 4.0", "https://creativecommons.org/licenses/by-nc-sa/4.0/"),
        ("CC0", "https://creativecommons.org/publicdomain/zero/1.0/"),
        ("https://example.org/terms", "https://example.org/terms"),
        ("Ask us", "urn:framelink:licence:Ask%20us"),
        ("", "https://w3id.org/sssom/license/unspecified"),
    ],
)
def test_the_licence_is_an_address(tmp_path, licence, address):
    path = exported(tmp_path / "a.sssom.tsv", info=replace(CREDITED, licence=licence))
    assert header_and_rows(path)[0]["license"] == address


def test_the_sssom_package_reads_every_row(tmp_path):
    parsers = pytest.importorskip("sssom.parsers")
    table = parsers.parse_sssom_table(exported(tmp_path / "a.sssom.tsv"))
    assert len(table.df) == 8
    assert set(table.df["object_id"]) >= {"fn:cutting@item", "sssom:NoTermFound"}
    assert list(table.df["predicate_modifier"]).count("Not") == 1
    assert any(comment.endswith("# x") for comment in table.df["comment"])
    path = exported(tmp_path / "b.sssom.tsv", OWN_LINKS, CREDITED, OWN_FRAMENET)
    own = parsers.parse_sssom_table(path).df
    assert sorted(zip(own["predicate_id"], own["object_id"], strict=True)) == sorted(OWN_ROWS)
