"""Gold links: JSON Lines of ``case_frame``, ``frame`` and ``roles``."""

from pathlib import Path

from engine.errors import InputError
from engine.formats.case_frames.case_names import clean_roles
from engine.formats.files.json_lines import fields_of, read_json_values
from engine.formats.files.records import at_line, clean_text
from engine.lexicon.link import GoldLink


def read_gold(path: Path) -> list[GoldLink]:
    """Every link. A bad record is an error, since skipping it would change the scores."""
    links = []
    for line, value in read_json_values(path):
        with at_line(path, line):
            fields = fields_of(value)
            case_frame = clean_text(fields.get("caseframe"), '"case_frame"')
            frame = clean_text(fields.get("frame"), '"frame"')
            links.append(GoldLink(case_frame, frame, clean_roles(fields.get("roles"))))
    if not links:
        raise InputError(path, "holds no gold links")
    return links
