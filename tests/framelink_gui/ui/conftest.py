import threading

import pytest
import shiboken6
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.jobs import close_all_jobs
from framelink_gui.ui.shell.preferences import Preferences
from tests.framelink_gui.ui.driver import Driver, first_pass_only


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    theme.apply("light")


@pytest.fixture(autouse=True)
def no_leaks(qapp):
    """Fails a test whose widgets, once closed, leave a worker thread running."""
    yield
    leaked = [each.name for each in threading.enumerate() if each.name.startswith("framelink-")]
    close_all_jobs()
    for widget in QApplication.topLevelWidgets():
        if isinstance(widget, QMessageBox):
            widget.close()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not leaked


@pytest.fixture
def launch(qtbot, no_leaks, tmp_path, monkeypatch):
    """Starts main windows with settings of their own, and closes those left open."""
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_: tmp_path / "config")
    Preferences().set("annotator", "annotator-a")
    drivers = []

    def start(project_file=None):
        drivers.append(Driver(project_file))
        return drivers[-1]

    with first_pass_only():
        yield start
        for driver in drivers:
            if shiboken6.isValid(driver.window):
                driver.close()
