import shutil

import pytest

from tests.worked_project import write_worked_project


@pytest.fixture(scope="package")
def worked_template(tmp_path_factory):
    return write_worked_project(tmp_path_factory.mktemp("worked") / "worked.framelink")


@pytest.fixture
def worked(worked_template, tmp_path):
    return shutil.copyfile(worked_template, tmp_path / worked_template.name)
