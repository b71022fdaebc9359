"""The menu entries that publish a project."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from framelink_gui.ui.shell.contributions import Action, Command, Contribution
from framelink_gui.ui.shell.messages import run_dialog, show_message

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


def _export(host: "ProjectTabs") -> None:
    from framelink_gui.curation.exports import exporting
    from framelink_gui.ui.project.publishing.export_dialog import ExportDialog

    dialog = ExportDialog(host.project.path, host.session.query, host)
    if not run_dialog(dialog):
        return
    path = dialog.path

    def report(exported: exporting.Exported) -> None:
        text = QCoreApplication.translate("Publishing", "Links written to {path}: {count:,}.")
        text = text.format(path=path, count=exported.links)
        host.say(text)
        if exported.conflicts:
            left_out = QCoreApplication.translate(
                "Publishing", "Left out until the annotators' conflict is settled: {count:,}."
            )
            show_message(host, f"{text}\n\n{left_out.format(count=exported.conflicts)}")

    work = partial(exporting.export_links, host.project, path, dialog.verdicts, dialog.query)
    title = QCoreApplication.translate("Publishing", "Exporting")
    host.jobs.start(f"export {path}", work, report, title=title)


PUBLISHING = Contribution(
    commands=(
        Command(
            Action("export", QT_TRANSLATE_NOOP("Actions", "Export…"), "", "Ctrl+S"),
            "file",
            2,
            _export,
        ),
    )
)
