"""Other people's readers, opened on an export."""

import zipfile
from contextlib import contextmanager
from unittest.mock import patch

import cassis
import nltk
from nltk.corpus.reader.framenet import FramenetCorpusReader

from engine.formats.exports.corpus.uima_types import type_system_path

DKPRO = "de.tudarmstadt.ukp.dkpro.core.api"


@contextmanager
def nltk_reader(path):
    folder = path.with_suffix("")
    with zipfile.ZipFile(path) as archive:
        archive.extractall(folder)
    with patch.object(nltk.data, "path", [str(folder)]):
        yield FramenetCorpusReader(str(folder / "lexicon"), ["luIndex.xml"])


def nltk_labels(annotation):
    """The target's words, the frame, and each FE's words."""
    text = annotation.text
    target = "".join(text[start:end] for start, end in annotation.Target)
    return target, annotation.frame.name, {name: text[a:b] for a, b, name in annotation.FE[0]}


def loaded_cas(path):
    return cassis.load_cas_from_xmi(path, cassis.load_typesystem(type_system_path(path)))


def cas_labels(cas):
    return [
        (
            predicate.get_covered_text(),
            predicate.category,
            {each.role: each.target.get_covered_text() for each in predicate.arguments.elements},
        )
        for predicate in cas.select(f"{DKPRO}.semantics.type.SemPred")
    ]
