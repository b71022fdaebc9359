import csv
import json

import pytest
from click.testing import CliRunner

from framelink_gui.__main__ import framelink
from framelink_gui.cli.group import COMMANDS
from tests.framelink_gui.cli.running import run


def decisions(path, case_frame, frame):
    record = {"case_frame": case_frame, "verdict": "approved", "frame": frame}
    path.write_text(json.dumps(record | {"roles": {"ga": "Agent"}}))
    return path


@pytest.mark.parametrize("name", ["open", *COMMANDS])
def test_every_command_has_help(name):
    assert run(name, "--help").stdout.startswith(f"Usage: framelink {name}")


def test_new_and_rank_keep_the_settings_that_are_not_given(tmp_path):
    project = tmp_path / "p.framelink"
    run("new", project, "--starter", "--most-frequent", 5, "--method", "paper", "--lambda", 0.3)
    assert "exists already" in run("new", project, "--starter", code=1).stderr
    assert "5 case frames are ranked" in run("rank", project, "--elements", "core").stdout
    assert "--method paper --elements core --lambda 0.3" in run("status", project).stdout


def test_a_team_works_through_the_command_line(sample_file, transitive, tmp_path):
    run("split", sample_file, "--packets", 2, "--overlap", 1)
    packets = sorted(tmp_path.glob("sample-*.framelink"))
    for packet, second in zip(packets, ["Cutting", "Placing"], strict=True):
        for item, frame in ((transitive[0], "Cutting"), (transitive[1], second)):
            source = decisions(tmp_path / "d.jsonl", item, frame)
            run("decide", packet, "--from", source, "--annotator", packet.stem)
    assert "Settle 1 conflict" in run("merge", sample_file, *packets).stdout
    agreement = json.loads(run("agreement", sample_file, "--json").stdout)
    assert agreement["frames"]["pairs"][0]["observed"] == 0.5
    assert "Left out 1" in run("export", sample_file, tmp_path / "links.csv").stdout
    with (tmp_path / "links.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["case_frame"], row["frame"], row["ga"]) == (transitive[0], "Cutting", "Agent")


def test_restore_takes_the_newest_backup(sample_file):
    run("backup", sample_file)
    sample_file.write_bytes(b"lost")
    assert "not a FrameLink project" in run("status", sample_file, code=1).stderr
    run("restore", sample_file)
    assert "case frames  40" in run("status", sample_file).stdout


def test_an_unwritable_export_names_the_file(sample_file, tmp_path):
    message = run("export", sample_file, tmp_path / "absent" / "links.csv", code=1).stderr
    assert "links.csv: cannot be written" in message


def test_without_a_display_the_window_points_to_the_command_line(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "framelink --help" in run(code=1).stderr


def test_nan_is_no_number_for_a_flag(sample_file, tmp_path):
    result = run("export", sample_file, tmp_path / "a.csv", "--min-confidence", "nan", code=2)
    assert "'nan' is not a valid number" in result.stderr


def test_redirected_output_is_utf_8_under_any_code_page(sample_file, transitive, tmp_path):
    source = decisions(tmp_path / "d.jsonl", transitive[0], "Cutting")
    recorded = run("decide", sample_file, "--from", source, "--annotator", "佐藤")
    assert recorded.stdout == "Recorded 1 decision.\n"
    result = CliRunner(charset="cp1252").invoke(framelink, ["status", str(sample_file)])
    assert "佐藤".encode() in result.stdout_bytes
