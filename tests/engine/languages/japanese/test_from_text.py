import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import FrameLinkError
from engine.languages.japanese import analyser
from engine.languages.japanese.active_voice import active_arguments
from engine.languages.japanese.from_text import analyse_line
from engine.languages.universal.habits import Habits
from engine.lexicon.case_frame import CaseFrame
from tests.engine.induction.samples import cases_of


def habits(**cases):
    return Habits("ga", "wo", (), [CaseFrame("1", "する", cases)])


TRANSITIVE = habits(ga={"母": 5}, wo={"野菜": 5, "本": 5})
INTRANSITIVE = habits(ga={"子供": 9})


def uses(text):
    return [use for sentence in analyse_line(text) for use in sentence.uses]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("母が赤い野菜を包丁で切っていた。", {"切る": {"ga": "母", "wo": "野菜", "de": "包丁"}}),
        ("学生たちが英語を勉強した。", {"勉強する": {"ga": "学生", "wo": "英語"}}),
        ("友達と映画を見る。", {"見る": {"to": "友達", "wo": "映画"}}),
        ("肉と野菜を切る。", {"切る": {"wo": "野菜"}}),
        ("三時に駅から走り出した。", {"走り出す": {"時間": "<時間>", "kara": "駅"}}),
        ("歴史について本を読み始めた。", {"読む": {"について": "歴史", "wo": "本"}}),
        ("「寒い。」と父が言った。", {"言う": {"to": "<補文>", "ga": "父"}}),
        ("健康のために水を飲まなければならない。", {"飲む": {"wo": "水"}}),
        ("猫という動物が好きかもしれない。", {}),
        ("先生がバスをお待ちになる。", {"待つ": {"ga": "先生", "wo": "バス"}}),
        (
            "母は父が買った魚を焼いた。",
            {"買う": {"ga": "父", "gap": "魚"}, "焼く": {"topic": "母", "wo": "魚"}},
        ),
        (
            "母が野菜を切って、鍋に入れた。",
            {"切る": {"ga": "母", "wo": "野菜"}, "入れる": {"ga": "母", "ni": "鍋"}},
        ),
        ("雨が降って、家にいた。", {"降る": {"ga": "雨"}, "いる": {"ni": "家"}}),
        ("母が来たので、窓を開けた。", {"来る": {"ga": "母"}, "開ける": {"wo": "窓"}}),
        ("父は、もう遅い、と思った。", {"思う": {"topic": "父", "to": "<補文>"}}),
        ("困った……と母が言った。", {"困る": {}, "言う": {"to": "<補文>", "ga": "母"}}),
    ],
)
def test_verbs_and_their_arguments(text, expected):
    assert {use.verb.lemma: cases_of(use) for use in uses(text)} == expected


@pytest.mark.parametrize(
    ("text", "habits", "expected"),
    [
        ("母は野菜を切る", TRANSITIVE, {"ga": "母", "wo": "野菜"}),
        ("魚は母が切る", TRANSITIVE, {"ga": "母", "wo": "魚"}),
        ("野菜は包丁で切る", TRANSITIVE, {"de": "包丁", "wo": "野菜"}),
        ("野菜が母に切られた", TRANSITIVE, {"ga": "母", "wo": "野菜"}),
        ("橋は職人によって作られた", TRANSITIVE, {"ga": "職人", "wo": "橋"}),
        ("私は財布を盗まれた", TRANSITIVE, {"wo": "財布"}),
        ("母が息子に野菜を切らせた", TRANSITIVE, {"ga": "息子", "wo": "野菜"}),
        ("母が子供を走らせた", INTRANSITIVE, {"ga": "子供"}),
        ("息子が母に野菜を切らせられた", TRANSITIVE, {"ga": "息子", "wo": "野菜"}),
        ("母が切った魚を", TRANSITIVE, {"ga": "母", "wo": "魚"}),
        ("魚を切った職人に", TRANSITIVE, {"ga": "職人", "wo": "魚"}),
        ("切られた大きな魚を", TRANSITIVE, {"wo": "魚"}),
        ("役に立つ本を", habits(ga={"人": 6}, wo={"席": 2}), {"ni": "役", "ga": "本"}),
        ("母が焼いたパンを", habits(), {"ga": "母", "wo": "パン"}),
        ("私が生まれた町を", habits(), {"ga": "私"}),
        ("父が建てた家を", TRANSITIVE, {"ga": "父", "wo": "家"}),
        ("走る犬を", INTRANSITIVE, {"ga": "犬"}),
        ("子供が走る庭を", INTRANSITIVE, {"ga": "子供"}),
        ("母が切った魚の骨を", TRANSITIVE, {"ga": "母"}),
        ("魚を切る音が", TRANSITIVE, {"wo": "魚"}),
        ("母が切るという魚を", TRANSITIVE, {"ga": "母"}),
        ("私は腹が立った", TRANSITIVE, {"ga": "腹"}),
        ("𠮷田さんが𩸽を切った", TRANSITIVE, {"ga": "𠮷田", "wo": "𩸽"}),
        ("本が読める", TRANSITIVE, {"wo": "本"}),
        ("野菜が切ってある", TRANSITIVE, {"wo": "野菜"}),
        ("母が切るのである", TRANSITIVE, {"ga": "母"}),
    ],
)
def test_topics_and_voices_become_active_cases(text, habits, expected):
    [use] = uses(text)
    assert {a.case: a.filler.lemma for a in active_arguments(use, habits)} == expected


def test_an_argument_spans_its_modifiers():
    text = "昨日、父が買った大きな魚を焼いた"
    [argument] = uses(text)[-1].arguments
    assert (text[slice(*argument.span)], text[slice(*argument.head)]) == (
        "父が買った大きな魚",
        "魚",
    )


def test_a_line_too_long_for_the_analyser_is_cut():
    assert len(uses("犬が走り、" * 6000)) > 5900


PIECES = (
    "母 野菜 は が を と に の こと 切る 切っ て いる 赤い 「 」 、 。 "
    "三 お し られ 𠮷 ㍿ （きじ） \u3000"
)


@given(st.lists(st.sampled_from(PIECES.split(" ")), max_size=25).map("".join))
def test_spans_lie_in_the_sentence_and_only_a_gap_follows_the_verb(line):
    for sentence in analyse_line(line):
        assert sentence.text in line
        for use in sentence.uses:
            assert len(cases_of(use)) == len(use.arguments)
            for a in use.arguments:
                assert 0 <= a.span[0] <= a.head[0] <= a.head[1] <= a.span[1] <= len(sentence.text)
                assert (a.span[1] <= use.target[0]) != (a.case == "gap")


def test_readings():
    assert [*map(analyser.reading, ["切る", "勉強する", "言う"])] == [
        "きる",
        "べんきょうする",
        "いう",
    ]


def test_without_the_analyser_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(analyser, "_tokenizer", lambda: None)
    assert (analyser.reading("切る"), analyser.standard_spelling("きる")) == ("", "きる")
    with pytest.raises(FrameLinkError, match="pip install"):
        uses("母が切る")
