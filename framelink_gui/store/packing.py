"""How senses, arrivals and rankings are stored: compressed JSON."""

import json
import zlib
from typing import Any, NamedTuple

from engine.lexicon.case_frame import CaseFrame, Example, Span
from engine.lexicon.uses import Voice
from engine.linking.results import Candidate, Ranking
from engine.senses.arrivals import Arrival, Member
from engine.senses.counts import Cases
from engine.senses.sense import Sense
from framelink_gui.store.checksums import UnsoundRow

EXAMPLES_IN_BODY = 5

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=dict).encode


def _pack(value: Any) -> bytes:
    return zlib.compress(_encode(value).encode())


def _unpack(body: bytes) -> Any:
    return json.loads(inflated(body))


def inflated(body: bytes) -> bytes:
    """The compressed form has a checksum of its own."""
    try:
        return zlib.decompress(body)
    except zlib.error as error:
        raise UnsoundRow from error


class Body(NamedTuple):
    """A sense without its keys, and without the sentences that lie in its sample."""

    case_frame: CaseFrame
    sentences: int
    dropped: Cases
    forms: tuple[CaseFrame, ...]


def pack_sense(sense: Sense) -> tuple[bytes, bytes | None]:
    """Its body, and its sample if it needs one."""
    examples, sample = sense.case_frame.examples, None
    more: dict[str, Any] = {"dropped": sense.dropped, "forms": list(map(_listed, sense.forms))}
    if len(examples) > EXAMPLES_IN_BODY or sense.misparsed:
        sample = _pack([list(map(_example_row, some)) for some in (examples, sense.misparsed)])
        # With this, equal bodies mean equal samples.
        more |= {"sentences": len(examples), "sample": zlib.crc32(sample)}
    return _pack(_listed(sense.case_frame, EXAMPLES_IN_BODY, more)), sample


def unpack_body(body: bytes) -> Body:
    values = _unpack(body)
    more = values[5] if len(values) > 5 else {}
    return Body(
        _case_frame(values, EXAMPLES_IN_BODY),
        more.get("sentences", len(values[4])),
        more.get("dropped", {}),
        tuple(map(_case_frame, more.get("forms", ()))),
    )


def unpack_sentences(body: bytes, sample: bytes | None) -> list[tuple[Example, ...]]:
    """A sense's uses, and those marked as misparsed."""
    groups = _unpack(sample) if sample else (_unpack(body)[4], ())
    return [tuple(map(_example, rows)) for rows in groups]


def pack_case_frame(case_frame: CaseFrame) -> bytes:
    return _pack(_listed(case_frame))


def unpack_case_frame(body: bytes, sample: bytes | None = None) -> CaseFrame:
    values = _unpack(body)
    if sample:
        values[4] = _unpack(sample)[0]
    return _case_frame(values)


def pack_arrival(arrival: Arrival) -> bytes:
    members = [
        [_listed(m.case_frame), m.key, m.continues, m.vouched, m.absorbs] for m in arrival.members
    ]
    rest = arrival.depth, arrival.is_attachment, arrival.knew, arrival.replaces, arrival.kin
    return _pack([members, *rest])


def unpack_arrival(verb: str, body: bytes, is_home: bool) -> Arrival:
    rows, depth, is_attachment, knew, replaces, kin = _unpack(body)
    members = tuple(Member(_case_frame(values), *rest) for values, *rest in rows)
    return Arrival(
        verb, members, depth, is_attachment, tuple(knew), tuple(replaces), tuple(kin), is_home
    )


def _listed(
    case_frame: CaseFrame, examples: int | None = None, more: dict[str, Any] | None = None
) -> list[Any]:
    rows = list(map(_example_row, case_frame.examples[:examples]))
    values = [case_frame.id, case_frame.predicate, case_frame.cases, case_frame.frequency, rows]
    optional = {
        "fixed": case_frame.fixed,
        "base": case_frame.base,
        "estimated": sorted(case_frame.estimated),
        **(more or {}),
    }
    stated = {name: value for name, value in optional.items() if value}
    return [*values, stated] if stated else values


def _case_frame(values: list[Any], examples: int | None = None) -> CaseFrame:
    id, predicate, cases, frequency, rows, *optional = values
    more = optional[0] if optional else {}
    return CaseFrame(
        id,
        predicate,
        cases,
        frequency,
        tuple(map(_example, rows[:examples])),
        more.get("fixed", {}),
        more.get("base", ""),
        frozenset(more.get("estimated", ())),
    )


def _example_row(e: Example) -> list[Any]:
    if e.fillers or e.heads or e.source or e.voice != Voice.ACTIVE:
        return [e.text, e.target, e.arguments, e.fillers, e.heads, e.voice, e.source]
    return [e.text, e.target, e.arguments]


def _example(row: list[Any]) -> Example:
    text, (start, end), arguments, *rest = row
    if not rest:
        return Example(text, (start, end), _spans(arguments))
    return Example(text, (start, end), _spans(arguments), rest[0], _spans(rest[1]), *rest[2:])


def _spans(listed: dict[str, list[int]]) -> dict[str, Span]:
    return {case: (start, end) for case, (start, end) in listed.items()}


def pack_ranking(ranking: Ranking) -> bytes:
    cases = list(ranking.candidates[0].roles) if ranking.candidates else []
    candidates = [
        [c.frame, _short(c.score), _short(c.probability), [c.roles[case] for case in cases]]
        for c in ranking.candidates
    ]
    summary = map(_short, (ranking.confidence, ranking.lambda_margin, ranking.none_fits))
    # A ranking is short, and clearing the usual tables takes longer than compressing it.
    packer = zlib.compressobj(wbits=10, memLevel=3)
    return packer.compress(_encode([cases, candidates, *summary]).encode()) + packer.flush()


def unpack_ranking(case_frame: str, body: bytes) -> Ranking:
    cases, rows, *summary = _unpack(body)
    candidates = tuple(
        Candidate(frame, score, dict(zip(cases, elements, strict=True)), probability)
        for frame, score, probability, elements in rows
    )
    return Ranking(case_frame, candidates, *summary)


def _short(number: float | None) -> float | None:
    return None if number is None else round(float(number), 4)
