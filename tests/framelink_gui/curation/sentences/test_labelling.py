import shutil

import pytest

from engine.errors import FrameLinkError
from engine.lexicon.edits import Discard, Drop, Split
from engine.lexicon.labels import Basis, Labels, Part
from framelink_gui.curation.frames.edit_records import records_for
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import history, records
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.sentences import labelling, recording
from framelink_gui.curation.teams.merging import merge_projects
from tests.projects import approval
from tests.sentences import elements_of, texts_of, use_with

A, B = "annotator-a", "annotator-b"


@pytest.fixture(autouse=True)
def approved(project):
    decide(project, [approval("切る:1", ga="Agent", wo="Item")], A)


def give_knife(project, element, annotator=A):
    use = use_with(project, "野菜")
    labels = use.labels if use.frame else use.opinions[0].labels
    recording.label(project, [(use, labels.with_element(1, element))], annotator)


def test_a_use_follows_its_link_until_it_is_checked(project):
    use = use_with(project, "野菜")
    assert (use.basis, use.labels.roles) == (Basis.APPROVED, {"ga": "Agent", "wo": "Item"})
    give_knife(project, "Instrument")
    decide(project, [approval("切る:1", "Cause_harm", wo="Victim")], A)
    use = use_with(project, "野菜")
    assert (use.frame, use.checked_by) == ("Cutting", (A,))
    assert list(elements_of(use).values()) == ["Agent", "Instrument", "Item"]
    assert use_with(project, "昨日").frame == "Cause_harm"
    recording.withdraw(project, [use], A)
    assert use_with(project, "野菜").frame == "Cause_harm"
    history.undo(project, A)
    assert labelling.checked_uses(project) == [use]


def test_a_unit_has_the_sentences_with_its_frame_whichever_sense_holds_them(project):
    ties, call = use_with(project, "親戚"), use_with(project, "電話", "切る:2")
    relabelled = [
        (use, use.labels.with_frame(project.framenet[frame], {}))
        for use, frame in ((ties, "Forming_relationships"), (call, "Cutting"))
    ]
    recording.label(project, relabelled, A)
    texts = {use.example.text for use in labelling.uses_of_unit(project, "Cutting", ["切る:1"])}
    assert texts == texts_of(project, "切る:1") - {ties.example.text} | {call.example.text}


def test_only_proposals_label_an_undecided_sense(project):
    assert {use.basis for use in labelling.labelled_uses(project, "読む:1")} == {Basis.NONE}
    [use] = labelling.labelled_uses(project, "読む:1", proposals=True)
    assert use.frame and use.basis == Basis.PROPOSED


def test_labels_and_stars_follow_their_sentence_through_repairs(project):
    give_knife(project, "Instrument")
    recording.star(project, [use_with(project, "野菜")], True, A)
    [new] = edit(project, [Split("切る:1", "wo", ("野菜",))], A).added
    [use] = labelling.checked_uses(project)
    assert (use.case_frame, use.starred) == (new, True)
    for repair in (Drop(new, uses=(use.example.id,)), Discard(new)):
        edit(project, [repair], A)
        assert labelling.checked_uses(project) == []
        assert new not in [r.case_frame.id for r, _ in labelling.all_labelled_uses(project)]
        history.undo(project, A)


@pytest.mark.parametrize(("theirs", "disputed"), [("Instrument", False), ("Manner", True)])
def test_labels_made_apart_merge_and_can_conflict(project, tmp_path, theirs, disputed):
    with open_project(shutil.copy(project.path, tmp_path / "copy.framelink")) as copy:
        give_knife(copy, theirs, B)
    give_knife(project, "Instrument")
    merge_projects(project, [copy.path])
    use = use_with(project, "野菜")
    assert labelling.disputed_uses(project) == [use] * disputed
    assert (use.frame, use.checked_by) == ((None, ()) if disputed else ("Cutting", (A, B)))
    give_knife(project, "Manner")
    assert labelling.disputed_uses(project) == []
    assert use_with(project, "野菜").labels.roles["de"] == "Manner"


@pytest.mark.parametrize(
    "labels",
    [
        Labels("No_such_frame"),
        Labels("Cutting", (Part((0, 1), "Reader"),)),
        Labels("Cutting", (Part((0, 99), "Agent"),)),
    ],
)
def test_one_bad_label_saves_none(project, labels):
    good, bad = use_with(project, "昨日"), use_with(project, "野菜")
    with pytest.raises(FrameLinkError):
        recording.label(project, [(good, good.labels), (bad, labels)], A)
    assert labelling.checked_uses(project) == []


def test_labels_follow_an_own_frame_that_is_renamed_and_lapse_with_it(project):
    def change(**line):
        records.record(project, records_for(project, line), A)

    change(action="define-frame", frame="Slicing", elements=[{"name": "Food", "core": True}])
    use = use_with(project, "野菜")
    labels = use.labels.with_frame(project.framenet["Slicing"], {"wo": "Food"})
    recording.label(project, [(use, labels)], A)
    change(action="rename-frame", frame="Slicing", name="Dicing")
    change(action="rename-element", frame="Dicing", element="Food", name="Dish")
    use = use_with(project, "野菜")
    assert (use.frame, elements_of(use)) == ("Dicing", {"野菜": "Dish"})
    change(action="retire-frame", frame="Dicing", confirm=True)
    assert use_with(project, "野菜").basis == Basis.APPROVED
