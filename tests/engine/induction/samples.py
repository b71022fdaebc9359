"""Small parsed sentences, written for these tests."""


def conllu(*rows, text=None):
    """Each row is "form lemma UPOS head deprel", then optionally features."""
    lines = [f"# text = {text}"] if text else []
    for number, row in enumerate(rows, 1):
        form, lemma, upos, head, deprel, *feats = row.split()
        cells = [number, form, lemma, upos, "_", *(feats or "_"), head, deprel, "_", "_"]
        lines.append("\t".join(map(str, cells)))
    return "\n".join(lines) + "\n\n"


def cutting(subject="Marie", thing="pain"):
    return conllu(
        f"{subject} {subject} PROPN 2 nsubj",
        "coupe couper VERB 0 root",
        "le le DET 4 det",
        f"{thing} {thing} NOUN 2 obj",
        "avec avec ADP 6 case",
        "soin soin NOUN 2 obl:mod",
    )


def knp(verb_features="", header="# S-ID:s1 KNP:5.0"):
    return f"""{header}
* 2D
+ 2D
母 はは 母 名詞 6 普通名詞 1 * 0 * 0 NIL
は は は 助詞 9 副助詞 2 * 0 * 0 NIL
* 2D
+ 2D
野菜 やさい 野菜 名詞 6 普通名詞 1 * 0 * 0 "代表表記:野菜/やさい" <漢字><自立>
を を を 助詞 9 格助詞 1 * 0 * 0 NIL
* -1D
+ -1D{" " * bool(verb_features)}{verb_features}
きった きった きる 動詞 2 * 0 子音動詞ラ行 10 タ形 10 "代表表記:切る/きる"
EOS
"""


def cases_of(use):
    return {argument.case: argument.filler.lemma for argument in use.arguments}
