"""Links as one JSON object; ``resources/export.schema.json`` describes it."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from engine.formats.decisions.records import provenance_of
from engine.formats.exports.definitions import definition_records, own_work
from engine.formats.exports.links.judged import content_of
from engine.formats.exports.publication import Publication
from engine.lexicon.link import Decision, Link, Verdict

FORMAT_VERSION = 1


def write_json(path: Path, publication: Publication) -> None:
    framenet, provenance = publication.framenet, asdict(publication.info)
    provenance["settings"] = {
        name.removesuffix("_"): value for name, value in provenance["settings"].items()
    }
    document = {
        "format_version": FORMAT_VERSION,
        "provenance": provenance,
        "own_frames": definition_records(own_work(framenet), framenet),
        "links": [_link_record(link) for link in publication.links],
    }
    with path.open("w", encoding="utf-8", newline="\n") as output:
        json.dump(document, output, ensure_ascii=False, indent=2)
        output.write("\n")


def _link_record(link: Link) -> dict[str, Any]:
    return {
        "case_frame": link.case_frame.id,
        "predicate": link.case_frame.predicate,
        "frame": link.frame,
        "roles": dict(link.roles),
        "verdict": link.verdict,
        "provenance": [_decision_record(decision, link) for decision in link.decisions],
        "match": link.match if link.verdict is Verdict.APPROVED else None,
        "sense": link.sense,
        "content": content_of(link.case_frame),
    }


def _decision_record(decision: Decision, link: Link) -> dict[str, Any]:
    record = provenance_of(decision)
    if decision.roles != link.roles:
        record["roles"] = dict(decision.roles)
    if decision.match != link.match:
        record["match"] = decision.match
    return record
