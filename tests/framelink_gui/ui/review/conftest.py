import shutil
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.senses.importing import create_project, starter_case_frames


@pytest.fixture(scope="session")
def small_template(tmp_path_factory):
    """A ranked project of 150 starter case frames, with ga and wo, of verbs with several."""
    transitive = [each for each in starter_case_frames() if {"ga", "wo"} <= set(each.cases)]
    senses = Counter(each.predicate for each in transitive)
    chosen = (each for each in transitive if senses[each.predicate] > 1)
    path = tmp_path_factory.mktemp("template") / "small.framelink"
    create_project(path, islice(chosen, 150), "ja")
    with open_project(path) as project:
        rank_project(project, may_download=False)
    return path


@pytest.fixture
def small_file(small_template, tmp_path):
    return Path(shutil.copy(small_template, tmp_path))


@pytest.fixture
def app(launch, small_file):
    return launch(small_file)
