import pytest

from engine.formats.case_frames.jsonl import write_case_frames
from framelink_gui import api
from tests.projects import starter_sample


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
