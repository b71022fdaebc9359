from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engine.evaluation.measures import Calibration, CalibrationBin
from engine.formats.files.json_lines import write_json_lines
from engine.lexicon.link import Decision, Origin, Verdict
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.ui.evaluation.accuracy_view import EvaluationView
from framelink_gui.ui.shell import theme
from tests.projects import starter_sample

IDS = [case_frame.id for case_frame in starter_sample()]


@pytest.fixture
def view(qtbot, sample):
    view = EvaluationView(sample)
    qtbot.addWidget(view)
    view.resize(1350, 660)
    view.show()
    return view


def approve(project, case_frame, place, origin=None):
    candidate = browsing.review_of(project, case_frame).ranking.candidates[place]
    decision = Decision(
        case_frame, Verdict.APPROVED, candidate.frame, candidate.roles, origin=origin
    )
    decide(project, [decision], "annotator-a")


def run(qtbot, view):
    view.run_button.click()
    qtbot.waitUntil(lambda: not view.jobs.is_running(), timeout=60_000)


@pytest.fixture
def evaluated(qtbot, view, sample):
    """Three links ranked first and one third; a bulk approval does not count."""
    for case_frame, place in zip(IDS, (0, 0, 0, 2), strict=False):
        approve(sample, case_frame, place)
    approve(sample, IDS[4], 0, Origin.BULK)
    run(qtbot, view)
    return view


def color_at(plot, x, y):
    image = plot.grab().toImage()
    return image.pixelColor(plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(x, y))))


def test_approved_links_fill_the_tables_and_an_error_opens_its_case_frame(qtbot, evaluated):
    assert evaluated.tabs.widget(0).rows[1][:2] == ["1", "0.750 (3/4)"]
    assert "flatter" in evaluated.basis.text()
    assert evaluated.minimumSizeHint().width() < 1350
    errors = evaluated.errors
    cell = errors.visualRect(errors.model().index(0, 1)).center()
    with qtbot.waitSignal(evaluated.case_frame_chosen) as chosen:
        qtbot.mouseClick(errors.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    assert chosen.args == [IDS[3]]


def test_each_plot_draws_its_points_in_the_theme_in_use(evaluated):
    calibration = Calibration(0.3, (CalibrationBin(0.2, 0.5, 3), CalibrationBin(0.9, 0.6, 1)))
    evaluated.show_report(replace(evaluated.report, calibration=calibration))
    recall, by_lambda, calibrated = evaluated.plots
    for name in ("dark", "light"):
        theme.apply(name)
        for plot, x, y in ((recall, 0, 0.75), (by_lambda, 0.4, 0.75), (calibrated, 0.2, 0.5)):
            assert color_at(plot, x, y) == QColor(theme.series_color(0))
            assert color_at(plot, x, 0.07) != QColor(theme.series_color(0))


def test_a_gold_file_and_the_comparison_of_settings(qtbot, view, tmp_path, monkeypatch):
    path = tmp_path / "gold.jsonl"
    write_json_lines(path, [{"case_frame": id_, "frame": "Motion"} for id_ in (*IDS[:2], "x:1")])
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    view.browse_button.click()
    view.compare.setChecked(True)
    run(qtbot, view)
    assert (view.report.occurrences, view.report.skipped) == (2, 1)
    assert [row[0] for row in view.tabs.widget(2).rows[1:]] == ["verb-only", "core-only", "all-fes"]


def test_with_nothing_approved_it_says_what_to_do(qtbot, view):
    run(qtbot, view)
    assert "Approve some links" in view.findChild(QMessageBox).text()


def test_a_long_frame_name_leaves_the_errors_in_sight(qtbot, view):
    view.errors.show_rows([["Times", "Right frame", "Error"], ["1", "Long_" * 30, "rank 2; " * 30]])
    view.errors.resizeColumnsToContents()
    assert view.errors.horizontalHeader().length() <= view.errors.viewport().width()
