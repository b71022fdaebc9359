import json

import pytest

from engine.formats.case_frames.jsonl import from_record, to_record
from engine.formats.files.records import BadRecord
from engine.lexicon.case_frame import CaseFrame, Example

PLAIN = {"id": "切る:1", "predicate": "切る", "cases": {"wo": {"紙": 2}}}
EXAMPLE = {"text": "紙を切る", "target": [2, 4], "arguments": {"wo": [0, 1]}}


def test_every_optional_field_survives_writing_and_reading():
    example = Example(
        "手に入られた", (2, 4), {"ni": (0, 1)}, {"ni": "手"}, {"ni": (0, 1)}, "passive", "a.txt:7"
    )
    case_frame = CaseFrame(
        "入る:4",
        "手に入る",
        {"ga": {"本": 1.5}},
        3,
        (example,),
        {"ni": "手"},
        "入る",
        frozenset({"ga"}),
    )
    assert from_record(json.loads(json.dumps(to_record(case_frame)))) == case_frame


def test_defaults_are_not_written():
    record = PLAIN | {"examples": [EXAMPLE]}
    assert to_record(from_record(record)) == record


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"fixed": ["手"]}, '"fixed" must be an object'),
        ({"estimated": "ga"}, '"estimated" must be a list'),
        ({"estimated": [["ga"]]}, "must be text"),
        ({"examples": [EXAMPLE | {"heads": {"wo": [0, 9]}}]}, "within its text"),
        ({"examples": [EXAMPLE | {"fillers": {"wo": None}}]}, "is missing"),
    ],
)
def test_a_malformed_optional_field_is_named(extra, cause):
    with pytest.raises(BadRecord, match=cause):
        from_record(PLAIN | extra)
