import openpyxl
import pytest

from engine.errors import InputError
from engine.formats.files.word_list import read_verbs, read_word_pairs
from tests.engine.formats.samples import saved

PAIRS = [("切る", "cut"), ("入れる", "put in"), ("走る", "run")]
TSV = "切る\tcut\n入れる\tput in\n走る\trun\n"
FORMS = {
    "tabs": TSV,
    "spaces": TSV.replace("\t", " "),
    "commas": TSV.replace("\t", ", ").encode("cp932"),
    "semicolons and quotes": TSV.replace("\t", ';"').replace("\n", '"\r\n'),
    "title and header": "My words\n\nJapanese\tEnglish\n" + TSV,
    "title alone": "My words\t\n\t\n" + TSV,
    "English first without a header": "".join(f"{english}\t{word}\n" for word, english in PAIRS),
    "comment": "# from a glossary\n" + TSV,
    "English first": "en,ja\n" + "".join(f"{english},{word}\n" for word, english in PAIRS),
    "code fence": f"```\n{TSV}```\n",
    "third column": TSV.replace("\n", "\t0.9\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_word_lists_as_people_save_them(tmp_path, form):
    assert read_word_pairs(saved(tmp_path / "words.txt", FORMS[form])) == PAIRS


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for pair in PAIRS:
        book.active.append(pair)
    book.save(tmp_path / "words.xlsx")
    assert read_word_pairs(tmp_path / "words.xlsx") == PAIRS


def test_an_entry_for_a_heading_word_loses_nothing(tmp_path):
    pairs = read_word_pairs(saved(tmp_path / "words.txt", TSV + "英語\tEnglish\n"))
    assert pairs == [*PAIRS, ("英語", "English")]


@pytest.mark.parametrize(("content", "message"), [("", "no word pairs"), (TSV + "見る", "line 4")])
def test_faults_are_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read_word_pairs(saved(tmp_path / "words.txt", content))


@pytest.mark.parametrize("content", ["切る\r\n\r\n 走る \r\n", "切る, 走る", "切る、走る"])
def test_verb_lists(tmp_path, content):
    assert read_verbs(saved(tmp_path / "verbs.txt", content)) == {"切る", "走る"}
