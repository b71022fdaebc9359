"""The main job, by keys, from the first run to the exported file."""

import csv
import json

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from engine.lexicon.link import aligned
from engine.lexicon.standing import Status
from framelink_gui.ui.shell import theme
from tests.framelink_gui.ui.driver import pixels, wait_until, where_coloured


def export(app, path):
    def respond(dialog):
        QTest.keyClicks(dialog.file, str(path))
        QTest.keyClick(dialog.file, Qt.Key_Return)

    app.answer("export", respond)
    wait_until(lambda: path.name in app.project_tabs.message.text())


def test_approve_change_a_role_undo_restart_and_export(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "framelink_gui.curation.senses.importing.user_documents_path", lambda: tmp_path
    )
    app = launch()
    assert app.project.path.name == "starter.framelink"
    first, first_frame, first_roles = app.case_frame, app.draft.frame, aligned(app.draft.roles)
    app.press("Return")

    second, case = app.case_frame, app.draft.cases[0]
    app.press("2")
    second_frame, proposed = app.draft.frame, app.draft.roles[case]
    assert second_frame == app.draft.ranking.candidates[1].frame
    app.press("A")
    second_roles = aligned(app.draft.roles)
    assert second_roles[case] != proposed
    app.press("Return")

    third = app.case_frame
    app.press("Return")
    assert app.standing(third).status == Status.APPROVED
    app.press("Z")
    assert (app.case_frame, app.standing(third).status) == (third, Status.UNDECIDED)
    app.close()

    app = launch()
    assert app.case_frame == third
    assert app.project_tabs.decided.text().startswith("2 of ")
    export(app, tmp_path / "links.json")
    links = json.loads((tmp_path / "links.json").read_text(encoding="utf-8"))["links"]
    assert {link["case_frame"]: (link["frame"], aligned(link["roles"])) for link in links} == {
        first: (first_frame, first_roles),
        second: (second_frame, second_roles),
    }

    app.press("Y")  # redo, too, survives the restart
    export(app, tmp_path / "links.csv")
    with (tmp_path / "links.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["case_frame"]: row for row in csv.DictReader(file)}
    assert set(rows) == {first, second, third}
    assert (rows[second]["frame"], rows[second][case]) == (second_frame, second_roles[case])


def test_the_lambda_plot_draws_a_line_for_each_top_frame(app):
    plot = app.page.lambda_panel.plot
    left_half = pixels(plot)[:, : plot.width() // 2]
    assert len(plot.curves) >= 4
    for line in range(4):
        assert where_coloured(left_half, theme.series_color(line), 40).any(axis=0).sum() > 20


def test_dragging_lambda_moves_the_marker_the_matrix_and_the_ranking(app):
    plot, before = app.page.lambda_panel.plot, app.draft.ranking
    point = QPointF(plot.x_of(0.95), 20).toPoint()
    QTest.mousePress(plot, Qt.LeftButton, pos=plot.rect().center())
    QTest.mouseMove(plot, point)
    QTest.mouseRelease(plot, Qt.LeftButton, pos=point)
    assert abs(app.draft.lambda_ - 0.95) <= 0.01
    marker = where_coloured(pixels(plot), theme.colors().text, 70).sum(axis=0).argmax()
    assert abs(marker - point.x()) <= 3
    assert (app.page.alignment.heat_map.grid.values[:, -1] == app.draft.lambda_).all()
    assert app.draft.ranking.candidates[0].score > before.candidates[0].score
    assert app.page.lambda_panel.sentence.text().startswith(app.draft.ranking.candidates[0].frame)


def test_the_heat_map_is_deeper_where_values_are_higher_and_outlines_the_alignment(app):
    heat_map = app.page.alignment.heat_map
    picture, grid = pixels(heat_map.viewport()), heat_map.grid
    right = heat_map.cell_rect(0, len(grid.columns) - 1).left()
    values, reds = [], []
    for cell, value in np.ndenumerate(grid.values):
        box = heat_map.cell_rect(*cell)
        if np.isfinite(value) and box.left() >= 40 and box.right() < right:
            values.append(value)
            reds.append(picture[box.center().y(), box.left() + 5, 0])
            outlined = where_coloured(picture, theme.colors().text, 40)[
                box.top() + 1, box.center().x()
            ]
            assert outlined == (cell in grid.outlined)
    assert len(values) >= 4
    assert np.corrcoef(values, reds)[0, 1] < -0.99


def test_a_click_in_the_matrix_sets_the_role(app):
    heat_map, case = app.page.alignment.heat_map, app.draft.cases[0]
    for column, element in ((1, app.draft.columns[1]), (len(app.draft.columns) - 1, None)):
        QTest.mouseClick(
            heat_map.viewport(), Qt.LeftButton, pos=heat_map.cell_rect(0, column).center()
        )
        assert app.draft.roles[case] == element
