"""CoNLL-U and CoNLL-U Plus: blocks of raw rows, and the dependency trees in them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.errors import InputError
from engine.formats.corpora.blocks import MAX_SENTENCE_LINES, parse_blocks
from engine.formats.files.text import read_lines
from engine.lexicon.trees import COLUMNS, RANGE_ID, Block, Sentence, Token
from engine.progress import SILENT, Progress

_EMPTY_NODE = re.compile(r"\d+\.\d+")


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
            if RANGE_ID.fullmatch(id_) or _EMPTY_NODE.fullmatch(id_):
                continue
            raise InputError(block.path, f"expected word {expected}, found {id_[:20]!r}", line)
        if not (head.strip().isdecimal() and len(head) < 9):
            cause = f"the head {head[:20] or '_'!r} is not a word's number; the text must be parsed"
            raise InputError(block.path, cause, line)
        if int(head) == expected and deprel.strip().lower() == "root":  # as spaCy has it
            head = "0"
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
