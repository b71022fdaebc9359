import csv
import datetime
import zipfile

import openpyxl
import pytest

from engine.errors import InputError
from tests.engine.formats.samples import CSV, EXPECTED, read

HEADER, *ROWS = CSV.splitlines(keepends=True)
BODY = "".join(ROWS)
FORMS = {
    "CSV UTF-8": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "Japanese CSV": CSV.replace("\n", "\r\n").encode("cp932"),
    "Macintosh CSV": CSV.replace("\n", "\r").encode("cp932"),
    "Unicode text": CSV.replace(",", "\t").encode("utf-16"),
    "formatted text": CSV.replace(",", "   ").replace("\n", "  \n"),
    "European": CSV.replace(",", ";").replace("0.25", "0,25").replace("1400", "1.400"),
    "French thousands": CSV.replace(",", ";").replace("1400", "1\u202f400"),
    "English thousands": CSV.replace("1400", '"1,400"'),
    "quoted decimal comma": CSV.replace("0.25", '"0,25"'),
    "scientific": CSV.replace("1400", "1.40E+03"),
    "full-width digits": CSV.replace("1400", "１４００").replace("0.25", "０．２５"),
    "separator line": "sep=|\n" + CSV.replace(",", "|"),
    "title": "Case frames, by predicate;,,,\n,,,,\n" + CSV,
    "empty rows and columns": "".join(f",{row.strip()},,\n,,,\n\n" for row in [HEADER, *ROWS]),
    "spaces": CSV.replace(",", " , "),
    "headings in capitals": HEADER.upper() + BODY,
    "Japanese headings": "ID,述語,格,名詞,頻度\n" + BODY,
    "kana cases": CSV.replace(",ga,", ",ガ格,").replace(",wo,", ",を,"),
    "other order": "".join(
        ",".join(row.strip().split(",")[::-1]) + "\n" for row in [HEADER, *ROWS]
    ),
    "extra column": CSV.replace("\n", ',"a,\nb"\n').replace('"a,\nb"', "remark", 1),
    "repeated header": HEADER + ROWS[0] + "\ufeff" + HEADER + "".join(ROWS[1:]),
    "total and footer": CSV + "Total,,,,1536.25\n\nSource: our corpus\n",
    "code fence": f"```csv\n{CSV}```\n",
    "scattered rows": HEADER + "".join(ROWS[1:]) + ROWS[0],
    "repeated filler": CSV.replace("駅,7", "駅,3") + ROWS[-1].replace("7", "4"),
}


@pytest.mark.parametrize("form", FORMS)
def test_tables_as_people_save_them(tmp_path, form):
    assert read(tmp_path / "a.csv", FORMS[form]) == EXPECTED
    assert read(tmp_path / "a.csv", language=None) == EXPECTED


@pytest.mark.parametrize(
    ("language", "encoding", "verb", "noun"),
    [
        ("fr", "cp1252", "étudier", "élève"),
        ("fr", "mac_roman", "étudier", "élève"),
        ("de", "cp850", "schälen", "Gemüse"),
        ("cs", "cp1250", "přečíst", "učebnice"),
        ("lv", "cp1257", "mācīties", "skolēns"),
        ("ru", "cp1251", "резать", "овощи"),
    ],
)
def test_european_code_pages_without_ids(tmp_path, language, encoding, verb, noun):
    content = f"predicate;case;filler;frequency\r\n{verb};OBJ;{noun};2,5\r\n".encode(encoding)
    assert read(tmp_path / "a.csv", content, language) == [
        (f"{verb}:1", verb, {"obj": {noun: 2.5}})
    ]


def test_words_that_look_like_missing_values_stay_words(tmp_path):
    rows = "".join(f"v,obj,{word},1\n" for word in ("NA", "null", "007", "Total"))
    [(_, _, cases)] = read(tmp_path / "a.csv", "predicate,case,filler,frequency\n" + rows, "de")
    assert list(cases["obj"]) == ["NA", "null", "007", "Total"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CSV.replace("filler", "thing"), "line 1: the header lacks filler"),
        (BODY, "no header row names the columns"),
        (CSV.replace("id,", "case,"), "line 1: two columns"),
        (CSV.replace("1400", "many"), "line 3: the frequency must be a number, not 'many'"),
        (CSV.replace("1400", ""), "line 3: the frequency"),
        (HEADER + "-,-,-,-,times\n" + BODY, "line 2: the frequency must be a number"),
        (CSV.replace("1400", "-1"), "line 3: the frequency"),
        (CSV.replace("0.25", "0,25"), "line 4: the row has 6 cells"),
        (CSV.replace("パン", '"パン'), "line 3: a quotation mark"),
        (CSV.replace("パン", "#NAME?"), "line 3: the filler is the spreadsheet error"),
        (CSV.replace(",ga,父,3", ""), "line 2: the frequency is missing"),
        (CSV.replace("焼く/やく:動2", ""), "line 6: some rows of '焼く' have an id"),
        (CSV.replace("運転/うんてん", "焼く/やく"), "line 8: the id .* is used for both"),
        (
            CSV.replace(",", ";").replace("0.25", "1.250"),
            "line 4: 1.250 could be a fraction or 1250",
        ),
        (CSV.replace(",", "\t").replace("0.25", "1,250"), "line 4: 1,250 could be"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "save it as .xlsx"),
    ],
    ids=range(16),
)
def test_faults_are_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / "a.csv", content)


def test_a_long_table_skips_a_broken_row(tmp_path):
    notes = []
    found = read(tmp_path / "a.csv", CSV + ROWS[0] * 40 + "x,y,ga,z,?\n", notes=notes)
    assert [identifier for identifier, _, _ in found] == [each[0] for each in EXPECTED]
    assert "line 49" in notes[0]


def workbook(path, *extra_rows):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Data")
    sheet.append(["Case frames"])
    sheet.append([])
    sheet.append(HEADER.strip().split(","))
    for *cells, count in [*csv.reader(ROWS), *extra_rows]:
        sheet.append([*cells, float(count)])
    book.save(path)
    return path


def test_a_workbook_with_a_cover_sheet_and_numbers_for_words(tmp_path):
    notes = []
    found = read(workbook(tmp_path / "a.xlsx", [7, "足す", "wo", 100, 1.234]), notes=notes)
    assert found == [*EXPECTED, ("7", "足す", {"wo": {"100": 1.234}})]
    assert "'Data'" in notes[0]


def test_a_word_that_excel_made_a_date_is_an_error(tmp_path):
    with pytest.raises(InputError, match="line 11: the filler"):
        read(workbook(tmp_path / "a.xlsx", ["x", "会う", "ni", datetime.date(2020, 1, 2), 1]))


@pytest.mark.parametrize(("filling", "message"), [(1, "damaged"), (20_000_000, "500 times")])
def test_a_damaged_workbook_or_a_bomb_is_refused(tmp_path, filling, message):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * filling)
    with pytest.raises(InputError, match=message):
        read(tmp_path / "a.xlsx")
