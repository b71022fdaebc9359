"""Which profile serves a language code."""

import re

from engine.errors import FrameLinkError
from engine.languages.french import French
from engine.languages.hindustani import Hindustani
from engine.languages.hungarian import Hungarian
from engine.languages.italian import Italian
from engine.languages.japanese.profile import Japanese
from engine.languages.korean import Korean
from engine.languages.persian import Persian
from engine.languages.profile import Profile
from engine.languages.turkish import Turkish

_PROFILES: dict[str, type[Profile]] = {
    "fa": Persian,
    "fr": French,
    "hi": Hindustani,
    "hu": Hungarian,
    "it": Italian,
    "ja": Japanese,
    "ko": Korean,
    "tr": Turkish,
    "ur": Hindustani,
}
_OTHER_NAMES = dict.fromkeys(("jp", "jpn", "japanese", "日本語"), "ja")


def profile_for(language: str) -> Profile:
    """The profile for a language code such as ``ja``, ``lv`` or ``pt-BR``."""
    written = re.split("[-_.]", language.strip().lower())[0]
    code = _OTHER_NAMES.get(written, written)
    if not re.fullmatch("[a-z]{2,3}", code):
        raise FrameLinkError(f"{language!r} is not a language code; use one such as ja, fr or lv")
    return _PROFILES.get(code, Profile)(code)
