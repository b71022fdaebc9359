from PySide6.QtWidgets import QFileDialog

from framelink_gui.curation.exports.exporting import export_links
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.ui.project.menu_handlers import ProjectMenuHandlers
from tests.framelink_gui.ui.driver import wait_until
from tests.kiru import project_of
from tests.projects import approval, starter_sample


def test_an_export_is_imported_from_the_file_menu(launch, sample_file, tmp_path, monkeypatch):
    sense, export = starter_sample()[3], tmp_path / "links.csv"
    with project_of(tmp_path / "theirs", [sense]) as theirs:
        decide(theirs, [approval(sense.id)], "colleague")
        export_links(theirs, export)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(export), ""))
    app = launch(sample_file)
    app.project_tabs.findChild(ProjectMenuHandlers).handlers["import_decisions"]()
    wait_until(lambda: app.standing(sense.id).frame == "Cutting")
    assert list(app.standing(sense.id).verdicts) == ["colleague"]
