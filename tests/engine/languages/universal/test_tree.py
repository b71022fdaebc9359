from hypothesis import given
from hypothesis import strategies as st

from engine.languages.registry import profile_for
from engine.languages.universal.tree import Tree
from tests.engine.languages.parsed import tree

LABELS = (
    "nsubj obj obl case conj acl:relcl compound compound:lvc compound:prt expl:pv flat punct "
    "prep pobj agent mo nk oc cd cj sb"
)
WORDS = st.tuples(
    st.sampled_from(["a", "있+는", "x_y", "+", "se", "کرد#کن", "_"]),
    st.sampled_from(["VERB", "NOUN", "ADP", "AUX", "PRON", "PUNCT"]),
    st.integers(0, 100),
    st.sampled_from(LABELS.split()),
)
TREES = st.lists(WORDS, min_size=1, max_size=9).map(
    lambda words: tree(
        " ; ".join(
            f"w{at} {lemma} {upos} {head % (at + 1)} {label}"
            for at, (lemma, upos, head, label) in enumerate(words)
        )
    )
)


@given(TREES)
def test_a_phrase_runs_from_its_first_word_to_its_last(sentence):
    measured = Tree(sentence)

    def under(token):
        return [word for child in measured.children[token.id] for word in (child, *under(child))]

    for token in sentence.tokens:
        words = [word for word in under(token) if word.upos != "PUNCT"]
        assert measured.phrase(token) == measured.span(token, *words)


@given(TREES, st.sampled_from(["xx", "fa", "hi", "hu", "it", "ja", "ko", "tr"]))
def test_any_tree_gives_words_and_spans_within_its_text(sentence, language):
    analysed = profile_for(language).analyse_tree(sentence)
    for use in analysed.uses:
        assert use.verb.lemma
        for a in use.arguments:
            assert 0 <= a.span[0] <= a.head[0] < a.head[1] <= a.span[1] <= len(analysed.text)


def test_only_a_verb_near_its_noun_is_a_light_verb():
    verbs = " ; ".join(["do do VERB 1 compound:lvc"] * 100)
    uses = profile_for("en").analyse_tree(tree(f"work work NOUN 0 root ; {verbs}")).uses
    assert (uses[0].verb.lemma, uses[-1].verb.lemma) == ("do work", "do")


def test_a_chain_as_long_as_the_limit():
    chain = tree(" ; ".join(f"go go VERB {at} xcomp" for at in range(9_999)))
    analysed = profile_for("en").analyse_tree(chain)
    assert len(analysed.uses) == 9_999
    assert analysed.uses[0].arguments[0].span == (3, len(analysed.text))
