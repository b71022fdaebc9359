import numpy as np
from PySide6.QtGui import QColor

from engine.linking.roles.model import Projection
from framelink_gui.ui.review.why.projection_map import ProjectionMap
from framelink_gui.ui.shell import theme


def test_the_projection_map_is_deepest_where_a_case_meets_its_realisation(qtbot):
    heat_map = ProjectionMap()
    qtbot.addWidget(heat_map)
    assert "Nothing is learnt" in heat_map.accessibleDescription()
    shares = np.array([[0.9, 0.1, 0], [0, 0.3, 0.7]])
    heat_map.show_projection(Projection(("ga", "de"), ("subject", "object", "with"), shares))
    heat_map.resize(400, 120)
    heat_map.show()
    image = heat_map.viewport().grab().toImage()

    def color(row, column):
        cell = heat_map.cell_rect(row, column)
        return image.pixelColor(cell.left() + 6, cell.center().y())

    assert color(0, 0) == color(1, 2) == QColor(theme.colors().heat)
    assert color(1, 0) == color(0, 2) == QColor(theme.colors().window)


def test_the_window_shows_that_ga_is_the_subject_and_wo_the_object(app):
    app.press("I I")
    grid = app.page.learnt.grid
    strongest = {grid.rows[row]: grid.columns[column] for row, column in grid.outlined}
    assert app.page.learnt.isVisible()
    assert (strongest["ga"], strongest["wo"]) == ("subject", "object")
