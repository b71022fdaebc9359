"""What every file of a release is built from."""

from datetime import datetime
from typing import Any

from lxml import etree

from engine.formats.exports.publication import ExportInfo
from engine.formats.exports.xml_text import fit_for_xml
from engine.formats.framenet.release import NS

COLOURS = {"fgColor": "FFFFFF", "bgColor": "0072B2"}
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def add(parent: Any, tag: str, text: str | None = None, /, **attributes: Any) -> Any:
    """A new element of ``parent``, or a root."""
    if parent is None:
        element = etree.Element(NS + tag, nsmap={None: NS.strip("{}")})  # type: ignore[dict-item]
    else:
        element = etree.SubElement(parent, NS + tag)
    element.text = text and fit_for_xml(text)
    for key, value in attributes.items():
        element.set(key, fit_for_xml(value))
    return element


def date_of(info: ExportInfo) -> str:
    time = datetime.fromisoformat(info.time)
    return f"{time:%m/%d/%Y %H:%M:%S} UTC {_WEEKDAYS[time.weekday()]}"
