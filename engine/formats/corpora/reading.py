"""Reading a corpus of any kind as sentences with their verb uses."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Literal

from engine.errors import InputError
from engine.formats.corpora.conllu import read_conllu
from engine.formats.corpora.nltk_archives import is_nltk_archive, read_documents, text_of_chasen
from engine.formats.corpora.parsing import Parser
from engine.formats.files.text import read_lines
from engine.languages.profile import Profile
from engine.languages.registry import profile_for
from engine.lexicon.uses import AnalysedSentence
from engine.progress import SILENT, Progress

CorpusKind = Literal["CoNLL-U", "KNP", "ChaSen", "NLTK archive", "text"]
OpenParser = Callable[[], Parser]
"""Called only for plain text in a language that has no analyser of its own."""

_LINES_LOOKED_AT = 200
_BY_LINE: dict[CorpusKind, re.Pattern[str]] = {
    "CoNLL-U": re.compile(r"\d+(\t[^\t]*){6}|# (sent_id|global\.columns) ?="),
    "ChaSen": re.compile(r"[^\t]+\t(?:[^\t]*\t[^\t]*\t)?(?:名詞|助詞|動詞)[-,]"),
    "KNP": re.compile(r"# S-ID:|[*+] (\d+ )?-?\d+[DPAI]\b|EOS$"),
}
_BY_SUFFIX: dict[str, CorpusKind] = {
    ".conllu": "CoNLL-U",
    ".conllup": "CoNLL-U",
    ".knp": "KNP",
    ".chasen": "ChaSen",
}


def corpus_kind(path: Path) -> CorpusKind:
    """By the file's first lines, or else by its name."""
    if is_nltk_archive(path):
        return "NLTK archive"
    for _, line in islice(read_lines(path), _LINES_LOOKED_AT):
        for kind, pattern in _BY_LINE.items():
            if pattern.match(line):
                return kind
    suffixes = map(str.lower, path.suffixes)
    return next((_BY_SUFFIX[suffix] for suffix in suffixes if suffix in _BY_SUFFIX), "text")


def read_corpora(
    paths: Iterable[Path],
    language: str,
    progress: Progress = SILENT,
    parser: OpenParser | None = None,
) -> Iterator[tuple[Path, AnalysedSentence]]:
    """Every sentence with its file, noting what each file held."""
    for path in paths:
        sentences = verbs = 0
        for sentence in read_corpus(path, language, progress, parser):
            sentences, verbs = sentences + 1, verbs + len(sentence.uses)
            yield path, sentence
        progress.note(f"{path.name}: sentences read: {sentences:,}; verbs in them: {verbs:,}")


def read_corpus(
    path: Path, language: str, progress: Progress = SILENT, parser: OpenParser | None = None
) -> Iterator[AnalysedSentence]:
    for name, sentences in _documents(path, profile_for(language), progress, parser):
        for sentence in sentences:
            progress.check()
            yield replace(sentence, source=f"{name}:{sentence.source or sentence.line}")


def _documents(
    path: Path, profile: Profile, progress: Progress, parser: OpenParser | None
) -> Iterator[tuple[str, Iterable[AnalysedSentence]]]:
    kind = corpus_kind(path)
    if kind == "CoNLL-U":
        yield path.name, map(profile.analyse_tree, read_conllu(path, progress))
    elif kind not in profile.own_formats:
        if kind != "text":
            raise InputError(
                path, f"this is a Japanese corpus ({kind}), and the language is {profile.language}"
            )
        if parser is None:
            raise InputError(path, "this is plain text; parse it into CoNLL-U first")
        trees = parser().parse(path, read_lines(path, progress))
        yield path.name, map(profile.analyse_tree, trees)
    elif kind == "KNP":
        from engine.formats.corpora.knp import read_knp_uses  # rhoknp is slow to import

        yield path.name, read_knp_uses(path, progress)
    elif kind == "NLTK archive":
        for name, lines in read_documents(path, progress):
            yield f"{path.stem}/{name}", profile.analyse_text(lines)
    else:
        lines = read_lines(path, progress)
        yield path.name, profile.analyse_text(text_of_chasen(lines) if kind == "ChaSen" else lines)
