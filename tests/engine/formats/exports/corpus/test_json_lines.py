import json

from tests.engine.formats.exports.sample_links import TEXT, corpus


def test_a_sentence_comes_once_with_all_its_verbs(tmp_path):
    lines = corpus(tmp_path / "a.jsonl").read_bytes().splitlines()
    plain, double = map(json.loads, lines)
    assert [(each["file"], each["line"]) for each in (plain, double)] == [
        ("b.txt", 2),
        ("b.txt", 10),
    ]
    assert (double["text"], double["licence"]) == (TEXT, "CC BY-SA 4.0")
    [unchecked], (cut, minced) = plain["verbs"], double["verbs"]
    assert (unchecked["source"], unchecked["checked"]) == ("approved", False)
    assert (cut["source"], cut["checked_by"]) == ("checked", ["annotator-b"])
    assert [TEXT[slice(*each["span"])] for each in cut["arguments"]] == ["𠮷田さんが", "😀の紙を"]
    assert (minced["unexpressed"], minced["own_frames"][-1]["parent"]) == (
        {"Cook": "DNI"},
        "Cutting",
    )
