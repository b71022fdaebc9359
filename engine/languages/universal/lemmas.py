"""Lemmas as a dictionary writes them, whatever a treebank has added or left out."""

import re
import unicodedata
from functools import cache
from typing import Any

from engine.lexicon.trees import Token

UNINFLECTED = ("zh", "yue", "lzh", "vi", "th", "lo", "km", "yo", "pcm", "bm")
"""Languages in which a verb's form is its lemma."""

_JOINT = re.compile(r"(?<=[\w\u0900-\u0dff])(?:-?[+#_=;]|[+#_=;]-)(?=[^\W_])")
"""Between the parts of a word: el+mond, regen_race, kirja#kauppa. C++ and C# have none."""
_HOMONYM_NUMBER = re.compile(r"(?<=[^\W\d])[-#_]?\d{1,2}$")
_REMARK = re.compile(r"(?<=\w)(?:_[,;:^]|`).*")
"""The Prague treebanks' notes on style, class and origin."""
_LINK = "(?:e?[sn]|er?|-| )?"
_MAX_PARTS = 8
_DICTIONARIES = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs"}


def lemma_of(token: Token, language: str) -> str:
    """The token's own, or else the one that a word list gives for its form."""
    form = unicodedata.normalize("NFC", token.form)  # as a project spells it
    lemma = unicodedata.normalize("NFC", token.lemma.strip())
    if not lemma:
        return form if token.upos == "PROPN" else _looked_up(form, token.upos, language)
    if lemma.isalpha():
        return lemma
    lemma = _REMARK.sub("", lemma)
    if not any(map(str.isdigit, form)):
        lemma = _HOMONYM_NUMBER.sub("", lemma)
    if "|" not in form:  # fallen|fällen offers a choice
        lemma = lemma.partition("|")[0] or lemma
    if not _JOINT.search(lemma) or _JOINT.search(form):
        return lemma
    parts = _JOINT.split(lemma)
    return _verb_of(parts) if token.upos == "VERB" and " " not in form else _compound(parts, form)


def without_marks(lemma: str, *, is_verb: bool = False) -> str:
    """What ``lemma_of`` makes of a lemma, as far as that can be told without its form."""
    parts = _JOINT.split(lemma.partition("|")[0] or lemma)
    return _HOMONYM_NUMBER.sub("", _verb_of(parts)) if is_verb else "".join(parts)


def mended_lemma(form: str, guess: str, language: str) -> str:
    """A parser's lemma of a verb, or the word list's if that is no word or is still the form."""
    if not can_look_up(language):
        return guess
    from simplemma import is_known

    code = _DICTIONARIES.get(language, language)
    is_sound = guess.lower() != form.lower() and is_known(guess, code)
    return guess if is_sound or not is_known(form, code) else _looked_up(form, "VERB", language)


def has_joining_mark(word: str) -> bool:
    return bool(_JOINT.search(word))


def can_look_up(language: str) -> bool:
    return _lemmatiser(language) is not None


def _verb_of(parts: list[str]) -> str:
    """A particle joins its verb, but a phrase stays one: doorgaan, ten onder gaan."""
    return (" " if len(parts) > 2 else "").join(parts)


def _compound(parts: list[str], form: str) -> str:
    """The form has what links the parts: opening_wedstrijd is openingswedstrijd."""
    pattern = "".join(f"{re.escape(part)}({_LINK})" for part in parts[:-1][:_MAX_PARTS])
    found = re.match(pattern + re.escape(parts[-1][:2]), form, re.IGNORECASE)
    links = found.groups() if found and len(parts) <= _MAX_PARTS else [""] * (len(parts) - 1)
    return "".join(part + link for part, link in zip(parts, [*links, ""], strict=True))


def _looked_up(form: str, upos: str, language: str) -> str:
    lemmatiser = _lemmatiser(language)
    if lemmatiser is None or not form.strip():
        return form.lower()
    # A capital tells German nouns from verbs; elsewhere it only starts the sentence.
    written = form if upos == "NOUN" and language in ("de", "lb") else form.lower()
    lemma: str = lemmatiser.lemmatize(written, _DICTIONARIES.get(language, language))
    return lemma if written[0].isupper() else lemma.lower()


@cache
def _lemmatiser(language: str) -> Any:
    from simplemma import Lemmatizer
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return Lemmatizer() if _DICTIONARIES.get(language, language) in SUPPORTED_LANGUAGES else None
