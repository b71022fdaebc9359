"""The one place that shows errors and asks questions. Every message is plain text."""

import platform
import traceback
from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path

import platformdirs
from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from engine.errors import Cancelled, FrameLinkError, describe
from framelink_gui.ui.notes.translating import translated


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("FrameLink")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


ERROR_TAKERS: list[Callable[[BaseException], bool]] = []
"""Asked before an error is shown. One that can offer a remedy shows it, and returns True."""

_open_boxes: dict[str, QMessageBox] = {}


def _show(
    parent: QWidget | None,
    icon: QMessageBox.Icon,
    text: str,
    details: str = "",
    ways: Mapping[str, Callable[[], object]] | None = None,
) -> None:
    """Returns at once. A message that is already on screen is not shown again."""
    if text in _open_boxes:
        return
    box = _open_boxes[text] = _box(parent, icon, text)
    box.setDetailedText(details)
    if ways:
        role = QMessageBox.ButtonRole.AcceptRole
        actions: dict[object, Callable[[], object]] = {
            box.addButton(label, role): action for label, action in ways.items()
        }
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.finished.connect(lambda: actions.get(box.clickedButton(), lambda: None)())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.destroyed.connect(lambda: _open_boxes.pop(text, None))
    box.open()


def offer(parent: QWidget | None, text: str, ways: Mapping[str, Callable[[], object]]) -> None:
    """Warn, with a button for each way out, the best first. Returns at once."""
    _show(parent, QMessageBox.Icon.Warning, text, ways=ways)


def show_message(parent: QWidget | None, text: str) -> None:
    _show(parent, QMessageBox.Icon.Information, text)


def show_error(parent: QWidget | None, error: BaseException) -> None:
    """Show an expected failure as its message; log any other, and say where the log is."""
    if isinstance(error, Cancelled) or any(take(error) for take in ERROR_TAKERS):
        return
    if isinstance(error, FrameLinkError | OSError):
        _show(parent, QMessageBox.Icon.Warning, translated(describe(error)))
        return
    details = "".join(traceback.format_exception(error))
    text = QCoreApplication.translate(
        "Messages", "Something unexpected went wrong. The decisions shown as made are saved."
    )
    try:
        place = QCoreApplication.translate("Messages", "The details are in {path}").format(
            path=_write_log(details)
        )
    except OSError as log_error:
        place = describe(log_error)
    summary = f"{type(error).__name__}: {error}"[:300]
    _show(parent, QMessageBox.Icon.Critical, f"{text}\n\n{summary}\n\n{place}", details)


def _write_log(details: str) -> Path:
    from importlib.metadata import version  # slow to import

    path = platformdirs.user_log_path("FrameLink", False, ensure_exists=True) / "errors.log"
    time = datetime.now().astimezone().isoformat(timespec="seconds")
    with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(f"{time} FrameLink {version('framelink')} {platform.platform()}\n{details}\n")
    return path


def confirm(parent: QWidget | None, question: str, action: str) -> bool:
    """Ask before doing something; ``action`` labels the button that goes ahead."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    ahead = box.addButton(action, QMessageBox.ButtonRole.AcceptRole)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.exec()
    box.deleteLater()
    return box.clickedButton() is ahead


def ask_to_download_encoder(parent: QWidget | None, size: int) -> bool:
    """The question that answers ``library.EncoderNeeded``; ``size`` is in bytes."""
    question = QCoreApplication.translate(
        "Messages",
        "These words need the LaBSE encoder, which is not on this computer yet. It is a single "
        "download of {size} MB; after that FrameLink works offline.\n\nDownload it now?",
    )
    action = QCoreApplication.translate("Messages", "Download")
    return confirm(parent, question.format(size=f"{size / 1e6:,.0f}"), action)


def run_dialog(dialog: QDialog) -> bool:
    """Show a modal dialog and say whether it was accepted. It is deleted soon afterwards."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    QTimer.singleShot(0, dialog, dialog.deleteLater)
    return accepted
