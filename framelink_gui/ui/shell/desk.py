"""What a tab needs from the window in order to write to the project."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


@dataclass(frozen=True)
class Desk:
    host: "ProjectTabs"

    def say(self, message: str) -> None:
        self.host.say(message)

    def signed(self, act: Callable[[str], object]) -> None:
        """Call ``act`` with the annotator's name, asking for one first if none was given."""
        host, tab = self.host, self.host.tabs.current

        def come_back() -> None:
            host.tabs.show_page(tab)
            act(host.session.annotator)

        if host.naming.is_given:
            act(host.session.annotator)
        else:
            host.naming.ask(come_back)
