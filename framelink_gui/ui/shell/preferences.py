"""What the window remembers between runs, apart from what a project holds."""

from pathlib import Path
from typing import Any

import platformdirs
from PySide6.QtCore import QByteArray, QSettings

from framelink_gui.curation.project import default_annotator
from framelink_gui.ui.shell import theme

_RECENT_PROJECTS = 10


class Preferences:
    def __init__(self) -> None:
        path = platformdirs.user_config_path("FrameLink", False) / "window.ini"
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)

    def set(self, name: str, value: Any) -> None:
        self._settings.setValue(name, value)
        self._settings.sync()

    def text(self, name: str, default: str = "") -> str:
        return str(self._settings.value(name, default))

    def state(self, name: str) -> QByteArray:
        """A widget's saved geometry or layout; empty if there is none."""
        value = self._settings.value(name)
        return value if isinstance(value, QByteArray) else QByteArray()

    @property
    def theme(self) -> str:
        return self.text("theme", "system")

    @property
    def text_size(self) -> int:
        sizes = {str(size): size for size in theme.TEXT_SIZES}
        return sizes.get(self.text("text_size"), theme.DEFAULT_TEXT_SIZE)

    @property
    def language(self) -> str:
        return self.text("language", "system")

    @property
    def annotator(self) -> str:
        return self.text("annotator") or default_annotator()

    @property
    def recent_projects(self) -> list[Path]:
        """Newest first, including any on a drive that is not plugged in now."""
        return [Path(line) for line in self.text("recent").splitlines()]

    def remember_project(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.resolve(), *self.recent_projects]))
        self.set("recent", "\n".join(map(str, paths[:_RECENT_PROJECTS])))
