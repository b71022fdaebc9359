"""Giving a project's senses their sentences from a corpus. The counts stay as they are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

from engine.errors import FrameLinkError
from engine.formats.corpora.reading import read_corpora
from engine.induction.choosing import count_in
from engine.induction.examples import (
    LONGEST_EXAMPLE,
    SENTENCES_IN_A_SENSE,
    example_of,
    varied_sample,
)
from engine.induction.spool import Spool
from engine.lexicon.case_frame import Example
from engine.lexicon.uses import AnalysedSentence
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.parsers import parser_for
from framelink_gui.curation.project import Project
from framelink_gui.curation.senses.attaching import attach
from framelink_gui.curation.sentences.finding import SenseFinder, Senses

_PARTS = 64
_USES_AT_ONCE = 5_000
"""Of one verb. Only a sample of them is kept, so no verb needs more memory than this."""

Occurrence = tuple[str, AnalysedSentence]
"""A verb of the project, and a sentence with one use of it."""


@dataclass
class Attached:
    sentences: int = 0
    """Read from the corpus. The other figures count uses of verbs."""
    added: int = 0
    known: int = 0
    spare: int = 0
    """Their sense has its full sample."""
    unknown: int = 0
    """The project lacks their verb."""
    unclear: int = 0
    """No argument tells their sense, or the sentence is too long to show."""

    def __str__(self) -> str:
        parts = {
            "already there": self.known,
            f"beyond the {SENTENCES_IN_A_SENSE} that a sense keeps": self.spare,
            "of verbs that the project lacks": self.unknown,
            "whose sense cannot be told": self.unclear,
        }
        others = [f"{number:,} {what}" for what, number in parts.items() if number]
        added = f"{self.added:,} use{'s' * (self.added != 1)} of verbs added"
        read = f"{self.sentences:,} sentence{'s' * (self.sentences != 1)}"
        return f"{added} from {read}" + (f". Left out: {', '.join(others)}" if others else "")


def attach_corpus(
    project: Project, paths: Iterable[Path | str], progress: Progress = SILENT
) -> Attached:
    """Nothing is written until all has been read. Running it again completes a cancelled run."""
    corpora, attached = [Path(path) for path in paths], Attached()
    finder = SenseFinder(project, progress)
    with ExitStack() as stack:
        parts = [stack.enter_context(Spool[Occurrence]()) for _ in range(_PARTS)]
        total, parser = 0, parser_for(project.language)
        for _path, sentence in read_corpora(corpora, project.language, progress, parser):
            attached.sentences += 1
            for use in sentence.uses:
                verb = finder.verb_of(use.verb)
                if verb is None:
                    attached.unknown += 1
                elif len(sentence.text) > LONGEST_EXAMPLE:
                    attached.unclear += 1
                else:
                    part = parts[crc32(verb.encode()) % _PARTS]
                    part.append((verb, replace(sentence, uses=(use,))))
                    total += 1
        if not attached.sentences:
            raise FrameLinkError(f"{', '.join(map(str, corpora))}: found no sentence")
        samples = _samples(finder, parts, attached, total, progress)
        attached.added = attach(project, samples, progress.quiet())
    attached.spare -= attached.added
    return attached


def _samples(
    finder: SenseFinder,
    parts: list[Spool[Occurrence]],
    attached: Attached,
    total: int,
    progress: Progress,
) -> Iterator[tuple[str, list[Example]]]:
    done = 0
    for part in parts:
        waiting: dict[str, list[AnalysedSentence]] = defaultdict(list)
        begun: dict[str, _Sampler] = {}
        for verb, sentence in part:
            progress.check()
            waiting[verb].append(sentence)
            if len(waiting[verb]) == _USES_AT_ONCE:
                if verb not in begun:
                    begun[verb] = _Sampler(finder.read_senses(verb), attached)
                progress.update(
                    "Finding each sentence's sense", done := done + _USES_AT_ONCE, total
                )
                begun[verb].take(waiting[verb])
                waiting[verb] = []
        for verb, sentences in waiting.items():
            progress.update("Finding each sentence's sense", done := done + len(sentences), total)
            sampler = begun.get(verb) or _Sampler(finder.read_senses(verb), attached)
            sampler.take(sentences)
            yield from sampler.samples()


class _Sampler:
    """Of one verb. A use that any of its senses holds stays there, even if marked as misparsed."""

    def __init__(self, senses: Senses, attached: Attached) -> None:
        self._senses, self._attached = senses, attached
        self._held = senses.holders | senses.misparsed
        self._met: set[str] = set()
        self._room = Counter(dict.fromkeys(senses.reviews, SENTENCES_IN_A_SENSE))
        self._room.subtract(sense.id for sense in self._held.values())
        self._sure: dict[str, list[Example]] = defaultdict(list)
        """By sense, uses whose closest filler it has counted. They go before the others."""
        self._likely: dict[str, list[Example]] = defaultdict(list)

    def take(self, sentences: list[AnalysedSentence]) -> None:
        found = self._senses.assign([(each.uses[0], each.text) for each in sentences])
        for sentence, (use, review) in zip(sentences, found, strict=True):
            example = example_of(sentence, use)
            if example.id in self._held or example.id in self._met:
                self._attached.known += 1
            elif review is None or not use.arguments:
                self._attached.unclear += 1
            else:
                self._attached.spare += 1
                self._met.add(example.id)
                sense = review.case_frame
                is_sure = sense.fixed or count_in(sense, use.arguments[0])
                (self._sure if is_sure else self._likely)[sense.id].append(example)
        for kept in (self._sure, self._likely):
            for id, examples in kept.items():
                kept[id] = list(varied_sample(examples, max(self._room[id], 0)))

    def samples(self) -> Iterator[tuple[str, list[Example]]]:
        for id, room in self._room.items():
            if examples := (self._sure[id] + self._likely[id])[: max(room, 0)]:
                yield id, examples
