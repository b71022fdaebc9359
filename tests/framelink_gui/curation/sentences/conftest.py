import pytest

from tests.projects import ranked_project
from tests.sentences import CASE_FRAMES, project_with_sentences


@pytest.fixture
def bare(tmp_path):
    with ranked_project(tmp_path / "bare.framelink", CASE_FRAMES) as project:
        yield project


@pytest.fixture
def project(tmp_path):
    with project_with_sentences(tmp_path) as project:
        yield project
