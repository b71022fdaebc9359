import shutil

import pytest

from framelink_gui.curation.project import open_project
from tests.projects import ranked_project, starter_sample


@pytest.fixture(scope="session")
def sample_template(tmp_path_factory):
    with ranked_project(tmp_path_factory.mktemp("template") / "sample.framelink") as project:
        return project.path


@pytest.fixture
def sample_file(sample_template, tmp_path):
    return shutil.copyfile(sample_template, tmp_path / "sample.framelink")


@pytest.fixture
def sample(sample_file):
    """An open project of 40 ranked case frames."""
    with open_project(sample_file) as project:
        yield project


@pytest.fixture
def transitive():
    """Ids in ``sample`` of case frames with both ga and wo."""
    return [c.id for c in starter_sample() if {"ga", "wo"} <= set(c.cases)]
