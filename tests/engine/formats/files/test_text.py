import bz2
import gzip
import io
import lzma
import zipfile

import pytest

from engine.errors import Cancelled, InputError
from engine.formats.files import text
from engine.formats.files.text import read_lines
from engine.progress import Progress
from tests.engine.formats.samples import saved

LINES = ["母が野菜を切る\t", "", " 職人が包丁で紙を切る"]
CONTENT = "\n".join(LINES).encode()


def zipped(*members):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as output:
        output.writestr("__MACOSX/._0.txt", b"resource fork")
        for number, member in enumerate(members):
            output.writestr(f"{number}.txt", member)
    return archive.getvalue()


PACKERS = [gzip.compress, bz2.compress, lzma.compress, zipped]


@pytest.mark.parametrize("pack", PACKERS)
def test_compression_is_known_by_content(tmp_path, pack):
    assert list(read_lines(saved(tmp_path / "a.txt", pack(CONTENT)))) == list(enumerate(LINES, 1))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp"])
def test_encodings_and_line_endings(tmp_path, encoding, ending):
    path = saved(tmp_path / "a.txt", ending.join(LINES).encode(encoding))
    assert [line for _, line in read_lines(path)] == LINES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_longer_than_the_sample(tmp_path, encoding):
    path = saved(tmp_path / "a.txt", ("母が野菜を切る。\n" * 70_000).encode(encoding))
    assert {line for _, line in read_lines(path)} == {"母が野菜を切る。"}


def test_other_letters_may_first_appear_after_the_sample(tmp_path):
    path = saved(tmp_path / "a.txt", "plain words\n" * 100_000 + "é")
    assert list(read_lines(path))[-1] == (100_001, "é")


def test_a_change_of_encoding_is_named_by_line(tmp_path):
    path = saved(tmp_path / "a.txt", ("切る\n" * 200_000).encode() + "切る\n".encode("cp932"))
    with pytest.raises(InputError, match=r"line 200001: .*save the file as UTF-8"):
        list(read_lines(path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_unicode_is_known_however_odd_the_text(tmp_path, encoding):
    line = "1\tξβδξ\tξβδξ\tNOUN\t_\t_\t4\tobl\t_\t_"
    path = saved(tmp_path / "a.conllu", (f"{line}\n" * 50).encode(encoding))
    assert {found for _, found in read_lines(path)} == {line}


def test_a_guessed_encoding_is_reported(tmp_path):
    notes = []
    path = saved(tmp_path / "a.txt", "māte griež dārzeņus".encode("cp1257"))
    lines = list(read_lines(path, Progress(on_note=notes.append)))
    assert lines == [(1, "māte griež dārzeņus")]
    assert "read as cp1257" in notes[0]


@pytest.mark.parametrize("pack", PACKERS)
def test_a_truncated_archive_is_an_error(tmp_path, pack):
    with pytest.raises(InputError, match=r"damaged|cannot be unpacked"):
        list(read_lines(saved(tmp_path / "a", pack(CONTENT)[:-25])))


@pytest.mark.parametrize("pack", [gzip.compress, zipped])
def test_an_archive_bomb_is_refused_before_its_first_line(tmp_path, pack):
    with pytest.raises(InputError, match="500 times its size"):
        next(read_lines(saved(tmp_path / "a", pack(b"\n" * 20_000_000))))


def test_limits_and_wrong_kinds_of_file(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "MAX_LINE_CHARACTERS", 100)
    for path, cause in {
        saved(tmp_path / "long", "short\n" + "long " * 50): "line 2: is longer than the limit",
        saved(tmp_path / "two", zipped(b"a", b"b")): "archive of 2 files",
        saved(tmp_path / "binary", bytes(range(256)) * 9): "is not a text file",
        tmp_path / "absent": "cannot be read",
        tmp_path: "folder",
    }.items():
        with pytest.raises(InputError, match=cause):
            list(read_lines(path))


def test_cancelling_stops_at_the_next_line(tmp_path):
    progress = Progress()
    lines = read_lines(saved(tmp_path / "a.txt", CONTENT), progress)
    next(lines)
    progress.cancel()
    with pytest.raises(Cancelled):
        next(lines)


def test_text_may_open_like_an_archive(tmp_path):
    assert list(read_lines(saved(tmp_path / "a.bz2", "BZh is no bzip2"))) == [
        (1, "BZh is no bzip2")
    ]


@pytest.mark.parametrize("pack", PACKERS)
def test_repetitive_text_within_the_limit_is_read_whole(tmp_path, pack):
    line = "切る" * 1000
    lines = read_lines(saved(tmp_path / "a", pack(f"{line}\n".encode() * 500)))
    assert [found for _, found in lines] == [line] * 500
