import zipfile

import openpyxl
import pytest

from engine.errors import InputError
from engine.formats.lexicons.pairs import Pair
from engine.formats.lexicons.reading import read_lexicon
from engine.progress import Progress
from tests.engine.formats.exports.sample_links import exported
from tests.engine.formats.samples import saved

FRAMES = ("Cutting", "Ingestion", "Change_operational_state")
PAIRS = [("切る", "Cutting"), ("切る", "Change_operational_state"), ("食べる", "Ingestion")]


def read(path):
    return [(pair.lemma, pair.frame) for pair in read_lexicon(path, FRAMES)]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("lemma,pos,frame\n", "{0},v,{1}"),
        ("Frame;Lexical Unit\n", "{1};{0}.v"),
        ("My lexicon\n\nID\tフレーム\t見出し語\t品詞\n", "7\t{1}\t{0}\t動詞"),
        ("", "{0}.v,{1}"),
        ("", "12\t{1}\tV\t{0}"),
        ("", "{1},a remark,{0}.V"),
        ("darbības vārds,freims\n", "{0},{1}"),
        ("", '{{"LU": "{0}.v", "frames": ["{1}"]}}'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_tables_as_people_keep_them(tmp_path, header, row, encoding):
    text = header + "".join(row.format(*pair) + "\n" for pair in PAIRS * 2)
    assert read(saved(tmp_path / "a.txt", text.encode(encoding))) == PAIRS


def test_a_workbook_with_several_frames_in_a_cell_and_a_verb_with_none(tmp_path):
    book = openpyxl.Workbook()
    rows = [("切る", "Cutting;\nChange_operational_state"), ("寝る", None), ("食べる", "Ingestion")]
    for row in [("Verb", "Frames"), *rows]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == PAIRS


def test_names_give_their_part_of_speech(tmp_path):
    text = "lu,frame\ncut_(off).v,Cutting\ncut.n,Cutting\nu.a.m,Cutting\n"
    assert read_lexicon(saved(tmp_path / "a.csv", text), FRAMES) == [
        Pair("cut", "Cutting", "v"),
        Pair("cut", "Cutting", "n"),
        Pair("u.a.m", "Cutting"),
    ]


def test_a_table_without_a_header_says_where_it_starts(tmp_path):
    notes = []
    read_lexicon(saved(tmp_path / "a.csv", "切る,Cutting"), FRAMES, Progress(on_note=notes.append))
    assert notes == ["a.csv has no header of lemma and frame; read from '切る, Cutting' on"]


@pytest.mark.parametrize("name", ["a.csv", "a.json", "a.zip"])
def test_framelinks_own_exports_give_their_approved_links(tmp_path, name):
    assert read(exported(tmp_path / name)) == PAIRS[:1]


@pytest.mark.parametrize("part", ["", "luIndex.xml", "lu", "lu/lu1.xml", "frame/Cutting.xml"])
def test_any_part_of_a_release_that_names_lus(tmp_path, part):
    with zipfile.ZipFile(exported(tmp_path / "a.zip")) as archive:
        archive.extractall(tmp_path)
    assert read(tmp_path / "lexicon" / part) == PAIRS[:1]


def test_a_zip_of_lu_files_alone(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("jfn/lu/lu1.xml", '<lexUnit name="切る.v" frame="Cutting"/>')
        archive.writestr("jfn/lu/lu2.xml", '<lexUnit name="x.v" frame="Cutting" status="Problem"/>')
        archive.writestr("jfn/lu/._lu1.xml", "\0")
    assert read(tmp_path / "a.zip") == PAIRS[:1]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "empty"),
        ("a.csv", "lemma,frame\n", "no lemma with a frame"),
        ("a.csv", "lemma,gloss\n切る,cut\n", "lacks frame"),
        ("a.csv", "切る,kiru,Cutting\n", "no header row names the columns lemma, frame"),
        ("a.csv", "lemma,frame\n,Cutting\n", "line 2: the lemma is empty"),
        ("a.xml", "<luIndex><lu frameName='Cutting'/></luIndex>", "the lemma is missing"),
        ("a.xml", "<luIndex>", "broken XML"),
        ("a.zip", "PK\x03\x04", "cannot be unpacked"),
    ],
)
def test_faults_are_named(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(saved(tmp_path / name, content))
