"""Readings and editors' notes in Japanese text, as Aozora Bunko and newspapers write them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

_HEADER_LINES = 100
_RULE = re.compile("[-－―─]{10,}")
_LEGEND = re.compile("【テキスト中に現れる記号について】|《》：")
_COLOPHON = re.compile("底本[：:]|翻訳の底本[：:]")
_NOTE = re.compile("(※?)［＃(?:[^［］]|［[^［］]{0,200}］){0,500}］")
_KANJI = "一-鿿㐀-䶿𠀀-𪛟々〆ヶ〓"
_RUBY = re.compile(
    f"[｜|]([^｜|《》]{{1,50}})《[^《》]{{1,100}}》"
    f"|(?<=[{_KANJI}A-Za-zＡ-ｚ])《[ぁ-ヿ／″＼ 　]{{1,100}}》"
)
_MISSING_CHARACTER = "〓"

BRACKETED_READING = re.compile(f"(?<=[{_KANJI}])[（(][ぁ-ゖー]{{1,20}}[）)]")
"""生地（きじ）. It is part of the sentence as printed, so it is passed over and not removed."""


def body_text(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Numbered lines without ruby and notes, and without the title, legend and colophon."""
    lines = iter(lines)
    opening = list(islice(lines, _HEADER_LINES))
    in_legend = in_colophon = False
    previous = ""
    for number, line in chain(opening[_title_lines(opening) :], lines):
        # Several works may be joined in one file, so a colophon ends where a legend begins.
        if _RULE.fullmatch(line.strip()):
            in_legend = False
        elif _RULE.fullmatch(previous) and _LEGEND.match(line):
            in_legend, in_colophon = True, False
        elif (
            in_colophon and not line.strip() and previous.startswith(("このファイルは", "青空文庫"))
        ):
            in_colophon = False
        elif _COLOPHON.match(line) and not previous:
            in_colophon = True
        elif not in_legend and not in_colophon:
            plain = _NOTE.sub(lambda note: note[1] and _MISSING_CHARACTER, line)
            yield number, _RUBY.sub(r"\1", plain)
        previous = line.strip()


def _title_lines(opening: list[tuple[int, str]]) -> int:
    """How many lines stand before the rule that opens the legend."""
    starts = (at for at, (_, line) in enumerate(opening) if at and _LEGEND.match(line))
    at = next(starts, 0)
    return at - 1 if at and _RULE.fullmatch(opening[at - 1][1].strip()) else 0
