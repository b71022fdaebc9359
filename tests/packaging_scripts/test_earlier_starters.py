from pathlib import Path

import pytest

from engine.formats.case_frames.reading import read_case_frames
from framelink_gui.curation.library.sources import Sources, open_space

EARLIER = Path(__file__).parents[2] / "packaging" / "earlier_starters"


@pytest.mark.parametrize("path", sorted(EARLIER.iterdir()), ids=lambda path: path.name)
def test_every_word_of_an_earlier_starter_still_has_a_shipped_vector(path, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    case_frames = list(read_case_frames(path, "ja"))
    words = {word for each in case_frames for fillers in each.cases.values() for word in fillers}
    words.update(each.predicate for each in case_frames)
    assert open_space(Sources(), may_download=False).embed(sorted(words)).any(axis=1).all()
