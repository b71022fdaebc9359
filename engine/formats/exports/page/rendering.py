"""The lexicon as one HTML file. The entries are data, which its script draws on demand."""

import base64
import hashlib
import json
import zlib
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from typing import Any

import jinja2

from engine.formats.exports.definitions import inheritance_of, own_work
from engine.formats.exports.licences import licence_address
from engine.formats.exports.publication import WRITING, Publication
from engine.languages.profile import Profile
from engine.languages.registry import profile_for
from engine.lexicon.framenet import Frame
from engine.lexicon.labels import LabelledUse
from engine.lexicon.link import Link, Verdict, aligned
from engine.lexicon.valence import valence_patterns

FILLERS, EXAMPLES, PATTERNS = 6, 5, 8
"""How many are shown for a case, and for a sense."""

_FOLDER = Path(__file__).parent
_LONGEST_PLAIN_EXAMPLE = 120
_SENSES_A_PACK = 100


def write_page(path: Path, publication: Publication) -> None:
    info, framenet, links = publication.info, publication.framenet, publication.links
    profile = profile_for(info.language)
    verbs: dict[str, list[dict[str, Any]]] = defaultdict(list)
    readings: dict[str, set[str]] = defaultdict(set)
    sentences: list[dict[str, Any]] = []
    for done, link in enumerate(links):
        publication.progress.update(WRITING, done, len(links))
        sense = _sense(link, profile)
        if uses := publication.examples_of(link):
            sense["sentences"] = divmod(len(sentences), _SENSES_A_PACK)
            sentences.append(_sentences(uses, framenet[link.frame or ""]))
        verbs[link.case_frame.predicate].append(sense)
        readings[link.case_frame.predicate].update(profile.readings(link.case_frame))
    names = {link.frame for link in links if link.frame} | {f.name for f in own_work(framenet)}
    lexicon = {
        "language": info.language,
        "verbs": [
            {"name": name, "readings": sorted(readings[name]), "senses": senses}
            for name, senses in verbs.items()
        ],
        "frames": [_frame(framenet[name], publication) for name in sorted(names)],
    }
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    script, style = ((_FOLDER / f"lexicon.{kind}").read_text("utf-8") for kind in ("js", "css"))
    page = environment.get_template("lexicon.html").render(
        info=info,
        licence_address=licence_address(info.licence),
        lexicon=lexicon,
        packs=[
            _packed(sentences[start : start + _SENSES_A_PACK])
            for start in range(0, len(sentences), _SENSES_A_PACK)
        ],
        approved=sum(link.verdict is Verdict.APPROVED for link in links),
        annotators=Counter(d.annotator for link in links for d in link.decisions).most_common(),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        style=style,
    )
    path.write_text(page, encoding="utf-8", newline="\n")


def _packed(sentences: list[dict[str, Any]]) -> str:
    """Sentences are most of a lexicon, so the browser unpacks only those that it shows."""
    text = json.dumps(sentences, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode())).decode()


def _frame(frame: Frame, publication: Publication) -> dict[str, Any]:
    relation = inheritance_of(frame, publication.framenet)
    inherited = {child: parent for parent, child in relation.elements} if relation else {}
    return {
        "name": frame.name,
        "own": frame.own,
        "parent": relation and relation.parent,
        "definition": frame.definition if frame.own else publication.definition_of(frame.name),
        "elements": [
            [each.name, each.core_type, each.own, inherited.get(each.name), each.definition]
            for each in frame.elements
        ],
    }


def _sense(link: Link, profile: Profile) -> dict[str, Any]:
    sense, roles = link.case_frame, aligned(link.roles)
    cases = sorted({*profile.aligned_cases(sense), *roles}, key=profile.display_order)
    return {
        "id": sense.id,
        "frame": link.frame,
        "match": link.match,
        "uses": round(sense.uses),
        "roles": [
            [case, roles.get(case), [word for word, _ in _commonest(link, case)]] for case in cases
        ],
        "by": [[each.annotator, each.time[:10], each.note] for each in link.decisions],
    }


def _sentences(uses: list[LabelledUse], frame: Frame) -> dict[str, Any]:
    return {
        "patterns": [
            {
                "units": [[unit.element, unit.realisation] for unit in pattern.units],
                "voice": pattern.voice,
                "count": pattern.count,
                "example": _example(min(pattern.uses, key=_awkwardness)),
            }
            for pattern in valence_patterns(uses, frame)[:PATTERNS]
        ],
        "examples": [_example(use) for use in sorted(uses, key=_awkwardness)[:EXAMPLES]],
    }


def _commonest(link: Link, case: str) -> list[tuple[str, float]]:
    fillers = link.case_frame.cases.get(case, {})
    return sorted(fillers.items(), key=lambda filler: -filler[1])[:FILLERS]


def _awkwardness(use: LabelledUse) -> tuple[bool, bool, bool, int, int]:
    """What people chose comes first, then short sentences that show several FEs."""
    length, shown = len(use.example.text), len(use.labels.spans)
    return not use.starred, not use.checked, length > _LONGEST_PLAIN_EXAMPLE, -shown, length


def _example(use: LabelledUse) -> dict[str, Any]:
    """Cut into pieces here, since a browser counts characters otherwise. A target's label is 1."""
    text = use.example.text
    labelled: list[tuple[int | str, tuple[int, int]]] = [(1, span) for span in use.targets]
    labelled += sorted(use.labels.spans, key=lambda each: each[1][1] - each[1][0])
    edges = sorted({0, len(text), *(edge for _, span in labelled for edge in span)})
    pieces = [
        [text[start:end], next((name for name, (a, b) in labelled if a <= start < b), 0)]
        for start, end in pairwise(edges)
    ]
    return {
        "pieces": pieces,
        "absent": dict(use.labels.absent),
        "by": use.checked_by,
        "starred": use.starred,
        "source": use.example.source,
    }
