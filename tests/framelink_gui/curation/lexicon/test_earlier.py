import shutil
from dataclasses import replace

import pytest

from engine.errors import FrameLinkError
from engine.lexicon.edits import Rename
from engine.lexicon.own_frames import OwnElement, OwnFrame
from framelink_gui.curation.frames.defining import define
from framelink_gui.curation.lexicon.earlier import add_lexicon, remove_lexicon
from framelink_gui.curation.lexicon.hints import hints_of
from framelink_gui.curation.lexicon.missing import missing_units
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking.ranker import rank_project
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.teams.merging import merge_projects
from tests.projects import approval, ranked_project
from tests.sentences import CASE_FRAMES

A = "annotator-a"
TABLE = """LU,frame
切る.v,cutting
切る.v,Change operational state
よむ.v,Weather
読む.v,Perusing_books
泳ぐ.v,Self_motion
縁を切る.v,Forming_relationships
包丁.n,Gizmo
"""


@pytest.fixture
def project(tmp_path):
    with ranked_project(tmp_path / "a.framelink", CASE_FRAMES) as opened:
        yield opened


def add(project, text=TABLE, name="old.csv"):
    project.path.with_name(name).write_text(text, "utf-8")
    return add_lexicon(project, project.path.with_name(name), A)


def test_pairs_become_hints_with_their_source_and_never_verdicts(project):
    added = add(project)
    assert (added.pairs, added.other_words) == (5, 1)
    assert added.unknown_frames == ("Perusing_books",)
    assert added.unknown_verbs == ("泳ぐ", "縁を切る")
    assert hints_of(project, CASE_FRAMES[1]) == dict.fromkeys(
        ("Change_operational_state", "Cutting"), ("old.csv",)
    )
    assert list(hints_of(project, CASE_FRAMES[2])) == ["Weather"]
    assert browsing.totals(project).decided == browsing.totals(project).ranked == 0
    again = add(project)
    assert (again.pairs, again.held) == (0, 5)
    history.undo(project, A)
    assert hints_of(project, CASE_FRAMES[1]) == {}


def test_lexicons_added_apart_add_up_and_one_can_be_removed(project, tmp_path):
    with open_project(shutil.copyfile(project.path, tmp_path / "b.framelink")) as other:
        add(other, "verb,frame\n切る,Cutting\n切る,Removing\n", "other.csv")
    add(project)
    assert not merge_projects(project, [other.path]).conflicts
    assert hints_of(project, CASE_FRAMES[0])["Cutting"] == ("old.csv", "other.csv")
    assert remove_lexicon(project, "old.csv", A) == 5
    assert list(hints_of(project, CASE_FRAMES[0])) == ["Cutting", "Removing"]
    with pytest.raises(FrameLinkError, match=r"it has other\.csv"):
        remove_lexicon(project, "old.csv", A)


def test_a_hint_follows_an_own_frame_that_is_renamed(project):
    [own] = define(project, [OwnFrame("Perusing_books", "…", "", (OwnElement("Reader"),))], A)
    add(project)
    define(project, [replace(own, name="Poring")], A)
    assert set(hints_of(project, CASE_FRAMES[2])) == {"Poring", "Weather"}


def test_a_lexicon_with_no_known_frame_is_refused(project):
    with pytest.raises(FrameLinkError, match="Unknown frames: Schneiden"):
        add(project, "verb,frame\n切る,Schneiden\n")
    assert history.next_action(project, A) is None


def test_the_queue_holds_senses_whose_first_frame_is_not_hinted(project):
    def queued():
        rank_project(project)
        return [item.id for item in browsing.page(project, Query(queue=Queue.LEXICON))]

    firsts = [browsing.review_of(project, id).proposal.frame for id in ("切る:1", "切る:2")]
    add(project, f"verb,frame\n切る,{';'.join(firsts)}\n読む,Weather\n")
    assert queued() == ["読む:1"]
    history.undo(project, A)
    assert queued() == []


def test_an_lu_is_missing_until_a_sense_is_approved_for_it(project):
    def missing():
        return {(unit.lemma, unit.frame): unit.senses for unit in missing_units(project)}

    add(project)
    before = missing()
    assert (len(before), before["切る", "Cutting"], before["泳ぐ", "Self_motion"]) == (5, 2, 0)
    edit(project, [Rename("切る:1", "縁を切る")], A)
    decide(project, [approval("切る:1", "Forming_relationships"), approval("切る:2")], A)
    assert {frame for _, frame in missing()} == {
        "Change_operational_state",
        "Weather",
        "Self_motion",
    }
