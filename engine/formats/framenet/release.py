"""The XML files of a FrameNet release, in a folder or still in their zip."""

import hashlib
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path, PurePosixPath

from lxml import etree

from engine.errors import InputError

Element = etree._Element

NS = "{http://framenet.icsi.berkeley.edu}"
RELATIONS = "frRelation.xml"
MAX_FILES = 200_000
MAX_FILE_BYTES = 100 * 2**20
MAX_RELEASE_BYTES = 8 * 2**30
MAX_COMPRESSION = 200
"""FrameNet 1.7 has 15,000 files of 855 MB, which compress 9 to 1."""

_FOLDERS = ("frame", "lu", "fulltext")
_USUAL_ROOTS = ("", "*/", "corpora/framenet_v17/")
_NOT_A_RELEASE = "this is not a FrameNet release: it has no folder 'frame' of XML files"


@dataclass(frozen=True)
class Release:
    """Reads members such as ``frame/Giving.xml``. Nothing is ever unpacked to disk."""

    path: Path
    archive: zipfile.ZipFile | None = None
    prefix: str = ""

    def names(self, folder: str) -> list[str]:
        if self.archive is None:
            files = [file.name for file in (self.path / folder).glob("*.xml")]
        else:
            start = f"{self.prefix}{folder}/"
            members = self.archive.namelist()
            files = [name.removeprefix(start) for name in members if name.startswith(start)]
        return sorted(f"{folder}/{file}" for file in files if _is_plain_xml_name(file))

    def has(self, name: str) -> bool:
        if self.archive is None:
            return (self.path / name).is_file()
        return self.prefix + name in self.archive.NameToInfo

    def version(self) -> str:
        """Such as "1.5", if the README says so; else the name of the folder or zip."""
        readme = self.read("README.txt") if self.has("README.txt") else b""
        found = re.search(rb"[Rr]elease (\d+\.\d+)", readme)
        return found[1].decode() if found else self.path.name.removesuffix(".zip")

    def fingerprint(self) -> str:
        """Changes when the release is edited, but not when it is moved."""
        digest = hashlib.sha256()
        for name in filter(self.has, [RELATIONS, *chain(*map(self.names, _FOLDERS))]):
            if self.archive is None:
                status = (self.path / name).stat()
                digest.update(f"{name} {status.st_size} {status.st_mtime:.0f}".encode())
            else:
                digest.update(f"{name} {self.archive.getinfo(self.prefix + name).CRC}".encode())
        return digest.hexdigest()[:12]

    def read(self, name: str) -> bytes:
        try:
            with (
                self.archive.open(self.prefix + name)
                if self.archive
                else (self.path / name).open("rb")
            ) as member:
                content = member.read(MAX_FILE_BYTES + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError(self.path / name, f"cannot be unpacked: {error}") from error
        if len(content) > MAX_FILE_BYTES:
            raise InputError(self.path / name, f"is larger than {MAX_FILE_BYTES >> 20} MB")
        return content

    @contextmanager
    def parsed(self, name: str) -> Iterator[Element]:
        """A member's root element; a missing or mistyped attribute is blamed on that file."""
        parser = etree.XMLParser(resolve_entities=False, remove_blank_text=True, collect_ids=False)
        try:
            yield etree.fromstring(self.read(name), parser)
        except etree.XMLSyntaxError as error:
            raise InputError(self.path / name, f"broken XML: {error.msg}", error.lineno) from error
        except KeyError as error:
            raise InputError(self.path / name, f"the attribute {error} is missing") from error
        except ValueError as error:
            raise InputError(self.path / name, f"an attribute is no number: {error}") from error


@contextmanager
def open_release(path: Path) -> Iterator[Release]:
    """Open a release's folder, the folder that holds it, an NLTK data folder or a zip."""
    if path.is_dir():
        yield Release(_root_folder(path))
        return
    if not path.is_file():
        raise InputError(path, "the FrameNet release is not there")
    with open_archive(path) as archive:
        yield Release(path, archive, _root_prefix(path, archive.namelist()))


@contextmanager
def open_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    """A zip that is within the limits for a release."""
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(path, "this is not a complete zip file, nor a folder") from error
    with archive:
        _refuse_unsafe(path, archive.infolist())
        yield archive


def _is_plain_xml_name(file: str) -> bool:
    # macOS adds "._Giving.xml" beside each file.
    return file.endswith(".xml") and "/" not in file and not file.startswith(".")


def _root_folder(path: Path) -> Path:
    if path.name in _FOLDERS and (path.parent / "frame").is_dir():
        return path.parent
    for pattern in _USUAL_ROOTS:
        if roots := {file.parent.parent for file in path.glob(f"{pattern}frame/*.xml")}:
            return path / _only_root(path, {str(root.relative_to(path)) for root in roots})
    raise InputError(path, _NOT_A_RELEASE)


def _root_prefix(path: Path, names: list[str]) -> str:
    members = (PurePosixPath(name) for name in names if "frame/" in name)
    roots = {
        str(member.parent.parent)
        for member in members
        if member.parent.name == "frame" and _is_plain_xml_name(member.name)
    }
    if not roots:
        raise InputError(path, _NOT_A_RELEASE)
    root = _only_root(path, roots)
    return "" if root == "." else f"{root}/"


def _only_root(path: Path, roots: set[str]) -> str:
    if len(roots) > 1:
        listed = ", ".join(sorted(roots))
        raise InputError(path, f"this holds several FrameNet releases ({listed}); choose one")
    return roots.pop()


def _refuse_unsafe(path: Path, members: list[zipfile.ZipInfo]) -> None:
    unpacked = sum(member.file_size for member in members)
    if len(members) > MAX_FILES:
        raise InputError(path, f"the archive holds more than {MAX_FILES:,} files")
    if unpacked > min(MAX_RELEASE_BYTES, MAX_COMPRESSION * path.stat().st_size):
        raise InputError(path, f"the archive would unpack to {unpacked >> 20:,} MB; refused")
    for member in members:
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # Python inflates the other methods without a bound on memory.
            raise InputError(path, "the archive is not a standard zip; unpack it first")
