import pytest
from PySide6.QtWidgets import QCheckBox, QRadioButton

from framelink_gui.ui.shell import theme
from tests.framelink_gui.ui.driver import pixels, where_coloured


@pytest.fixture
def dark():
    theme.apply("dark")
    yield
    theme.apply("light")


@pytest.mark.parametrize("kind", [QCheckBox, QRadioButton])
def test_an_empty_box_can_be_seen_in_the_dark_theme(qtbot, dark, kind):
    box = kind()
    qtbot.addWidget(box)
    assert where_coloured(pixels(box), theme.DARK.muted, tolerance=40).sum() > 10
