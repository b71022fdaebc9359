"""Dependency trees, as CoNLL-U gives them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.lexicon.case_frame import Span

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
UD_SLOTS = ("nsubj", "obj", "iobj", "ccomp", "xcomp", "obl")
RANGE_ID = re.compile(r"(\d{1,6})-(\d{1,6})")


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
            if len(cells) > 1 and (found := RANGE_ID.fullmatch(cells[0]))
        }
        pieces, covered = [], 0
        for token in self.tokens:
            if token.id > covered:
                alone = (token.id, token.form, token.remark("SpaceAfter") == "No")
                last, form, joined = contractions.get(token.id, alone)
                covered = min(max(last, token.id), len(self.tokens))
                pieces.append((form, "" if joined else " ", covered - token.id + 1))
        return pieces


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
