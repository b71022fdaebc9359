"""Reading a corpus of any kind as sentences with their verb uses."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Literal

from engine.errors import InputError
from engine.formats.corpora.conllu import read_conllu
from engine.formats.corpora.knp import read_knp
from engine.formats.files.text import read_lines
from engine.languages.from_trees import analyse_tree
from engine.languages.japanese.from_knp import analyse_knp
from engine.languages.japanese.from_text import analyse_line
from engine.languages.japanese.from_trees import analyse_japanese_tree
from engine.lexicon.uses import AnalysedSentence
from engine.progress import SILENT, Progress

CorpusKind = Literal["CoNLL-U", "KNP", "text"]

_LINES_LOOKED_AT = 200
_BY_LINE: dict[CorpusKind, re.Pattern[str]] = {
    "CoNLL-U": re.compile(r"\d+(\t[^\t]*){5}|# (sent_id|global\.columns) ?="),
    "KNP": re.compile(r"# S-ID:|[*+] (\d+ )?-?\d+[DPAI]\b|EOS$"),
}
_BY_SUFFIX: dict[str, CorpusKind] = {".conllu": "CoNLL-U", ".conllup": "CoNLL-U", ".knp": "KNP"}


def corpus_kind(path: Path) -> CorpusKind:
    """By the file's first lines, or else by its name."""
    for _, line in islice(read_lines(path), _LINES_LOOKED_AT):
        for kind, pattern in _BY_LINE.items():
            if pattern.match(line):
                return kind
    suffixes = map(str.lower, path.suffixes)
    return next((_BY_SUFFIX[suffix] for suffix in suffixes if suffix in _BY_SUFFIX), "text")


def read_corpora(
    paths: Iterable[Path], language: str, progress: Progress = SILENT
) -> Iterator[tuple[Path, AnalysedSentence]]:
    """Every sentence with its file, noting what each file held."""
    for path in paths:
        sentences = verbs = 0
        for sentence in read_corpus(path, language, progress):
            sentences, verbs = sentences + 1, verbs + len(sentence.uses)
            yield path, replace(sentence, source=f"{path.name}:{sentence.line}")
        progress.note(f"{path.name}: sentences read: {sentences:,}; verbs in them: {verbs:,}")


def read_corpus(
    path: Path, language: str, progress: Progress = SILENT
) -> Iterator[AnalysedSentence]:
    kind = corpus_kind(path)
    if kind == "CoNLL-U":
        for tree in read_conllu(path, progress):
            yield analyse_japanese_tree(tree) if language == "ja" else analyse_tree(tree, language)
    elif language != "ja":
        raise InputError(
            path,
            f"this is {'KNP output' if kind == 'KNP' else 'not CoNLL-U'}, and the language is "
            f"{language}. Only Japanese (ja) can be read as raw text or KNP; parse any other "
            "language into CoNLL-U first, with Stanza or UDPipe for example",
        )
    elif kind == "KNP":
        yield from map(analyse_knp, read_knp(path, progress))
    else:
        for number, line in read_lines(path, progress):
            for sentence in analyse_line(unicodedata.normalize("NFC", line), number):
                progress.check()
                yield sentence
