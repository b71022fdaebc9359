import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.vectors import runner
from engine.vectors.conversion import convert_encoder
from engine.vectors.encoder import MAX_TOKENS, Encoder
from engine.vectors.tokenising import load_tokenizer
from engine.vectors.truncation import truncate_encoder
from tests.tiny_resources import write_model

ONE_OF_EACH_LENGTH = [[1] * length for length in range(1, 13)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    whole = tmp_path_factory.mktemp("whole")
    convert_encoder(write_model(tmp_path_factory.mktemp("source")), whole)
    return whole


def watched(folder, monkeypatch, cores, forward):
    monkeypatch.setattr(runner.os, "cpu_count", lambda: 4)
    monkeypatch.setattr(runner, "allowed_with_reserve", lambda: cores)
    model = SimpleNamespace(forward_batch=forward)
    monkeypatch.setattr(runner.ctranslate2, "Encoder", lambda *_, **__: model)
    return runner.Runner(folder)


@settings(max_examples=15, deadline=None)
@given(st.lists(st.lists(st.integers(0, 50), min_size=1, max_size=6), max_size=12))
def test_each_text_gets_once_what_it_would_get_alone(folder, texts):
    model, found = runner.Runner(folder), []
    for rows, output in model.outputs(texts):
        for row, vector in zip(rows, np.array(output.pooler_output), strict=True):
            [(_, alone)] = model.outputs([texts[row]])
            assert np.allclose(vector, np.array(alone.pooler_output)[0], atol=1e-5)
        found += rows
    assert sorted(found) == list(range(len(texts)))


def test_batches_run_side_by_side(folder, monkeypatch):
    meeting = threading.Barrier(2, timeout=30)
    model = watched(folder, monkeypatch, 2, lambda _: meeting.wait())
    assert sorted(place for _, place in model.outputs([[1], [1, 2]])) == [0, 1]


@pytest.mark.parametrize("cores", [1, 2])
def test_no_more_run_than_the_caller_allows(folder, monkeypatch, cores):
    free = threading.Semaphore(cores)

    def forward(_):
        if had_a_core := free.acquire(blocking=False):
            time.sleep(0.002)
            free.release()
        return had_a_core

    outputs = watched(folder, monkeypatch, cores, forward).outputs(ONE_OF_EACH_LENGTH)
    assert [had_a_core for _, had_a_core in outputs] == [True] * len(ONE_OF_EACH_LENGTH)


def test_a_caller_that_stops_leaves_no_backlog(folder, monkeypatch):
    started = []
    outputs = watched(folder, monkeypatch, 2, started.append).outputs(ONE_OF_EACH_LENGTH)
    next(outputs)
    outputs.close()
    assert len(started) == 2


def test_a_long_text_is_cut_at_the_token_limit(folder):
    texts = ["a" * MAX_TOKENS, "a" * MAX_TOKENS + "bcd", "a" * (MAX_TOKENS - 1) + "b"]
    vectors = {t: v for each in Encoder(folder).batches(texts) for t, v in zip(*each, strict=True)}
    assert [np.allclose(vectors[texts[0]], vectors[text]) for text in texts[1:]] == [True, False]


def test_a_model_and_its_lower_layers_share_a_tokenizer(folder, tmp_path):
    truncate_encoder(folder, tmp_path, layers=1)
    assert load_tokenizer(tmp_path) is load_tokenizer(folder)
