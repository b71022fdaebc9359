import json
import shutil
from dataclasses import replace

import pytest

from engine.errors import FrameLinkError
from engine.lexicon.edits import Discard, Rename
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.standing import Status
from framelink_gui.curation.exports.collecting import collect
from framelink_gui.curation.exports.exporting import export_links
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.browsing import Query, review_of
from framelink_gui.curation.reviewing.deciding import decide, set_note
from framelink_gui.curation.reviewing.decision_files import decide_from_file
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import add_case_frames
from framelink_gui.curation.sentences.recording import label
from tests.projects import approval, rejection, standing, standings
from tests.sentences import CASE_FRAMES, project_with_sentences, use_with

A, B = "annotator-a", "annotator-b"


def collect_links(project, **options):
    found = collect(project, **options)
    return found.links, found.left_out[Status.CONFLICT]


@pytest.fixture
def verbs(tmp_path):
    with project_with_sentences(tmp_path) as project:
        yield project


@pytest.fixture
def decided(sample, transitive):
    one, two, three, four = transitive[:4]
    shown = replace(
        approval(one, note="=1+1\n二行目\r\nfrom Windows", ga="Agent"), method="paper", score=3.25
    )
    decide(sample, [shown, rejection(two, note="no"), approval(two, "Placing")], A)
    decide(sample, [approval(one, ga="Agent"), Decision(two, Verdict.UNSURE)], B)
    decide(sample, [Decision(three, Verdict.NO_FRAME), rejection(four)], B)
    set_note(sample, three, "language-specific", B)
    return sample


def test_agreeing_annotators_give_one_link_and_a_conflict_none(decided, transitive):
    links, conflicts = collect_links(decided)
    by_id = {link.case_frame.id: [d.annotator for d in link.decisions] for link in links}
    assert (by_id, conflicts) == ({transitive[0]: [A, B], transitive[1]: [A]}, 0)
    decide(decided, [approval(transitive[0], ga="Item")], B)
    links, conflicts = collect_links(decided)
    assert ([link.frame for link in links], conflicts) == (["Placing"], 1)


def test_filters_choose_links(decided):
    assert [k.frame for k in collect_links(decided, query=Query(frame="Placing"))[0]] == ["Placing"]
    assert [k.frame for k in collect_links(decided, query=Query(annotator=B))[0]] == ["Cutting"]


@pytest.mark.parametrize("name", ["links.csv", "links.json"])
def test_an_export_reads_back_without_loss(decided, sample_template, tmp_path, name):
    assert export_links(decided, tmp_path / name, set(Verdict)).links == 6
    assert decide_from_file(decided, tmp_path / name, "reader").recorded == 0
    with open_project(shutil.copyfile(sample_template, tmp_path / "fresh.framelink")) as fresh:
        decide_from_file(fresh, tmp_path / name, "reader")
        assert standings(fresh) == standings(decided)


@pytest.mark.parametrize(
    ("editor", "frames"), [(A, {A: "Filling"}), ("reader", {A: "Placing", "reader": "Filling"})]
)
def test_an_edit_of_an_export_is_the_editors_verdict(decided, transitive, tmp_path, editor, frames):
    path = tmp_path / "links.json"
    export_links(decided, path)
    document = json.loads(path.read_text())
    next(link for link in document["links"] if link["frame"] == "Placing")["frame"] = "Filling"
    path.write_text(json.dumps(document))
    assert decide_from_file(decided, path, editor).recorded == 1
    verdicts = standing(decided, transitive[1]).verdicts
    assert {name: verdict.frame for name, verdict in verdicts.items() if name != B} == frames


def test_only_sssom_holds_more_than_approvals_unasked(decided, tmp_path):
    assert export_links(decided, tmp_path / "links.csv").links == 2
    assert export_links(decided, tmp_path / "links.sssom.tsv").links == 5


def test_senses_that_are_discarded_or_wait_to_be_checked_are_counted_and_left_out(verbs, tmp_path):
    decide(verbs, [approval(each.id) for each in CASE_FRAMES], A)
    edit(verbs, [Discard("切る:2"), Rename("切る:1", "縁を切る")], A)
    cases = {"ga": {"子供": 3, "記者": 9}, "wo": {"本": 6, "空気": 14, "流れ": 9}}
    add_case_frames(verbs, [replace(CASE_FRAMES[2], cases=cases, frequency=29)])
    assert standing(verbs, "読む:1").status == Status.CHECK_AGAIN
    exported = export_links(verbs, tmp_path / "a.json", set(Verdict))
    document = json.loads(exported.files[0].read_bytes())
    [link] = document["links"]
    assert (link["predicate"], link["sense"]) == ("縁を切る", review_of(verbs, "切る:1").sense)
    assert (exported.check_again, exported.discarded) == (1, 1)
    assert document["provenance"]["check_again_left_out"] == 1
    export_links(verbs, tmp_path / "a.jsonl", sentences=True)
    assert {verb["predicate"] for verb in verbs_in(tmp_path / "a.jsonl")} == {"縁を切る"}


def verbs_in(path):
    return [verb for line in path.read_bytes().splitlines() for verb in json.loads(line)["verbs"]]


def test_a_corpus_holds_what_links_label_and_what_people_checked(verbs, tmp_path):
    path = tmp_path / "a.jsonl"
    with pytest.raises(FrameLinkError, match="no sentence has a frame yet"):
        export_links(verbs, path, sentences=True)
    decide(verbs, [approval("切る:2", "Change_operational_state", wo="Device")], A)
    use = use_with(verbs, "野菜")
    label(verbs, [(use, use.labels.with_frame(verbs.framenet["Cutting"], {"wo": "Item"}))], B)
    exported = export_links(verbs, path, sentences=True)
    assert (exported.sentences, exported.checked) == (2, 1)
    assert [(v["frame"], v["source"], v["status"]) for v in verbs_in(path)] == [
        ("Cutting", "checked", "undecided"),
        ("Change_operational_state", "approved", "approved"),
    ]
    assert export_links(verbs, path, sentences=True, checked_only=True).sentences == 1
    assert verbs_in(path)[0]["checked_by"] == [B]
