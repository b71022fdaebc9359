"""Build the starter case frames from the JEITA and KNB corpora: counts only, no sentences.

    python packaging/build_starter.py ../shared/data/corpora/ja-jeita-knbc.txt.xz

It needs the ``ja`` extra and the encoder. Rebuild the starter's vectors afterwards.
"""

import lzma
import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import click

from engine.formats.case_frames.jsonl import write_case_frames
from engine.formats.files.atomic import replacing
from engine.formats.files.text import read_lines
from engine.induction.building import build_case_frames
from engine.induction.meaning import Reading
from engine.languages.japanese.from_text import analyse_line
from engine.languages.japanese.grammar import CLAUSE
from engine.languages.japanese.profile import JAPANESE_CASES
from engine.languages.registry import profile_for
from engine.languages.scripts import word_set
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.uses import AnalysedSentence, Kind, Use, Word
from engine.progress import Progress
from framelink_gui.cli.options import INPUT_FILE, OUTPUT_FILE
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.library.reader import open_reader
from framelink_gui.curation.library.sources import STARTER_FILE, Sources, open_space

CASE_FRAMES = 1_800
WORDS = 13_500
FILLERS_IN_A_CASE = 100
READ_OF_A_VERB, READ_IN_ALL = 40, 5_600
MIN_USES = 7
MIN_CASE_SHARE = 0.08
CASES = (*JAPANESE_CASES, "kara", "he", "made", "yori")

# Much of the corpus is pre-war, and the analyser cuts its spelling and grammar into false words.
_OLD_JAPANESE = re.compile(
    "[ゐゑヰヱゝゞ候]|[あだな]らう|[ませで]せう|[のたるなふ]やう|さう[だでにな]|つ[たて][。、のがと」ゐ]"
    "|[言云思謂]ふ|[言云思]ひ|[言云思]へ|[いと]ふ[。、こものや]|(?:なり|けり|たり|べし|ざる|なれば)[。、]"
    "|[來學國體實當對會氣樣與發歿]"
)
_KANA_FRAGMENT = re.compile("[ぁ-ん]{1,2}|しい.*")
_LIGHT_VERBS = word_set(
    "する やる なす 致す いたす なさる ござる ございる 申す 参る くれる くださる"
)
"""They take their sense from a noun, and would head the list with case frames that fit no frame."""
_FALSE_VERBS = word_set("す ひる づける だつ おる もてる 書する 註する 叙する 検する 死する")
"""Pieces of other words, and one author's Chinese-style prose."""
_EMPTY_FILLERS = word_set(
    "其れ 此れ 彼れ あれ 何 どれ どちら こちら そちら 其れ等 此れ等 物 もの 事 こと 方 ほう 所 "
    "ところ 訳 の 他 為 奴 <数量> 延 絹 余 兵馬"
)
_SLURS = re.compile(
    "気違|気ちがい|きちがい|狂[女人]|土人|乞食|盲|めくら|跛|びっこ|唖|支那|白痴|毛唐"
)
_UNCLEAR_VERB = re.compile("[ぁ-ん]{2}|出来る|御座る")
"""Grammar, such as ある and なる, or one spelling of several verbs, such as つく and かく."""
_ADVERBS = word_set("ここ そこ あそこ どこ 其処 何処 こっち そっち あたり 前 実 我")
"""With a particle most of these only link sentences: そこで, 前に, 実は."""


@click.command(help=__doc__)
@click.argument("corpus", type=INPUT_FILE)
@click.option("--output", type=OUTPUT_FILE, default=STARTER_FILE)
def main(corpus: Path, output: Path) -> None:
    with terminal_progress() as progress:
        sentences = map(with_telling_words, modern_sentences(corpus, progress))
        space = open_space(Sources(), may_download=True)
        reader = open_reader(Sources(), may_download=True)
        reading = Reading(reader.frames, READ_OF_A_VERB, READ_IN_ALL) if reader else None
        induced = build_case_frames(
            sentences, profile_for("ja"), progress, examples=0, space=space, reading=reading
        )
    write_compressed(output, select(induced))


def modern_sentences(corpus: Path, progress: Progress) -> Iterator[AnalysedSentence]:
    seen = set()
    for number, line in read_lines(corpus, progress):
        if line not in seen and not _OLD_JAPANESE.search(line):
            seen.add(line)
            yield from analyse_line(line.replace("云", "言"), number)


def with_telling_words(sentence: AnalysedSentence) -> AnalysedSentence:
    """Without the names of the novels' characters, unknown words, and fillers that say nothing."""

    def is_telling(word: Word) -> bool:
        if word.kind == Kind.COMMON and _KANA_FRAGMENT.fullmatch(word.lemma):
            return False
        if {word.lemma, word.standard} & _EMPTY_FILLERS or _SLURS.search(word.lemma):
            return False
        return word.kind in (Kind.COMMON, Kind.VAGUE)

    uses = (
        replace(use, arguments=tuple(a for a in use.arguments if is_telling(a.filler)))
        for use in sentence.uses
        if _is_full_verb(use)
    )
    return replace(sentence, uses=tuple(uses))


def _is_full_verb(use: Use) -> bool:
    verb = use.verb
    if verb.standard in ("有る", "成る") and any(a.filler == CLAUSE for a in use.arguments):
        return False  # ことがある and ことになる are grammar
    return verb.kind == Kind.COMMON and verb.lemma not in _LIGHT_VERBS | _FALSE_VERBS


def select(induced: Iterable[CaseFrame]) -> list[CaseFrame]:
    """The most frequent verbs, each with its well-attested senses, cut to the budget of words."""
    chosen: list[CaseFrame] = []
    for case_frame in induced:
        if len(chosen) >= CASE_FRAMES and case_frame.predicate != chosen[-1].predicate:
            break
        if case_frame.uses >= MIN_USES and not _UNCLEAR_VERB.fullmatch(case_frame.predicate):
            chosen.append(replace(case_frame, cases=dict(_typical_cases(case_frame))))
    counts: Counter[str] = Counter()
    for case_frame in chosen:
        for fillers in case_frame.cases.values():
            counts.update(fillers)
    kept = {word for word, _ in counts.most_common(WORDS - len({c.predicate for c in chosen}))}
    trimmed = (_with_fillers(case_frame, kept) for case_frame in chosen)
    return [case_frame for case_frame in trimmed if case_frame.cases]


def _typical_cases(case_frame: CaseFrame) -> Iterator[tuple[str, dict[str, float]]]:
    least = max(2, MIN_CASE_SHARE * case_frame.uses)
    for case, fillers in case_frame.cases.items():
        nouns = [(word, count) for word, count in fillers.items() if word not in _ADVERBS]
        # The subject is mostly left unsaid, yet every sense has one.
        if case == "ga" or (case in CASES and sum(count for _, count in nouns) >= least):
            yield case, dict(nouns[:FILLERS_IN_A_CASE])


def _with_fillers(case_frame: CaseFrame, words: set[str]) -> CaseFrame:
    cases = {
        case: {word: count for word, count in fillers.items() if word in words}
        for case, fillers in case_frame.cases.items()
    }
    return replace(case_frame, cases={case: fillers for case, fillers in cases.items() if fillers})


def write_compressed(output: Path, case_frames: list[CaseFrame]) -> None:
    with tempfile.TemporaryDirectory() as folder, replacing(output) as scratch:
        plain = Path(folder) / "starter.jsonl"
        write_case_frames(plain, case_frames)
        scratch.write_bytes(lzma.compress(plain.read_bytes()))


if __name__ == "__main__":
    main()
