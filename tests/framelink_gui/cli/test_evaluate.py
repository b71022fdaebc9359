import json

import pytest
from click.testing import CliRunner

from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.files.json_lines import write_json_lines
from framelink_gui.__main__ import framelink
from tests.projects import starter_sample


@pytest.fixture
def run(tmp_path):
    write_case_frames(tmp_path / "frames.jsonl", starter_sample(8))

    def run(command, *arguments, gold=None):
        if gold is not None:
            write_json_lines(tmp_path / "gold.jsonl", gold)
            arguments += ("--gold", tmp_path / "gold.jsonl")
        words = [command, tmp_path / "frames.jsonl", "--language", "ja", *arguments]
        return CliRunner().invoke(framelink, list(map(str, words)), catch_exceptions=False)

    return run


def gold_from_link(run, folder, method):
    """The first candidate of six case frames and the fourth of two."""
    run("link", "--method", method, "--top", 5, "--output", folder / "out.jsonl")
    rankings = map(json.loads, (folder / "out.jsonl").read_text(encoding="utf-8").splitlines())
    return [
        {"case_frame": ranking["id"], **ranking["candidates"][place]}
        for ranking, place in zip(rankings, [0] * 6 + [3] * 2, strict=True)
    ]


@pytest.mark.parametrize("method", ["paper", "assisted"])
def test_the_figures_are_those_of_link(run, tmp_path, method):
    gold = gold_from_link(run, tmp_path, method)
    found = json.loads(run("evaluate", "--method", method, "--json", "--errors", gold=gold).stdout)
    assert found["recall"] == {"1": 0.75, "3": 0.75, "5": 1, "10": 1, "30": 1, "100": 1}
    assert found["role_accuracy"] == found["role_accuracy_frame_given"] == 1
    assert [error["rank"] for error in found["errors"]] == [4, 4]
    assert (found["expected_calibration_error"] is None) == (method == "paper")


def test_text_with_every_table(run, tmp_path):
    gold = gold_from_link(run, tmp_path, "assisted")
    text = run("evaluate", "--cross-validate", "--tables", "--errors", gold=gold).stdout
    for part in ("in 5 folds", "1.000 (8/8)", "verb-only / assisted", "all-fes, frame given"):
        assert part in text
    assert gold[-1]["case_frame"] in text.partition("Errors")[2]
    assert "may have seen" not in text
    assert "may have seen" in run("evaluate", gold=gold).stdout


def test_gold_for_other_case_frames_is_refused_by_name(run):
    result = run("evaluate", gold=[{"case_frame": "couper:1", "frame": "Cutting", "roles": {}}])
    assert result.exit_code == 1
    assert "gold.jsonl" in result.stderr and "couper:1" in result.stderr


def test_gold_without_roles_or_with_an_unknown_frame(run):
    gold = [{"case_frame": starter_sample(8)[0].id, "frame": "Cuting", "roles": {}}]
    result = run("evaluate", "--method", "paper", "--json", gold=gold)
    assert "Cuting" in result.stderr
    found = json.loads(result.stdout)
    assert (found["recall"]["100"], found["role_accuracy"]) == (0, None)


def test_gold_in_another_letter_case_scores_the_same(run, tmp_path):
    gold = gold_from_link(run, tmp_path, "paper")
    for link in gold:
        link["frame"] = link["frame"].lower().replace("_", " ")
        link["roles"] = {case: name and name.upper() for case, name in link["roles"].items()}
    result = run("evaluate", "--method", "paper", "--json", gold=gold)
    found = json.loads(result.stdout)
    assert (found["recall"]["1"], found["role_accuracy"]) == (0.75, 1)
    assert "lacks" not in result.stderr


def test_an_unknown_element_in_the_gold_is_named(run):
    gold = [{"case_frame": starter_sample(8)[0].id, "frame": "Cutting", "roles": {"ga": "Agnet"}}]
    assert "Cutting.Agnet" in run("evaluate", "--method", "paper", gold=gold).stderr
