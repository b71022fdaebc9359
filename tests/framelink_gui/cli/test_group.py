import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from framelink_gui import cli
from framelink_gui.__main__ import framelink
from framelink_gui.cli.group import COMMANDS


def test_help_lists_every_command_without_loading_the_engine():
    command = [sys.executable, "-X", "importtime", "-m", "framelink_gui", "--help"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    listed = [line.split()[0] for line in ran.stdout.partition("Commands:\n")[2].splitlines()]
    assert listed == ["open", *COMMANDS]
    assert "numpy" not in ran.stderr and "sqlalchemy" not in ran.stderr


def test_no_command_is_left_out():
    modules = Path(cli.__file__).parent.glob("*.py")
    defined = {path.stem for path in modules if "\ndef command(" in path.read_text("utf-8")}
    assert defined == {name.replace("-", "_") for name in COMMANDS}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_its_own_help(name):
    assert CliRunner().invoke(framelink, [name, "--help"]).output.startswith("Usage: framelink")
