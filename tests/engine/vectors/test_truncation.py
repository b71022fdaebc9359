import ctranslate2
import numpy as np
import pytest

from engine.vectors.conversion import convert_encoder
from engine.vectors.truncation import truncate_encoder
from tests.tiny_resources import write_model


@pytest.fixture
def folders(tmp_path):
    whole, lower = tmp_path / "whole", tmp_path / "lower"
    whole.mkdir(), lower.mkdir()
    convert_encoder(write_model(tmp_path / "source"), whole)
    return whole, lower


def test_the_layers_that_are_kept_give_what_they_gave(folders):
    truncate_encoder(*folders, layers=1)
    whole, lower = (ctranslate2.Encoder(str(f)).forward_batch([[1, 2, 3]]) for f in folders)
    assert (np.array(whole.last_hidden_state) == np.array(lower.last_hidden_state)).all()
    assert lower.pooler_output is None


def test_upper_layers_are_left_out(folders):
    truncate_encoder(*folders, layers=0)
    assert [b"layer_0" in (f / "model.bin").read_bytes() for f in folders] == [True, False]


@pytest.mark.parametrize("end", [0, 30, 5_000])
def test_a_model_that_is_cut_short_is_refused(folders, end):
    model = folders[0] / "model.bin"
    model.write_bytes(model.read_bytes()[:end])
    with pytest.raises(ValueError, match="cut short"):
        truncate_encoder(*folders, layers=1)
