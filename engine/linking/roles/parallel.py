"""FRP's paired instances from a parallel corpus: a case, and how its translation is realised."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from engine.formats.corpora.alignments import read_parallel
from engine.formats.corpora.blocks import parse_blocks
from engine.formats.corpora.conllu import parse_sentence, read_blocks
from engine.languages.profile import Profile
from engine.lexicon.case_frame import Span
from engine.lexicon.realisations import PREPOSITIONS
from engine.lexicon.role_trees import Alignment, Tree
from engine.lexicon.trees import Sentence
from engine.lexicon.uses import Voice
from engine.progress import SILENT, Progress
from engine.transfer.aligner import align_words

MAX_SENTENCES = 10_000
"""More would only take longer: the map has a few dozen numbers to learn for each case."""

_BY_RELATION = {
    "nsubj:pass": "object",
    "csubj:pass": "object",
    "obl:agent": "subject",
    "nsubj": "subject",
    "csubj": "subject",
    "obj": "object",
    "iobj": "noun phrase",
    "ccomp": "clause",
    "xcomp": "infinitive",
    "advcl": "adverbial clause",
    "advmod": "adverb",
}


def read_pairs(
    english: Path, target: Path, profile: Profile, progress: Progress = SILENT
) -> list[tuple[str, str]]:
    """The case and English realisation of each argument that is aligned, and whose verb is too."""
    trees = read_parallel(english, target, progress)[:MAX_SENTENCES]
    alignments = align_words(trees, progress)
    translations = {
        own.number: (tree, links) for (tree, own), links in zip(trees, alignments, strict=True)
    }
    numbers = count(1)
    blocks = read_blocks(target, progress)
    # Reading the pairs has already reported the malformed sentences.
    sentences = parse_blocks(blocks, lambda block: (next(numbers), parse_sentence(block)), SILENT)
    pairs: list[tuple[str, str]] = []
    for number, sentence in sentences:
        if number in translations:
            pairs += sentence_pairs(sentence, *translations.pop(number), profile)
        if not translations:
            break
    return pairs


def sentence_pairs(
    sentence: Sentence, english: Tree, links: Alignment, profile: Profile
) -> Iterator[tuple[str, str]]:
    uses = profile.analyse_tree(sentence).uses
    _, spans = sentence.located()

    def translated(span: Span) -> list[int]:
        return [word for word, own in links if span[0] < spans[own][1] and spans[own][0] < span[1]]

    for use in uses:
        verbs = [word for word in translated(use.target) if english.is_main_verb(word)]
        for argument in use.arguments if use.voice == Voice.ACTIVE else ():
            heads = [word for word in translated(argument.head) if english.heads[word] in verbs]
            is_alignable = argument.case.partition(":")[0] in profile.slots
            if heads and is_alignable and (found := realisation(english, heads[0])):
                yield argument.case, found


def realisation(tree: Tree, word: int) -> str | None:
    """How a verb's dependant is realised, in FrameNet's terms; None if it is no argument."""
    relation = tree.relation(word)
    if relation == "xcomp" and tree.tags[word] == "ADJ":
        return "adjective"
    if found := _BY_RELATION.get(tree.relations[word]) or _BY_RELATION.get(relation):
        return found
    if relation not in ("obl", "nmod"):
        return None
    children = tree.children()
    markers = [tree.forms[each].lower() for each in children[word] if tree.relation(each) == "case"]
    if not markers:
        return "noun phrase"
    is_passive = any(tree.relations[each].endswith(":pass") for each in children[tree.heads[word]])
    if is_passive and markers[0] == "by":
        return "subject"
    return markers[0] if markers[0] in PREPOSITIONS else "other preposition"
