import json

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from framelink_gui.curation.exports.details import Details, details_of
from framelink_gui.curation.reviewing.deciding import decide
from tests.framelink_gui.ui.driver import wait_until
from tests.projects import approval
from tests.sentences import project_with_sentences


def test_sentences_are_exported_with_the_credits_given_in_the_dialog(launch, tmp_path):
    with project_with_sentences(tmp_path) as project:
        decide(project, [approval("切る:2", ga="Agent")], "annotator-a")
    app = launch(project.path)

    def credit():
        dialog = QApplication.activeModalWidget()
        dialog.authors.setPlainText("One\n\n Two ")
        dialog.licence.setEditText("CC0 1.0")
        dialog.accept()

    def export(dialog):
        assert not dialog.checked.isEnabled()
        dialog.file.setText("corpus.jsonl")
        assert dialog.checked.isEnabled()
        QTimer.singleShot(0, credit)
        dialog.change.click()
        dialog.export_button.click()

    app.answer("export", export)
    wait_until(lambda: "corpus.jsonl: 1 (0 checked)" in app.project_tabs.message.text())
    record = json.loads((tmp_path / "corpus.jsonl").read_bytes())
    assert (record["text"], record["authors"]) == ("父が電話を切った。", ["One", "Two"])
    assert details_of(app.project) == Details("", ("One", "Two"), "CC0 1.0")
    app.press("Ctrl+Z")
    assert details_of(app.project) == Details()
