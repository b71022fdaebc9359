"""A lemma with a frame, however a file spells the two."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.formats.files.records import clean_text, field_name, free_text, is_blank

VERB, ADJECTIVE = "v", "a"
FIELDS = {
    "lemma": (
        *("lu", "lu name", "lexical unit", "lexunit", "verb", "predicate", "headword", "word"),
        *("name", "lemmas", "verbs", "見出し語", "見出し", "動詞", "述語", "語彙項目"),
    ),
    "frame": ("frame name", "frames", "framenet frame", "フレーム", "フレーム名", "意味フレーム"),
    "pos": ("part of speech", "upos", "品詞"),
    "verdict": (),
}
"""Each with its other names."""

_PARTS_OF_SPEECH = {
    **dict.fromkeys(("v", "vb", "vi", "vt", "verb", "動", "動詞"), VERB),
    **dict.fromkeys(("a", "adj", "adjective", "形", "形容詞", "形容動詞"), ADJECTIVE),
    **dict.fromkeys(("n", "nn", "noun", "propn", "名", "名詞"), "n"),
    **dict.fromkeys(("adv", "adverb", "副詞"), "adv"),
    **{tag: tag for tag in ("art", "avp", "c", "ccon", "intj", "num", "prep", "pron", "scon")},
    "idio": "",
}
_QUALIFIER = re.compile(r"[\s_]*[(\[][^()\[\]]*[)\]]")
_BETWEEN_FRAMES = re.compile(r"[,;|、\n]")


@dataclass(frozen=True, slots=True)
class Pair:
    lemma: str
    frame: str
    """As the file spells it."""
    pos: str = ""
    """FrameNet's suffix, if the file tells."""


def part_of_speech(tag: Any) -> str | None:
    return _PARTS_OF_SPEECH.get(field_name(str(tag)))


def split_name(name: str) -> tuple[str, str | None]:
    """The lemma and part of speech of ``切る.v``; FrameNet's ``cut (off).v`` is cut."""
    lemma, _, tag = name.replace("．", ".").rpartition(".")
    pos = part_of_speech(tag) if lemma else None
    if pos is None:
        return name, None
    return _QUALIFIER.sub("", lemma).replace("_", " ").strip() or lemma, pos


def pairs_from(fields: dict[str, Any]) -> Iterator[Pair]:
    """From a record keyed as ``FIELDS`` is; raises ``BadRecord``. One cell may list frames."""
    verdict = fields.get("verdict")
    if is_blank(fields.get("frame")) or not (is_blank(verdict) or _approves(verdict)):
        return
    lemma, pos = split_name(clean_text(fields.get("lemma"), "the lemma"))
    pos = pos or part_of_speech(fields.get("pos")) or ""
    listed = fields["frame"] if isinstance(fields["frame"], list) else [fields["frame"]]
    for frames in listed:
        for frame in _BETWEEN_FRAMES.split(free_text(frames, "the frame")):
            if frame.strip():
                yield Pair(lemma, clean_text(frame, "the frame"), pos)


def _approves(verdict: Any) -> bool:
    """FrameLink's own exports may hold rejections too."""
    return field_name(str(verdict)) not in ("rejected", "unsure", "noframe")
