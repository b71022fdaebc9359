"""Ways of setting the window to work, for closing it in the middle."""

import time
from dataclasses import replace
from unittest.mock import patch

from PySide6.QtWidgets import QPushButton

from framelink_gui.curation.project import configure
from framelink_gui.ui.shell.jobs import Jobs
from tests.framelink_gui.ui.driver import wait_until


def _rank(app):
    settings = app.project.settings
    configure(app.project, replace(settings, lambda_=round(1.05 - settings.lambda_, 2)))
    app.window.trigger("rank")


def _bulk(app):
    def respond(dialog):
        dialog.least.setValue(0)
        wait_until(lambda: dialog.plan is not None)
        dialog.accept()

    app.answer("bulk", respond)


def _export(app):
    (app.project.path.parent / f"{app.project.path.stem}-links.csv").unlink(missing_ok=True)
    app.answer("export", lambda dialog: dialog.accept())


def _evaluate(app):
    tabs = app.project_tabs.tabs
    tabs.show_page(tabs.pages["Evaluation"])
    next(b for b in tabs.current.findChildren(QPushButton) if b.text() == "Evaluate").click()


JOBS = {
    "ranking": _rank,
    "refitting": lambda app: app.window.trigger("refit"),
    "deciding": lambda app: app.window.trigger("approve"),
    "backing up": lambda app: app.window.trigger("back_up"),
    "bulk": _bulk,
    "exporting": _export,
    "evaluating": _evaluate,
    "opening": lambda app: app.window.opener.open(app.project.path),
}
LONG_JOBS = ("ranking", "refitting", "evaluating")
"""These can be caught at a random moment, the others only at once."""

JOB_KEYS = {
    "ranking": "rank",
    "refitting": "refit",
    "deciding": "step",
    "backing up": "backup",
    "bulk": "step",
    "exporting": "export",
    "evaluating": "evaluate",
    "opening": "open",
}


def lasting_until_cancelled(held_key):
    """A short job could otherwise end before the window closes."""
    start = Jobs.start

    def start_held(jobs, key, work, *arguments, **options):
        def held(progress):
            result = work(progress)
            while key.startswith(held_key) and not progress.cancelled:
                time.sleep(0.005)
            return result

        start(jobs, key, held, *arguments, **options)

    return patch.object(Jobs, "start", start_held)
