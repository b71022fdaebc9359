"""JMdict's verbs and verbal idioms, from the database that the ``jamdict-data`` package holds."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from engine.lexicon.dictionary import Sense

# CROSS JOIN fixes the order of the join: left to itself, SQLite scans every sense.
_SENSES = """
WITH wanted AS (SELECT value AS word FROM json_each(?)),
spelt AS (
    SELECT word, idseq, 1 + 2 * EXISTS (SELECT 1 FROM KJP WHERE kid = Kanji.ID) AS standing
    FROM wanted JOIN Kanji ON text = word
    UNION ALL
    SELECT word, idseq, 2 * EXISTS (SELECT 1 FROM KNP WHERE kid = Kana.ID) + (
        NOT EXISTS (SELECT 1 FROM Kanji WHERE idseq = Kana.idseq)
        OR EXISTS (
            SELECT 1 FROM Sense JOIN misc ON sid = Sense.ID
            WHERE Sense.idseq = Kana.idseq AND +misc.text = 'word usually written using kana alone'
        )
    ) * 2 - 1
    FROM wanted JOIN Kana ON text = word
)
SELECT word, standing, idseq,
    (SELECT group_concat(text, '|') FROM pos WHERE sid = Sense.ID),
    (SELECT group_concat(text, '|') FROM SenseGloss WHERE sid = Sense.ID)
FROM spelt CROSS JOIN Sense USING (idseq)
WHERE NOT EXISTS (SELECT 1 FROM misc WHERE sid = Sense.ID AND +text = 'archaism') OR standing < 3
ORDER BY Sense.ID
"""
_VERB = re.compile(r"dan verb|uru verb|ru verb|nu verb|su verb|aux\. verb suru")
_OLD_ENDINGS = {"ふ": "う", "ずる": "じる"}
_POTENTIAL = dict(zip("えけげせてねべめれ", "うくぐすつぬぶむる", strict=True))


@dataclass(frozen=True)
class JMdict:
    path: Path

    def look_up(self, words: Sequence[str]) -> Mapping[str, Sequence[Sense]]:
        found = self._senses(words)
        forms = {word: list(_headwords(word)) for word in words if word not in found}
        others = self._senses([form for own in forms.values() for form in own])
        for word, own in forms.items():
            if form := next((form for form in own if form in others), None):
                found[word] = others[form]
        return found

    def _senses(self, words: Sequence[str]) -> dict[str, list[Sense]]:
        """Of the entries that are most commonly spelt so. Homographs take turns, sense by sense."""
        with closing(sqlite3.connect(f"{self.path.as_uri()}?immutable=1", uri=True)) as database:
            rows = database.execute(_SENSES, [json.dumps(list(dict.fromkeys(words)))]).fetchall()
        entries: dict[str, dict[tuple[int, int], list[Sense]]] = defaultdict(dict)
        for word, standing, entry, tags, glosses in rows:
            if glosses and _VERB.search(tags or ""):
                sense = Sense(tuple(glosses.split("|")))
                entries[word].setdefault((standing, entry), []).append(sense)
        return {word: _interleaved(own) for word, own in entries.items()}


def _interleaved(entries: Mapping[tuple[int, int], list[Sense]]) -> list[Sense]:
    best = max(standing for standing, _ in entries)
    kept = [senses for (standing, _), senses in entries.items() if standing == best]
    kept.sort(key=len, reverse=True)
    return [senses[at] for at in range(len(kept[0])) for senses in kept if at < len(senses)]


def _headwords(word: str) -> Iterator[str]:
    """Where to look for a word that has no entry of its own."""
    if word.endswith("する"):
        yield word[:-2]
    for old, new in _OLD_ENDINGS.items():
        if word.endswith(old):
            yield word.removesuffix(old) + new
    if len(word) > 2 and word[-1] == "る" and word[-2] in _POTENTIAL:
        yield word[:-2] + _POTENTIAL[word[-2]]


def installed_jmdict() -> JMdict | None:
    """None without the ``ja`` extra."""
    try:
        from jamdict_data import JAMDICT_DB_PATH
    except ImportError:
        return None
    return JMdict(Path(JAMDICT_DB_PATH))
