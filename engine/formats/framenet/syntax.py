"""Head words and English realisations, by rule from FrameNet's own annotation layers.

Sentences are tagged with the BNC tag set or with Penn's in TreeTagger's spelling.
"""

import re

from engine.formats.framenet.annotations import Annotation, Argument, Word
from engine.lexicon.realisations import PREPOSITIONS, realisation_key

_NOUN = re.compile(r"NN|NP|UNC|FW")
_PROPER = re.compile(r"NP|NNP")
_PRONOUN = re.compile(r"PN|PP$|WP$|EX")
_MODIFIER = re.compile(r"AJ|JJ|AV|RB|CRD|CD|ORD")
_VERB = re.compile(r"VV")
_PREPOSITION = re.compile(r"IN|PRF|TO|AVP|RP|PRP")
_POSTMODIFIER = re.compile(r"IN|PRF|PRP$|TO|CJ|CC|W|PNQ|DTQ|AVQ|V[BHDM]|VV[DZP]|MD|PU[NL]|[,:(]")
_AFTER_A_NOUN = re.compile(r"VV[GN]|AT0|DT|DPS|PNP|PP")
_PARTICIPLE = re.compile(r"VVN|V[BHD]N")

_HAVE = {"have", "has", "had", "having", "'ve", "'d", "haven't", "hasn't", "hadn't"}
_BE = {"be", "is", "are", "was", "were", "been", "being", "am", "'re", "'m", "get", "got"}
_RELATIVES = {"who", "whom", "which", "that", "whose", "where", "when"}
_SYNONYMS = {"upon": "on", "onto": "on", "towards": "to", "toward": "to", "within": "in"}
_BY_PHRASE = {
    "NP": "noun phrase",
    "N": "noun phrase",
    "Poss": "possessive",
    "AVP": "adverb",
    "AJP": "adjective",
    "A": "adjective",
    "VPto": "infinitive",
    "VPbrst": "infinitive",
    "Sforto": "infinitive",
    "VPing": "gerund",
    "Sing": "gerund",
    "Sub": "adverbial clause",
    "Sabs": "adverbial clause",
    "QUO": "clause",
}


def filled_arguments(annotation: Annotation) -> list[Argument]:
    """The arguments without relative pronouns whose antecedent bears the same FE."""
    overt = [argument for argument in annotation.arguments if argument.span]
    full = [one for one in overt if _text(annotation, one).lower() not in _RELATIVES]
    elements = {argument.element for argument in full}
    return [one for one in annotation.arguments if one in full or one.element not in elements]


def head_word(annotation: Annotation, argument: Argument) -> str:
    """The head of a span, or of its preposition's object; empty if it has no word."""
    words = _words(annotation, argument)
    if argument.phrase.startswith("PP") or (not argument.phrase and _opens_phrase(words)):
        words = _split_preposition(words)[1] or words
    words_only = [word for word in words if _is_word(annotation, word)]
    if not words_only:
        return ""
    head = None
    if argument.phrase.startswith(("S", "VP", "QUO", "PPing")):
        head = _first(words_only, _VERB)
    elif argument.phrase in ("AJP", "A", "AVP"):
        head = _last(_before_complement(words), _MODIFIER)
    head = head or _nominal_head(words) or words_only[-1]
    text = annotation.text[head.start : head.end].strip()
    is_name = _PROPER.match(head.tag) or text == "I" or (text.isupper() and len(text) > 1)
    return (text if is_name else text.lower()) if _is_word(annotation, head) else ""


def realisation(annotation: Annotation, argument: Argument, pos: str) -> str:
    """How English expresses an argument of an LU with the part of speech ``pos``."""
    return realisation_key(_realisation(annotation, argument, pos == "v"), pos)


def _realisation(annotation: Annotation, argument: Argument, of_verb: bool) -> str:
    if argument.span is None:
        return "omitted"
    if argument.function == "Ext":
        return "passive subject" if of_verb and _is_passive(annotation) else "subject"
    if argument.phrase.startswith("PP"):
        lead = _split_preposition(_words(annotation, argument))[0]
        names = [annotation.text[word.start : word.end].lower() for word in lead]
        names = [_SYNONYMS.get(name, name) for name in names]
        if names[:2] == ["out", "of"]:
            return "from"
        name = next((name for name in names if name in PREPOSITIONS), "other preposition")
        return "passive by" if name == "by" and of_verb and _is_passive(annotation) else name
    if argument.function == "Obj" and argument.phrase in ("NP", "N"):
        return "object"
    is_clause = argument.phrase.startswith(("S", "VP"))
    return _BY_PHRASE.get(argument.phrase, "clause" if is_clause else "other")


def _is_passive(annotation: Annotation) -> bool:
    start, end = annotation.target[0]
    before = [word for word in annotation.words if word.start < start]
    target = next((word for word in annotation.words if word.start >= start), None)
    form = annotation.text[start:end].lower()
    if target is None or form.endswith("ing"):
        return False
    is_participle = _PARTICIPLE.search(target.tag) is not None
    for word in reversed(before[-4:]):
        text = annotation.text[word.start : word.end].lower()
        if text in _HAVE or (text == "'s" and word.tag.startswith("VH")):
            return False
        if text in _BE:
            return is_participle or form.endswith("ed")
        if _VERB.match(word.tag) or not _is_word(annotation, word):
            break
    # With no auxiliary, "VVD-VVN" is a past tense unless an agent follows.
    if target.tag.startswith("VVD"):
        return is_participle and annotation.text[end:].lstrip().startswith("by ")
    return is_participle and not any(one.function == "Obj" for one in annotation.arguments)


def _text(annotation: Annotation, argument: Argument) -> str:
    return annotation.text[slice(*argument.span)] if argument.span else ""


def _words(annotation: Annotation, argument: Argument) -> list[Word]:
    if argument.span is None:
        return []
    start, end = argument.span
    tagged = [word for word in annotation.words if start <= word.start < end]
    if tagged:
        return [word if word.end <= end else word._replace(end=end) for word in tagged]
    tokens = re.compile(r"\S+").finditer(annotation.text, start, end)
    return [Word(*token.span(), "IN" if token[0] in PREPOSITIONS else "") for token in tokens]


def _is_word(annotation: Annotation, word: Word) -> bool:
    return word.tag != "POS" and any(map(str.isalnum, annotation.text[word.start : word.end]))


def _opens_phrase(words: list[Word]) -> bool:
    return bool(words and _PREPOSITION.match(words[0].tag))


def _split_preposition(words: list[Word]) -> tuple[list[Word], list[Word]]:
    """Split "right out of the house" before "the"."""
    first = next((i for i, word in enumerate(words[:4]) if _PREPOSITION.match(word.tag)), 0)
    end = first + 1
    while end < len(words) - 1 and _PREPOSITION.match(words[end].tag):
        end += 1
    return words[:end], words[end:]


def _before_complement(words: list[Word]) -> list[Word]:
    for position, word in enumerate(words):
        if position and _POSTMODIFIER.match(word.tag):
            return words[:position]
    return words


def _nominal_head(words: list[Word]) -> Word | None:
    """The last noun before the first thing that modifies a noun from behind."""
    head = None
    for word in words:
        if head and (_POSTMODIFIER.match(word.tag) or _AFTER_A_NOUN.match(word.tag)):
            break
        if _NOUN.match(word.tag) or (not head and _PRONOUN.match(word.tag)):
            head = word
    core = _before_complement(words)
    return head or _last(core, _MODIFIER) or (core[-1] if core else None)


def _first(words: list[Word], tags: re.Pattern[str]) -> Word | None:
    return next((word for word in words if tags.match(word.tag)), None)


def _last(words: list[Word], tags: re.Pattern[str]) -> Word | None:
    return _first(words[::-1], tags)
