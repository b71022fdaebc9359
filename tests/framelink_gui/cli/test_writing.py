import os
import shutil

import pytest

from tests.engine.formats.samples import JSONL, saved
from tests.framelink_gui.cli.test_project_commands import run

COMMANDS = [
    "convert IN --output OUT",
    "convert OTHER --verbs IN --output OUT",
    "link IN --language ja --output OUT",
    "link OTHER --language ja --dictionary IN --output OUT",
    "link OTHER --language ja --vectors OTHER IN --output OUT",
    "induce OTHER IN --language ja --output OUT",
    "annotate OTHER IN --output OUT",
    "export IN OUT",
    "map-vectors IN OTHER --dictionary OTHER --output OUT",
    "transfer --train OTHER --parallel OTHER OTHER --test IN --method dt --output OUT",
]


@pytest.fixture
def source(tmp_path):
    return saved(tmp_path / "in.json", JSONL)


def refusal(command, source, output):
    other = saved(source.with_name("other.jsonl"), JSONL)
    before = output.read_bytes()
    files = {"IN": source, "OTHER": other, "OUT": output}
    result = run(*(files.get(word, word) for word in command.split()), code=1)
    assert output.read_bytes() == before
    return result.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_writes_over_its_input(command, source):
    assert "one of the inputs" in refusal(command, source, source)


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_writes_over_a_project(command, source, sample_file):
    assert "is a FrameLink project" in refusal(command, source, sample_file)


def test_a_project_is_known_when_renamed_and_cut_short(source, sample_file, tmp_path):
    output = tmp_path / "links.csv"
    output.write_bytes(sample_file.read_bytes()[:5000])
    assert "is a FrameLink project" in refusal(COMMANDS[0], source, output)


@pytest.mark.skipif(os.name != "posix", reason="needs pipes and symbolic links")
class TestSpecialFiles:
    def test_a_pipe_is_not_replaced(self, source, tmp_path):
        os.mkfifo(pipe := tmp_path / "pipe")
        assert "a pipe" in run("convert", source, "--output", pipe, code=1).stderr
        assert pipe.is_fifo()

    def test_a_link_is_written_through(self, source, tmp_path):
        (link := tmp_path / "link").symlink_to(real := saved(tmp_path / "real", "old"))
        run("convert", source, "--output", link)
        assert link.is_symlink()
        assert real.read_text("utf-8") == JSONL

    def test_a_link_to_the_input_is_refused(self, source, tmp_path):
        (link := tmp_path / "link").symlink_to(source)
        assert "one of the inputs" in refusal(COMMANDS[0], source, link)

    def test_restoring_through_a_link_mends_its_file(self, sample_file, tmp_path):
        backup = shutil.copyfile(sample_file, tmp_path / "backup.framelink")
        (link := tmp_path / "link.framelink").symlink_to(sample_file)
        sample_file.write_bytes(b"damaged")
        run("restore", link, "--from", backup)
        run("status", sample_file)
