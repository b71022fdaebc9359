import shutil
from dataclasses import replace

import pytest

from engine.errors import FrameLinkError
from engine.lexicon.standing import Status
from framelink_gui.curation.frames.consequences import Effect, consequences
from framelink_gui.curation.frames.defining import catalogue_of, define
from framelink_gui.curation.frames.edit_records import records_for
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing, history, records
from framelink_gui.curation.reviewing.browsing import Query
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.teams.merging import merge_projects
from tests.projects import approval, standing

SHOEING = {
    "action": "define-frame",
    "frame": "Shoeing",
    "parent": "Dressing",
    "definition": "Puts on footwear.",
    "elements": [{"name": "Wearer", "core": True}, {"name": "Shoe", "inherits": "Clothing"}],
}
RETIRE = {"action": "retire-frame", "frame": "Shoeing"}


def edit(project, *lines, annotator="a"):
    found = []
    for line in lines:
        found += records_for(project, line, found)
    records.record(project, found, annotator)
    return found


def link_of(project, case_frame):
    now = standing(project, case_frame)
    return now.frame, dict(now.roles)


@pytest.fixture
def linked(sample, transitive):
    edit(sample, SHOEING)
    decide(sample, [approval(transitive[0], "Shoeing", ga="Wearer", wo="Shoe")], "a")
    return transitive[0]


def test_a_frame_is_defined_once_and_undone_in_one_step(sample):
    child = {"action": "define-frame", "frame": "Booting", "parent": "Shoeing"}
    edit(sample, SHOEING, child, {"action": "add-element", "frame": "Booting", "name": "Lace"})
    [relation] = sample.framenet.parents("Shoeing")
    assert relation.elements == (("Wearer", "Wearer"), ("Clothing", "Shoe"))
    assert [fe.name for fe in sample.framenet["Booting"].elements] == ["Wearer", "Shoe", "Lace"]
    assert not any(each.in_conflict for each in catalogue_of(sample).defined)
    assert records_for(sample, SHOEING) == []
    history.undo(sample, "a")
    assert sample.framenet is sample.shipped_framenet


def test_a_record_as_people_type_it_defines_the_same_frame(sample):
    typed = {
        "Action": "Define Frame",
        "FRAME": " Ｓhoeing ",
        "Parent": "dressing",
        "Definition": "Puts on footwear.\r\n",
        "Elements": ["Wearer", {"Name": "Shoe", "Inherits": "clothing", "Core": "Yes"}],
    }
    assert records_for(sample, typed) == records_for(sample, SHOEING)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"frame": "cutting"}, "FrameNet has a frame Cutting"),
        ({"frame": "../up"}, "starts with a letter"),
        ({"frame": "靴" * 81}, "at most 80"),
        ({"parent": "Dresing"}, "Did you mean Dressing"),
        ({"parent": None}, "has no parent"),
        ({"parent": None, "elements": []}, "at least one FE"),
        ({"elements": ["Shoe", "shoe"]}, "twice"),
        ({"elements": "Shoe"}, "must be a list"),
        ({"elements": [7]}, "JSON object"),
        ({"elements": [{"name": "Shoe", "inherits": "Boot"}]}, "Dressing has no FE 'Boot'"),
        ({"elements": [{"name": "Shoe", "core": "maybe"}]}, "true or false"),
        ({"elements": [{"name": "Shoe", "coreness": "vital"}]}, "Peripheral"),
        ({"action": "retire-frame", "frame": "Cutting"}, "FrameNet's frame"),
        ({"action": "add-element", "frame": "Cutting", "name": "agent"}, "has an FE Agent"),
    ],
)
def test_a_bad_record_names_its_fault(sample, change, message):
    with pytest.raises(FrameLinkError, match=message):
        records_for(sample, SHOEING | change)


def test_links_follow_a_rename_and_the_old_name_stays_taken(sample, linked):
    edit(
        sample,
        {"action": "rename-frame", "frame": "Shoeing", "name": "靴を履く"},
        {"action": "rename-element", "frame": "靴を履く", "element": "Shoe", "name": "Boot"},
    )
    assert link_of(sample, linked) == ("靴を履く", {"ga": "Wearer", "wo": "Boot"})
    assert [item.id for item in browsing.page(sample, Query(frame="靴を履く"))] == [linked]
    with pytest.raises(FrameLinkError, match="former name of 靴を履く"):
        records_for(sample, SHOEING)
    with pytest.raises(FrameLinkError, match="former name of the FE Boot"):
        records_for(sample, {"action": "add-element", "frame": "靴を履く", "name": "Shoe"})
    edit(sample, {"action": "rename-frame", "frame": "靴を履く", "name": "Shoeing"})
    assert link_of(sample, linked)[0] == "Shoeing"


def test_a_loss_is_named_first_and_can_be_made_good(sample, linked):
    without_shoe = {"action": "retire-element", "frame": "Shoeing", "element": "Shoe"}
    for line in (RETIRE, without_shoe, SHOEING | {"elements": ["Wearer"]}):
        with pytest.raises(FrameLinkError, match=f"from {linked}.*confirm"):
            records_for(sample, line)
    edit(sample, RETIRE | {"confirm": True})
    assert standing(sample, linked).status == Status.UNDECIDED
    edit(sample, {"action": "restore-frame", "frame": "Shoeing"}, without_shoe | {"confirm": True})
    assert link_of(sample, linked) == ("Shoeing", {"ga": "Wearer"})


def test_consequences_write_nothing(sample, linked):
    edit(sample, {"action": "define-frame", "frame": "Booting", "parent": "Shoeing"})
    catalogue = catalogue_of(sample)
    old = catalogue.find("Shoeing").in_force
    versions = catalogue.versions_for(replace(old, name="Shod", elements=old.elements[:1]))
    found = consequences(sample, catalogue, "Shoeing", versions)
    assert (found.links, found.heirs) == ({linked: Effect("Shod", {"Shoe": None})}, ["Booting"])
    assert link_of(sample, linked)[0] == "Shoeing"
    with pytest.raises(FrameLinkError, match="its own heir"):
        records_for(sample, {"action": "change-frame", "frame": "Shoeing", "parent": "Booting"})


def test_an_fe_is_added_to_an_english_frame_renamed_and_retired(sample, transitive):
    board = {"frame": "Cutting", "element": "Board"}
    edit(sample, {"action": "add-element", **board, "core": False})
    decide(sample, [approval(transitive[0], ga="Agent", wo="Board")], "a")
    edit(sample, {"action": "rename-element", **board, "name": "Block"})
    assert link_of(sample, transitive[0])[1] == {"ga": "Agent", "wo": "Block"}
    edit(sample, {"action": "retire-element", **board, "element": "Block", "confirm": True})
    assert link_of(sample, transitive[0]) == ("Cutting", {"ga": "Agent"})


def test_two_definitions_of_one_name_conflict_until_one_is_kept(sample_file, tmp_path, transitive):
    theirs = shutil.copyfile(sample_file, tmp_path / "theirs.framelink")
    with open_project(theirs) as other:
        edit(other, SHOEING | {"frame": "SHOEING", "elements": ["Wearer", "Sock"]}, annotator="b")
        decide(other, [approval(transitive[0], "SHOEING", wo="Sock")], "b")
    with open_project(sample_file) as project:
        edit(project, SHOEING)
        merge_projects(project, [theirs])
        [defined] = catalogue_of(project).defined
        assert defined.in_conflict and link_of(project, transitive[0])[1] == {"wo": "Sock"}
        define(project, [next(v for v in defined.versions if v.name == "Shoeing")], "c")
        merge_projects(project, [theirs])
        assert not catalogue_of(project).defined[0].in_conflict
        assert link_of(project, transitive[0]) == ("Shoeing", {})
