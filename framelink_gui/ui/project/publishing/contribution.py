"""The menu entries that publish a project."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from framelink_gui.ui.shell.contributions import Action, Command, Contribution
from framelink_gui.ui.shell.messages import run_dialog, show_message

if TYPE_CHECKING:
    from framelink_gui.curation.exports.details import Details
    from framelink_gui.curation.exports.exporting import Exported
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


def _export(host: "ProjectTabs") -> None:
    from framelink_gui.curation.exports.details import details_of
    from framelink_gui.curation.exports.exporting import export_links
    from framelink_gui.ui.project.publishing.export_dialog import ExportDialog

    details = details_of(host.project)
    dialog = ExportDialog(host.project.path, host.session.query, details, host)
    accepted = run_dialog(dialog)
    if dialog.details != details:
        _save_details(host, dialog.details)
    if not accepted:
        return
    choices: dict[str, Any] = {"sentences": dialog.sentences, "checked_only": dialog.checked_only}
    work = partial(
        export_links, host.project, dialog.path, dialog.verdicts, dialog.query, **choices
    )
    report = partial(_report, host, dialog.sentences)
    title = QCoreApplication.translate("Publishing", "Exporting")
    host.after_keys(partial(host.jobs.start, f"export {dialog.path}", work, report, title=title))


def _report(host: "ProjectTabs", sentences: bool, exported: "Exported") -> None:
    path = ", ".join(map(str, exported.files))
    text = QCoreApplication.translate("Publishing", "Links written to {path}: {count:,}.")
    if sentences:
        text = QCoreApplication.translate(
            "Publishing", "Sentences written to {path}: {count:,} ({checked:,} checked)."
        )
    count = exported.sentences if sentences else exported.links
    text = text.format(path=path, count=count, checked=exported.checked)
    host.say(text)
    reasons = {
        QCoreApplication.translate(
            "Publishing", "Left out until the annotators' conflict is settled: {count:,}."
        ): exported.conflicts + exported.disputed,
        QCoreApplication.translate(
            "Publishing", "Left out until they are confirmed in Check again: {count:,}."
        ): exported.check_again,
        QCoreApplication.translate(
            "Publishing", "Left out because they are discarded: {count:,}."
        ): exported.discarded,
    }
    left_out = [reason.format(count=count) for reason, count in reasons.items() if count]
    if exported.conflicts or exported.disputed or exported.check_again:
        show_message(host, "\n".join([text, "", *left_out]))
    elif left_out:
        host.say(" ".join([text, *left_out]))


def _describe(host: "ProjectTabs") -> None:
    from framelink_gui.curation.exports.details import details_of
    from framelink_gui.ui.project.publishing.details_dialog import DetailsDialog

    if run_dialog(dialog := DetailsDialog(details_of(host.project), host)):
        _save_details(host, dialog.details)


def _save_details(host: "ProjectTabs", details: "Details") -> None:
    from framelink_gui.curation.exports.details import set_details

    project, session = host.project, host.session
    host.write(lambda _: set_details(project, details, session.annotator))


_EXPORT = Action("export", QT_TRANSLATE_NOOP("Actions", "Export…"), "", "Ctrl+S")
_DESCRIBE = Action("describe", QT_TRANSLATE_NOOP("Actions", "Title, Authors and Licence…"))
PUBLISHING = Contribution(
    commands=(Command(_EXPORT, "file", 2, _export), Command(_DESCRIBE, "file", 2, _describe))
)
