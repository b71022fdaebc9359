"""Works the real window through the keyboard, for tests and benchmarks."""

import os
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QColor, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from framelink_gui.curation.reviewing import browsing
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.application import favour_the_window
from framelink_gui.ui.shell.main_window import MainWindow
from framelink_gui.ui.shell.preferences import Preferences


@contextmanager
def private_settings(folder):
    """Windows off screen, with their settings kept in ``folder``."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    noise = "This plugin does not support"
    qInstallMessageHandler(lambda *said: noise in said[2] or print(said[2], file=sys.stderr))
    with patch("platformdirs.user_config_path", lambda *_: Path(folder) / "config"):
        yield


@contextmanager
def first_pass_only():
    """The second pass would keep a core busy for as long as each window is open."""
    with (
        patch("framelink_gui.ui.shell.upkeep._refine", lambda *_: None),
        patch("framelink_gui.ui.review.scene.SceneLoader.read", lambda *_: None),
    ):
        yield


@contextmanager
def private_application(folder):
    """Qt set up as the program sets it up, with ``private_settings`` and ``first_pass_only``."""
    with private_settings(folder), first_pass_only():
        favour_the_window()
        application = QApplication([])
        theme.apply("light")
        Preferences().set("annotator", "annotator-a")
        yield application


def wait_until(condition, seconds=90):
    # Runs an event loop, since ``processEvents`` would keep the GIL from the workers.
    deadline, loop = time.monotonic() + seconds, QEventLoop()
    alarm = QTimer(interval=2, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    alarm.timeout.connect(loop.quit)
    while not condition():
        assert time.monotonic() < deadline, "the window did not get there in time"
        alarm.start()
        loop.exec()


def pixels(widget):
    """(height, width, 3) of what the widget draws."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), -1, 4)[..., :3].astype(int)


def where_coloured(picture, color, tolerance=12):
    return (np.abs(picture - QColor(color).getRgb()[:3]) <= tolerance).all(axis=-1)


class Driver:
    def __init__(self, project_file=None, *, window=None):
        """Open ``project_file`` in a new window, or take over a ``window`` that is opening one."""
        self.window = window or MainWindow(Preferences())
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(1366, 730)
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.presses = 0
        if window is None:
            self.window.opener.open_at_start(project_file)
        wait_until(lambda: not self.window.opener.jobs.is_running())
        if self.project_tabs is not None:
            self.settle()

    project_tabs = property(lambda self: self.window.project_tabs)
    page = property(lambda self: self.project_tabs.page)
    session = property(lambda self: self.project_tabs.session)
    project = property(lambda self: self.project_tabs.project)
    draft = property(lambda self: self.session.draft)
    case_frame = property(lambda self: self.session.scene.item.id)

    def standing(self, case_frame):
        return browsing.review_of(self.project, case_frame).standing

    def settle(self):
        """Wait until every key has had its effect and the list has followed."""
        jobs, backlog = self.project_tabs.jobs, self.project_tabs.controller.backlog
        quick = ("list", "rows", "totals", "history", "texts", "engine")
        wait_until(lambda: backlog.is_clear and not any(map(jobs.is_running, quick)))

    def finish_jobs(self):
        wait_until(lambda: not self.project_tabs.jobs.is_running())

    def press_ahead(self, keys):
        """Press keys, named as Qt names them and apart by spaces, without waiting."""
        for name in keys.split():
            key = QKeySequence(name)[0]
            self.presses += 1
            QTest.keyClick(self.window.windowHandle(), key.key(), key.keyboardModifiers())

    def type_ahead(self, text):
        for character in text:
            self.presses += 1
            QTest.keyClick(self.window.windowHandle(), character)

    def press(self, keys):
        self.press_ahead(keys)
        self.settle()

    def answer(self, action, respond):
        """Trigger a menu action, and call ``respond`` with the dialog that it opens."""
        failures = []

        def reply():
            dialog = QApplication.activeModalWidget()
            try:
                respond(dialog)
            except Exception as failure:
                failures.append(failure)
                dialog.reject()

        QTimer.singleShot(0, reply)
        self.window.menus.actions[action].trigger()
        if failures:
            raise failures[0]
        self.window.activateWindow()  # as a window manager does once a dialog has closed
        wait_until(self.window.isActiveWindow)

    def close(self):
        if not self.window.close():
            wait_until(self.window.isHidden)
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
