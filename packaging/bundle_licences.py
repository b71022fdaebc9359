"""The licences of everything that went into a bundle, found from the files' origins."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

import resources

_NOTICE = re.compile(r"(licen[cs]e|copying|notice|legal|authors)(?!.*\.py[ci]?$)", re.IGNORECASE)
_COMMON_TEXTS = Path("/usr/share/common-licenses")
_INTRODUCTION = """\
# Third-party licences

FrameLink's bundle holds the components below. Each folder here has the notices that its component
came with. `common/`, where present, has the full text of the licences that they name.
`LICENSE` covers FrameLink's own code, and `CREDITS.md` its data.

Qt and PySide6 are used unmodified under the GNU LGPL 3, as shared libraries that you may replace.
Their source is at <https://download.qt.io/official_releases/>. JMdict is the property of the
Electronic Dictionary Research and Development Group, and is used under its licence.

| Component | Version | Licence | Home |
|---|---|---|---|
"""


class Component(NamedTuple):
    name: str
    version: str
    licence: str
    home: str
    notices: dict[str, Path]
    """By the name that each gets in the component's folder."""


def gather_licences(sources: Iterable[str], folder: Path) -> None:
    """Fill ``folder`` for a bundle that was made from the files ``sources``."""
    files = {Path(source).resolve() for source in sources if source}
    components = [_python(), *_python_packages(files), *_system_packages(files)]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    rows = []
    for name, version, licence, home, notices in sorted(components, key=lambda c: c.name.lower()):
        rows.append(f"| {name} | {version} | {licence or 'See its folder'} | {home} |\n")
        for title, notice in notices.items():
            (folder / name / title).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notice, folder / name / title)
    (folder / "README.md").write_text(_INTRODUCTION + "".join(rows), encoding="utf-8")
    shutil.copy(resources.FOLDER / "CREDITS.md", folder)
    shutil.copy(resources.FOLDER.parent / "LICENSE", folder)
    shutil.copytree(resources.FOLDER / "licences", folder, dirs_exist_ok=True)
    if _COMMON_TEXTS.is_dir():
        shutil.copytree(_COMMON_TEXTS, folder / "common")


def _python() -> Component:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    notices = {path.name: path for place in places for path in place.glob("LICENSE.txt")}
    home = "https://www.python.org"
    return Component("Python", platform.python_version(), "PSF-2.0", home, notices)


def _python_packages(files: set[Path]) -> Iterator[Component]:
    for package in distributions():
        root = Path(str(package.locate_file(""))).resolve()
        if package.name != "framelink" and any(root / it in files for it in package.files or ()):
            yield _described(package)


def _described(package: Distribution) -> Component:
    def values(key: str) -> list[str]:
        return package.metadata.get_all(key) or []

    licences = [
        *values("License-Expression"),
        *(text for text in values("License") if len(text) < 80 and "\n" not in text),
        *(line.split(" :: ")[-1] for line in values("Classifier") if line.startswith("License")),
    ]
    homes = [*values("Home-page"), *(line.split(", ")[-1] for line in values("Project-URL"))]
    files = package.files or []
    notices = [file for file in files if _NOTICE.match(file.name) or "licenses" in file.parts]
    # A wheel without a notice still names its authors and its licence in its metadata.
    notices = notices or [file for file in files if file.name == "METADATA"]
    return Component(
        package.name,
        package.version,
        next(iter(licences), ""),
        next(iter(homes), ""),
        {
            "-".join(file.parts[1:]): Path(file.locate())
            for file in notices
            if ".." not in file.parts
        },
    )


def _system_packages(files: set[Path]) -> Iterator[Component]:
    """Shared libraries from a Debian-like build machine. Elsewhere they are only listed."""
    own = Path(sys.prefix).resolve(), Path(sys.base_prefix).resolve() / "lib" / "python"
    libraries = [
        file
        for file in files
        if re.match(r"/(usr/)?lib(64)?/", file.as_posix())
        and ".so" in file.suffixes
        and not str(file).startswith(tuple(map(str, own)))
    ]
    if not (libraries and shutil.which("dpkg-query")):
        yield from (
            Component(file.name, "", "See the system's package", "", {}) for file in libraries
        )
        return
    # By name, since dpkg may know /usr/lib/x as /lib/x.
    owners = _dpkg("--search", *(f"*/{file.parent.name}/{file.name}" for file in libraries))
    for line in _dpkg("--show", *{line.partition(": ")[0] for line in owners}):
        qualified, version = line.split("\t")
        name = qualified.partition(":")[0]
        notices = {file.name: file for file in Path("/usr/share/doc", name).glob("copyright")}
        yield Component(name, version, "", "", notices)


def _dpkg(*arguments: str) -> list[str]:
    return subprocess.check_output(["dpkg-query", *arguments], text=True).splitlines()
