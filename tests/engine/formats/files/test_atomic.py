import subprocess
import sys

import pytest

from engine.errors import InputError
from engine.formats.files.atomic import replacing

DYING_WRITER = """
import os, pathlib, sys
from engine.formats.files.atomic import replacing

with replacing(pathlib.Path(sys.argv[1])) as scratch:
    scratch.write_text("half")
    os._exit(1)
"""


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_next_writer_clears_what_a_killed_one_left(tmp_path):
    (tmp_path / ".notes.part.txt").write_text("the user's own")
    subprocess.run([sys.executable, "-c", DYING_WRITER, tmp_path / "a.csv"], check=False)
    assert len(names(tmp_path)) > 1
    with replacing(tmp_path / "b.json") as scratch:
        scratch.write_text("whole")
    assert names(tmp_path) == [".notes.part.txt", "b.json"]


def test_a_live_writer_is_left_alone(tmp_path):
    with replacing(tmp_path / "a") as first:
        first.write_text("first")
        with replacing(tmp_path / "b") as second:
            second.write_text("second")
    assert names(tmp_path) == ["a", "b"]
    assert (tmp_path / "a").read_text() == "first"


def test_a_missing_folder_is_named_and_not_made(tmp_path):
    with pytest.raises(InputError, match="cannot be written"), replacing(tmp_path / "no" / "a"):
        pass
    assert names(tmp_path) == []
