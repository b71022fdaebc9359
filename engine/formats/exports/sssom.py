"""Links as SSSOM TSV: a row for each link, and one for each of an approved link's roles."""

import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from urllib.parse import quote

from engine.formats.exports.info import ExportInfo
from engine.formats.files.spreadsheet_cells import guarded
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Link, Origin, Verdict, aligned

_COLUMNS = (
    "subject_id",
    "subject_label",
    "predicate_id",
    "predicate_modifier",
    "object_id",
    "object_label",
    "object_source",
    "mapping_justification",
    "author_label",
    "mapping_date",
    "comment",
)
_PREMON_RELEASES = ("1.5", "1.6", "1.7")


def write_sssom(path: Path, links: Sequence[Link], info: ExportInfo, _framenet: FrameNet) -> None:
    with path.open("w", encoding="utf-8", newline="") as output:
        output.writelines(f"#{line}\n" for line in _header(info))
        writer = csv.DictWriter(output, _COLUMNS, delimiter="\t", lineterminator="\n")
        writer.writeheader()
        for link in links:
            for row in _rows(link):
                writer.writerow({name: guarded(" ".join(row[name].split())) for name in row})


def _encoded(text: str) -> str:
    """SSSOM's readers drop a row whose id has any other character than these."""
    return quote(text, safe="").replace("~", "%7E")


def _header(info: ExportInfo) -> Iterator[str]:
    project, release = f"urn:framelink:{_encoded(info.project)}", info.framenet_release
    if release in _PREMON_RELEASES:
        frames = f"http://premon.fbk.eu/resource/fn{release.replace('.', '')}-"
    else:
        frames = f"urn:framelink:framenet:{_encoded(release)}:"
    prefixes = {
        "caseframe": f"{project}:case-frame:",
        "fn": frames,
        "framelink": "urn:framelink:",
        "semapv": "https://w3id.org/semapv/vocab/",
        "skos": "http://www.w3.org/2004/02/skos/core#",
        "sssom": "https://w3id.org/sssom/",
    }
    settings = ", ".join(
        f"{key.rstrip('_')} {value}" for key, value in asdict(info.settings).items()
    )
    metadata = {
        "mapping_set_id": f"{project}:links",
        "mapping_set_version": info.time,
        "mapping_set_description": (
            f"Case frames ({info.language}) of {info.project} linked to FrameNet {release}. "
            f"Vectors: {info.vector_space}. Settings: {settings}. "
            f"Left out because annotators disagree: {info.conflicts_left_out}."
        ),
        "license": "https://w3id.org/sssom/license/unspecified",
        "mapping_tool": "FrameLink",
        "mapping_tool_version": info.framelink_version,
    }
    yield "curie_map:"
    yield from (f"  {name}: {json.dumps(iri)}" for name, iri in prefixes.items())
    # A JSON string is a YAML string too.
    yield from (f"{key}: {json.dumps(text, ensure_ascii=False)}" for key, text in metadata.items())


def _rows(link: Link) -> Iterator[dict[str, str]]:
    decisions = link.decisions
    is_bulk = all(decision.origin is Origin.BULK for decision in decisions)
    subject = f"caseframe:{_encoded(link.case_frame.id)}"
    row = {
        "subject_id": subject,
        "subject_label": link.case_frame.predicate,
        "predicate_id": "skos:closeMatch",
        "mapping_justification": "semapv:MappingReview"
        if is_bulk
        else "semapv:ManualMappingCuration",
        "author_label": _listed("|", (each.annotator.replace("|", "/") for each in decisions)),
        "mapping_date": max((decision.time[:10] for decision in decisions), default=""),
    }
    comment = {"comment": _listed(" / ", (decision.note for decision in decisions))}
    if link.frame is None:
        yield (
            row
            | comment
            | {"object_id": "sssom:NoTermFound", "object_source": "framelink:framenet"}
        )
        return
    frame = f"fn:{_encoded(link.frame.lower())}"
    row |= {"object_id": frame, "object_label": link.frame}
    if link.verdict is Verdict.REJECTED:
        yield row | comment | {"predicate_modifier": "Not"}
        return
    yield row | comment
    for case, element in aligned(link.roles).items():
        yield row | {
            "subject_id": f"{subject}@{_encoded(case)}",
            "subject_label": f"{link.case_frame.predicate} {case}",
            "object_id": f"{frame}@{_encoded(element.lower())}",
            "object_label": f"{link.frame}.{element}",
        }


def _listed(separator: str, texts: Iterable[str]) -> str:
    return separator.join(dict.fromkeys(filter(None, texts)))
