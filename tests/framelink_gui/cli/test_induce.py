import gzip

import pytest
from click.testing import CliRunner

from engine.formats.case_frames.reading import read_case_frames
from framelink_gui.cli.group import CommandGroup
from tests.engine.induction.samples import conllu, cutting, knp


def induce(output, language, *corpora):
    arguments = ["induce", *corpora, "--language", language, "--output", output]
    return CliRunner().invoke(CommandGroup(), list(map(str, arguments)))


def test_text_in_shift_jis_and_compressed_knp_are_counted_together(tmp_path):
    text, parsed, output = tmp_path / "a.txt", tmp_path / "b.gz", tmp_path / "out.jsonl"
    text.write_text("今日は晴れです。\r\n職人が紙をはさみで切っています。\r\n", "cp932")
    parsed.write_bytes(gzip.compress(knp().encode()))
    result = induce(output, "ja", text, parsed)
    assert "Wrote 1 case frame of 1 verb" in result.stderr
    [case_frame] = read_case_frames(output, "ja")
    assert case_frame.cases == {
        "ga": {"母": 1, "職人": 1},
        "wo": {"紙": 1, "野菜": 1},
        "de": {"はさみ": 1},
    }
    assert len(case_frame.examples) == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [(conllu("pain pain NOUN 0 root"), "found no verb"), (conllu("a a X 7 dep"), "line 1")],
)
def test_a_failure_leaves_the_old_output(tmp_path, content, message):
    corpus, output = tmp_path / "a.conllu", tmp_path / "out.jsonl"
    corpus.write_text(content, "utf-8")
    output.write_text("old")
    result = induce(output, "fr", corpus)
    assert result.exit_code == 1
    assert message in result.stderr and "a.conllu" in result.stderr
    assert output.read_text() == "old"


def test_the_corpus_is_never_overwritten(tmp_path):
    corpus = tmp_path / "a.conllu"
    corpus.write_text(cutting(), "utf-8")
    assert induce(corpus, "fr", corpus).exit_code == 1
    assert corpus.read_text("utf-8") == cutting()
