"""Package data: the FrameNet digest, the starter set, ranker weights and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
ICON = FOLDER / "icons" / "framelink.svg"
