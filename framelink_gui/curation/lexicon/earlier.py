"""Adding an earlier lexicon to a project, and taking it out again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.errors import FrameLinkError, InputError
from engine.formats.lexicons.pairs import ADJECTIVE, VERB
from engine.formats.lexicons.reading import read_lexicon
from engine.progress import SILENT, Progress
from framelink_gui.curation.lexicon.hints import (
    Hint,
    sources_of,
    spellings,
    store_hints,
    stored_hints,
)
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.checking import known_spelling

_NAMED = 20


@dataclass(frozen=True)
class Lexicon:
    """What a file says that a project can use, and what it cannot."""

    source: str
    hints: dict[str, set[Hint]]
    """By standard spelling, those that the project lacks."""
    held: int
    """Pairs that the project has from this source already."""
    unknown_frames: tuple[str, ...]
    unknown_verbs: tuple[str, ...]
    """Their hints are kept, for senses that come later."""
    other_words: int
    """Pairs left out because their lemma is no verb."""

    @property
    def pairs(self) -> int:
        return sum(map(len, self.hints.values()))

    def __str__(self) -> str:
        parts = [f"Hints added from {self.source}: {self.pairs:,}"]
        if self.held:
            parts.append(f"Held already: {self.held:,}")
        if self.other_words:
            parts.append(f"Left out as not verbs: {self.other_words:,}")
        if self.unknown_frames:
            parts.append(f"Unknown frames, left out: {in_brief(self.unknown_frames)}")
        if self.unknown_verbs:
            parts.append(f"Verbs not in the project, kept: {in_brief(self.unknown_verbs)}")
        return ".\n".join(parts)


def in_brief(names: Sequence[str]) -> str:
    rest = f", … ({len(names):,})" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + rest


def examine_lexicon(project: Project, path: Path, progress: Progress = SILENT) -> Lexicon:
    """Writes nothing."""
    frames, source = project.framenet.positions, path.resolve().name
    pairs = read_lexicon(path, frames, progress)
    spelt = cache(lambda frame: known_spelling(frame, frames))
    predicates, stored = spellings(project, progress), stored_hints(project)
    hints: dict[str, set[Hint]] = defaultdict(set)
    unknown_frames, unknown_verbs, other_words = [], [], 0
    for pair in pairs:
        progress.check()
        verb = project.profile.standard_spelling(pair.lemma)
        if pair.pos not in ("", VERB) and not (pair.pos == ADJECTIVE and verb in predicates):
            other_words += 1
        elif frame := spelt(pair.frame):
            hints[verb].add(Hint(pair.lemma, frame, source))
            unknown_verbs += [] if verb in predicates else [pair.lemma]
        else:
            unknown_frames.append(pair.frame)
    if not hints:
        unknown = f". Unknown frames: {in_brief(_once(unknown_frames))}" if unknown_frames else ""
        raise InputError(path, f"gives no verb a frame of FrameNet {project.release}{unknown}")
    new = {verb: fresh for verb, all in hints.items() if (fresh := all - stored.get(verb, set()))}
    held = sum(map(len, hints.values())) - sum(map(len, new.values()))
    return Lexicon(source, new, held, _once(unknown_frames), _once(unknown_verbs), other_words)


def keep_lexicon(project: Project, lexicon: Lexicon, annotator: str) -> int:
    """One undo step; say how many hints it added. Rankings become pending."""
    stored = stored_hints(project, lexicon.hints)
    joined = {verb: hints | stored.get(verb, set()) for verb, hints in lexicon.hints.items()}
    store_hints(project, joined, annotator)
    return lexicon.pairs


def add_lexicon(
    project: Project, path: Path, annotator: str, progress: Progress = SILENT
) -> Lexicon:
    lexicon = examine_lexicon(project, path, progress)
    keep_lexicon(project, lexicon, annotator)
    return lexicon


def remove_lexicon(project: Project, source: str, annotator: str) -> int:
    """One undo step; say how many hints it removed."""
    stored = stored_hints(project)
    gone = {verb: {h for h in held if h.source == source} for verb, held in stored.items()}
    if not any(gone.values()):
        sources = sources_of(project)
        others = f"; it has {in_brief(sources)}" if sources else ""
        raise FrameLinkError(f"the project has no lexicon {source!r}{others}")
    store_hints(
        project, {verb: stored[verb] - gone[verb] for verb in gone if gone[verb]}, annotator
    )
    return sum(map(len, gone.values()))


def _once(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
