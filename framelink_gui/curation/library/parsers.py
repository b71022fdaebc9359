"""spaCy's models, one for a language: from spaCy's own releases, or from the user's copy."""

import json
import shutil
import zipfile
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from engine.errors import FrameLinkError, InputError
from engine.formats.corpora.parsing import Parser, require_spacy
from engine.formats.corpora.reading import OpenParser
from engine.formats.files.unpacking import ARCHIVE_ERRORS, check_expansion
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.download import download_unlisted
from framelink_gui.curation.library.folders import cache_folder, locked, scratch_folder

RELEASES = "https://github.com/explosion/spacy-models/releases/download"
_VERSION = "3.8.0"
_NEWS_MODELS = "ca da de el es fi fr hr it ko lt mk nb nl pl pt ro ru sl sv uk"
_MODELS = {code: f"{code}_core_news_sm" for code in _NEWS_MODELS.split()} | {
    "en": "en_core_web_sm",
    "no": "nb_core_news_sm",
    "zh": "zh_core_web_sm",
}
_LARGEST_DOWNLOAD = 200 * 10**6


class ParserNeeded(FrameLinkError):
    """The corpus is plain text, and this computer has no model for its language."""

    def __init__(self, language: str) -> None:
        self.language, self.model = language, _MODELS.get(language)
        offer = f"download spaCy's {self.model} with --download-parser, " if self.model else ""
        super().__init__(
            f"plain text in the language {language} needs a parser. "
            f"With `framelink induce`, {offer}"
            "name a spaCy model's folder with --parser; or parse the text into CoNLL-U first, "
            "with Stanza or UDPipe for example"
        )


def parser_for(language: str, source: Path | None = None) -> OpenParser:
    """Nothing is loaded until plain text is met. ``source`` is a model's folder, used in place."""

    @cache
    def open_parser() -> Parser:
        folder = _model_in(source, language) if source else installed_model(language)
        if folder is None:
            raise ParserNeeded(language)
        return _loaded(folder, (folder / "meta.json").stat().st_mtime_ns)

    return open_parser


def installed_model(language: str) -> Path | None:
    """The one in FrameLink's library, or else one that was installed as a Python package."""
    if _folder(language).exists():
        return _folder(language)
    for size in ("lg", "md", "sm") if language in _MODELS else ():
        package = find_spec(_MODELS[language].removesuffix("sm") + size)
        if package and package.origin:
            return _model_in(Path(package.origin).parent, language)
    return None


def install_parser(language: str, progress: Progress = SILENT, source: Path | None = None) -> None:
    """From a model's folder or wheel, or else by download. It replaces the language's model."""
    require_spacy()
    target = _folder(language)
    with locked(target, progress), scratch_folder(target) as scratch:
        copy = source or _downloaded(language, scratch, progress)
        progress.update("Installing the parser")
        if not copy.is_dir():
            _unpack(copy, scratch / "unpacked")
        found = _model_in(copy if copy.is_dir() else scratch / "unpacked", language, copy)
        model = Path(shutil.copytree(found, scratch / "model"))
        Parser(model)  # one that does not load must not replace one that does
        progress.check()
        if target.exists():
            target.rename(scratch / "replaced")
        model.rename(target)


def parsers_folder() -> Path:
    return cache_folder() / "parsers"


def _folder(language: str) -> Path:
    return parsers_folder() / language


@lru_cache(maxsize=1)
def _loaded(folder: Path, _modified: int) -> Parser:
    """A preview and the import after it share one."""
    return Parser(folder)


def _downloaded(language: str, scratch: Path, progress: Progress) -> Path:
    if language not in _MODELS:
        raise ParserNeeded(language)
    name = f"{_MODELS[language]}-{_VERSION}"
    wheel = scratch / f"{name}-py3-none-any.whl"
    url = f"{RELEASES}/{name}/{wheel.name}"
    download_unlisted(url, wheel, _LARGEST_DOWNLOAD, "Downloading the parser", progress)
    return wheel


def _unpack(wheel: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(wheel) as archive:
            size = sum(member.file_size for member in archive.infolist())
            check_expansion(wheel, wheel.stat().st_size, size)
            archive.extractall(folder)
    except (*ARCHIVE_ERRORS, RuntimeError) as error:
        raise InputError(wheel, f"this is no spaCy model's folder or wheel ({error})") from error


def _model_in(folder: Path, language: str, named: Path | None = None) -> Path:
    """The folder itself, or the one inside a package or an unpacked wheel."""
    models = [
        config.parent
        for depth in range(3)
        for config in sorted(folder.glob("*/" * depth + "config.cfg"))
        if config.with_name("meta.json").is_file()
    ]
    if not models:
        raise InputError(
            named or folder, "this is no spaCy model: config.cfg or meta.json is missing"
        )
    languages = {_language_of(model): model for model in reversed(models)}
    wanted = _MODELS.get(language, language).partition("_")[0]
    if wanted not in languages:
        raise InputError(
            named or folder, f"this model is for {', '.join(languages)}, not for {language}"
        )
    return languages[wanted]


def _language_of(model: Path) -> str:
    try:
        return str(json.loads((model / "meta.json").read_bytes())["lang"])
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(model / "meta.json", "this names no language") from error
