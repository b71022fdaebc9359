import json
import shutil
from dataclasses import replace

import pytest

from engine.lexicon.link import Decision, Verdict
from framelink_gui.curation.exports.exporting import collect_links, export_links
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing.browsing import Query
from framelink_gui.curation.reviewing.deciding import decide, decide_from_file, set_note
from tests.projects import approval, rejection, standing, standings

A, B = "annotator-a", "annotator-b"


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
