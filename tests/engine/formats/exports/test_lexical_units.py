import zipfile

import nltk
import pytest
from nltk.corpus.reader.framenet import FramenetCorpusReader

from engine.errors import FrameLinkError
from tests.engine.formats.exports.sample_links import LINKS, exported


def test_nltk_reads_the_approved_links(tmp_path, monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    with zipfile.ZipFile(exported(tmp_path / "a.zip")) as archive:
        archive.extractall(tmp_path)
    reader = FramenetCorpusReader(str(tmp_path / "lexicon"), ["luIndex.xml"])
    [unit] = reader.lus()
    assert (unit.name, unit.frame.name, unit.frame.ID) == ("切る.v", "Cutting", 9)
    assert list(reader.frame("Cutting").FE) == ["Agent", "Item"]
    assert [corpus.name for corpus in unit.subCorpus] == [each.case_frame.id for each in LINKS[:2]]
    schematic, example, _ = unit.exemplars
    assert schematic.text == "母 (ga) 紙 (wo) 切る"
    assert schematic.FE[0] == [(0, 1, "Agent"), (7, 8, "Item")]
    assert (example.text, example.Target, example.FE[0]) == ("紙を切る", [(2, 4)], [(0, 1, "Item")])
    assert (example.GF, example.PT) == ([(0, 1, "wo")], [(0, 1, "NP")])
    assert all("切る" in str(sentence) for sentence in unit.exemplars)


def test_a_lexicon_needs_an_approved_link(tmp_path):
    with pytest.raises(FrameLinkError, match="approved link"):
        exported(tmp_path / "a.zip", LINKS[2:])
    assert not list(tmp_path.iterdir())
