"""Reaching the tabs beside Review in a ``Driver``'s window."""

from tests.framelink_gui.ui.driver import wait_until


def enter(app, title):
    """Go to a tab by keyboard, and return its view once that is filled."""
    tabs = app.project_tabs.tabs
    pages = list(tabs.pages.values())
    steps = pages.index(tabs.pages[title]) - pages.index(tabs.current)
    for key in ["Ctrl+Tab"] * steps + ["Ctrl+Shift+Tab"] * -steps:
        app.press(key)
    assert tabs.current is tabs.pages[title]
    return filled(app, tabs.current.view)


def filled(app, view):
    wait_until(lambda: app.project_tabs.controller.backlog.is_clear and not view.jobs.is_running())
    return view


def texts(listing):
    return [[row.text(n) for n in range(listing.columnCount())] for row in listing.rows]
