import pytest

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Origin
from engine.linking.checks.findings import Approved, Check, Finding
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.reviewing.history import history
from framelink_gui.ui.checks.reasons import check_titles, reason_for
from tests.framelink_gui.ui.tabs import enter, filled, texts
from tests.projects import approval


def rows_of(view, title):
    return [row for row in texts(view.table) if row[2] == title]


@pytest.fixture
def queried(launch, sample_file, transitive):
    """Three links alike, one with their FEs swapped, and a bulk approval of a far-fetched frame."""
    with open_project(sample_file) as project:
        usual = [approval(each, ga="Agent", wo="Item") for each in transitive[:3]]
        decide(project, [*usual, approval(transitive[3], ga="Item", wo="Agent")], "annotator-a")
        decide(project, [approval(transitive[4], "Weather")], "annotator-a", Origin.BULK)
    app = launch(sample_file)
    view = enter(app, "Checks")
    view.table.go_to(next(k for k, f in view.checked.open.items() if f.check == Check.SWAP))
    return app, view


def test_a_query_has_its_reason_and_leads_to_its_case_frame(queried, transitive):
    app, view = queried
    [swap] = rows_of(view, "FEs look swapped")
    assert swap[:2] == [transitive[3], "Cutting"] and "ga is Item and wo is Agent" in swap[3]
    assert [row[0] for row in rows_of(view, "Bulk approval in doubt")] == [transitive[4]]
    app.press("Return")
    assert app.project_tabs.tabs.current is app.page and app.case_frame == transitive[3]


def test_a_dismissal_is_kept_and_undone(queried, launch, sample_file):
    app, view = queried
    app.press("D")
    assert not rows_of(filled(app, view), "FEs look swapped")
    app.close()
    app = launch(sample_file)
    view = enter(app, "Checks")
    assert not rows_of(view, "FEs look swapped")
    assert view.which.itemText(view.which.count() - 1) == "Dismissed (1)"
    app.press("Ctrl+Z")
    assert rows_of(filled(app, view), "FEs look swapped")


def test_a_name_is_asked_for_before_a_first_dismissal(queried):
    app, view = queried
    app.project_tabs._preferences.set("annotator", "")
    app.press("D")
    assert app.page.question.isVisible()
    app.press("Ctrl+A")
    app.type_ahead("editor")
    app.press("Return")
    assert not rows_of(filled(app, view), "FEs look swapped") and view.isVisible()
    assert history(app.project)[0].annotator == "editor"


@pytest.mark.parametrize("check", Check)
def test_every_check_has_a_title_and_a_reason(check):
    link = Approved(CaseFrame("{a}", "a", {}), "Cutting", {"ga": "Agent", "wo": "Item"})
    reason = reason_for(Finding(check, link, ("ga", "wo"), "Pieces", link))
    assert check_titles()[check] and reason.endswith(".") and "None" not in reason
