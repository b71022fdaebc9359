"""Conflicts that only a merge of two laptops' work can bring."""

import shutil

import pytest

from engine.lexicon.edits import Discard, Rename
from engine.lexicon.link import Decision, Match, Verdict
from engine.lexicon.own_frames import OwnElement, OwnFrame
from engine.lexicon.standing import Status
from framelink_gui.curation.frames.defining import define
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.sentences.recording import label
from framelink_gui.curation.teams.agreement import measure_agreement
from framelink_gui.curation.teams.merging import merge_projects
from tests.framelink_gui.ui.tabs import enter, filled, texts
from tests.projects import approval
from tests.sentences import project_with_sentences, use_with


@pytest.fixture
def merged(launch, sample_file, tmp_path):
    """The Conflicts view after ``ours`` and ``theirs`` have each worked on a copy."""

    def start(ours, theirs, file=sample_file):
        copy = shutil.copyfile(file, tmp_path / "theirs.framelink")
        with open_project(copy) as other:
            theirs(other)
        with open_project(file) as project:
            ours(project)
            merge_projects(project, [copy])
        app = launch(file)
        return app, enter(app, "Conflicts")

    return start


def digit_of(view, text):
    return next(row[0] for row in texts(view.choices.table) if text in row[2])


def test_two_laptops_with_one_name_differ_on_the_kind_of_match(merged, transitive):
    def approve(match):
        decision = Decision(transitive[0], Verdict.APPROVED, "Cutting", match=match)
        return lambda project: decide(project, [decision], "user")

    app, view = merged(approve(Match.EXACT), approve(Match.BROAD))
    rows = texts(view.opinions)[:2]
    assert [row[1] for row in rows] == ["user", "user (2)"]
    app.press(next(row[0] for row in rows if "≠ Broad match" in row[2]) + " Return")
    assert not filled(app, view).list.rows and app.standing(transitive[0]).match == Match.BROAD


def test_agreement_on_the_kind_of_match_is_measured_apart(sample, transitive):
    for name, kinds in (("a", (Match.EXACT, Match.CLOSE)), ("b", (Match.BROAD, Match.CLOSE))):
        pairs = zip(transitive, kinds, strict=False)
        decide(
            sample, [Decision(id, Verdict.APPROVED, "Cutting", match=m) for id, m in pairs], name
        )
    team = measure_agreement(sample)
    assert (team.frames.pairs[0].observed, team.matches.pairs[0].observed) == (1, 0.5)


def test_one_of_two_labellings_of_a_sentence_is_kept(merged, tmp_path):
    def label_as(frame):
        def work(project):
            use = use_with(project, "野菜")
            label(project, [(use, use.labels.with_frame(project.framenet[frame], {}))], frame)

        return work

    with project_with_sentences(tmp_path) as project:
        file = project.path
    app, view = merged(label_as("Cutting"), label_as("Cause_harm"), file)
    assert texts(view.list) == [["切る:1", "Sentence labels"]]
    app.press(digit_of(view, "Cause_harm") + " Return")
    assert not filled(app, view).list.rows and use_with(app.project, "野菜").frame == "Cause_harm"


def test_one_of_two_names_for_a_sense_is_kept(merged, transitive):
    app, view = merged(
        lambda project: edit(project, [Rename(transitive[0], "甲する")], "a"),
        lambda project: edit(project, [Rename(transitive[0], "乙する")], "b"),
    )
    app.press("Return")
    assert [row[1] for row in texts(filled(app, view).list)] == ["Edits"]
    case_frame = view.dispute.case_frame
    sense = browsing.review_of(app.project, case_frame).sense
    app.press(digit_of(view, "甲する") + " Return")
    assert not filled(app, view).list.rows
    reviews = browsing.reviews_of(app.project, [item.id for item in browsing.page(app.project)])
    assert [each.case_frame.predicate for each in reviews if each.sense == sense] == ["甲する"]


@pytest.mark.parametrize(("text", "status"), [("Discard", "discarded"), ("Cutting", "approved")])
def test_a_discard_against_an_approval(merged, transitive, text, status):
    app, view = merged(
        lambda project: edit(project, [Discard(transitive[0])], "a"),
        lambda project: decide(project, [approval(transitive[0])], "b"),
    )
    app.press(digit_of(view, text) + " Return")
    assert not filled(app, view).list.rows and app.standing(transitive[0]).status == Status(status)


def test_rival_definitions_say_which_links_lose_by_each(merged, transitive):
    def theirs(project):
        define(project, [OwnFrame("Shoeing", "<b>Socks</b>", "", (OwnElement("Sock"),))], "b")
        decide(project, [approval(transitive[0], "Shoeing", wo="Sock")], "b")

    ours = OwnFrame("Shoeing", "Shoes", "Dressing", (OwnElement("Shoe"),))
    app, view = merged(lambda project: define(project, [ours], "a"), theirs)
    shown = view.choices.view.toPlainText()
    assert "<b>Socks</b>" in shown and shown.count(f"an FE: {transitive[0]}") == 1
    app.press(digit_of(view, "Sock") + " Return")
    assert not filled(app, view).list.rows
    assert [each.name for each in app.project.framenet["Shoeing"].elements] == ["Sock"]
    app.press("Ctrl+Z")
    assert texts(filled(app, view).list) == [["Shoeing", "Definitions"]]
