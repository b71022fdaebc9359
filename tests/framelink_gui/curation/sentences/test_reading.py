"""With a reader whose encoder is replaced by one that knows two senses of 切る."""

import json
from dataclasses import replace

import numpy as np
import pytest

from engine.lexicon.link import Decision, Verdict
from engine.lexicon.settings import Settings
from engine.linking.reader.heads import shipped_heads
from engine.linking.reader.reading import Opinion, Reading
from engine.linking.readings import ReadingSource
from engine.vectors.cache import VectorCache
from framelink_gui.curation.ranking.ranker import project_linker
from framelink_gui.curation.reviewing import browsing, history
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.deciding import decide
from framelink_gui.curation.sentences import doubting, reading, recording
from framelink_gui.curation.sentences.annotation import annotate_corpora
from tests.projects import approval, rejection
from tests.sentences import CORPUS, project_with_sentences, use_with

A = "annotator-a"


class TwoSenses:
    name = "two senses"

    def __init__(self, usual, parting):
        self.usual, self.parting, self.examples = usual, parting, []

    def read(self, case_frames, _profile, progress):
        return self.read_sentences([each.examples[0] for each in case_frames], progress)

    def read_sentences(self, examples, _progress):
        self.examples += examples
        return list(map(self._reading, examples))

    def _reading(self, example):
        heads = shipped_heads()
        frame = self.parting if "縁" in example.text else self.usual
        chances = np.eye(1, len(heads.frames), heads.frames.index(frame))
        roles = dict.fromkeys(example.arguments, np.zeros(heads.role_weights.shape[1]))
        sense = np.ones(heads.whitening.shape[1], np.float32)
        return Reading(Opinion.of(chances[:0]), Opinion.of(chances), sense, roles)


@pytest.fixture
def reader(project, monkeypatch, tmp_path):
    first, second, *_ = browsing.review_of(project, "切る:1").ranking.candidates
    made = TwoSenses(first.frame, second.frame)
    source = ReadingSource(lambda: made, lambda _: VectorCache(tmp_path / "readings"))
    linker = replace(project_linker(project, may_download=False), source=source)
    monkeypatch.setattr(reading, "open_reader", lambda _sources: made)
    monkeypatch.setattr(reading, "project_linker", lambda *_, **__: linker)
    return made


@pytest.fixture
def project(tmp_path):
    with project_with_sentences(tmp_path, settings=Settings()) as project:
        yield project


def queue(project):
    return [item.id for item in browsing.page(project, Query(Queue.SENTENCES))]


def proposed(project, tmp_path):
    annotate_corpora(project, [tmp_path / "corpus.txt"], out := tmp_path / "out", proposals=True)
    lines = map(json.loads, out.read_text("utf-8").splitlines())
    return [line["verbs"][0]["frame"] for line in lines if line["text"] in (CORPUS[0], CORPUS[3])]


def test_proposals_differ_within_a_sense_and_yield_to_verdicts(project, reader, tmp_path):
    assert proposed(project, tmp_path) == [reader.usual, reader.parting]
    decide(project, [rejection("切る:1", reader.parting)], A)
    assert reader.parting not in proposed(project, tmp_path)
    decide(project, [approval("切る:1", "Separating")], A)
    assert proposed(project, tmp_path) == ["Separating"] * 2


def test_the_queue_holds_a_link_until_its_doubtful_sentences_are_checked(project, reader):
    decide(project, [approval("切る:1", reader.usual)], A)
    assert (doubting.check_links(project), queue(project)) == (1, ["切る:1"])
    assert doubting.check_links(project) == 0
    doubtful = [use_with(project, words) for words in ("彼とは", "親戚")]
    recording.label(project, [(use, use.labels) for use in doubtful], A)
    doubting.check_link(project, "切る:1")
    assert (queue(project), len(reader.examples)) == ([], 5)
    history.undo(project, A)
    doubting.check_link(project, "切る:1")
    assert queue(project) == ["切る:1"]
    decide(project, [Decision("切る:1", Verdict.NO_FRAME)], A)
    doubting.check_links(project)
    assert queue(project) == []
