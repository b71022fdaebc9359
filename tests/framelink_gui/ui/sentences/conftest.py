import pytest

from framelink_gui.curation.reviewing.deciding import decide
from tests.projects import approval
from tests.sentences import project_with_sentences


@pytest.fixture
def verbs_file(tmp_path):
    with project_with_sentences(tmp_path) as project:
        decide(project, [approval("切る:1", ga="Agent", wo="Item")], "annotator-a")
        return project.path


@pytest.fixture
def app(launch, verbs_file):
    """With the keyboard in the concordance of an approved sense."""
    driver = launch(verbs_file)
    driver.project_tabs.open_case_frame("切る:1")
    driver.press("O")
    return driver
