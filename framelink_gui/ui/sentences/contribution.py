"""The menu entries for sentences."""

from framelink_gui.ui.shell.contributions import Contribution

SENTENCES = Contribution()
