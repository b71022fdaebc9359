import json

from click.testing import CliRunner

from framelink_gui.__main__ import framelink
from tests.engine.formats.samples import JSONL, KCF, saved


def convert(source, output, *options):
    return CliRunner().invoke(
        framelink, ["convert", str(source), "--output", str(output), *options]
    )


def test_kcf_becomes_json_lines(tmp_path):
    result = convert(saved(tmp_path / "a.xml", KCF), tmp_path / "out.jsonl")
    assert (result.exit_code, result.stdout) == (0, "")
    assert (tmp_path / "out.jsonl").read_text("utf-8") == JSONL


def test_filters(tmp_path):
    verbs = saved(tmp_path / "verbs.txt", "高い\n運転\n")
    options = ["--verbs", str(verbs), "--predicate-type", "adjective", "--predicate-type", "noun"]
    convert(
        saved(tmp_path / "a.xml", KCF), tmp_path / "out.jsonl", *options, "--most-frequent", "1"
    )
    assert json.loads((tmp_path / "out.jsonl").read_bytes())["predicate"] == "高い"


def test_bad_input_is_one_message_and_keeps_the_old_output(tmp_path):
    output = saved(tmp_path / "out.jsonl", "old")
    result = convert(saved(tmp_path / "a.jsonl", JSONL + "{\n"), output)
    assert result.exit_code == 1
    assert "a.jsonl, line 4: not valid JSON" in result.stderr.splitlines()[-1]
    assert output.read_text() == "old"
    assert len(list(tmp_path.iterdir())) == 2
