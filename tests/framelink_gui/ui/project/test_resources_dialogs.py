from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QDialog, QFileDialog

from framelink_gui.curation.library import framenet, sources
from framelink_gui.curation.library.inventory import Kind
from framelink_gui.curation.library.sources import Sources
from framelink_gui.ui.project import resources_dialog, sources_dialog
from framelink_gui.ui.project.resources_dialog import ResourcesDialog
from framelink_gui.ui.project.sources_dialog import SourcesDialog
from tests import tiny_resources
from tests.tiny_resources import (
    installed_files,
    serving,
    write_release,
    write_rotated_pair,
    write_vectors,
)

empty_home = tiny_resources.empty_home
pytestmark = pytest.mark.usefixtures("empty_home")


def settled(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.jobs.is_running(), timeout=60_000)
    return dialog


def shown(qtbot, dialog):
    qtbot.addWidget(dialog)
    dialog.show()
    return settled(qtbot, dialog)


def test_texts_are_added_from_a_folder_and_removed(qtbot, tmp_path, monkeypatch):
    release = str(write_release(tmp_path / "release"))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: release)
    monkeypatch.setattr(resources_dialog, "confirm", lambda *_: True)
    dialog = shown(qtbot, ResourcesDialog())
    card = dialog.cards[Kind.TEXTS]
    assert card.add_button.text() == "Download 99 MB"
    assert "downloads 1,995 MB" in dialog.summary.text()
    card.folder_button.click()
    settled(qtbot, dialog)
    assert card.state.text() == "Installed · 0.0 MB · CC BY 3.0"
    assert sources.frame_text(Sources(), "Cutting")
    card.remove_button.click()
    settled(qtbot, dialog)
    assert card.state.text().startswith("Not installed")


def test_adding_definitions_stays_open_on_an_error_and_closes_on_success(
    qtbot, tmp_path, monkeypatch
):
    errors, archive = [], tmp_path / "a.zip"
    monkeypatch.setattr(resources_dialog, "show_error", lambda _, error: errors.append(str(error)))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(archive), ""))
    dialog = shown(qtbot, ResourcesDialog(only=Kind.TEXTS))
    archive.write_text("half a download")
    dialog.cards[Kind.TEXTS].zip_button.click()
    assert settled(qtbot, dialog).isVisible() and "not a complete zip" in errors[0]
    write_release(archive)
    dialog.cards[Kind.TEXTS].zip_button.click()
    assert settled(qtbot, dialog).result() == QDialog.DialogCode.Accepted


def test_closing_during_a_download_leaves_nothing(qtbot, empty_home, monkeypatch):
    monkeypatch.setattr(resources_dialog, "confirm", lambda *_: True)
    with serving({"a.zip": bytes(99)}, at_most=9, silent=True) as (address, requests):
        remote = replace(framenet.ARCHIVE, url=f"{address}/a.zip")
        monkeypatch.setattr(framenet, "ARCHIVE", remote)
        dialog = shown(qtbot, ResourcesDialog())
        dialog.cards[Kind.TEXTS].add_button.click()
        qtbot.waitUntil(lambda: bool(requests), timeout=60_000)
        assert not dialog.offline_button.isEnabled()
        dialog.reject()
    assert installed_files(empty_home) == []


def test_vectors_are_aligned_and_chosen(qtbot, tmp_path, monkeypatch):
    target, english, words = map(str, write_rotated_pair(tmp_path))
    output, messages = str(tmp_path / "out.vec"), []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (output, ""))
    monkeypatch.setattr(sources_dialog, "show_message", lambda _, text: messages.append(text))
    dialog = shown(qtbot, SourcesDialog(Sources(encoder="/elsewhere", dictionary=words)))
    dialog.space.setCurrentIndex(2)
    dialog.fields["vectors"].edit.setText(f' "{target}" ')
    dialog.fields["english_vectors"].edit.setText(english)
    dialog.align_button.click()
    settled(qtbot, dialog).check()
    assert messages[0].startswith("Of 60 held-out words, 100%")
    assert settled(qtbot, dialog).sources == Sources(
        vectors=output, english_vectors=english, dictionary=words
    )


def test_a_degenerate_space_needs_consent(qtbot, tmp_path, monkeypatch):
    flat, questions = str(write_vectors(tmp_path / "flat.vec", list("abc"), np.ones((3, 4)))), []
    monkeypatch.setattr(sources_dialog, "confirm", lambda _, text, __: questions.append(text))
    dialog = shown(qtbot, SourcesDialog(Sources(vectors=flat, english_vectors=flat)))
    dialog.check()
    assert settled(qtbot, dialog).isVisible() and "degenerate" in questions[0]


def test_the_dialog_grows_with_its_wrapped_lines(qtbot):
    dialog = shown(qtbot, ResourcesDialog())
    dialog.note.setText("A long note. " * 200)
    qtbot.waitUntil(lambda: dialog.height() >= dialog.heightForWidth(dialog.width()))
    assert dialog.note.height() >= dialog.note.heightForWidth(dialog.note.width())
