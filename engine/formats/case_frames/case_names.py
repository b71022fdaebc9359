"""One name for each case, however a file spells it."""

import unicodedata
from functools import lru_cache
from typing import Any

from engine.formats.files.records import BadRecord, clean_text, optional_text, shown
from engine.lexicon.trees import UD_SLOTS

_OTHER_SPELLINGS = {
    "ga": "が ガ",
    "wo": "を ヲ o",
    "ni": "に ニ",
    "to": "と ト",
    "de": "で デ",
    "kara": "から カラ",
    "yori": "より ヨリ",
    "made": "まで マデ",
    "he": "へ ヘ e",
    "no": "の ノ",
    "ガ２": "ガ2 が2 ga2",
}
_JAPANESE = {
    spelling + suffix: name
    for name, spellings in _OTHER_SPELLINGS.items()
    for spelling in (name, *spellings.split())
    for suffix in ("", "格", "-格", " 格")
}


@lru_cache(maxsize=4096)
def normalise_case(written: str) -> str:
    """``ga`` for GA, ガ, が or ガ格, and ``obl:loc`` for OBL:LOC; any other name stays as it is."""
    name = clean_text(written, "a case name")
    folded = unicodedata.normalize("NFKC", name).lower().rstrip(".。")
    slot = folded.partition(":")[0]
    if folded in UD_SLOTS or (slot in UD_SLOTS and not name.startswith(slot)):
        return folded
    return _JAPANESE.get(folded, name)


def is_known_case(name: str) -> bool:
    """Whether a normalised name is a Japanese case or a Universal Dependencies slot."""
    return name in _OTHER_SPELLINGS or name.partition(":")[0] in UD_SLOTS


def clean_roles(written: Any) -> dict[str, str | None]:
    """A record's ``roles``, with its case names normalised; raises ``BadRecord``."""
    if not written:
        return {}
    if not isinstance(written, dict):
        raise BadRecord(
            f'"roles" must be an object such as {{"ga": "Agent"}}, not {shown(written)}'
        )
    roles: dict[str, str | None] = {}
    for spelling, name in written.items():
        case = normalise_case(spelling)
        element = optional_text(name, f"the FE of {shown(case)}")
        if roles.setdefault(case, element) != element:
            raise BadRecord(f"the case {shown(case)} is given two different FEs")
    return roles
