"""Photograph the window at 1366×768.

python packaging/screenshots.py                  the guide's pictures, into docs/images
python packaging/screenshots.py --all FOLDER     every view, in both themes and both languages
"""

import os
import tempfile
import threading
from collections.abc import Callable
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
import staged_project as staged
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from framelink_gui.ui.frames.editor import FrameEditor
from framelink_gui.ui.frames.forms import FrameForm
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.application import favour_the_window, install_language
from framelink_gui.ui.shell.lazy_tabs import LazyView
from framelink_gui.ui.shell.main_window import MainWindow
from framelink_gui.ui.shell.preferences import Preferences

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
GUIDE = {
    "review": ("light", "en"),
    "verb": ("light", "en"),
    "bulk": ("light", "en"),
    "repair": ("light", "en"),
    "check_again": ("light", "en"),
    "concordance": ("light", "en"),
    "frames": ("light", "en"),
    "frame_editor": ("light", "en"),
    "checks": ("light", "en"),
    "conflicts": ("light", "en"),
    "why": ("dark", "ja"),
}
"""The pictures that the docs show. None of these views names a file or a folder."""
TABS = (
    *("frames", "no_frame", "checks", "progress"),
    *("team", "conflicts", "evaluation", "transfer"),
)
SHEETS = (
    *("verb", "find_frame", "find_role", "note", "annotator", "compare", "history"),
    *("repair", "join", "rename", "add_sense"),
)
REASONS = ("review", "why", "learnt", "concordance")
"""The Review tab with each of the panels under the frame."""
DIALOGS = (
    *("new", "add", "add_sentences", "add-lexicon", "bulk", "export", "describe"),
    *("split", "merge", "restore", "settings", "sources", "resources", "keys", "frame_editor"),
)
VIEWS = (*REASONS, "check_again", *SHEETS, *TABS, *DIALOGS)
SENSES = {
    "verb": staged.SEVERAL_SENSES,
    "join": staged.SEVERAL_SENSES,
    "repair": staged.MIXED,
    "rename": staged.MIXED,
    "check_again": staged.DRIFTED,
    "concordance": staged.QUOTED,
    "frame_editor": staged.NO_FRAME,
}
FRAME = "Self_motion"


def settle() -> None:
    """Until no worker has run for a while."""
    quiet = 0
    while quiet < 5:
        QApplication.processEvents()
        threading.Event().wait(0.02)
        busy = any(thread.name.startswith("framelink-") for thread in threading.enumerate())
        quiet = 0 if busy else quiet + 1


class Camera:
    def __init__(self, project_file: Path) -> None:
        preferences = Preferences()
        preferences.set("annotator", "annotator-a")
        self.window = MainWindow(preferences)
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.setFixedSize(1366, 768)
        self.window.show()
        self.window.activateWindow()
        self.window.opener.open(project_file)
        settle()
        assert self.window.project_tabs is not None
        self.project_tabs = self.window.project_tabs

    def take(self, view: str) -> QPixmap:
        sense = staged.sense_of(self.project_tabs.project, *SENSES.get(view, staged.PLAIN))
        self.project_tabs.open_case_frame(sense.id)
        reasons = self.project_tabs.page.why_tabs
        reasons.show_page(
            dict(zip(REASONS, reasons.pages.values(), strict=True)).get(
                view, self.project_tabs.page.panels.lambda_panel
            )
        )
        settle()
        if view in DIALOGS:
            return self._dialog(view)
        if view in TABS:
            self._enter_tab(view)
        elif view in SHEETS:
            self.window.trigger(view)
        elif view == "concordance":
            self.window.trigger("sentences")
        settle()
        picture = self.window.grab()
        if view in ("compare", "history"):
            self.window.trigger(view)
        for sheet in self.project_tabs.page.sheets:
            if sheet.isVisible():
                QTest.keyClick(sheet.focusWidget() or sheet, Qt.Key.Key_Escape)
        return picture

    def _enter_tab(self, name: str) -> None:
        tabs = [tab for tab in self.project_tabs.tabs.pages.values() if isinstance(tab, LazyView)]
        tab = dict(zip(TABS, tabs, strict=True))[name]
        self.project_tabs.tabs.show_page(tab)
        settle()
        view: Any = tab.view
        if name == "frames":
            view.frames.go_to(FRAME)
        elif name == "conflicts":
            QTest.keyClick(view.opinions, Qt.Key.Key_1)
        elif name == "evaluation" and view.report is None:
            view.run_button.click()

    def _dialog(self, action: str) -> QPixmap:
        pictures = []

        def photograph() -> None:
            settle()
            dialog = QApplication.activeModalWidget()
            assert isinstance(dialog, QDialog), f"{action} opened no dialog"
            if isinstance(dialog, FrameEditor):
                _fill_in(dialog)
            pictures.append(dialog.grab())
            dialog.reject()

        QTimer.singleShot(0, photograph)
        self.window.trigger("new-frame" if action == "frame_editor" else action)
        return pictures[0]

    def close(self) -> None:
        settle()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _fill_in(editor: FrameEditor) -> None:
    form = editor.form
    assert isinstance(form, FrameForm)
    form.name.setText("Putting_on_headwear")
    form.parent_name.setText("Dressing")
    form.parent_name.editingFinished.emit()
    form.definition.setPlainText("A Wearer puts Headwear on their head.")
    row = next(row for row in form.elements.rows if row.start.name == "Clothing")
    row.name.setText("Headwear")
    row.definition.setText("A hat, hood or helmet")
    settle()


def photograph(
    project_file: Path, shots: list[tuple[str, str, str]], place: Callable[[str, str, str], Path]
) -> None:
    """Each shot is a language, a theme and a view."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    favour_the_window()
    application = QApplication([])
    for language in dict.fromkeys(language for language, _, _ in shots):
        install_language(application, language)
        theme.apply("light")
        camera = Camera(project_file)
        for shot in shots:
            if shot[0] == language:
                theme.apply(shot[1])
                path = place(*shot)
                path.parent.mkdir(parents=True, exist_ok=True)
                camera.take(shot[2]).save(str(path), quality=0)
                click.echo(path)
        camera.close()


@click.command(help=__doc__)
@click.option("--all", "folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--view", "views", type=click.Choice(VIEWS), multiple=True, help="Only these.")
@click.option("--project", type=click.Path(path_type=Path), help="Keep the staged project here.")
def main(folder: Path | None, views: tuple[str, ...], project: Path | None) -> None:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # Apart from the user's settings, and from FrameNet's texts, which are not ours to show.
        for kind in ("config", "data"):
            stack.enter_context(patch(f"platformdirs.user_{kind}_path", return_value=home / kind))
        # The second pass over the whole project would outlast the pictures.
        stack.enter_context(patch("framelink_gui.ui.shell.upkeep._refine"))
        project = project or home / "starter.framelink"
        if not project.exists():
            staged.stage(project)
        if folder is None:
            shots = [(GUIDE[view][1], GUIDE[view][0], view) for view in views or GUIDE]
            photograph(project, shots, lambda _language, _theme, view: IMAGES / f"{view}.png")
        else:
            shots = list(product(("en", "ja"), ("light", "dark"), views or VIEWS))
            photograph(project, shots, lambda *shot: folder / "{2}-{0}-{1}.png".format(*shot))


if __name__ == "__main__":
    main()
