import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.formats.corpora.conllu import read_conllu
from engine.progress import Progress
from tests.engine.induction.samples import conllu, cutting


def read(folder, text, notes=None):
    path = folder / "corpus.conllu"
    path.write_bytes(text.encode())
    return list(read_conllu(path, Progress(on_note=None if notes is None else notes.append)))


def test_ranges_and_empty_nodes_are_no_part_of_the_tree(tmp_path):
    rows = conllu("va aller VERB 0 root", "à à ADP 4 case", "le le DET 4 det", "lit lit NOUN 1 obl")
    rows = rows.replace("2\tà", "1.1\tx" + "\t_" * 8 + "\n2-3\tau" + "\t_" * 8 + "\n2\tà")
    [sentence] = read(tmp_path, rows)
    assert [token.form for token in sentence.tokens] == ["va", "à", "le", "lit"]
    assert sentence.located() == ("va au lit", [(0, 2), (3, 5), (3, 5), (6, 9)])


def test_a_text_comment_that_lacks_the_words_is_not_trusted(tmp_path):
    [sentence] = read(tmp_path, conllu("il il PRON 2 nsubj", "dort dormir VERB 0 root", text="?"))
    assert sentence.located()[0] == "il dort"


def test_conllu_plus_names_its_columns(tmp_path):
    text = "# global.columns = X:ID X:FORM X:HEAD X:DEPREL X:ROLE\n1\tgo\t0\troot\tV\n"
    [sentence] = read(tmp_path, text)
    [token] = sentence.tokens
    assert (token.form, token.lemma, token.deprel, token.columns[4]) == ("go", "", "root", "V")


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (conllu("a a X 9 dep"), "beyond"),
        (conllu("a a X 2 dep", "b b X 1 dep"), "circle"),
        (conllu("a a X _ _"), "must be parsed"),
        ("1 a a X _ _ 0 root _ _\n\n", "tab-separated"),
    ],
)
def test_a_malformed_sentence_is_reported_with_its_line_and_skipped(tmp_path, broken, cause):
    notes = []
    assert len(read(tmp_path, cutting() + broken + cutting(), notes)) == 2
    assert "line 8" in notes[0] and cause in notes[0]
    assert "1 of 3" in notes[1]
    with pytest.raises(InputError, match=cause):
        read(tmp_path, broken)


def test_windows_line_ends_a_mark_and_extra_empty_lines_change_nothing(tmp_path):
    messy = "\ufeff" + (cutting() + " \n\n" + cutting().rstrip()).replace("\n", "\r\n")
    assert [s.located() for s in read(tmp_path, messy)] == [
        s.located() for s in read(tmp_path, cutting() * 2)
    ]


def test_a_sentence_without_end_is_refused(tmp_path):
    with pytest.raises(InputError, match="over 10,000 lines"):
        read(tmp_path, "1\ta\ta\tX\t_\t_\t0\troot\t_\t_\n" * 10_001)


@given(st.integers(0, 200), st.integers(0, 9), st.text("0129-._\t\n #²", max_size=5))
def test_damage_gives_sound_trees_or_a_message(tmp_path_factory, at, cut, inserted):
    text = cutting()
    try:
        sentences = read(tmp_path_factory.mktemp("fuzz"), text[:at] + inserted + text[at + cut :])
    except InputError as error:
        assert error.cause
        return
    for sentence in sentences:
        assert len(sentence.located()[1]) == len(sentence.tokens)
        assert sentence.children()[0]
