"""A generated English and a verb-final language that shares no word or relation name with it."""

import codecs
import random

from framelink_gui.curation.evaluation.transfer import TransferFiles

NOUNS = [f"n{letter}{other}n" for letter in "abcd" for other in "aeiou"]
VERBS = [f"v{letter}v" for letter in "abcdefgh"]
PREPOSITIONS = {"AM-LOC": "in", "AM-TMP": "during"}
CASES = {"A0": "erg", "A1": "abs", "AM-LOC": "ine", "AM-TMP": "tem"}


def translated(word):
    return codecs.encode(word, "rot13")


def events(count, seed):
    """Each a verb and its roles' fillers."""
    draw = random.Random(seed)
    for _ in range(count):
        roles = ["A0", "A1", *draw.sample(sorted(PREPOSITIONS), draw.randint(1, 2))]
        yield draw.choice(VERBS), dict(zip(roles, draw.sample(NOUNS, len(roles)), strict=True))


def english(verb, fillers):
    """Rows of form, tag, head, relation and role."""
    rows = [
        (fillers["A0"], "NOUN", 2, "nsubj", "A0"),
        (verb, "VERB", 0, "root", "V"),
        (fillers["A1"], "NOUN", 2, "obj", "A1"),
    ]
    for role in list(fillers)[2:]:
        rows.append((PREPOSITIONS[role], "ADP", len(rows) + 2, "case", "_"))
        rows.append((fillers[role], "NOUN", 2, "obl", role))
    return rows


def target(verb, fillers):
    last = len(fillers) + 1
    rows = [(translated(noun), "NOUN", last, CASES[role], role) for role, noun in fillers.items()]
    return [*reversed(rows), (translated(verb), "VERB", 0, "root", "V")]


def write(path, sentences, *, roles):
    lines = []
    for rows in sentences:
        for number, (form, tag, head, relation, role) in enumerate(rows, 1):
            cells = [number, form, form, tag, "_", "_", head, relation, "_", "_"]
            cells += [f"{form}.01" if role == "V" else "_", role] if roles else []
            lines.append("\t".join(map(str, cells)))
        lines.append("")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def toy_files(folder, sentences=200):
    def corpus(name, language, count, seed, roles):
        rows = [language(*event) for event in events(count, seed)]
        return write(folder / f"{name}.conllu", rows, roles=roles)

    return TransferFiles(
        corpus("train", english, 150, 1, True),
        corpus("english", english, sentences, 2, False),
        corpus("target", target, sentences, 2, False),
        (corpus("dev", target, 30, 3, True), corpus("test", target, 20, 4, True)),
    )
