"""Starting the window."""

import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import resources
from engine import cores
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.fonts import can_draw_japanese
from framelink_gui.ui.shell.main_window import MainWindow
from framelink_gui.ui.shell.memory import share_one_heap
from framelink_gui.ui.shell.messages import show_error
from framelink_gui.ui.shell.preferences import Preferences

_SWITCH_INTERVAL = 0.0002
"""Seconds. Beside a busy worker, each call from Qt into Python waits this long for the GIL."""


def favour_the_window() -> None:
    """Keep workers from holding the GIL for long, and their matrix products off half the cores."""
    share_one_heap()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    cores.reserve_half()


def install_language(application: QApplication, language: str) -> None:
    """Use "en", "ja" or "system" for the windows that are built from now on."""
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.deleteLater()
    code = QLocale.system().uiLanguages()[0][:2] if language == "system" else language
    if code == "ja" and not can_draw_japanese():
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    own = sorted((resources.FOLDER / "translations").glob(f"*_{code}.qm"))
    for catalogue in [*own, Path(qt_folder, f"qtbase_{code}.qm")] if own else []:
        translator = QTranslator(application)
        if translator.load(str(catalogue)):
            application.installTranslator(translator)


def run(project_file: Path | None) -> int:
    """Show ``project_file``, else the last project, else the starter project, until closed."""
    favour_the_window()
    application = QApplication(sys.argv[:1])
    application.setApplicationName("FrameLink")
    application.setDesktopFileName("framelink")
    application.setWindowIcon(QIcon(str(resources.ICON)))
    sys.excepthook = lambda _kind, error, _traceback: show_error(application.activeWindow(), error)
    preferences = Preferences()
    theme.apply(preferences.theme, preferences.text_size)
    while True:
        install_language(application, preferences.language)
        window = MainWindow(preferences)
        window.show()
        window.opener.open_at_start(project_file)
        status = application.exec()
        window.deleteLater()
        if not window.reopens:
            return status
        project_file = None
