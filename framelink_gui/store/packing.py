"""How case frames and rankings are stored: compressed JSON."""

import json
import zlib
from typing import Any

from engine.errors import FrameLinkError
from engine.lexicon.case_frame import CaseFrame, Example
from engine.linking.results import Candidate, Ranking

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _pack(value: Any) -> bytes:
    return zlib.compress(_encode(value).encode())


def _unpack(body: bytes) -> Any:
    try:
        return json.loads(zlib.decompress(body))
    except zlib.error as error:
        raise FrameLinkError("the project file is damaged. Restore it from a backup") from error


def pack_case_frame(case_frame: CaseFrame) -> bytes:
    cases = {case: dict(fillers) for case, fillers in case_frame.cases.items()}
    examples = [[e.text, e.target, dict(e.arguments)] for e in case_frame.examples]
    return _pack([case_frame.id, case_frame.predicate, cases, case_frame.frequency, examples])


def unpack_case_frame(body: bytes) -> CaseFrame:
    id, predicate, cases, frequency, rows = _unpack(body)
    examples = tuple(
        Example(text, (start, end), {case: (span[0], span[1]) for case, span in arguments.items()})
        for text, (start, end), arguments in rows
    )
    return CaseFrame(id, predicate, cases, frequency, examples)


def pack_ranking(ranking: Ranking) -> bytes:
    cases = list(ranking.candidates[0].roles) if ranking.candidates else []
    candidates = [
        [c.frame, _short(c.score), _short(c.probability), [c.roles[case] for case in cases]]
        for c in ranking.candidates
    ]
    summary = map(_short, (ranking.confidence, ranking.lambda_margin, ranking.none_fits))
    return _pack([cases, candidates, *summary])


def unpack_ranking(case_frame: str, body: bytes) -> Ranking:
    cases, rows, *summary = _unpack(body)
    candidates = tuple(
        Candidate(frame, score, dict(zip(cases, elements, strict=True)), probability)
        for frame, score, probability, elements in rows
    )
    return Ranking(case_frame, candidates, *summary)


def _short(number: float | None) -> float | None:
    return None if number is None else round(float(number), 4)
