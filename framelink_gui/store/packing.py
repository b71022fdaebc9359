"""How case frames and rankings are stored: compressed JSON."""

import json
import zlib
from typing import Any

from engine.formats.case_frames_jsonl import from_record, to_record
from engine.lexicon.case_frame import CaseFrame
from engine.linking.results import Candidate, Ranking

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _pack(value: Any) -> bytes:
    return zlib.compress(_encode(value).encode())


def pack_case_frame(case_frame: CaseFrame) -> bytes:
    return _pack(to_record(case_frame))


def unpack_case_frame(body: bytes) -> CaseFrame:
    return from_record(json.loads(zlib.decompress(body)))


def pack_ranking(ranking: Ranking) -> bytes:
    cases = list(ranking.candidates[0].roles) if ranking.candidates else []
    candidates = [
        [c.frame, _short(c.score), _short(c.probability), [c.roles[case] for case in cases]]
        for c in ranking.candidates
    ]
    summary = map(_short, (ranking.confidence, ranking.lambda_margin, ranking.none_fits))
    return _pack([cases, candidates, *summary])


def unpack_ranking(case_frame: str, body: bytes) -> Ranking:
    cases, rows, *summary = json.loads(zlib.decompress(body))
    candidates = tuple(
        Candidate(frame, score, dict(zip(cases, elements, strict=True)), probability)
        for frame, score, probability, elements in rows
    )
    return Ranking(case_frame, candidates, *summary)


def _short(number: float | None) -> float | None:
    return None if number is None else round(float(number), 4)
