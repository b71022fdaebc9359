import sys

import pytest

from tests.crashes import WORK, kill_once, prepare

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crashes")
    prepare(folder)
    return folder


@pytest.mark.parametrize("kind", WORK)
def test_a_killed_process_loses_no_acknowledged_decision(folder, kind):
    kill = kill_once(folder, kind, seed=1)  # checks the file, and all that was acknowledged
    assert kill.acknowledged or kind == "migrating"
