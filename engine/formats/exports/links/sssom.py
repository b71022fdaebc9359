"""Links as SSSOM TSV: a row for each link, each of its roles, and each own frame and FE."""

import csv
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from urllib.parse import quote

from engine.formats.exports.definitions import inheritance_of, own_work
from engine.formats.exports.licences import licence_address
from engine.formats.exports.publication import ExportInfo, Publication
from engine.formats.files.spreadsheet_cells import guarded
from engine.lexicon.framenet import Frame, FrameNet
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
_CLOSE, _MANUAL = "skos:closeMatch", "semapv:ManualMappingCuration"
_NO_TERM = {"object_id": "sssom:NoTermFound", "object_source": "framelink:framenet"}
_PREMON_RELEASES = ("1.5", "1.6", "1.7")


def write_sssom(path: Path, publication: Publication) -> None:
    framenet = publication.framenet
    rows = chain(
        *(_link_rows(link, framenet) for link in publication.links),
        *(_definition_rows(frame, framenet) for frame in own_work(framenet)),
    )
    with path.open("w", encoding="utf-8", newline="") as output:
        output.writelines(f"#{line}\n" for line in _header(publication.info))
        writer = csv.DictWriter(output, _COLUMNS, delimiter="\t", lineterminator="\n")
        writer.writeheader()
        for row in rows:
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
        "own": f"{project}:frame:",
        "semapv": "https://w3id.org/semapv/vocab/",
        "skos": "http://www.w3.org/2004/02/skos/core#",
        "sssom": "https://w3id.org/sssom/",
    }
    settings = ", ".join(
        f"{key.rstrip('_')} {value}" for key, value in asdict(info.settings).items()
    )
    metadata: dict[str, object] = {
        "mapping_set_id": f"{project}:links",
        "mapping_set_version": info.time,
        "mapping_set_description": (
            f"Case frames ({info.language}) of {info.project} linked to FrameNet {release}. "
            f"Vectors: {info.vector_space}. Settings: {settings}. "
            f"{info.left_out}"
        ),
        "license": _licence(info.licence),
        "mapping_tool": "FrameLink",
        "mapping_tool_version": info.framelink_version,
    }
    stated = {
        "mapping_set_title": info.title,
        "creator_label": info.authors,
        "comment": info.licence and f"Licence: {info.licence}",
    }
    metadata |= {key: value for key, value in stated.items() if value}
    yield "curie_map:"
    yield from (f"  {name}: {json.dumps(iri)}" for name, iri in prefixes.items())
    # A JSON string is a YAML string too.
    yield from (f"{key}: {json.dumps(text, ensure_ascii=False)}" for key, text in metadata.items())


def _licence(licence: str) -> str:
    """SSSOM wants an address."""
    if not licence:
        return "https://w3id.org/sssom/license/unspecified"
    return licence_address(licence) or f"urn:framelink:licence:{_encoded(licence)}"


def _term(side: str, frame: Frame, element: str = "") -> dict[str, str]:
    """The id and the label of a frame or an FE, as a row's subject or object."""
    is_own = frame.own or any(each.own for each in frame.elements if each.name == element)
    names = [frame.name, element] if element else [frame.name]
    local = "@".join(_encoded(name.lower()) for name in names)
    return {f"{side}_id": f"{'own' if is_own else 'fn'}:{local}", f"{side}_label": ".".join(names)}


def _definition_rows(frame: Frame, framenet: FrameNet) -> Iterator[dict[str, str]]:
    """An own frame or FE is narrower than what it inherits from, or else has no match."""
    relation = inheritance_of(frame, framenet)
    inherited = (
        {"": ""} | {child: parent for parent, child in relation.elements} if relation else {}
    )
    defined = {"": frame.definition} if frame.own else {}
    defined |= {each.name: each.definition for each in frame.elements if each.own}
    for name, definition in defined.items():
        row = _term("subject", frame, name)
        row |= {"mapping_justification": _MANUAL, "comment": definition}
        if relation and name in inherited:
            parent = _term("object", framenet[relation.parent], inherited[name])
            yield row | parent | {"predicate_id": "skos:broadMatch"}
        else:
            yield row | _NO_TERM | {"predicate_id": _CLOSE}


def _link_rows(link: Link, framenet: FrameNet) -> Iterator[dict[str, str]]:
    decisions = link.decisions
    is_bulk = all(decision.origin is Origin.BULK for decision in decisions)
    subject = f"caseframe:{_encoded(link.case_frame.id)}"
    row = {
        "subject_id": subject,
        "subject_label": link.case_frame.predicate,
        "predicate_id": _CLOSE,
        "mapping_justification": "semapv:MappingReview" if is_bulk else _MANUAL,
        "author_label": _listed("|", (each.annotator.replace("|", "/") for each in decisions)),
        "mapping_date": max((decision.time[:10] for decision in decisions), default=""),
    }
    comment = {"comment": _listed(" / ", (decision.note for decision in decisions))}
    if link.frame is None:
        yield row | comment | _NO_TERM
        return
    frame = framenet[link.frame]
    row |= _term("object", frame)
    if link.verdict is Verdict.REJECTED:
        yield row | comment | {"predicate_modifier": "Not"}
        return
    yield row | comment | {"predicate_id": f"skos:{link.match}Match"}
    for case, element in aligned(link.roles).items():
        yield row | {
            "subject_id": f"{subject}@{_encoded(case)}",
            "subject_label": f"{link.case_frame.predicate} {case}",
            **_term("object", frame, element),
        }


def _listed(separator: str, texts: Iterable[str]) -> str:
    return separator.join(dict.fromkeys(filter(None, texts)))
