import json
import runpy
import shutil
from pathlib import Path

import pytest

from engine.formats.case_frames.jsonl import write_case_frames
from framelink_gui import api
from tests.projects import starter_sample
from tests.sentences import CASE_FRAMES, write_corpus


def test_a_program_goes_from_a_file_to_an_export(tmp_path):
    source, project = tmp_path / "frames.jsonl", str(tmp_path / "p.framelink")
    write_case_frames(source, starter_sample(5))
    case_frames = api.read_case_frames(str(source), "ja")
    ranking = api.link(case_frames, "ja", settings=api.Settings(method="paper"), top=3)[0]
    assert (ranking.case_frame, len(ranking.candidates)) == (case_frames[0].id, 3)
    best = ranking.candidates[0]
    api.create_project(project, case_frames, "ja")
    decision = api.Decision(ranking.case_frame, api.Verdict.APPROVED, best.frame, best.roles)
    assert api.decide(project, [decision], "annotator-a") == 1
    assert api.export(project, tmp_path / "links.csv") == 1
    assert best.frame in (tmp_path / "links.csv").read_text(encoding="utf-8")
    with pytest.raises(api.FrameLinkError, match="exists already"):
        api.create_project(project, case_frames, "ja")


def test_the_example_runs(tmp_path, monkeypatch, capsys):
    write_corpus(tmp_path)
    monkeypatch.chdir(tmp_path)
    runpy.run_path(Path(__file__).parents[2] / "docs/examples/whole_job.py")
    assert "縁を切る Forming_relationships {'Partner_1': '父'}" in capsys.readouterr().out
    assert "縁を切る" in Path("lexicon.html").read_text("utf-8")
    verbs = [
        v
        for line in Path("labelled.jsonl").read_bytes().splitlines()
        for v in json.loads(line)["verbs"]
    ]
    assert {verb["predicate"] for verb in verbs if verb["frame"]} == {"縁を切る"}


def test_a_program_adds_merges_and_reads(tmp_path):
    ours, theirs, corpus = (
        tmp_path / "a.framelink",
        tmp_path / "b.framelink",
        write_corpus(tmp_path),
    )
    api.create_project(ours, CASE_FRAMES[:2], "ja", settings=api.Settings(method="paper"))
    api.add(ours, CASE_FRAMES[2:], sentences=corpus)
    shutil.copyfile(ours, theirs)
    approval = api.Decision("読む:1", api.Verdict.APPROVED, "Reading_activity", {"wo": "Text"})
    api.decide(theirs, [approval], "annotator-b")
    assert api.merge(ours, str(theirs)) == 0
    with api.open_project(ours) as project:
        assert [sense.status for sense in project.senses()] == ["undecided"] * 2 + ["approved"]
        assert [use.frame for use in project.sentences()] == [None] * 6 + ["Reading_activity"]
    assert api.export(ours, tmp_path / "a.xmi", sentences=True) == 1
    with pytest.raises(api.FrameLinkError, match="one of the inputs"):
        api.annotate(ours, corpus, corpus)
    with pytest.raises(api.FrameLinkError, match="edits, line 2"):
        api.edit(ours, [{"action": "discard", "case_frame": id} for id in ("切る:1", "x")], "a")
