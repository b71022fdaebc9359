from framelink_gui.curation.project import open_project
from framelink_gui.ui.sentences.valence_view import ValenceView
from framelink_gui.ui.shell.jobs import Jobs
from tests.framelink_gui.ui.driver import wait_until
from tests.sentences import CORPUS


def test_a_pattern_has_its_count_and_its_sentences(qtbot, verbs_file):
    with open_project(verbs_file) as project:
        qtbot.addWidget(view := ValenceView(project, jobs := Jobs()))
        view.show_unit("Cutting", ["切る:1"])
        wait_until(lambda: not jobs.is_running())
    patterns = view.table.topLevelItem(0)
    rows = [patterns.child(at) for at in range(patterns.childCount())]
    assert [(row.text(0).split(), row.text(1)) for row in rows] == [
        (["Agent:", "ga", "+", "Item:", "wo"], "4"),
        (["Item:", "wo"], "1"),
    ]
    view.table.setCurrentItem(rows[1])
    assert [use.example.text for use in view.uses] == [CORPUS[3]]
    view.lines.go_to(0)
    with qtbot.waitSignal(view.case_frame_chosen) as chosen:
        view.lines.activated.emit(view.lines.currentIndex())
    assert chosen.args == ["切る:1"]
