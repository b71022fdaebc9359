import pytest

from engine.errors import InputError
from engine.formats.case_frames import kcf
from engine.formats.case_frames.kcf_words import filler_word, verb_word
from tests.engine.formats.samples import EXPECTED, KCF, read


def with_doctype(doctype):
    return KCF.replace("<caseframedata>", f"<!DOCTYPE caseframedata {doctype}>\n<caseframedata>")


@pytest.mark.parametrize(
    ("notation", "word"),
    [
        ("切る/きる", "切る"),
        ("勉強/べんきょう", "勉強する"),
        ("びっくり/びっくり", "びっくりする"),
        ("入れる/いれる?入れる/はいれる", "入れる"),
        ("入札/にゅうさつ+する/する+れる/れる", "入札される"),
        ("勉強/べんきょう+せる/せる", "勉強させる"),
        ("買う/かう+れる/れる", "買われる"),
        ("食べる/たべる+させる/させる+られる/られる", "食べさせられる"),
        ("切る/きる+出す/だす", "切り出す"),
        ("着る/きる+込む/こむ", "着込む"),
        ("活性/かっせい+化/か", "活性化する"),
        ("持つ/もつ~テ形+行く/いく", "持って行く"),
        ("行く/いく~テ形+みる/みる", "行ってみる"),
        ("読む/よむ?詠む/よむ~テ形+みる/みる", "読んでみる"),
        ("説明/せつめい~テ形+くれる/くれる", "説明してくれる"),
    ],
)
def test_headwords_become_verbs(notation, word):
    assert verb_word(notation) == word


def test_fillers_lose_readings_and_alternatives():
    notations = ["動き/うごきv", "<数量>+円/えん", "日本/にほん+人/じん?人/ひと", "1/2/1/2", "+"]
    assert list(map(filler_word, notations)) == ["動き", "<数量>円", "日本人", "1/2", "+"]


@pytest.mark.parametrize("encoding", ["Shift_JIS", "EUC-JP", "ISO-2022-JP", "UTF-16"])
def test_the_declared_encoding_is_used(tmp_path, encoding):
    assert read(tmp_path / "a.xml", KCF.replace("UTF-8", encoding).encode(encoding)) == EXPECTED


def test_shift_jis_includes_the_characters_that_windows_adds(tmp_path):
    content = KCF.replace("UTF-8", "Shift_JIS").replace("父/", "髙橋/").encode("cp932")
    assert read(tmp_path / "a.xml", content)[0][2]["ga"] == {"髙橋": 3}


@pytest.mark.parametrize(
    "content",
    [
        with_doctype('SYSTEM "absent.dtd"'),
        with_doctype("[<!ELEMENT caseframedata (entry*)>]"),
        KCF.replace("<caseframedata>", '<caseframedata xmlns="urn:example"><about>KCF</about>'),
        KCF.replace("父/ちち", "\n 父<!-- c -->/ちち<gloss>father</gloss>\n"),
        KCF.replace("&lt;時間&gt;", "<![CDATA[<時間>]]>"),
        KCF.replace("<argument ", '<note/><argument closest="1" '),
        "\ufeff" + KCF.replace("\n", "\r\n"),
    ],
    ids=range(7),
)
def test_harmless_additions_are_ignored(tmp_path, content):
    assert read(tmp_path / "a.xml", content) == EXPECTED


def test_readings_of_one_spelling_are_added_up(tmp_path):
    content = KCF.replace("パン/ぱん", "牛肉/ぎゅうにく")
    assert read(tmp_path / "a.xml", content)[0][2]["wo"] == {"牛肉": 1400.25}


def test_other_predicate_types_are_counted_and_come_on_request(tmp_path):
    notes = []
    read(tmp_path / "a.xml", KCF, notes=notes)
    assert "1 noun, 1 adjective" in notes[0]
    others = read(tmp_path / "a.xml", predicate_types=("adjective", "noun"))
    assert [predicate for _, predicate, _ in others] == ["運転", "高い"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (KCF.replace('"1400"', '"many"'), "line 7: a component's frequency must be a number"),
        (KCF.replace(' case="カラ格"', ""), "line 19: a case name is missing"),
        (KCF.replace("動2", "動1"), "line 12: duplicate id"),
        (KCF[: KCF.index('<entry headword="運転')], "line 17: not valid XML"),
        (with_doctype('SYSTEM "a.dtd"').replace("父/", "&who;/"), "&who; is not defined"),
        ("<?xml version='1.0'?><html/>", "holds no case frames"),
        ("<caseframedata>" + "<a>" * 5000, "depth"),
    ],
    ids=range(7),
)
def test_faults_are_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / "a.xml", content)


@pytest.mark.parametrize("place", ["父/ちち", "ガ格"])
def test_entity_expansion_is_refused(tmp_path, place):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    content = with_doctype(f'[<!ENTITY e0 "ha">{entities}]').replace(place, "&e9;")
    with pytest.raises(InputError, match="declares XML entities"):
        read(tmp_path / "a.xml", content)


def test_an_external_entity_is_not_read(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    doctype = f'[<!ENTITY e SYSTEM "{(tmp_path / "private.txt").as_uri()}">]'
    with pytest.raises(InputError, match="declares XML entities"):
        read(tmp_path / "a.xml", with_doctype(doctype).replace("父/ちち", "&e;"))


def test_a_case_frame_that_never_ends_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(kcf, "MAX_CASE_FRAME_BYTES", 100_000)
    with pytest.raises(InputError, match="limit"):
        read(tmp_path / "a.xml", "<caseframedata><caseframe>" + "<a/>" * 50_000)
