import pytest

from engine.languages.registry import profile_for
from tests.engine.induction.samples import cases_of

WORK = """台所の話
作者不詳

-------------------------------------------------------
【テキスト中に現れる記号について】

《》：ルビ
（例）生地《きじ》
-------------------------------------------------------

　母が生地《きじ》を捏《こ》ねた。
　姉は｜小麦粉《こむぎこ》を篩《ふる》った。［＃「篩」に傍点］
　父が生地（きじ）を焼いた。

底本：「台所の話」
入力：父が本を読んだ。
"""


def sentences(text):
    return list(profile_for("ja").analyse_text(enumerate(text.splitlines(), 1)))


def test_only_the_body_is_read_and_without_its_ruby():
    assert [(s.line, s.text, s.uses[0].verb.lemma) for s in sentences(WORK)] == [
        (11, "母が生地を捏ねた。", "捏ねる"),
        (12, "姉は小麦粉を篩った。", "篩う"),
        (13, "父が生地（きじ）を焼いた。", "焼く"),
    ]
    assert len(sentences(WORK * 2)) == 6


def test_a_reading_in_brackets_stays_in_the_sentence_but_out_of_the_filler():
    [sentence] = sentences("父が生地（きじ）を焼いた。")
    [use] = sentence.uses
    assert cases_of(use) == {"ga": "父", "wo": "生地"}
    assert [sentence.text[slice(*s)] for s in (use.target, use.arguments[0].span)] == [
        "焼い",
        "生地",
    ]


@pytest.mark.parametrize("text", ["姉が《源氏物語》を読む。", "東京（日本）へ行く。"])
def test_brackets_that_hold_no_reading_stay(text):
    assert [sentence.text for sentence in sentences(text)] == [text]
