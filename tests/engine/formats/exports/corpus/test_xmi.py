import json

import cassis
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.formats.exports.corpus.uima_types import type_system_path
from tests.engine.formats.exports.readers import DKPRO, cas_labels, loaded_cas
from tests.engine.formats.exports.sample_links import LINKS, TEXT, corpus, use


def test_cassis_finds_every_span(tmp_path):
    cas = loaded_cas(corpus(tmp_path / "a.xmi"))
    assert cas_labels(cas) == [
        ("切る", "Cutting", {"Item": "紙を"}),
        ("切って", "Cutting", {"Agent": "𠮷田さんが", "Item": "😀の紙を"}),
        ("刻んだ", "Mincing", {"Food": "葱を"}),
    ]
    sentences = cas.select(f"{DKPRO}.segmentation.type.Sentence")
    assert [each.get_covered_text() for each in sentences] == ["紙を 切る", TEXT]
    assert [(p.checked, p.checkedBy, p.unexpressed) for p in cas.select("FrameLink")] == [
        (False, "", ""),
        (True, "annotator-b", ""),
        (True, "annotator-b", "Cook=DNI"),
    ]
    metadata = {each.key: each.value for each in cas.select("MetaDataStringField")}
    assert (metadata["title"], cas.document_language) == ("動詞の辞書", "ja")
    assert json.loads(metadata["own_frames"])[-1]["frame"] == "Mincing"


def test_the_types_are_dkpro_cores(tmp_path):
    ours = cassis.load_typesystem(type_system_path(corpus(tmp_path / "a.xmi")))
    theirs = cassis.load_dkpro_core_typesystem()
    shared = [each for each in ours.get_types() if each.name.startswith(DKPRO)]
    assert len(shared) == 6
    for each in shared:
        original = theirs.get_type(each.name)
        assert each.supertype.name == original.supertype.name
        for feature in each.features:
            assert feature.rangeType.name == original.get_feature(feature.name).rangeType.name


words = st.text("aé\u0301𠮷😀切ーは ,<&\r\n\t", max_size=6)


@settings(max_examples=25)
@given(words, words, words)
def test_every_span_lies_on_tokens(tmp_path_factory, before, inside, after):
    text = f"{before}X{inside}Y{after}V{before}"
    uses = {"1": [use(LINKS[0], text, "V", wo=f"X{inside}Y")]}
    cas = loaded_cas(corpus(tmp_path_factory.getbasetemp() / "any.xmi", uses))
    assert cas_labels(cas) == [("V", "Cutting", {"Item": f"X{inside}Y"})]
    tokens = cas.select("Token")
    assert "".join(token.get_covered_text() for token in tokens) == "".join(text.split())
    for each in (*cas.select("SemArg"), *cas.select("SemPred"), *cas.select("Sentence")):
        assert each.begin in {token.begin for token in tokens}
        assert each.end in {token.end for token in tokens}
