import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from framelink_gui.ui import theme
from framelink_gui.ui.jobs import close_all_jobs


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
