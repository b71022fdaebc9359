import shutil
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from framelink_gui.curation.project import open_project
from framelink_gui.curation.ranking import ranker, spaces
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.senses.importing import create_project
from framelink_gui.curation.teams.agreement import measure_agreement
from framelink_gui.curation.teams.merging import merge_projects
from framelink_gui.curation.teams.packets import deal_verbs, split_project
from tests.projects import approval, standings, starter_sample


@given(
    st.dictionaries(st.text(), st.integers(1, 30), min_size=1), st.integers(2, 5), st.floats(0, 1)
)
def test_every_verb_is_dealt_once_and_loads_are_even(sizes, packets, overlap):
    shared, hands = deal_verbs(sizes, packets, overlap)
    assert sorted(shared + [verb for hand in hands for verb in hand]) == sorted(sizes)
    assert abs(len(shared) - overlap * len(sizes)) <= 1
    loads = [sum(sizes[verb] for verb in hand) for hand in hands]
    assert max(loads) - min(loads) <= max(sizes.values())


def test_a_packet_is_ranked_and_needs_no_other_vectors(sample, tmp_path, monkeypatch):
    packet = split_project(sample, tmp_path / "packets", 2, 0.25)[0]
    expected = {c.id: ranker.explain(sample, c.id).ranking(0.5) for c in starter_sample()}
    space = ranker.project_linker(sample).space

    class WithoutJapanese:
        name, dimension, embed_english = space.name, space.dimension, space.embed_english
        reads_phrases = True

    monkeypatch.setattr(spaces, "open_space", lambda *_, **__: WithoutJapanese)
    with open_project(packet.path) as project:
        assert browsing.totals(project).ranked == packet.case_frames < 40
        for item in browsing.page(project):
            assert ranker.explain(project, item.id).ranking(0.5) == expected[item.id]


def test_merging_twice_or_in_another_order_gives_the_same(sample, sample_template, tmp_path):
    packets = [packet.path for packet in split_project(sample, tmp_path / "packets", 3, 0.3)]
    for path, frame in zip(packets, ["Cutting", "Cutting", "Placing"], strict=True):
        with open_project(path) as project:
            for item in browsing.page(project):
                decide(project, [approval(item.id, frame)], path.stem)
            history.undo(project, path.stem)
    results = []
    for number, order in enumerate(list(permutations(packets))[::2]):
        with open_project(shutil.copyfile(sample_template, tmp_path / f"{number}")) as project:
            assert merge_projects(project, order).conflicts > 0
            assert merge_projects(project, order).entries == 0
            results.append((standings(project), browsing.page(project), measure_agreement(project)))
    assert results[0] == results[1] == results[2]
    assert [pair.observed for pair in results[0][2].frames.pairs] == [1, 0, 0]


def test_versions_of_a_case_frame_merge_alike_either_way(tmp_path):
    fuller = starter_sample()[0]
    paths = [tmp_path / name for name in ("a", "b", "a2", "b2")]
    for path, case_frame in zip(paths, [fuller, replace(fuller, frequency=1)] * 2, strict=True):
        create_project(path, [case_frame], "ja")
    for target, other in ((paths[0], paths[1]), (paths[3], paths[2])):
        with open_project(target) as project:
            merge_projects(project, [other])
            assert list(browsing.all_case_frames(project)) == [fuller]


def test_a_foreign_project_stops_the_whole_merge(sample, tmp_path):
    create_project(tmp_path / "good", starter_sample(60), "ja")
    create_project(tmp_path / "bad", starter_sample(1), "lv")
    with pytest.raises(InputError, match="its language is lv"):
        merge_projects(sample, [tmp_path / "good", tmp_path / "bad"])
    assert browsing.totals(sample).total == 40


def test_another_verb_under_a_known_id_is_a_new_sense(sample, tmp_path):
    first = starter_sample()[0]
    create_project(tmp_path / "other", [replace(first, predicate="別")], "ja")
    with open_project(tmp_path / "other") as other:
        decide(other, [approval(first.id)], "b")
    assert merge_projects(sample, [tmp_path / "other"]).case_frames == 1
    assert list(standings(sample)) == ["別:1"]
    assert browsing.review_of(sample, first.id).case_frame == first
