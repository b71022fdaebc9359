"""Build resources/jmdict.tsv.gz, the digest of JMdict's verbs and verbal idioms.

python packaging/build_jmdict.py JMdict_e.gz    JMdict's own XML, plain or compressed
python packaging/build_jmdict.py jamdict.db     the database of the jamdict-data package
"""

import argparse
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from xml.etree import ElementTree

from engine.formats.files.atomic import replacing
from engine.formats.files.unpacking import open_bytes
from engine.languages.japanese.jmdict import DIGEST, Glosses, packed

_VERB = re.compile(r"dan verb|uru verb|ru verb|nu verb|su verb|aux\. verb suru")
_ARCHAIC = {"archaism", "archaic"}
_USUALLY_KANA = "word usually written using kana alone"
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_USUAL_AND_COMMON = 3


@dataclass(frozen=True)
class Meaning:
    parts_of_speech: list[str]
    remarks: list[str]
    glosses: Glosses


@dataclass(frozen=True)
class Entry:
    kanji: dict[str, bool]
    """Each spelling, and whether JMdict marks it as common."""
    kana: dict[str, bool]
    meanings: list[Meaning]

    def standings(self) -> dict[str, int]:
        """How strong the entry's claim on each of its spellings is, against homographs'."""
        in_kana = not self.kanji or any(_USUALLY_KANA in each.remarks for each in self.meanings)
        return {
            **{word: 2 * common + (1 if in_kana else -1) for word, common in self.kana.items()},
            **{word: 2 * common + 1 for word, common in self.kanji.items()},
        }

    def verb_senses(self, with_archaic: bool) -> list[Glosses]:
        return [
            meaning.glosses
            for meaning in self.meanings
            if meaning.glosses
            and any(map(_VERB.search, meaning.parts_of_speech))
            and (with_archaic or _ARCHAIC.isdisjoint(meaning.remarks))
        ]


def digest(entries: Iterable[Entry]) -> dict[str, list[Glosses]]:
    """Each word's senses, from the entries that are most commonly spelt so."""
    claims: dict[str, dict[int, list[list[Glosses]]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        for word, standing in entry.standings().items():
            if senses := entry.verb_senses(with_archaic=standing < _USUAL_AND_COMMON):
                claims[word][standing].append(senses)
    return {word: _taking_turns(own[max(own)]) for word, own in claims.items()}


def _taking_turns(homographs: list[list[Glosses]]) -> list[Glosses]:
    rounds = zip_longest(*sorted(homographs, key=len, reverse=True))
    return [sense for senses in rounds for sense in senses if sense]


def read_xml(path: Path) -> Iterator[Entry]:
    with open_bytes(path) as stream:
        for _, element in ElementTree.iterparse(stream):
            if element.tag == "entry":
                yield _xml_entry(element)
                element.clear()


def _xml_entry(entry: ElementTree.Element) -> Entry:
    def spellings(kind: str) -> dict[str, bool]:
        return {
            each.findtext(f"{kind}eb", ""): each.find(f"{kind}e_pri") is not None
            for each in entry.findall(f"{kind}_ele")
        }

    meanings = []
    parts_of_speech: list[str] = []
    for sense in entry.findall("sense"):
        # A sense that names no part of speech has those of the sense before it.
        parts_of_speech = [each.text or "" for each in sense.findall("pos")] or parts_of_speech
        english = (each for each in sense.findall("gloss") if each.get(_LANGUAGE, "eng") == "eng")
        remarks = [each.text or "" for each in sense.findall("misc")]
        glosses = tuple(each.text for each in english if each.text)
        meanings.append(Meaning(parts_of_speech, remarks, glosses))
    return Entry(spellings("k"), spellings("r"), meanings)


def read_jamdict(path: Path) -> Iterator[Entry]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:

        def grouped(table: str, key: str, value: str = "text") -> dict[int, list]:
            groups = defaultdict(list)
            for of, each in database.execute(f"SELECT {key}, {value} FROM {table} ORDER BY rowid"):
                groups[of].append(each)
            return groups

        def spellings(table: str, priorities: str) -> dict[int, dict[str, bool]]:
            common = grouped(priorities, "kid")
            found: dict[int, dict[str, bool]] = defaultdict(dict)
            for key, entry, word in database.execute(f"SELECT ID, idseq, text FROM {table}"):
                found[entry][word] = key in common
            return found

        kanji, kana = spellings("Kanji", "KJP"), spellings("Kana", "KNP")
        parts, remarks, glosses = (grouped(name, "sid") for name in ("pos", "misc", "SenseGloss"))
        for entry, senses in grouped("Sense", "idseq", "ID").items():
            meanings = [Meaning(parts[key], remarks[key], tuple(glosses[key])) for key in senses]
            yield Entry(kanji[entry], kana[entry], meanings)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("--output", type=Path, default=DIGEST)
    arguments = parser.parse_args()
    read = read_jamdict if arguments.source.suffix == ".db" else read_xml
    words = digest(read(arguments.source))
    if not words:
        parser.error(f"{arguments.source} holds no JMdict verb")
    with replacing(arguments.output) as scratch:
        scratch.write_bytes(packed(words))
    print(f"Wrote {len(words):,} spellings to {arguments.output}")


if __name__ == "__main__":
    main()
