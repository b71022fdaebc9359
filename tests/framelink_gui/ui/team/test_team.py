import csv
import json
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engine.lexicon.link import Origin, Verdict
from engine.lexicon.standing import Status
from framelink_gui.curation.exports.exporting import export_links
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.ui.team.dialogs import MergeDialog, SplitDialog
from tests.framelink_gui.ui.driver import wait_until
from tests.framelink_gui.ui.tabs import enter, filled, texts
from tests.projects import approval, rejection


def run(dialog):
    wait_until(lambda: not dialog.jobs.is_running())
    dialog.run_button.click()
    wait_until(lambda: not dialog.jobs.is_running())
    return dialog.outcome.text()


def ids_in(path):
    with open_project(path) as project:
        return [item.id for item in browsing.page(project)]


def test_two_annotators_from_split_to_export(launch, sample_file, tmp_path, monkeypatch):
    def split(dialog):
        dialog.overlap.setValue(25)
        assert "packets" in run(dialog)
        dialog.reject()

    app = launch(sample_file)
    app.answer("split", split)
    app.close()
    packets = sorted((tmp_path / "packets").glob("*.framelink"))
    first, second = map(ids_in, packets)
    assert len({*first, *second}) == 40
    agreed, disputed, *_ = (each for each in first if each in second)
    own = next(each for each in first if each not in second)

    keys = {
        "annotator-a": {agreed: "Return", disputed: "Return", own: "Return"},
        "annotator-b": {agreed: "Return", disputed: "2 Return"},
    }
    said = {}
    for packet, (name, presses) in zip(packets, keys.items(), strict=True):
        app = launch(packet)
        app.session.annotator = name
        for case_frame, press in presses.items():
            app.project_tabs.open_case_frame(case_frame)
            app.press(press)
        said[name] = app.standing(disputed).verdicts[name]
        app.close()

    def merge(dialog):
        dialog.add_button.click()
        assert "in conflict: 1." in run(dialog)
        dialog.reject()

    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (list(map(str, packets)), ""))
    app = launch(sample_file)
    app.session.annotator = "adjudicator"
    app.answer("merge", merge)
    exported = export_links(app.project, tmp_path / "early.json")
    assert (exported.links, exported.conflicts) == (2, 1)
    early = json.loads((tmp_path / "early.json").read_text(encoding="utf-8"))["links"]
    assert {link["case_frame"] for link in early} == {agreed, own}
    agreement = texts(enter(app, "Team").frames.pairs)
    assert agreement[0][:3] == ["annotator-a · annotator-b", "2", "50%"]

    view = enter(app, "Conflicts")
    assert [row[1:3] for row in texts(view.opinions)] == [[n, said[n].frame] for n in keys]
    app.press("2 Return")
    assert filled(app, view).review is None
    standing = app.standing(disputed)
    assert (standing.status, standing.verdicts) == (Status.APPROVED, said)
    assert (standing.ruling.annotator, standing.ruling.origin) == (
        "adjudicator",
        Origin.ADJUDICATION,
    )
    assert texts(enter(app, "Team").frames.pairs) == agreement

    app.answer("export", lambda dialog: dialog.export_button.click())
    app.finish_jobs()
    with (tmp_path / "sample-links.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["case_frame"]: row for row in csv.DictReader(file)}
    assert set(rows) == {agreed, disputed, own}
    assert rows[disputed]["frame"] == said["annotator-b"].frame
    assert said["annotator-b"].roles.items() <= rows[disputed].items()
    assert all(name in "".join(rows[agreed].values()) for name in keys)


@pytest.fixture
def disputes(launch, sample_file, transitive):
    """The Conflicts view on two case frames of which only the roles are disputed."""
    with open_project(sample_file) as project:
        for name, element in (("annotator-a", "Item"), ("annotator-b", "Pieces")):
            decide(
                project, [approval(each, ga="Agent", wo=element) for each in transitive[:2]], name
            )
        decide(project, [rejection(each, "Placing") for each in transitive[:2]], "annotator-b")
    app = launch(sample_file)
    return app, enter(app, "Conflicts")


def test_disputed_roles_are_marked_and_nothing_is_settled_unpicked(disputes):
    app, view = disputes
    rows = texts(view.opinions)
    assert [row[3:5] for row in rows[:2]] == [["Agent", "≠ Item"], ["Agent", "≠ Pieces"]]
    assert rows[-1][:3] == ["", "annotator-b", "Rejected: Placing"]
    app.press("Return")
    assert len(filled(app, view).list.rows) == 2 and "Pick" in app.project_tabs.message.text()


def test_keys_typed_ahead_do_not_settle_an_unseen_conflict(disputes):
    app, view = disputes
    app.press_ahead("1 Return 1 Return")
    assert len(filled(app, view).list.rows) == 1


def test_a_ruling_can_name_a_third_frame_and_be_undone(disputes):
    app, view = disputes
    app.press("J")
    case_frame = view.review.case_frame.id
    assert case_frame == texts(view.list)[1][0]
    app.press("/")
    view.form.frame.setText("cause harm")
    app.press("Return")
    app.type_ahead("Agent")
    view.form.note.setText("neither")
    view.refresh()
    filled(app, view)
    app.press("Return")
    filled(app, view)
    ruling = app.standing(case_frame).ruling
    assert (ruling.frame, ruling.roles, ruling.note) == ("Cause_harm", {"ga": "Agent"}, "neither")
    view.which.setCurrentIndex(1)
    assert [row[2] for row in texts(filled(app, view).opinions)[:3]] == [
        "Cause_harm",
        "Cutting",
        "Cutting",
    ]
    app.press("Ctrl+Z")
    assert filled(app, view).review is None
    assert app.standing(case_frame).status == Status.CONFLICT


def test_a_ruling_of_no_frame(disputes):
    app, view = disputes
    case_frame = view.review.case_frame.id
    app.press("1 N Return")
    assert filled(app, view).review.case_frame.id != case_frame and view.form.ruling is None
    assert app.standing(case_frame).ruling.verdict == Verdict.NO_FRAME


def test_a_split_matches_its_preview_and_never_replaces_a_packet(qtbot, sample, tmp_path):
    dialog = SplitDialog(sample)
    qtbot.addWidget(dialog)
    dialog.packets.setValue(3)
    dialog.folder.setText("out")
    wait_until(lambda: not dialog.jobs.is_running())
    preview = texts(dialog.table)
    run(dialog)
    assert [len(ids_in(tmp_path / "out" / row[0])) for row in preview] == [
        int(row[2]) for row in preview
    ]
    assert run(dialog) == "" and "sample-1" in dialog.findChild(QMessageBox).text()


def test_merging_a_file_that_is_no_project_names_it(qtbot, sample, tmp_path):
    dialog = MergeDialog(sample)
    qtbot.addWidget(dialog)
    dialog.set_files([Path(sample.path)])
    assert not dialog.run_button.isEnabled()
    stray = tmp_path / "letter.framelink"
    stray.write_text("Dear colleague, " * 100)
    dialog.set_files([stray, stray])
    assert len(dialog.table.rows) == 1
    run(dialog)
    assert "letter.framelink" in dialog.findChild(QMessageBox).text()
