"""The log is ordered by what each entry knew, whatever the clocks and the names."""

import json
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from engine.progress import Progress
from framelink_gui.curation.exports.exporting import export_links
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import history, records
from framelink_gui.curation.reviewing.deciding import adjudicate, decide, set_note
from framelink_gui.curation.reviewing.decision_files import decide_from_file
from framelink_gui.curation.teams.merging import merge_projects
from tests.kiru import MARCH, links, project_of
from tests.projects import approval, standing

ID = "切る:1"


@pytest.fixture
def laptops(tmp_path):
    with (
        project_of(tmp_path / "one", MARCH) as one,
        open_project(shutil.copyfile(one.path, tmp_path / "two")) as two,
    ):
        yield one, two


def approvals(path, *records):
    common = {"case_frame": ID, "verdict": "approved"}
    path.write_text("".join(json.dumps(common | record) + "\n" for record in records))
    return path


def test_two_laptops_with_one_name_conflict_until_a_verdict_knows_both(laptops):
    one, two = laptops
    decide(one, [approval(ID, note="包丁")], "user")
    decide(two, [approval(ID, "Separating", note="紙")], "user")
    assert merge_projects(one, [two.path]).conflicts == 1
    assert list(standing(one, ID).verdicts) == ["user", "user (2)"]
    assert set(standing(one, ID).notes["user"].split()) == {"包丁", "紙"}
    decide(one, [approval(ID)], "user")
    assert merge_projects(two, [one.path]).conflicts == 0
    assert list(links(two)) == ["Cutting"]


@pytest.mark.parametrize("first", [timedelta(hours=9), timedelta()])
@pytest.mark.parametrize("written", ["%Y-%m-%d", "%Y-%m-%dT%H:%M:%SZ"])
def test_a_correction_stands_whatever_its_time(laptops, tmp_path, first, written):
    one, two = laptops
    now = datetime.now(UTC)
    for record in (
        {"frame": "Separating", "time": (now + first).isoformat()},
        {"frame": "Cutting", "time": now.strftime(written)},
    ):
        decide_from_file(one, approvals(tmp_path / "d.jsonl", record), "a")
        export_links(one, tmp_path / "links.csv")
        decide_from_file(two, tmp_path / "links.csv", "b")
    assert list(links(one)) == list(links(two)) == ["Cutting"]


def test_an_export_supersedes_what_its_forerunners_did(laptops, tmp_path):
    one, two = laptops
    decide(one, [approval(ID, "Placing")], "a")
    merge_projects(two, [one.path])
    for frame in ("Separating", "Cutting"):
        decide(one, [approval(ID, frame)], "a")
    export_links(one, tmp_path / "links.json")
    decide_from_file(two, tmp_path / "links.json", "b")
    assert list(links(two)) == ["Cutting"]


def test_two_frames_in_one_file_are_named_with_their_lines(laptops, tmp_path):
    notes = []

    class Listener(Progress):
        def note(self, text):
            notes.append(text)

    path = approvals(tmp_path / "d.jsonl", {"frame": "Cutting"}, {"frame": "Separating"})
    decide_from_file(laptops[0], path, "a", Listener())
    assert list(links(laptops[0])) == ["Separating"]
    (note,) = notes
    assert "line 1 (Cutting) and line 2 (Separating)" in note
    assert "split" in note


def test_rulings_made_apart_conflict(laptops):
    for project, frame in zip(laptops, ["Cutting", "Placing"], strict=True):
        adjudicate(project, approval(ID, frame), "judge")
    one, two = laptops
    assert merge_projects(one, [two.path]).conflicts == 1
    adjudicate(one, approval(ID), "judge")
    assert list(links(one)) == ["Cutting"]


def test_a_note_replaces_only_the_notes_that_it_knew(laptops):
    one, two = laptops
    for project, notes in ((one, ["first", "second"]), (two, ["apart"])):
        for note in notes:
            set_note(project, ID, note, "a")
    merge_projects(one, [two.path])
    assert standing(one, ID).notes == {"a": "second\napart"}


def test_records_supersede_undo_and_conflict(laptops):
    def titles(project):
        return [e.data["text"] for e in records.current(project, "metadata").get("title", [])]

    one, two = laptops
    for project, texts in ((one, "ab"), (two, "c")):
        for text in texts:
            records.record(project, [records.Record("metadata", "title", {"text": text})], "a")
    merge_projects(one, [two.path])
    assert titles(one) == ["b", "c"]
    history.undo(one, "a")
    assert titles(one) == ["a", "c"]
    records.record(one, [records.Record("metadata", "title", {"text": "d"})], "b")
    assert titles(one) == ["d"]
