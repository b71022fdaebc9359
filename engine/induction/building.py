"""From analysed sentences to case frames."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from zlib import crc32

from engine.formats.files.records import MAX_NAME_CHARACTERS
from engine.induction.examples import (
    LONGEST_EXAMPLE,
    SENTENCES_IN_A_SENSE,
    example_of,
    varied_sample,
)
from engine.induction.meaning import Reading, regroup
from engine.induction.senses import collocations, divide
from engine.induction.similarity import Similarity
from engine.induction.spool import Spool
from engine.induction.survey import Survey
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.uses import AnalysedSentence, Argument, Use, Word
from engine.progress import SILENT, Progress
from engine.vectors.space import VectorSpace

MIN_CASE_SHARE = 0.04
"""A case seen in fewer of a sense's uses is an adjunct or an error of analysis."""

_USES_IN_MEMORY = 20_000
_MAX_PARTS = 150

Occurrence = tuple[Use, AnalysedSentence]
"""A use, and its sentence, which has no text if that is not needed."""


def build_case_frames(
    sentences: Iterable[AnalysedSentence],
    profile: Profile,
    progress: Progress = SILENT,
    *,
    examples: int = SENTENCES_IN_A_SENSE,
    space: VectorSpace | None = None,
    reading: Reading | None = None,
) -> list[CaseFrame]:
    """The most frequent verb first, and its senses numbered from the most frequent.

    Fillers are compared by their use in the corpus, and also in ``space`` if one is given.
    With ``reading``, the uses of the frequent verbs are then grouped by their likely frames.
    """
    verbs, is_needed = [], examples or reading
    with Spool[Occurrence]() as spool:
        survey = Survey()
        for sentence in sentences:
            text = sentence.text if is_needed and len(sentence.text) <= LONGEST_EXAMPLE else ""
            bare = AnalysedSentence(text, (), source=sentence.source)
            for use in map(_without_unfit_words, sentence.uses):
                if use.arguments or use.reflexive:
                    survey.see(use)
                    spool.append((use, bare))
        progress.update("Comparing words")
        spelling, reflexives = survey.spellings.chosen(profile), survey.reflexive_verbs()
        similarity = Similarity(survey.triples(spelling), space, progress)
        whole = (
            (use.as_reflexive() if use.reflexive in reflexives else use, s) for use, s in spool
        )
        to_read = reading.verbs_within_reach(survey.sizes(spelling, reflexives)) if reading else ()
        done = 0
        for occurrences in _verb_by_verb(whole, spelling, survey.uses, progress):
            progress.update("Finding senses", done := done + len(occurrences), survey.uses)
            if not (occurrences := _in_active_voice(occurrences, profile)):
                continue
            uses = [use for use, _ in occurrences]
            verb = uses[0].verb.lemma
            senses = divide(uses, profile, partial(similarity.compare, verb))
            if reading and verb in to_read:
                located = [_for_the_reader(*each, profile) for each in occurrences]
                senses = regroup(senses, located, collocations(uses, profile), reading)
            frames = (
                _case_frame(number, [occurrences[at] for at in places], profile, examples)
                for number, places in enumerate(senses, 1)
            )
            verbs.append([replace(frame, base=reflexives.get(verb, "")) for frame in frames])
    verbs.sort(key=lambda frames: (-sum(frame.uses for frame in frames), frames[0].predicate))
    return [frame for frames in verbs for frame in frames]


def _without_unfit_words(use: Use) -> Use:
    def is_fit(word: Word) -> bool:
        return word.lemma.isprintable() and 0 < len(word.lemma.strip()) < MAX_NAME_CHARACTERS // 10

    fit = [
        a for a in use.arguments if is_fit(use.verb) and is_fit(a.filler) and a.case.isprintable()
    ]
    return use if len(fit) == len(use.arguments) else replace(use, arguments=tuple(fit))


def _verb_by_verb(
    occurrences: Iterable[Occurrence], spelling: Mapping[str, str], total: int, progress: Progress
) -> Iterator[list[Occurrence]]:
    """Each verb's occurrences, respelt. They are dealt into parts on disk, and one is held."""
    with ExitStack() as stack:
        count = min(total // _USES_IN_MEMORY + 1, _MAX_PARTS)
        parts = [stack.enter_context(Spool[Occurrence]()) for _ in range(count)]
        for done, (use, text) in enumerate(occurrences):
            progress.update("Sorting uses by verb", done, total)
            parts[crc32(spelling[use.verb.standard].encode()) % count].append((use, text))
        for part in parts:
            by_verb: dict[str, list[Occurrence]] = defaultdict(list)
            for use, text in part:
                progress.check()
                use = _respelt(use, spelling)
                by_verb[use.verb.lemma].append((use, text))
            yield from by_verb.values()


def _respelt(use: Use, spelling: Mapping[str, str]) -> Use:
    def respell(word: Word) -> Word:
        return Word(spelling[word.standard], word.standard, word.kind)

    arguments = (Argument(a.case, respell(a.filler), a.span, a.head) for a in use.arguments)
    return Use(respell(use.verb), use.target, tuple(arguments), use.voice)


def _in_active_voice(occurrences: list[Occurrence], profile: Profile) -> list[Occurrence]:
    active = profile.active_voice(use for use, _ in occurrences)
    return [
        (Use(use.verb, use.target, arguments, use.voice), sentence)
        for use, sentence in occurrences
        if (arguments := active(use))
    ]


def _for_the_reader(use: Use, sentence: AnalysedSentence, profile: Profile) -> Example:
    """With no spans of arguments, so that only the verb's surroundings are read."""
    fillers = {a.case: a.filler.lemma for a in use.arguments if a.case != profile.subject}
    return Example(sentence.text, use.target, fillers=fillers)


def _case_frame(
    number: int, sense: Sequence[Occurrence], profile: Profile, examples: int
) -> CaseFrame:
    predicate = sense[0][0].verb.lemma
    cases = _count_cases([use for use, _ in sense], profile)
    kept = (example_of(sentence, use, cases) for use, sentence in sense if sentence.text)
    sample = varied_sample(kept, examples) if examples else ()
    return CaseFrame(f"{predicate}:{number}", predicate, cases, len(sense), sample)


def _count_cases(uses: Sequence[Use], profile: Profile) -> dict[str, dict[str, float]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for use in uses:
        for argument in use.arguments:
            counts[argument.case][argument.filler.lemma] += 1
    least = min(MIN_CASE_SHARE * len(uses), max(fillers.total() for fillers in counts.values()))
    return {
        case: dict(sorted(counts[case].items(), key=lambda item: (-item[1], item[0])))
        for case in sorted(counts, key=profile.display_order)
        if counts[case].total() >= least
    }
