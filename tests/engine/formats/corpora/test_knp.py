import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import InputError
from engine.formats.corpora.knp import read_knp
from engine.languages.japanese.from_knp import analyse_knp
from engine.progress import Progress
from tests.engine.induction.samples import cases_of, knp

ANALYSIS = "<格解析結果:切る/きる:動3:ガ/N/母/0/0/s1;ヲ/C/野菜/1/0/s1;デ/U/-/-/-/->"
TAGS = (
    '<rel type="ガ" target="母" sid="s1" id="0"/><rel type="ヲ" target="野菜" sid="s1" id="1"/>'
    '<rel type="デ" target="包丁" sid="s0" id="1"/><rel type="ニ" target="不特定:人"/>'
)


def read(folder, text, notes=None):
    path = folder / "corpus.knp"
    path.write_text(text, "utf-8")
    return list(read_knp(path, Progress(on_note=None if notes is None else notes.append)))


@pytest.mark.parametrize("features", [ANALYSIS, TAGS])
def test_both_kinds_of_case_analysis_give_the_arguments_in_the_sentence(tmp_path, features):
    sentence = analyse_knp(*read(tmp_path, knp(features)))
    [use] = sentence.uses
    assert (use.verb.standard, sentence.text[slice(*use.target)]) == ("切る", "きった")
    assert cases_of(use) == {"wo": "野菜", "ga": "母"}
    assert [sentence.text[slice(*a.span)] for a in use.arguments] == ["野菜", "母"]


def test_without_case_analysis_the_particles_decide(tmp_path):
    [use] = analyse_knp(*read(tmp_path, knp())).uses
    assert cases_of(use) == {"wo": "野菜", "topic": "母"}


@pytest.mark.parametrize("word", [";", ":", ">", "/"])
def test_a_slot_word_may_be_punctuation(tmp_path, word):
    [parsed] = read(tmp_path, knp(ANALYSIS.replace("母", word) + "<文末>"))
    assert parsed.slots[2] == [("ガ", 0), ("ヲ", 1)]


@pytest.mark.parametrize(
    ("analysis", "slots"),
    [
        (";/;:判0", []),
        ("切る/きる:動1:ヲ/C/母/0/0/1;ヲ/C/野菜/1/0/1", [("ヲ", 0), ("ヲ", 1)]),
        ("切る/きる:動1:時間/O/今日/0/1/1;ガ/C/母/99/0/1", []),
    ],
)
def test_absent_repeated_and_distant_slots(tmp_path, analysis, slots):
    [parsed] = read(tmp_path, knp(f"<格解析結果:{analysis}>"))
    assert parsed.slots[2] == slots


def test_a_sentence_that_knp_failed_on_is_counted_as_failed(tmp_path):
    notes = []
    failed = knp(header="# S-ID:s2 KNP:5.0 ERROR:Cannot detect consistent CS scopes")
    assert len(read(tmp_path, knp(ANALYSIS) + failed, notes)) == 1
    assert "KNP failed on 1 sentence" in notes[0]


def test_a_file_cut_short_loses_only_its_last_sentence(tmp_path):
    notes = []
    assert len(read(tmp_path, knp(ANALYSIS) + knp(ANALYSIS)[:-90], notes)) == 1
    assert "line 14" in notes[0] and "no EOS" in notes[0]


def test_a_long_unclosed_feature_list_is_read_promptly(tmp_path):
    assert len(read(tmp_path, knp("<文末>" * 200 + '<"'))) == 1


@given(st.integers(0, 330), st.integers(0, 30), st.text('*+ 019-D<>"\n', max_size=5))
def test_damage_gives_sound_spans_or_a_message(tmp_path_factory, at, cut, inserted):
    text = knp(ANALYSIS)
    try:
        parsed = read(tmp_path_factory.mktemp("fuzz"), text[:at] + inserted + text[at + cut :])
    except InputError as error:
        assert error.cause
        return
    for sentence in map(analyse_knp, parsed):
        for use in sentence.uses:
            for start, end in (use.target, *(a.span for a in use.arguments)):
                assert 0 <= start <= end <= len(sentence.text)
