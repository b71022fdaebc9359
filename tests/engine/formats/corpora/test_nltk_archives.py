import shutil

import pytest

from engine.errors import InputError
from engine.formats.corpora.reading import read_corpus

CHASEN = (
    "母\tハハ\t母\t名詞-一般\nが\tガ\tが\t助詞-格助詞-一般\n"
    "走る\tハシル\t走る\t動詞-自立\t五段\t基本形\nEOS\n"
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "corpus/corpus2").mkdir(parents=True)
    (tmp_path / "corpus/README").write_text("犬が吠える。", "utf-8")
    (tmp_path / "corpus/a1.chasen").write_text(CHASEN * 2, "utf-8")
    (tmp_path / "corpus/corpus2/Food.tsv").write_text("K-1\t魚を焼く。\t[著者]\t\n", "euc-jp")
    return tmp_path / "corpus"


def zipped(folder):
    shutil.make_archive(folder, "zip", folder.parent, folder.name)
    return folder.with_suffix(".zip")


@pytest.mark.parametrize("pack", [zipped, lambda folder: folder], ids=["zip", "folder"])
def test_each_sentence_names_its_document(folder, pack):
    assert [(s.source, s.text) for s in read_corpus(pack(folder), "ja")] == [
        ("corpus/a1.chasen:1", "母が走る"),
        ("corpus/a1.chasen:5", "母が走る"),
        ("corpus/Food.tsv:1", "魚を焼く。"),
    ]


def test_one_document_alone(folder):
    misnamed = (folder / "a1.chasen").rename(folder / "a1.txt")
    assert [sentence.text for sentence in read_corpus(misnamed, "ja")] == ["母が走る"] * 2


def test_damage_and_another_language_are_named(folder):
    archive = zipped(folder)
    with pytest.raises(InputError, match="a Japanese corpus"):
        list(read_corpus(archive, "lv"))
    packed = archive.read_bytes()
    at = packed.index(b"a1.chasen") + 20
    archive.write_bytes(packed[:at] + b"\xff" * 8 + packed[at + 8 :])
    with pytest.raises(InputError, match="damaged"):
        list(read_corpus(archive, "ja"))
