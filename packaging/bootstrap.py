"""Set FrameLink up in .venv, then open it or test it. Needs nothing but Python.

python3 packaging/bootstrap.py              open the window
python3 packaging/bootstrap.py test         run the tests; further arguments go to pytest
python3 packaging/bootstrap.py COMMAND ...  run a framelink command

On Windows, type py for python3.
"""

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
_SHORT_PATHS = (
    " If it names a path that is too long, move this folder nearer the top of the drive. "
    "If a file is in use, close FrameLink."
)

# Looked for by library, since newer releases rename some of these packages.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_system_packages() -> list[str]:
    missing = [package for library, package in QT_LIBRARIES.items() if not loads(library)]
    if not any(Path("/usr/share/fonts").rglob("NotoSansCJK*")):
        missing.append("fonts-noto-cjk")
    if importlib.util.find_spec("ensurepip") is None:
        missing.append(f"python3.{sys.version_info.minor}-venv")
    return missing


def install_system_packages(packages: list[str]) -> None:
    """Install through apt if that needs no password; otherwise print the line that does it."""
    line = f"sudo apt-get update && sudo apt-get install -y {' '.join(packages)}"
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if not sudo or (shutil.which("sudo") and succeeds([*sudo, "true"], quiet=True)):
        say(f"Installing system packages: {' '.join(packages)}")
        succeeds([*apt, "update"])
        if succeeds([*apt, "install", "-y", "--no-install-recommends", *packages]):
            return
    say(f"The window needs some system packages. Install them with:\n\n    {line}\n")


def succeeds(command: list[str], *, quiet: bool = False) -> bool:
    errors = subprocess.DEVNULL if quiet else None
    return subprocess.call(command, stdout=sys.stderr, stderr=errors) == 0


def install_framelink(extras: str) -> None:
    """Install when pyproject.toml has changed, so that later starts are quick and offline."""
    stamp = ENVIRONMENT / f"installed-{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    say(f"Installing FrameLink into {ENVIRONMENT}. The first time takes a few minutes.")
    if importlib.util.find_spec("ensurepip") is None:
        sys.exit(
            "This Python cannot make virtual environments until its venv package is installed."
        )
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "--prefer-binary"]
    if not succeeds([*pip, "--editable", f"{ROOT}[{extras}]"]):
        advice = _SHORT_PATHS if os.name == "nt" else ""
        sys.exit(f"The packages could not be installed; see pip's message above.{advice}")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what meets an older Python
        sys.exit("FrameLink needs Python 3.11 or later.")
    if shutil.which("apt-get") and (packages := missing_system_packages()):
        install_system_packages(packages)
    testing = arguments[:1] == ["test"]
    install_framelink("ja,parse,dev" if testing else "ja")
    if testing:
        return subprocess.call([SCRIPTS / "python", "-m", "pytest", *arguments[1:]], cwd=ROOT)
    framelink = SCRIPTS / "framelink"
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if not arguments and sys.platform == "linux" and not any(map(os.environ.get, screens)):
        print(
            "FrameLink is set up, but there is no display to open its window on.\n"
            f"The command line works without one:\n\n    {framelink} --help\n"
        )
        return 0
    return subprocess.call([framelink, *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
