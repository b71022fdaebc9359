"""Plain text to dependency trees, by a spaCy pipeline. spaCy is the optional ``parse`` extra."""

import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from engine.errors import FrameLinkError, InputError
from engine.languages.universal.lemmas import mended_lemma
from engine.lexicon.trees import Block, Sentence, Token

LONGEST_PARAGRAPH = 5_000

_BATCH = 32
_SHORTEST_WRAPPED_LINE = 40
_ENDS_A_SENTENCE = re.compile(r"[.!?…:。！？؟।][\"'»«”“’)\]]*$")
_STRETCH = f".{{1,{LONGEST_PARAGRAPH}}}"
_PIECE = re.compile(rf"{_STRETCH}(?:$|(?<=[.!?。]))|{_STRETCH}\b|{_STRETCH}")


def require_spacy() -> None:
    if find_spec("spacy") is None:
        raise FrameLinkError(
            "Plain text needs the parser spaCy. Install it with: "
            'python -m pip install "spacy>=3.8,<3.9". '
            "Or parse the text into CoNLL-U first, with Stanza or UDPipe for example"
        )


class Parser:
    def __init__(self, folder: Path) -> None:
        require_spacy()
        import spacy

        try:
            with warnings.catch_warnings(action="ignore"):
                self._pipeline = spacy.load(folder, exclude=["ner"])
        except (OSError, ValueError, KeyError, ImportError) as error:
            raise InputError(folder, f"spaCy cannot load this model: {error}") from error
        if not any(
            "token.dep" in self._pipeline.get_pipe_meta(name).assigns
            for name in self._pipeline.pipe_names
        ):
            raise InputError(folder, "this spaCy model has no dependency parser")

    def parse(self, path: Path, lines: Iterable[tuple[int, str]]) -> Iterator[Sentence]:
        """Each sentence bears the number of the line on which its paragraph begins."""
        pieces = (
            (piece[0].strip(), number)
            for number, paragraph in paragraphs(lines)
            for piece in _PIECE.finditer(paragraph)
        )
        for document, number in self._pipeline.pipe(pieces, as_tuples=True, batch_size=_BATCH):
            for words in document.sents:
                yield _sentence(words, Block(path, number, (f"text = {words.text}",), ()))


def paragraphs(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A long line that stops in mid-sentence runs on; any other ends its paragraph."""
    start, text = 0, ""
    for number, written in lines:
        line = " ".join(unicodedata.normalize("NFC", written).replace("\xad", "").split())
        start, text = start if text else number, f"{text} {line}".strip()
        runs_on = len(line) >= _SHORTEST_WRAPPED_LINE and not _ENDS_A_SENTENCE.search(line[-10:])
        if text and (not runs_on or len(text) > LONGEST_PARAGRAPH):
            yield start, text
            text = ""
    if text:
        yield start, text


def _sentence(words: Any, block: Block) -> Sentence:
    tokens = (
        Token(
            word.i - words.start + 1,
            word.text,
            mended_lemma(word.text, word.lemma_, word.lang_)
            if word.pos_ == "VERB" and word.lemma_
            else word.lemma_,
            word.pos_,
            word.tag_,
            str(word.morph),
            0 if word.head.i == word.i else word.head.i - words.start + 1,
            word.dep_,
        )
        for word in words
    )
    return Sentence(tuple(tokens), block)
