"""Build the desktop bundle for this platform. Needs: pip install -e ".[ja,parse,bundle]" """

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

from resources import ICON

HERE = Path(__file__).resolve().parent


def build(output: Path, work: Path) -> Path:
    spec = HERE / "framelink.spec"
    PyInstaller.__main__.run([f"--distpath={output}", f"--workpath={work}", "-y", str(spec)])
    bundle = output / "FrameLink"
    shutil.copytree(work / spec.stem / "licences", bundle / "licences")
    if sys.platform == "linux":
        shutil.copy(HERE / "linux" / "install.sh", bundle)
        (bundle / "share").mkdir()
        for file in (*(HERE / "linux").glob("framelink.*"), ICON):
            shutil.copy(file, bundle / "share")
    return bundle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=HERE.parent / "dist", metavar="FOLDER")
    output = parser.parse_args().output.resolve()
    with tempfile.TemporaryDirectory() as work:
        print(f"Built {build(output, Path(work))}")


if __name__ == "__main__":
    main()
