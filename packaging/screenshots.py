"""Photograph the window at 1366×768.

    python packaging/screenshots.py                  the guide's pictures, into docs/images
    python packaging/screenshots.py --all FOLDER     every view, in both themes and both languages

The project is the starter set, with made-up verdicts drawn from the ranker's own candidates.
"""

import os
import random
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from engine.lexicon.link import Decision, Verdict
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking import ranker
from framelink_gui.curation.reviewing import browsing, deciding
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.senses import importing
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
    "frames": ("light", "en"),
    "conflicts": ("light", "en"),
    "why": ("dark", "ja"),
}
"""The pictures that the docs show. None of these views names a file or a folder."""
TABS = ("frames", "no_frame", "progress", "team", "conflicts", "evaluation", "transfer")
SHEETS = ("verb", "find_frame", "find_role", "note", "compare", "history")
REASONS = ("review", "why", "learnt")
"""The Review tab with each of the panels under the frame."""
DIALOGS = (
    *("new", "add", "bulk", "export", "split", "merge", "restore"),
    *("settings", "sources", "resources", "keys", "annotator"),
)
VIEWS = (*REASONS, *SHEETS, *TABS, *DIALOGS)
CASE_FRAME = "置く:2"
"""One sense, with three cases that each have a plain FE."""
SEVERAL_SENSES = "着る:1"
"""For the sheet that sets a verb's case frames side by side."""
FRAME = "Self_motion"
_DECIDED, _SHARED = 300, 90
_FIRST_DAY = datetime(2026, 4, 6, 9, tzinfo=UTC)


def stage(path: Path) -> None:
    """The starter project after some days' work by two annotators."""
    importing.create_project(path, importing.starter_case_frames(), "ja")
    with open_project(path) as project:
        ranker.rank_project(project, may_download=False)
        items = browsing.page(project, limit=_DECIDED)
        shown = {each.partition(":")[0] for each in (CASE_FRAME, SEVERAL_SENSES)}
        reviews = browsing.reviews_of(project, [i.id for i in items if i.predicate not in shown])
        chance = random.Random(0)
        for annotator, theirs in (("annotator-a", reviews), ("annotator-b", reviews[:_SHARED])):
            deciding.decide(project, _verdicts(theirs, chance), annotator)
        ranker.refit(project, may_download=False)
        ranker.rank_project(project, may_download=False)


def _verdicts(reviews: list[Review], chance: random.Random) -> Iterator[Decision]:
    for position, review in enumerate(reviews):
        assert review.ranking is not None
        day, place = divmod(position, 60)
        time = (_FIRST_DAY + timedelta(days=day, minutes=6 * place)).isoformat()
        doubt = chance.random() * (1 - review.ranking.confidence)
        if doubt > 0.7:
            yield Decision(review.case_frame.id, Verdict.NO_FRAME, time=time)
        else:
            chosen = review.ranking.candidates[chance.random() < 0.1]
            yield Decision(
                review.case_frame.id, Verdict.APPROVED, chosen.frame, chosen.roles, time=time
            )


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
        self.project_tabs.open_case_frame(SEVERAL_SENSES if view == "verb" else CASE_FRAME)
        reasons = self.project_tabs.page.why_tabs
        reasons.show_page(
            dict(zip(REASONS, reasons.pages.values(), strict=True)).get(
                view, self.project_tabs.page.lambda_panel
            )
        )
        settle()
        if view in DIALOGS:
            return self._dialog(view)
        if view in TABS:
            self._enter_tab(view)
        elif view in SHEETS:
            self.window.trigger(view)
        settle()
        picture = self.window.grab()
        if view in ("compare", "history"):
            self.window.trigger(view)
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
            pictures.append(dialog.grab())
            dialog.reject()

        QTimer.singleShot(0, photograph)
        self.window.trigger(action)
        return pictures[0]

    def close(self) -> None:
        settle()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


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
        project = project or home / "starter.framelink"
        if not project.exists():
            stage(project)
        if folder is None:
            shots = [(GUIDE[view][1], GUIDE[view][0], view) for view in views or GUIDE]
            photograph(project, shots, lambda _language, _theme, view: IMAGES / f"{view}.png")
        else:
            shots = list(product(("en", "ja"), ("light", "dark"), views or VIEWS))
            photograph(project, shots, lambda *shot: folder / "{2}-{0}-{1}.png".format(*shot))


if __name__ == "__main__":
    main()
