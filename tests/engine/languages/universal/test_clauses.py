import pytest

from engine.errors import InputError
from engine.formats.corpora.reading import read_corpus
from tests.engine.induction.samples import cases_of, conllu, cutting


def verbs(folder, text, language):
    path = folder / "misnamed.txt"
    path.write_text(text, "utf-8")
    return {u.verb.lemma: cases_of(u) for s in read_corpus(path, language) for u in s.uses}


def test_an_oblique_is_named_by_its_marker(tmp_path):
    assert verbs(tmp_path, cutting(), "fr") == {
        "couper": {"nsubj": "Marie", "obj": "pain", "obl:avec": "soin"}
    }


@pytest.mark.parametrize(
    ("language", "rows", "expected"),
    [
        (
            "lv",
            "dod dot VERB 0 root; mātei māte NOUN 1 iobj Case=Dat; mājā māja NOUN 1 obl Case=Loc",
            {"dot": {"iobj:dat": "māte", "obl:loc": "māja"}},
        ),
        (
            "en",
            "Bread bread NOUN 3 nsubj:pass; is be AUX 3 aux:pass; cut cut VERB 0 root;"
            "by by ADP 5 case; cooks cook NOUN 3 obl:agent",
            {"cut": {"obj": "bread", "nsubj": "cook"}},
        ),
        (
            "fr",
            "Coupait _ VERB 0 root; Pain _ NOUN 1 dobj; sur _ ADP 4 case; table _ NOUN 1 nmod",
            {"couper": {"obj": "pain", "obl:sur": "table"}},
        ),
        (
            "cs",
            "Petr Petr PROPN 3 nsubj; se se PRON 3 expl:pv; stal stát VERB 0 root",
            {"stát se": {"nsubj": "Petr"}},
        ),
        (
            "fr",
            "Je je PRON 3 nsubj; me moi PRON 3 expl:pv; souviens souvenir VERB 0 root",
            {"se souvenir": {"nsubj": "je"}},
        ),
        (
            "de",
            "Sie sie PRON 2 nsubj; lacht lachen VERB 0 root; gibt geben VERB 2 conj;"
            "auf auf ADP 3 compound:prt",
            {"lachen": {"nsubj": "sie"}, "aufgeben": {"nsubj": "sie"}},
        ),
        (
            "en",
            "dogs dog NOUN 0 root; that that PRON 3 nsubj PronType=Rel; run run VERB 1 acl:relcl",
            {"run": {"nsubj": "dog"}},
        ),
        (
            "ja",
            "学生 学生 NOUN 9 nsubj; が が ADP 1 case; 英語 英語 NOUN 9 obj; も も ADP 3 case;"
            "本 本 NOUN 9 obl; に に ADP 5 case; よっ よる VERB 6 fixed; て て SCONJ 6 fixed;"
            "勉強 勉強 VERB 0 root; する 為る AUX 9 aux",
            {"勉強する": {"ga": "学生", "wo": "英語", "によって": "本"}},
        ),
    ],
    ids=[
        "case",
        "passive",
        "UD 1 without lemmas",
        "stát se",
        "se souvenir",
        "conjunct",
        "relative",
        "particles",
    ],
)
def test_slots(tmp_path, language, rows, expected):
    assert verbs(tmp_path, conllu(*rows.split(";")), language) == expected


def test_raw_text_in_another_language_is_refused_with_advice(tmp_path):
    with pytest.raises(InputError, match="into CoNLL-U first"):
        verbs(tmp_path, "Marie coupe le pain.", "fr")
