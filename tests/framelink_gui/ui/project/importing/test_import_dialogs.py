import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox

from engine.formats.case_frames.reading import read_case_frames
from framelink_gui.curation.project import open_project
from framelink_gui.curation.senses import intake
from framelink_gui.curation.senses.importing import add_case_frames, create_project
from framelink_gui.ui.project.importing import import_dialogs
from framelink_gui.ui.project.importing.import_dialogs import AddCaseFramesDialog, NewProjectDialog
from framelink_gui.ui.project.sources_dialog import SourcesDialog
from tests.engine.formats.samples import CSV, JSONL, KCF, saved
from tests.parser_model import TEXT, german_model

WAIT_MS = 180_000
SENTENCE = """\
1\tPaul\tPaul\tPROPN\t_\t_\t2\tnsubj\t_\t_
2\t{verb}\t{verb}r\tVERB\t_\t_\t0\troot\t_\t_
3\tpain\tpain\tNOUN\t_\t_\t2\tobj\t_\t_

"""


@pytest.fixture
def dialog(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(import_dialogs, "starter_path", lambda: tmp_path / "starter.framelink")
    shown = NewProjectDialog()
    qtbot.addWidget(shown)
    shown.show()
    yield shown
    shown.reject()


def previewed(qtbot, dialog, rows):
    table = dialog.preview.table
    qtbot.waitUntil(lambda: table.topLevelItemCount() == rows, timeout=WAIT_MS)
    return [table.topLevelItem(row).text(0) for row in range(rows)]


def run_import(qtbot, dialog):
    qtbot.mouseClick(dialog.import_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: not dialog.jobs.is_running(), timeout=WAIT_MS)


def messages():
    boxes = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMessageBox)]
    return "\n".join(box.text() for box in boxes if box.isVisible())


def test_it_opens_small_enough_and_says_what_to_do(dialog):
    assert not dialog.import_button.isEnabled()
    assert "Choose a file" in dialog.preview.summary.text()
    assert dialog.width() <= 1366 and dialog.height() <= 700


def test_from_kcf_with_filters_to_a_project(qtbot, dialog, tmp_path):
    source = saved(tmp_path / "kcf.xml", KCF)
    dialog.form.paths.setText(f'"{source}"')
    assert previewed(qtbot, dialog, 3) == ["焼く", "焼く", "運転する"]
    assert "1 adjective" in dialog.preview.warning.text()
    dialog.form.types["adjective"].click()
    dialog.form.verb_list.edit.setText(str(saved(tmp_path / "verbs.txt", "高い\n運転\n")))
    assert previewed(qtbot, dialog, 2) == ["運転する", "高い"]
    dialog.form.min_frequency.setValue(10)
    assert previewed(qtbot, dialog, 1) == ["運転する"]
    run_import(qtbot, dialog)
    assert dialog.result() == QDialog.DialogCode.Accepted
    assert dialog.project_path == tmp_path / "kcf.framelink"
    with open_project(dialog.project_path) as project:
        again = add_case_frames(project, read_case_frames(source, "ja"))
    assert (again.unchanged, again.added) == (1, 2)


def test_the_starter_set_takes_a_free_name_and_the_chosen_sources(
    qtbot, dialog, tmp_path, monkeypatch
):
    taken = saved(tmp_path / "starter.framelink", "mine")
    words = saved(tmp_path / "words.tsv", "切る\tcut\n")

    def choose(sources_dialog):
        sources_dialog.sources = import_dialogs.Sources(dictionary=str(words))
        return True

    monkeypatch.setattr(SourcesDialog, "exec", choose)
    dialog.sources_button.click()
    dialog.form.language.setCurrentText("fr")
    dialog.form.starter.click()
    dialog.form.most_frequent.setValue(5)
    previewed(qtbot, dialog, 5)
    run_import(qtbot, dialog)
    assert (dialog.project_path.name, taken.read_text()) == ("starter-2.framelink", "mine")
    with open_project(dialog.project_path) as project:
        assert (project.language, project.sources.dictionary) == ("ja", str(words))


def test_from_a_corpus_of_two_files(qtbot, dialog, tmp_path, monkeypatch):
    files = [
        str(saved(tmp_path / f"{verb}.conllu", SENTENCE.format(verb=verb) * 9))
        for verb in ("coupe", "mange")
    ]
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (files, ""))
    dialog.form.corpus.click()
    dialog.form.browse_button.click()
    dialog.form.language.setCurrentText("fr")
    dialog.destination.clear()
    qtbot.keyClicks(dialog.destination, "French verbs")
    assert previewed(qtbot, dialog, 2) == ["couper", "manger"]
    run_import(qtbot, dialog)
    with open_project(tmp_path / "French verbs.framelink") as project:
        assert project.language == "fr"


def test_a_bad_file_is_explained_and_leaves_no_project(qtbot, dialog, tmp_path):
    dialog.form.paths.setText(str(saved(tmp_path / "a.csv", CSV.replace("1400", "<b>x</b>"))))
    qtbot.waitUntil(lambda: "line 3" in dialog.preview.warning.text(), timeout=WAIT_MS)
    assert dialog.preview.warning.textFormat() == Qt.TextFormat.PlainText
    run_import(qtbot, dialog)
    assert "a.csv, line 3" in messages()
    assert dialog.isVisible() and dialog.import_button.isEnabled()
    assert [path.name for path in tmp_path.iterdir()] == ["a.csv"]


def test_a_language_that_is_no_code_is_explained(qtbot, dialog, tmp_path):
    dialog.form.paths.setText(str(saved(tmp_path / "a.csv", CSV)))
    dialog.form.language.setCurrentText("Latvian")
    qtbot.waitUntil(lambda: "not a language code" in dialog.preview.warning.text())
    assert not dialog.import_button.isEnabled()


def test_a_long_file_is_previewed_in_part_and_its_skips_are_reported(
    qtbot, dialog, tmp_path, monkeypatch
):
    monkeypatch.setattr(intake, "PREVIEW_CASE_FRAMES", 4)
    lines = "".join(JSONL.replace(":動", f":{number}動") for number in range(20))
    dialog.form.paths.setText(str(saved(tmp_path / "a.jsonl", lines + "{\n")))
    previewed(qtbot, dialog, 5)
    assert "start of a long file" in dialog.preview.summary.text()
    run_import(qtbot, dialog)
    assert "Skipped 1 broken record of 61" in messages()


@pytest.mark.parametrize("by_closing", [False, True])
def test_cancelling_leaves_no_project(qtbot, dialog, tmp_path, monkeypatch, by_closing):
    reading = threading.Event()

    def endless(chosen, progress):
        yield from intake.case_frames_of(chosen)
        reading.set()
        while True:
            progress.update("Reading")

    monkeypatch.setattr(import_dialogs, "case_frames_of", endless)
    dialog.form.paths.setText(str(saved(tmp_path / "a.csv", CSV)))
    dialog.import_button.click()
    assert not dialog.form.isEnabled()
    qtbot.waitUntil(reading.is_set, timeout=WAIT_MS)
    dialog.close() if by_closing else dialog.jobs.cancel("import")
    qtbot.waitUntil(dialog.form.isEnabled, timeout=WAIT_MS)
    assert dialog.isVisible() != by_closing
    assert [path.name for path in tmp_path.iterdir()] == ["a.csv"]


def test_adding_to_a_project(qtbot, tmp_path):
    source = saved(tmp_path / "a.csv", CSV)
    create_project(tmp_path / "a.framelink", list(read_case_frames(source, "ja"))[:1], "ja")
    with open_project(tmp_path / "a.framelink") as project:
        dialog = AddCaseFramesDialog(project)
        qtbot.addWidget(dialog)
        dialog.show()
        assert not dialog.form.language.isEnabled()
        dialog.form.paths.setText(str(source))
        run_import(qtbot, dialog)
    assert messages() == "Case frames added: 2\nAlready there: 1"


def test_from_plain_text_by_a_parser_that_is_offered(qtbot, dialog, tmp_path, monkeypatch):
    model = german_model(tmp_path / "library", monkeypatch)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(model))
    dialog.form.corpus.click()
    dialog.form.language.setCurrentText("de")
    dialog.form.paths.setText(str(saved(tmp_path / "kitchen.txt", TEXT)))
    qtbot.waitUntil(dialog.parser_offer.isVisible, timeout=WAIT_MS)
    assert "de_core_news_sm" in dialog.parser_offer.text.text()
    dialog.parser_offer.folder_button.click()
    assert previewed(qtbot, dialog, 2) == ["schneiden", "öffnen"]
    assert "Sentences: 3. Verbs: 3. Arguments kept: 100%" in dialog.preview.findings.text()
    run_import(qtbot, dialog)
    with open_project(tmp_path / "kitchen.framelink") as project:
        assert project.language == "de"


def test_the_preview_warns_of_another_script(qtbot, dialog, tmp_path):
    dialog.form.language.setCurrentText("ko")
    dialog.form.paths.setText(str(saved(tmp_path / "a.csv", CSV)))
    previewed(qtbot, dialog, 3)
    assert "another script (Kana)" in dialog.preview.warning.text()
