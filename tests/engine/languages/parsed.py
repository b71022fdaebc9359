"""Trees written on one line, and the case frames that they give."""

from pathlib import Path

from engine.formats.corpora.conllu import parse_sentence
from engine.induction.building import build_case_frames
from engine.languages.registry import profile_for
from engine.lexicon.trees import Block


def tree(written):
    """Words are parted by " ; ", each "form lemma UPOS[/XPOS] head deprel [feats [misc]]"."""
    rows = []
    for number, word in enumerate(written.split(" ; "), 1):
        form, lemma, tags, head, deprel, feats, misc = [*word.split(), "_", "_"][:7]
        upos, _, xpos = tags.partition("/")
        rows.append(
            (number, [str(number), form, lemma, upos, xpos, feats, head, deprel, "_", misc])
        )
    return parse_sentence(Block(Path("test"), 1, (), tuple(rows)))


def case_frames(language, *trees):
    profile = profile_for(language)
    return build_case_frames([profile.analyse_tree(tree(each)) for each in trees], profile)


def fillers(language, *trees):
    """By predicate and case, with a space between several fillers."""
    return {
        each.predicate: {case: " ".join(words) for case, words in each.cases.items()}
        for each in case_frames(language, *trees)
    }
