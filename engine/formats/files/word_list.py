"""Lists of words: a verb list, and a bilingual list of a word and its English on each line."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from engine.errors import InputError
from engine.formats.files.records import BadRecord, Skips, at_line, clean_text, field_name, is_blank
from engine.formats.files.table import EXCEL_ENCODINGS, HEADER_SEARCH_ROWS, split_line
from engine.formats.files.text import read_lines
from engine.formats.files.workbook import Rows, is_workbook, open_sheets
from engine.progress import SILENT, Progress

_Row = tuple[int, list[str]]

_TITLE_ROWS = 5
_SEPARATORS = "\t;,| "
_ENGLISH_HEADINGS = {"english", "en", "eng", "gloss", "translation", "target", "英語", "英訳", "訳"}
_WORD_HEADINGS = {
    *("word", "words", "lemma", "headword", "source", "verb", "verbs", "predicate", "japanese"),
    *("単語", "見出し語", "日本語", "動詞", "述語"),
}


def read_word_pairs(path: Path, progress: Progress = SILENT) -> list[tuple[str, str]]:
    """Pairs of a word and its English, from the first two columns, or as a header says."""
    rows = list(_rows(path, progress, _SEPARATORS))
    start = next(
        (at for at, (_, cells) in enumerate(rows[:_TITLE_ROWS]) if _is_header(cells)), None
    )
    word_at, english_at = 0, 1
    if start is not None:
        names = [field_name(str(cell)) for cell in rows[start][1]]
        english_at = next(at for at, name in enumerate(names) if name in _ENGLISH_HEADINGS)
        others = [at for at in range(len(names)) if at != english_at]
        word_at = next((at for at in others if names[at] in _WORD_HEADINGS), others[0])
        rows = [row for row in rows[start + 1 :] if row[1] != rows[start][1]]
    else:
        rows = _without_title(path, rows, progress)
        if _has_english_first(rows):
            progress.note(f"Took the first column of {path.name} to be the English one")
            word_at, english_at = 1, 0
    skips = Skips(path, progress)
    pairs = []
    for line, cells in rows:
        try:
            if len(cells) <= max(word_at, english_at):
                raise BadRecord("a line needs a word and its English, with a tab between them")
            word = clean_text(cells[word_at], "the word")
            pairs.append((word, clean_text(cells[english_at], "the English word")))
            skips.sound += 1
        except BadRecord as fault:
            skips.add(line, fault)
    skips.finish()
    if not pairs:
        raise InputError(path, "holds no word pairs")
    return pairs


def read_verbs(path: Path) -> frozenset[str]:
    """The verbs of a file that has one on each line, or several with separators between."""
    verbs: set[str] = set()
    for line, cells in _rows(path, SILENT, "\t;,"):
        with at_line(path, line):
            words = (word for cell in cells for word in re.split("[、，]", str(cell)))
            verbs.update(clean_text(word, "a verb") for word in words if word.strip())
    if not verbs:
        raise InputError(path, "holds no verbs")
    return frozenset(verbs)


def _is_header(cells: list[str]) -> bool:
    """Headings such as word and English, but not the entry that translates 英語 as English."""
    names = [field_name(str(cell)) for cell in cells]
    english = [name for name in names if name in _ENGLISH_HEADINGS]
    if len(english) != 1 or len(names) < 2:
        return False
    is_language_code = any(re.fullmatch("[a-z]{2}", name) for name in names if name != english[0])
    return english[0] == "english" or is_language_code or not _WORD_HEADINGS.isdisjoint(names)


def _without_title(path: Path, rows: list[_Row], progress: Progress) -> list[_Row]:
    for at, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        if sum(not is_blank(cell) for cell in cells) > 1:
            if at:
                progress.note(f"Took what is above line {rows[at][0]} of {path.name} for a title")
            return rows[at:]
    return rows


def _has_english_first(rows: list[_Row]) -> bool:
    """Whether the letters that English lacks are nearly all in the second column."""
    pairs = [cells for _, cells in rows if len(cells) > 1]
    first, second = (sum(not str(cells[at]).isascii() for cells in pairs) for at in (0, 1))
    return second > max(10 * first, len(pairs) / 10, 2)


def _rows(path: Path, progress: Progress, separators: str) -> Rows:
    if is_workbook(path):
        with open_sheets(path, progress) as sheets:
            yield from _filled(next(iter(sheets.values()), iter([])))
        return
    lines = [
        (number, line)
        for number, line in read_lines(path, progress, EXCEL_ENCODINGS)
        if line.strip() and not line.startswith(("# ", "sep=", "```"))
    ]
    top = [line for _, line in lines[:HEADER_SEARCH_ROWS]]
    uses = Counter({mark: sum(mark in line for line in top) for mark in separators})
    separator = next((mark for mark in separators if 2 * uses[mark] > len(top)), None)
    separator = separator or uses.most_common(1)[0][0]
    yield from _filled((number, _cells(line, separator)) for number, line in lines)


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":  # MUSE's layout; what follows the first word is its English
        return re.split("[ \t]+", line.strip(), maxsplit=1)
    return split_line(line, separator) if line.count('"') % 2 == 0 else line.split(separator)


def _filled(rows: Rows) -> Iterator[tuple[int, list[str]]]:
    return ((number, cells) for number, cells in rows if not all(map(is_blank, cells)))
