from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from framelink_gui.curation.lexicon.hints import sources_of
from tests.framelink_gui.ui.driver import wait_until
from tests.projects import ranked_project
from tests.sentences import CASE_FRAMES


def test_a_lexicon_is_previewed_added_listed_and_removed(launch, tmp_path):
    ranked_project(tmp_path / "a.framelink", CASE_FRAMES).close()
    (tmp_path / "empty.csv").write_text("lemma,frame\n")
    table = "lemma,frame\n読む,Weather\n泳ぐ,Self_motion\n切る,<b>Snipping\n"
    (tmp_path / "old.csv").write_text(table, "utf-8")
    app = launch(tmp_path / "a.framelink")

    def add(dialog):
        dialog.file.setText("empty.csv")
        wait_until(lambda: "no lemma with a frame" in dialog.summary.toPlainText())
        assert not dialog.add_button.isEnabled()
        dialog.file.setText("old.csv")
        wait_until(dialog.add_button.isEnabled)
        assert {"New hints: 2.", "<b>Snipping", "泳ぐ"} < set(
            dialog.summary.toPlainText().split("\n")
        )
        dialog.add_button.click()

    def open_sense(dialog):
        wait_until(lambda: dialog.table.rows)
        assert [row.text(2) for row in dialog.table.rows] == [
            "The verb is missing",
            "Other senses only: 1",
        ]
        dialog.search.setText("weather")
        QTest.keyClick(dialog.table, Qt.Key.Key_Return)

    def remove(dialog):
        wait_until(dialog.remove.isEnabled)
        dialog.remove.click()

    for action, respond in (("add-lexicon", add), ("missing-units", open_sense)):
        app.answer(action, respond)
        app.settle()
    assert (app.case_frame, sources_of(app.project)) == ("読む:1", ["old.csv"])
    app.answer("missing-units", remove)
    app.settle()
    assert sources_of(app.project) == []
