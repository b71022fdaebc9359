"""The main window: menus around the open project, or around a welcome."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import QElapsedTimer, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget

from framelink_gui.curation.project import Project
from framelink_gui.ui.project.menu_handlers import ProjectMenuHandlers
from framelink_gui.ui.project.opener import ProjectOpener
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.areas import COMMANDS
from framelink_gui.ui.shell.fonts import mention_missing_font
from framelink_gui.ui.shell.help_sheet import HelpSheet
from framelink_gui.ui.shell.jobs import close_all_jobs
from framelink_gui.ui.shell.menus import Menus
from framelink_gui.ui.shell.messages import run_dialog, show_message
from framelink_gui.ui.shell.preferences import Preferences
from framelink_gui.ui.shell.project_tabs import ProjectTabs
from framelink_gui.ui.shell.welcome import Welcome

_ON_EVERY_TAB = ("undo", "redo")
_FIRST_SIZE = QSize(1560, 940)
_PATIENCE_MS = (3_000, 60_000)
"""Closing again after so long does not wait for keys that were typed ahead."""


class MainWindow(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setWindowTitle("FrameLink")
        self._preferences = preferences
        self.project_tabs: ProjectTabs | None = None
        self.reopens = False
        """Whether it closed only to come back in another language."""
        self._close_asked = QElapsedTimer()
        self.menus = Menus(self)
        self.opener = ProjectOpener(self, preferences, self._close_project)
        self.welcome = Welcome(self.opener.jobs)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self.setCentralWidget(self._stack)
        self._at_once: dict[str, Callable[[], object]] = {
            "quit": self.close,
            "larger": partial(self._resize_text, 1),
            "smaller": partial(self._resize_text, -1),
        }
        self._anywhere: dict[str, Callable[[], object]] = {
            **self.opener.handlers,
            "keys": self._show_keys,
            "about": self._about,
        }
        self._on_project: dict[str, Callable[[], object]] = {}
        self._add_submenus()
        self.menus.triggered.connect(self.trigger)
        self.welcome.requested.connect(self.trigger)
        self.welcome.project_chosen.connect(self.opener.open)
        self.welcome.show_recent(preferences.recent_projects)
        self.opener.opened.connect(self._show_project)
        if not self.restoreGeometry(preferences.state("geometry")):
            room = self.screen().availableSize()
            self.resize((room * 0.95).boundedTo(_FIRST_SIZE))
            if self.size() != _FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._enable_actions()

    def _add_submenus(self) -> None:
        self.recent_menu = QMenu(self.tr("Open Recent"), self)
        self.recent_menu.aboutToShow.connect(self._list_recent)
        self.recent_menu.triggered.connect(self._open_recent)
        self.menus.menus["file"].insertMenu(self.menus.actions["starter"], self.recent_menu)
        system = self.tr("As the System")
        themes = dict(zip(theme.THEMES, (system, self.tr("Light"), self.tr("Dark")), strict=True))
        self.themes = self.menus.add_choice(
            "view", self.tr("Theme"), themes, self._preferences.theme
        )
        self.themes.triggered.connect(self._choose_theme)
        languages = {"system": system, "en": "English", "ja": "日本語"}
        self.languages = self.menus.add_choice(
            "view", self.tr("Language"), languages, self._preferences.language
        )
        self.languages.triggered.connect(self._choose_language)

    def trigger(self, action: str) -> None:
        if action in self._at_once:
            self._at_once[action]()
        elif self.project_tabs is not None:
            self.project_tabs.controller.trigger(action)
        else:
            self._perform(action)

    def _perform(self, action: str) -> None:
        if self.project_tabs is not None:
            # Keys typed after the one that opens a dialog were not meant for the case frame.
            self.project_tabs.controller.backlog.discard()
        (self._on_project | self._anywhere)[action]()

    def _enable_actions(self) -> None:
        enabled = [*self._at_once, *self._anywhere, *self._on_project]
        if project_tabs := self.project_tabs:
            reviewing = project_tabs.tabs.current is project_tabs.page
            enabled += project_tabs.controller.handlers if reviewing else _ON_EVERY_TAB
            if not reviewing:
                enabled = [n for n in enabled if not (n in COMMANDS and COMMANDS[n].on_case_frame)]
        self.menus.enable(enabled)

    def _show_project(self, project: Project) -> None:
        self._close_project()
        project_tabs = self.project_tabs = ProjectTabs(project, self._preferences)
        self._on_project = ProjectMenuHandlers(project_tabs).handlers | {
            "restore": partial(self.opener.restore, project.path)
        }
        for name, command in COMMANDS.items():
            self._on_project[name] = partial(command.run, project_tabs)
        project_tabs.requested.connect(self._perform)
        project_tabs.tabs.changed.connect(self._enable_actions)
        self._stack.setCurrentIndex(self._stack.addWidget(project_tabs))
        project_tabs.page.setFocus()
        self.setWindowTitle(f"{project.path.name} – FrameLink")
        self._enable_actions()
        if "ja" in (project.language, self._preferences.language):
            mention_missing_font(self, self._preferences)

    def _close_project(self) -> None:
        project_tabs, self.project_tabs, self._on_project = self.project_tabs, None, {}
        if project_tabs is None:
            return
        close_all_jobs()
        self.opener.current = None
        self.welcome.show_recent(self._preferences.recent_projects)
        self._stack.removeWidget(project_tabs)
        self.setWindowTitle("FrameLink")
        self._enable_actions()
        project_tabs.deleteLater()
        project_tabs.shut_down()

    def _list_recent(self) -> None:
        self.recent_menu.clear()
        for path in self._preferences.recent_projects:
            action = self.recent_menu.addAction(str(path).replace("&", "&&"))
            action.setData(str(path))
            action.setEnabled(path.exists())

    def _open_recent(self, action: QAction) -> None:
        command = partial(self.opener.open, Path(action.data()))
        if self.project_tabs is not None:
            self.project_tabs.after_keys(command)
        else:
            command()

    def _resize_text(self, step: int) -> None:
        if self._preferences.text_size + step in theme.TEXT_SIZES:
            self._preferences.set("text_size", self._preferences.text_size + step)
            theme.apply(self._preferences.theme, self._preferences.text_size)

    def _choose_theme(self, action: QAction) -> None:
        self._preferences.set("theme", action.data())
        theme.apply(self._preferences.theme, self._preferences.text_size)

    def _choose_language(self, action: QAction) -> None:
        self._preferences.set("language", action.data())
        self.reopens = True
        self.close()

    def _show_keys(self) -> None:
        page = self.project_tabs.page if self.project_tabs else None
        in_sentences = page is not None and page.is_reading and page.sentences.concordance.active
        run_dialog(HelpSheet(self, in_sentences=in_sentences))

    def _about(self) -> None:
        text = self.tr(
            "FrameLink {version} links verb case frames to English FrameNet.\n\n"
            "FrameNet is the work of the International Computer Science Institute, Berkeley. "
            "The methods follow Sasano (2022) and Kozhevnikov and Titov (2014). "
            "Engine ▸ Resources lists the data and its licences."
        )
        show_message(self, text.format(version=version("framelink")))

    def closeEvent(self, event: QCloseEvent) -> None:
        project_tabs, asked = self.project_tabs, self._close_asked
        insists = asked.isValid() and _PATIENCE_MS[0] < asked.elapsed() < _PATIENCE_MS[1]
        if project_tabs and project_tabs.controller.backlog.has_waiting and not insists:
            # Verdicts typed ahead are saved first.
            asked.start()
            project_tabs.controller.backlog.finish_with(self.close)
            event.ignore()
            return
        self._preferences.set("geometry", self.saveGeometry())
        self._close_project()
        self.opener.close()
        close_all_jobs()
