"""CoNLL-U and CoNLL-U Plus: blocks of raw rows, and the dependency trees in them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.errors import InputError
from engine.formats.corpora.blocks import MAX_SENTENCE_LINES, parse_blocks
from engine.formats.files.text import read_lines
from engine.lexicon.case_frame import Span
from engine.progress import SILENT, Progress

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")

_RANGE = re.compile(r"(\d{1,6})-(\d{1,6})")
_EMPTY_NODE = re.compile(r"\d+\.\d+")


@dataclass(frozen=True, slots=True)
class Block:
    """The lines of one sentence, cut into cells but not yet understood."""

    path: Path
    line: int
    comments: tuple[str, ...]
    """Without their ``#``."""
    rows: tuple[tuple[int, list[str]], ...]
    """Line number and cells; range ids and empty nodes included."""
    names: tuple[str, ...] = COLUMNS
    """From ``# global.columns``, as written there."""

    def comment(self, key: str) -> str | None:
        """The value of ``# key = value``."""
        for comment in self.comments:
            name, _, value = comment.partition("=")
            if name.strip() == key:
                return value.strip()
        return None


@dataclass(frozen=True, slots=True)
class Token:
    """A word of the tree. A column that is ``_`` or absent is an empty string."""

    id: int
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: int
    deprel: str
    misc: str = ""
    columns: Sequence[str] = ()
    """The whole row, as written."""
    line: int = 0

    def feature(self, name: str) -> str:
        return _attribute(self.feats, name)

    def remark(self, name: str) -> str:
        """An attribute of the MISC column."""
        return _attribute(self.misc, name)


@dataclass(frozen=True, slots=True)
class Sentence:
    tokens: tuple[Token, ...]
    """Token ``i`` is at index ``i - 1``; every head is 0 or one of them, and none is circular."""
    block: Block

    def children(self) -> list[list[Token]]:
        """The dependents of each id, in word order; those of 0 are the roots."""
        children: list[list[Token]] = [[] for _ in range(len(self.tokens) + 1)]
        for token in self.tokens:
            children[token.head].append(token)
        return children

    def located(self) -> tuple[str, list[Span]]:
        """The text, and each token's place in it; the words of a contraction share theirs."""
        pieces = self._written_pieces()
        text = self.block.comment("text") or ""
        spans = _find_in_order(text, pieces)
        if spans is None:
            text = "".join(form + gap for form, gap, _ in pieces[:-1]) + pieces[-1][0]
            spans = _find_in_order(text, pieces) or []
        return text, spans

    def _written_pieces(self) -> list[tuple[str, str, int]]:
        """What is written, the gap after it, and how many tokens it stands for."""
        contractions = {
            int(found[1]): (int(found[2]), cells[1], "SpaceAfter=No" in cells[-1])
            for _, cells in self.block.rows
            if len(cells) > 1 and (found := _RANGE.fullmatch(cells[0]))
        }
        pieces, covered = [], 0
        for token in self.tokens:
            if token.id > covered:
                alone = (token.id, token.form, token.remark("SpaceAfter") == "No")
                last, form, joined = contractions.get(token.id, alone)
                covered = min(max(last, token.id), len(self.tokens))
                pieces.append((form, "" if joined else " ", covered - token.id + 1))
        return pieces


def read_conllu(path: Path, progress: Progress = SILENT) -> Iterator[Sentence]:
    """Stream a file's sentences. A malformed one is reported through ``progress`` and skipped."""
    return parse_blocks(read_blocks(path, progress), parse_sentence, progress)


def read_blocks(path: Path, progress: Progress = SILENT) -> Iterator[Block]:
    """Stream any file of tab-separated rows with an empty line after each sentence."""
    names: tuple[str, ...] = COLUMNS
    comments: list[str] = []
    rows: list[tuple[int, list[str]]] = []
    start = 0
    for number, line in read_lines(path, progress):
        blank, is_comment = not line.strip(), line.startswith("#")
        if rows and (blank or (is_comment and "\t" not in line)):
            yield Block(path, start, tuple(comments), tuple(rows), names)
            comments, rows = [], []
        if blank:
            comments = []
            continue
        if not comments and not rows:
            start = number
        if number - start >= MAX_SENTENCE_LINES:
            cause = f"a sentence has over {MAX_SENTENCE_LINES:,} lines; an empty line must end each"
            raise InputError(path, cause, start)
        if is_comment:
            comments.append(line[1:].strip())
            if comments[-1].startswith("global.columns"):
                names = tuple(line.partition("=")[2].split())
        else:
            rows.append((number, line.split("\t")))
    if rows:
        yield Block(path, start, tuple(comments), tuple(rows), names)


def parse_sentence(block: Block, names: Sequence[str] | None = None) -> Sentence:
    """The tree of a block. ``names`` gives the columns of another layout, such as CoNLL-2009."""
    plain = [name.rpartition(":")[2].upper() for name in names or block.names]
    for name in ("ID", "FORM", "HEAD", "DEPREL"):
        if name not in plain:
            raise InputError(block.path, f"there is no {name} column", block.line)
    places = [plain.index(name) if name in plain else None for name in COLUMNS]
    needed = max(place for place in places[:8] if place is not None) + 1
    tokens: list[Token] = []
    for line, cells in block.rows:
        if len(cells) < needed:
            cause = f"expected at least {needed} tab-separated columns, found {len(cells)}"
            raise InputError(block.path, cause, line)
        id_, form, lemma, upos, xpos, feats, head, deprel, _, misc = (
            "" if place is None or place >= len(cells) or cells[place] == "_" else cells[place]
            for place in places
        )
        expected = len(tokens) + 1
        if id_.strip() != str(expected):
            if _RANGE.fullmatch(id_) or _EMPTY_NODE.fullmatch(id_):
                continue
            raise InputError(block.path, f"expected word {expected}, found {id_[:20]!r}", line)
        if not (head.strip().isdecimal() and len(head) < 9):
            cause = f"the head {head[:20] or '_'!r} is not a word's number; the text must be parsed"
            raise InputError(block.path, cause, line)
        tokens.append(
            Token(expected, form or "_", lemma, upos, xpos, feats, int(head), deprel.strip(),
                  misc.strip(), cells, line)
        )  # fmt: skip
    _check_tree(block, tokens)
    return Sentence(tuple(tokens), block)


def _check_tree(block: Block, tokens: list[Token]) -> None:
    if not tokens:
        raise InputError(block.path, "the sentence has no words", block.line)
    rooted = {0}
    for token in tokens:
        if token.head > len(tokens):
            cause = f"the head {token.head} is beyond the sentence's {len(tokens)} words"
            raise InputError(block.path, cause, token.line)
    for token in tokens:
        walked, current = set(), token.id
        while current not in rooted:
            if current in walked:
                raise InputError(block.path, "the heads form a circle", token.line)
            walked.add(current)
            current = tokens[current - 1].head
        rooted |= walked


def _attribute(cell: str, name: str) -> str:
    for item in cell.split("|"):
        key, _, value = item.partition("=")
        if key == name:
            return value
    return ""


def _find_in_order(text: str, pieces: list[tuple[str, str, int]]) -> list[Span] | None:
    spans: list[Span] = []
    end = 0
    for form, _, words in pieces:
        start = text.find(form, end)
        if start < 0:
            return None
        end = start + len(form)
        spans += [(start, end)] * words
    return spans
