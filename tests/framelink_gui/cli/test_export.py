import csv
import json
import shutil

import pytest

from tests.engine.formats.exports.links.test_sssom import header_and_rows
from tests.engine.formats.exports.readers import cas_labels, loaded_cas, nltk_labels, nltk_reader
from tests.framelink_gui.cli.test_project_commands import run
from tests.sentences import project_with_sentences

OWN_FRAME = {
    "action": "define-frame",
    "frame": "Hanging_up",
    "parent": "Change_operational_state",
    "definition": "A Caller ends a call.",
    "elements": [{"name": "Caller", "core": True, "inherits": "Agent"}],
}
ADDED = {"action": "add-element", "frame": "Cutting", "name": "Blade", "core": False}
APPROVALS = [
    {"case_frame": "切る:2", "frame": "Hanging_up", "roles": {"ga": "Caller"}, "match": "exact"},
    {"case_frame": "切る:1", "frame": "Cutting", "roles": {"de": "Blade"}, "match": "broad"},
]


def lines(path, records):
    path.write_text("\n".join(map(json.dumps, records)))
    return path


@pytest.fixture(scope="module")
def merged(tmp_path_factory):
    """One annotator defines a frame and links to it; another credits the work and merges it."""
    folder = tmp_path_factory.mktemp("merged")
    with project_with_sentences(folder) as project:
        ours = project.path
    theirs = shutil.copyfile(ours, folder / "theirs.framelink")
    shutil.copyfile(ours, folder / "fresh.framelink")
    approvals = lines(folder / "d.jsonl", [each | {"verdict": "approved"} for each in APPROVALS])
    run("edit", theirs, "--from", lines(folder / "e.jsonl", [OWN_FRAME, ADDED]), "--annotator", "b")
    run("decide", theirs, "--from", approvals, "--annotator", "b")
    run("describe", theirs, "--title", "Verbs of cutting")
    run("describe", ours, "--author", "a", "--author", "b", "--license", "CC BY 4.0")
    run("merge", ours, theirs)
    return ours


def export(project, name, *options):
    run("export", project, project.with_name(name), *options)
    return project.with_name(name)


def test_details_given_apart_are_all_kept(merged):
    said = run("describe", merged).stdout
    assert said == "Title: Verbs of cutting\nAuthors: a; b\nLicence: CC BY 4.0\n"


@pytest.mark.parametrize("name", ["a.csv", "a.json", "a.sssom.tsv", "a.html", "a.jsonl", "a.xmi"])
def test_every_export_carries_the_own_frame_and_the_credits(merged, name):
    options = ["--sentences"] if name in ("a.jsonl", "a.xmi") else []
    text = export(merged, name, *options).read_text("utf-8")
    for part in ("Hanging_up", "A Caller ends a call.", "Blade", "Verbs of cutting", "CC BY 4.0"):
        assert part in text


def test_nltk_opens_the_own_frame_with_its_parent_and_its_sentence(merged):
    with nltk_reader(export(merged, "release.zip", "--sentences")) as reader:
        [relation] = reader.frame("Hanging_up").frameRelations
        assert relation.Parent.name == "Change_operational_state"
        assert [(r.superFE.name, r.subFE.name) for r in relation.feRelations] == [
            ("Agent", "Caller")
        ]
        found = [nltk_labels(each) for s in reader.ft_sents() for each in s.annotationSet[1:]]
        assert "Title: Verbs of cutting" in reader.readme()
    assert [labels for _, frame, labels in found if frame == "Hanging_up"] == [{"Caller": "父"}]
    assert found == cas_labels(loaded_cas(export(merged, "b.xmi", "--sentences")))


def test_sssom_and_the_filter_know_the_kinds_of_match(merged):
    _, rows = header_and_rows(export(merged, "b.sssom.tsv"))
    assert [(row["predicate_id"], row["object_id"]) for row in rows[:4]] == [
        ("skos:broadMatch", "fn:cutting"),
        ("skos:closeMatch", "own:cutting@blade"),
        ("skos:exactMatch", "own:hanging_up"),
        ("skos:closeMatch", "own:hanging_up@caller"),
    ]
    text = export(merged, "b.csv", "--match", "exact").read_text("utf-8-sig")
    assert [row["frame"] for row in csv.DictReader(text.splitlines())] == ["Hanging_up"]


def test_another_project_takes_an_exports_own_frames_and_links(merged):
    fresh, path = merged.with_name("fresh.framelink"), export(merged, "b.json")
    document = json.loads(path.read_bytes())
    definitions = lines(merged.with_name("own.jsonl"), document["own_frames"])
    run("edit", fresh, "--from", definitions, "--annotator", "c")
    run("decide", fresh, "--from", path, "--annotator", "c")
    again = json.loads(export(fresh, "c.json").read_bytes())
    assert (again["own_frames"], again["links"]) == (document["own_frames"], document["links"])


def test_the_command_says_what_it_wrote(merged):
    said = run("export", merged, merged.with_name("c.xmi"), "--sentences").stdout
    assert said.startswith("Wrote 6 sentences (0 checked) to ")
    assert said.endswith("c-TypeSystem.xml.\n")
