import gzip
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.formats.corpora.alignments import read_alignments, read_parallel
from engine.formats.corpora.propbank import base_role, read_propbank
from engine.formats.corpora.propbank_predictions import write_predictions
from engine.progress import Progress

ENGLISH = """\
1 Ann Ann PROPN NNP _ 3 nsubj _ _ _ _ ARG0
2 has have AUX VBZ _ 3 aux _ _ have.01 V _
3 cut cut VERB VBN _ 0 root _ _ cut.01 _ V
3.1 cut cut VERB VBN _ _ _ _ _ ~ ~
4 bread bread NOUN NN _ 3 obj _ _ _ _ C-ARG1
5 today today NOUN NN _ 3 obl _ _ _ ARGM-TMP ARGM-TMP
"""
UP1 = """\
1-2 Ann's _ _ _ _ _ _ _ _
1 Ann Ann PROPN _ _ 3 nsubj _ _ A0
2 has have AUX _ _ 3 aux _ _ _
3 cut cut VERB _ _ 0 root Y cut.01 _
4 bread bread NOUN _ _ 3 dobj _ _ A1
5 today today NOUN _ _ 3 nmod _ _ AM-TMP
"""
PLUS = """\
# global.columns = X:ID X:FORM X:LEMMA X:UPOS X:XPOS X:FEATS X:HEAD X:DEPREL UP:PRED UP:ARGHEADS
1 Ann Ann PROPN _ _ 3 nsubj _ _
2 has have AUX _ _ 3 aux _ _
3 cut cut VERB _ _ 0 ROOT cut.01 A0:1|R-A1:4|AM-TMP:5|A2:3
4 bread bread NOUN _ _ 3 obj _ _
5 today today NOUN _ _ 3 obl _ _
"""
GOLD_2009 = """\
1 Ann Ann x NNP x _ _ 3 2 NSUBJ x _ _ A0 _
2 has have x VBZ x _ _ 3 0 AUX x _ _ _ _
3 cut cut x VBN x _ _ 0 2 ROOT x Y cut.01 _ _
4 bread bread x NN x _ _ 3 2 OBJ x Y bread.01 A1 _
5 today today x NN x _ _ 3 2 OBL x _ _ AM-TMP A1
"""
PREDICTED_2009 = """\
1 Ann _ Ann _ NNP _ _ -1 3 _ NSUBJ _ _ A0
2 has _ have _ VBZ _ _ -1 3 _ AUX _ _ _
3 cut _ cut _ VBN _ _ -1 0 _ ROOT Y cut.01 _
4 bread _ bread _ NN _ _ -1 3 _ OBJ _ _ A1
5 today _ today _ NN _ _ -1 3 _ OBL _ _ AM-TMP
"""
LAYOUTS = [ENGLISH, UP1, PLUS, GOLD_2009, PREDICTED_2009]
ARGUMENTS = ((2, 0, "A0"), (2, 3, "A1"), (2, 4, "AM-TMP"))


def saved(folder, text, name="roles.conllu"):
    """Spaces stand for tabs, and ~ for an empty cell."""
    lines = [
        line if line.startswith("#") else line.replace(" ", "\t").replace("~", "")
        for line in text.split("\n")
    ]
    path = folder / name
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def one_word_sentences(folder, name, *ids):
    text = "".join(f"# sent_id = {id_}\n1 {id_} _ X _ _ 0 root _ _\n\n" for id_ in ids)
    return saved(folder, text, name)


@pytest.mark.parametrize("text", LAYOUTS)
def test_every_layout_gives_the_same_instances(tmp_path, text):
    (tree,) = read_propbank(saved(tmp_path, text))
    assert tree.arguments == ARGUMENTS
    assert tree.lemmas == ("Ann", "have", "cut", "bread", "today")
    assert tree.heads == (2, 2, -1, 2, 2)
    assert tree.relations == ("nsubj", "aux", "root", "obj", "obl")


def test_compressed_windows_text(tmp_path):
    path = saved(tmp_path, ENGLISH)
    path.write_bytes(gzip.compress(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n")))
    assert read_propbank(path)[0].arguments == ARGUMENTS


def test_empty_cells_and_several_roots(tmp_path):
    text = "1 a a X _ _ 0 root _ _ ~ ~\n2 b b X _ _ 0 root _ _ _ ~\n"
    (tree,) = read_propbank(saved(tmp_path, text))
    assert (tree.heads, tree.arguments) == ((-1, -1), ())


@pytest.mark.parametrize(
    ("label", "role"),
    [("ARG0", "A0"), ("R-ARGM-LOC", "AM-LOC"), ("C-ARG1-DSP", "A1"), ("C-V", ""), ("ACT", "ACT")],
)
def test_role_spellings(label, role):
    assert base_role(label) == role


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ENGLISH.replace(" _ C-ARG1", " C-ARG1"), "line 5: 2 predicates"),
        (ENGLISH.replace("have.01", "_"), "line 1: 1 predicates"),
        (PLUS.replace("A0:1", "A0:9"), "line 4: 'A0:9'"),
        ("", "no sentences"),
    ],
)
def test_faults_name_their_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_propbank(saved(tmp_path, text))


@given(st.sampled_from(LAYOUTS), st.data())
def test_damage_is_read_or_refused(tmp_path_factory, text, data):
    cells = text.split(" ")
    for _ in range(data.draw(st.integers(1, 3))):
        junk = st.sampled_from(["", "Y", "_", "0", "9", "²", "\n", "\n\n", "A0:0", "a b", "#"])
        cells[data.draw(st.integers(0, len(cells) - 1))] = data.draw(junk)
    with suppress(InputError):
        for tree in read_propbank(saved(tmp_path_factory.getbasetemp(), " ".join(cells))):
            assert all(0 <= at < len(tree.forms) for it in tree.arguments for at in it[:2])


def test_predictions_read_back(tmp_path):
    trees = read_propbank(saved(tmp_path, ENGLISH))
    write_predictions(tmp_path / "out.conllup", trees, ["A1", "A0", "AM-LOC"])
    (tree,) = read_propbank(tmp_path / "out.conllup")
    assert tree.arguments == ((2, 0, "A1"), (2, 3, "A0"), (2, 4, "AM-LOC"))
    assert "\tA0:1|A1:4|AM-TMP:5\n" in (tmp_path / "out.conllup").read_text()


def test_sentences_pair_by_id_in_any_order(tmp_path):
    english = one_word_sentences(tmp_path, "en", "a", "b", "c")
    pairs = read_parallel(english, one_word_sentences(tmp_path, "xx", "c", "a"))
    assert [(a.id, b.id) for a, b in pairs] == [("a", "a"), ("c", "c")]


def test_a_skipped_sentence_does_not_shift_the_rest(tmp_path):
    english = one_word_sentences(tmp_path, "en", "a", "b", "c")
    target = one_word_sentences(tmp_path, "xx", "x", "y", "z")
    target.write_text(target.read_text().replace("1\ty", "5\ty"))
    notes = []
    pairs = read_parallel(english, target, Progress(on_note=notes.append))
    assert [(a.id, b.id) for a, b in pairs] == [("a", "x"), ("c", "z")]
    assert "line 5" in notes[0]


def test_a_skipped_last_sentence_is_no_difference_in_length(tmp_path):
    english = one_word_sentences(tmp_path, "en", "a", "b")
    target = one_word_sentences(tmp_path, "xx", "x", "y")
    target.write_text(target.read_text().replace("1\ty", "5\ty"))
    assert [(a.id, b.id) for a, b in read_parallel(english, target)] == [("a", "x")]


def test_sides_of_unequal_length_are_refused(tmp_path):
    english = one_word_sentences(tmp_path, "en", "a", "b")
    with pytest.raises(InputError, match=r"has 1 sentences and .* has 2"):
        read_parallel(english, one_word_sentences(tmp_path, "xx", "x"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1-0 0-0 2?2\r\n\r\n", [[(0, 0), (1, 0)], []]),
        ("0-0\n", "has 1 lines"),
        ("0-0\n5-5\n", "line 2: the link 5-5 does not fit"),
        ("0:0\n\n", "line 1: '0:0' is not a link"),
    ],
)
def test_word_alignments(tmp_path, text, expected):
    corpus = saved(tmp_path, f"{ENGLISH}\n{ENGLISH}")
    pairs, path = read_parallel(corpus, corpus), tmp_path / "links.txt"
    path.write_bytes(text.encode())
    if isinstance(expected, str):
        with pytest.raises(InputError, match=expected):
            read_alignments(path, pairs)
    else:
        assert read_alignments(path, pairs) == expected
