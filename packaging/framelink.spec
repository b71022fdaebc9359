# What goes into the desktop bundle. build_bundle.py runs this through PyInstaller.

import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from bundle_icon import draw_icon
from bundle_licences import gather_licences

ROOT = Path(SPECPATH).parent
LEFT_OUT = re.compile(
    # The system's graphics drivers and font settings need the system's own versions of these.
    r"^lib(stdc\+\+|gcc_s|fontconfig|freetype)\.so"
    # Where the package was installed from on the build machine.
    r"|direct_url\.json$"
    # Qt plugins for other devices and jobs. The virtual keyboard is under the GPL.
    r"|qt6?(virtualkeyboard|eglfs|egl.*integration|pdf)|egldeviceintegrations|plugins.generic"
    r"|q(eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc|pdf)\.",
    re.IGNORECASE,
)

analysis = Analysis(
    [str(ROOT / "framelink_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    # Commands, migrations and parts of these libraries are imported by name, at run time.
    hiddenimports=[
        *collect_submodules("engine"),
        *collect_submodules("framelink_gui"),
        *collect_submodules("ctranslate2.specs"),
        *collect_submodules("sudachipy"),
        *collect_submodules("spacy_legacy", lambda name: ".tests" not in name),
        "sudachidict_core",
    ],
    datas=[
        *collect_data_files("resources"),
        *collect_data_files("engine"),
        *collect_data_files("simplemma"),
        # Alembic reads migrations as source files.
        *collect_data_files("framelink_gui.store.migrations", include_py_files=True),
        *copy_metadata("framelink"),
        # spaCy finds the parts that a model names through entry points.
        *copy_metadata("spacy"),
        *copy_metadata("spacy-legacy"),
    ],
    # Libraries import these if they find them. FrameLink uses none, and readline is under the GPL.
    excludes=[
        *("hypothesis", "mypy", "nltk", "psutil", "pygments", "pytest", "rich", "setuptools"),
        *("readline", "tkinter", "torch", "transformers"),
        *("PySide6.QtDBus", "PySide6.QtNetwork"),
    ],
)
binaries, datas = (
    [entry for entry in entries if not LEFT_OUT.search(entry[0])]
    for entries in (analysis.binaries, analysis.datas)
)
sources = [source for _, source, _ in (*analysis.pure, *binaries, *datas)]
gather_licences(sources, Path(workpath) / "licences")

icon = draw_icon(Path(workpath))
archive = PYZ(analysis.pure)
# Windows and macOS give a program either a terminal or a window, so they get one of each.
consoles = {"framelink": True} | ({"framelinkw": False} if icon else {})
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon,
        argv_emulation=not console)
    for name, console in reversed(consoles.items())
]
folder = COLLECT(*programs, binaries, datas, name="FrameLink")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="FrameLink.app",
        icon=icon,
        version=version("framelink"),
        info_plist={
            "CFBundleExecutable": "framelinkw",
            "LSBackgroundOnly": False,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "FrameLink project",
                    "CFBundleTypeExtensions": ["framelink"],
                    "CFBundleTypeRole": "Editor",
                }
            ],
        },
    )
