"""Labelled sentences as JSON Lines, in the form that ``annotate`` writes."""

import json
from pathlib import Path
from typing import Any

from engine.formats.corpora.annotations import verb_record
from engine.formats.exports.corpus.sentences import sentences_of
from engine.formats.exports.definitions import definition_records, own_work
from engine.formats.exports.publication import WRITING, Publication
from engine.lexicon.labels import LabelledUse


def write_sentence_lines(path: Path, publication: Publication) -> None:
    framenet, info = publication.framenet, publication.info
    definitions = {each.name: definition_records([each], framenet) for each in own_work(framenet)}
    stated = {"title": info.title, "authors": info.authors, "licence": info.licence}
    credits = {name: value for name, value in stated.items() if value}

    def verb(use: LabelledUse) -> dict[str, Any]:
        record = verb_record(use, publication.statuses.get(use.case_frame))
        own = definitions.get(use.frame or "")
        return record | {"checked": use.checked} | ({"own_frames": own} if own else {})

    sentences = sentences_of(publication)
    with path.open("w", encoding="utf-8", newline="\n") as output:
        for done, sentence in enumerate(sentences):
            publication.progress.update(WRITING, done, len(sentences))
            record = {
                "file": sentence.file,
                "line": sentence.line,
                "text": sentence.text,
                "verbs": [verb(use) for use in sentence.uses],
                "source": sentence.source,
            }
            output.write(json.dumps(record | credits, ensure_ascii=False) + "\n")
