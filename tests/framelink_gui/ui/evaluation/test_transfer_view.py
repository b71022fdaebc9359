from math import log10

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMessageBox

from framelink_gui.curation.evaluation.transfer import PAIR_COUNTS, Comparison, Outcome, Score
from framelink_gui.ui.evaluation.transfer_plot import TransferPlot
from framelink_gui.ui.evaluation.transfer_view import TransferView
from framelink_gui.ui.shell import theme
from tests.toy_parallel import toy_files


@pytest.fixture
def view(qtbot, tmp_path):
    view = TransferView()
    qtbot.addWidget(view)
    view.show()
    assert not view.run_button.isEnabled()
    files = toy_files(tmp_path)
    for key in ("train", "parallel_english", "parallel_target"):
        view.fields[key].edit.setText(str(getattr(files, key)))
    view.choose_tests(list(files.tests))
    return view


def test_runs_in_a_worker_and_lists_every_method(qtbot, view):
    view.run_button.click()
    assert not view.run_button.isEnabled()
    qtbot.waitUntil(view.run_button.isEnabled, timeout=60_000)

    rows = [view.table.topLevelItem(at) for at in range(view.table.topLevelItemCount())]
    errors = {row.text(0): float(row.text(2)) for row in rows}
    assert len(errors) == 6
    assert errors["Feature representation projection (FRP)"] < 5 < errors["The commonest role"]


def test_cancel(qtbot, view):
    view.run_button.click()
    view.strip.cancel_button.click()
    qtbot.waitUntil(view.run_button.isEnabled, timeout=60_000)
    assert (view.comparison, view.status.text()) == (None, "Cancelled.")


def test_a_missing_file_is_a_message(qtbot, view, tmp_path):
    view.fields["train"].edit.setText(str(tmp_path / "missing.conllu"))
    view.run_button.click()
    qtbot.waitUntil(view.run_button.isEnabled, timeout=60_000)
    assert "missing.conllu: cannot be read" in view.findChild(QMessageBox).text()


def test_each_method_is_drawn_at_its_error(qtbot):
    def outcome(error, pairs=0):
        return Outcome(pairs, (Score(100 - error, 100),))

    frp = tuple(outcome(30 - at, count) for at, count in enumerate(PAIR_COUNTS))
    ap = tuple(outcome(40 - at, count) for at, count in enumerate(PAIR_COUNTS))
    plot = TransferPlot()
    qtbot.addWidget(plot)
    plot.resize(700, 400)
    plot.show()
    plot.show_comparison(Comparison(60_000, frp, ap, *map(outcome, (20, 45, 50, 60))))
    qtbot.wait(20)
    image = plot.grab().toImage()

    def series_near(pairs, error):
        centre = plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(log10(pairs), error)))
        seen = [
            image.pixelColor(centre.x() + x, centre.y() + y)
            for x in range(-6, 7)
            for y in range(-2, 3)
        ]
        # Smoothing pales a thin line but keeps its hue.
        hues = [pixel.hue() for pixel in seen if pixel.saturation() > 60]
        wanted = [QColor(theme.series_color(index)).hue() for index in range(4)]
        return [at for at, hue in enumerate(wanted) if any(abs(hue - it) < 10 for it in hues)]

    assert series_near(2_000, 30) == series_near(50_000, 26) == [0]
    assert series_near(10_000, 38) == [1]
    assert series_near(7_000, 20) == [2]
    assert series_near(7_000, 45) == [3]
    assert series_near(50_000, 30) == []
