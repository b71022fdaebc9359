"""Each treebank's conventions give dictionary words and active cases."""

import pytest

from engine.languages.registry import profile_for
from tests.engine.languages.parsed import case_frames, fillers

TREES = {
    "ko: particles and endings": (
        "마찰력이 마찰력+이 NOUN/NNG+JKS 3 nsubj ; 바닥에 바닥+에 ADV/NNG+JKB 3 obl ; "
        "있었다 있+었+다 VERB/VV+EP+EF 0 root",
        {"있다": {"nsubj": "마찰력", "obl:에": "바닥"}},
    ),
    "ko: an auxiliary, an adverb's label, a phrase that hangs on its first noun": (
        "학교에서 학교+에서 ADV/NNG+JKB 4 advmod ; 버스 버스 NOUN/NNG 4 obj ; "
        "시간들을 시간+들+을 NOUN/NNG+XSN+JKO 2 flat ; "
        "알려줘 알리+어+주+어 VERB/VV+EC+VX+EC 0 root",
        {"알리다": {"obj": "시간", "obl:에서": "학교"}},
    ),
    "ko: KAIST's tags, and a merged stem": (
        "규칙은 규칙+은 NOUN/ncn+jxt 3 dislocated ; 법으로 법+으로 ADV/ncn+jca 3 advcl ; "
        "정해졌고 정하+어+지+었+고 CCONJ/pvg+ecx+px+ep+ecc 0 root",
        {"정해지다": {"nsubj": "규칙", "obl:로": "법"}},
    ),
    "ko: no copula": (
        "그는 그+는 PRON/NP+JX 2 nsubj ; 가수이다 가수+이+다 VERB/NNG+VCP+EF 0 root",
        {},
    ),
    "hu: a preverb in the lemma": (
        "Elmondta el+mond VERB 0 root ; C++-t C++ PROPN 1 obj",
        {"elmond": {"obj": "C++"}},
    ),
    "hu: a loose preverb and a causative": (
        "Levelet levél NOUN 2 obj ; juttatott jut VERB 0 root Voice=Cau ; "
        "el el ADV 2 compound:preverb",
        {"eljuttat": {"obj": "levél"}},
    ),
    "nl: compounds with and without a link": (
        "regenraces regen_race NOUN 2 nsubj ; gaan door_gaan VERB 0 root ; "
        "door door ADP 2 compound:prt ; openingsdagen opening_dag NOUN 2 obl",
        {"doorgaan": {"nsubj": "regenrace", "obl": "openingsdag"}},
    ),
    "fi: the parts of a compound": (
        "Kirjakaupat kirja#kauppa NOUN 2 nsubj ; allekirjoittavat alle#kirjoittaa VERB 0 root ; "
        "C# C# PROPN 2 obj ; a_b a_b X 2 obl",
        {"allekirjoittaa": {"nsubj": "kirjakauppa", "obj": "C#", "obl": "a_b"}},
    ),
    "cs: a homonym's number": (
        "MP3 MP3 NOUN 2 nsubj ; stojí stát-3_^(někde) VERB 0 root",
        {"stát": {"nsubj": "MP3"}},
    ),
    "fa: a light verb": (
        "او او PRON 4 nsubj ; خبر خبر NOUN 4 obj ; اعلام اعلام NOUN 4 compound:lvc ; "
        "کرد کرد#کن VERB 0 root",
        {"اعلام کردن": {"nsubj": "او", "obj": "خبر"}},
    ),
    "fa: a light verb under its noun": (
        "جشن جشن NOUN 2 nsubj ; برگزار برگزار ADJ 0 root ; شد کرد VERB 2 compound",
        {"برگزار شدن": {"nsubj": "جشن"}},
    ),
    "hi: a light verb and a stem": (
        "वह वह PRON 3 nsubj ; काम काम NOUN 3 compound ; करता कर VERB 0 root",
        {"काम करना": {"nsubj": "वह"}},
    ),
    "tr: a passive with its agent": (
        "Ekmek ekmek NOUN 4 nsubj ; aşçı aşçı NOUN 4 obl ; tarafından tarafından ADP 2 case ; "
        "kesildi kes VERB 0 root Voice=Pass",
        {"kesmek": {"nsubj": "aşçı", "obj": "ekmek"}},
    ),
    "tr: a light verb and a causative": (
        "Planı plan NOUN 2 obj ; kabul kabul NOUN 0 root ; etti et VERB 2 compound:lvc ; "
        "adı ad NOUN 5 obj ; değiştirdi değiş VERB 2 conj Voice=Cau",
        {"kabul etmek": {"obj": "plan"}, "değiştirmek": {"obj": "ad"}},
    ),
    "tr: a relative clause with a possessive": (
        "aldığım al VERB 2 acl VerbForm=Part|Person[psor]=1 ; kitap kitap NOUN 0 root",
        {"almak": {"obj": "kitap"}},
    ),
    "el: a deponent": (
        "Παιδί παιδί NOUN 2 nsubj ; έρχεται έρχομαι VERB 0 root Voice=Pass",
        {"έρχομαι": {"nsubj": "παιδί"}},
    ),
    "it: a reflexive": (
        "Anna Anna PROPN 3 nsubj ; si si PRON 3 expl:pv ; accorge accorgere VERB 0 root",
        {"accorgersi": {"nsubj": "Anna"}},
    ),
    "ja: long units": (
        "駅 駅 NOUN 3 obj ; を を ADP 1 case ; "
        "利用し 利用する VERB 0 root _ UnidicInfo=,,利用;し,利用;する ; 本 本 NOUN 6 obj ; "
        "を を ADP 4 case ; 言い出し 言い出す VERB 3 conj _ UnidicInfo=,,言い;出し,言う;出す",
        {"利用する": {"wo": "駅"}, "言い出す": {"wo": "本"}},
    ),
    "ja: a relative clause": (
        "母 母 NOUN 3 nsubj ; が が ADP 1 case ; 焼い 焼く VERB 5 acl ; た た AUX 3 aux ; "
        "パン パン NOUN 0 root",
        {"焼く": {"ga": "母", "wo": "パン"}},
    ),
    "en: a relative clause with no pronoun": (
        "bread bread NOUN 0 root ; she she PRON 3 nsubj ; baked bake VERB 1 acl:relcl",
        {"bake": {"nsubj": "she", "obj": "bread"}},
    ),
    "en: a relative adverb leaves no gap": (
        "shop shop NOUN 0 root ; where where ADV 4 advmod PronType=Rel ; she she PRON 4 nsubj ; "
        "bakes bake VERB 1 acl:relcl",
        {"bake": {"nsubj": "she"}},
    ),
    "en: spaCy's labels": (
        "She she PRON 2 nsubj ; gave give VERB 2 ROOT ; him he PRON 2 dative ; "
        "bread bread NOUN 2 dobj ; from from ADP 2 prep ; baskets basket NOUN 5 pobj",
        {"give": {"nsubj": "she", "obj": "bread", "iobj": "he", "obl:from": "basket"}},
    ),
    "en: spaCy's passive": (
        "It it PRON 3 nsubjpass ; was be AUX 3 auxpass ; cut cut VERB 0 ROOT ; "
        "up up ADP 3 prt ; by by ADP 3 agent ; cooks cook NOUN 5 pobj",
        {"cut up": {"nsubj": "cook", "obj": "it"}},
    ),
    "de: spaCy's labels": (
        "Anna Anna PROPN 2 sb ; schneidet schneiden VERB 0 ROOT ; Brot Brot NOUN 2 oa ; "
        "mit mit ADP 2 mo ; dem der DET 6 nk ; Messer Messer NOUN 4 nk ; gern gern ADV 2 mo ; "
        "ab ab ADP 2 svp",
        {"abschneiden": {"nsubj": "Anna", "obj": "Brot", "obl:mit": "Messer"}},
    ),
    "de: spaCy's passive under two auxiliaries": (
        "Brot Brot NOUN 2 sb ; muss müssen AUX 0 ROOT ; von von ADP 5 sbp ; "
        "Anna Anna PROPN 3 nk ; gebacken backen VERB/VVPP 6 oc ; werden werden AUX 2 oc",
        {"backen": {"nsubj": "Anna", "obj": "Brot"}},
    ),
    "de: no lemmas": (
        "Er _ PRON 2 nsubj ; schnitt _ VERB 0 root ; Brote _ NOUN 2 obj",
        {"schneiden": {"nsubj": "er", "obj": "Brot"}},
    ),
}


@pytest.mark.parametrize("name", TREES)
def test_conventions(name):
    written, expected = TREES[name]
    assert fillers(name[:2], written) == expected
    respelt = profile_for(name[:2]).respelt
    assert [*map(respelt, expected)] == [*expected]


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("ja", "利用;する", "利用する"),
        ("ko", "있+는", "있다"),
        ("ko", "알리+어+주+어", "알리다"),
        ("ko", "이용+하+았+던", "이용하다"),
        ("ko", "세우+어+지+ㄴ", "세워지다"),
        ("ja", "言う;出す", "言い出す"),
        ("hu", "el+mond", "elmond"),
        ("nl", "door_gaan", "doorgaan"),
        ("fa", "گفت", "گفتن"),
        ("tr", "al", "almak"),
        ("fr", "se appeler", "s'appeler"),
    ],
)
def test_old_spellings(language, old, new):
    assert profile_for(language).respelt(old) == new


def test_old_fillers():
    assert profile_for("ko").respelt_filler("마찰력+이") == "마찰력"
    assert [*map(profile_for("nl").respelt_filler, ["regen_race", "C++"])] == ["regenrace", "C++"]


def test_only_a_verb_that_is_nearly_always_reflexive_takes_its_pronoun():
    def clause(verb, thing="sich sich PRON 2 obj Reflex=Yes"):
        return f"Er er PRON 2 nsubj ; {verb} {verb} VERB 0 root ; {thing}"

    trees = [clause("freuen"), clause("waschen"), clause("waschen", "Auto Auto NOUN 2 obj")] * 3
    trees.append(clause("freuen", "sich sich PRON 2 expl:pv"))
    *washing, rejoicing = case_frames("de", *trees)
    assert {word for sense in washing for word in sense.cases["obj"]} == {"Auto", "sich"}
    assert {sense.predicate for sense in washing} == {"waschen"}
    assert (rejoicing.id, rejoicing.verb) == ("sich freuen:1", "freuen")
    assert rejoicing.cases == {"nsubj": {"er": 4}}
