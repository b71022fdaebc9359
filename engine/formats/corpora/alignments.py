"""Parallel corpora: which sentences translate each other, and which words."""

import re
from collections.abc import Sequence
from pathlib import Path

from engine.errors import InputError
from engine.formats.corpora.propbank import read_counting
from engine.formats.files.text import read_lines
from engine.lexicon.role_trees import Alignment, Tree, TreePair
from engine.progress import SILENT, Progress

_LINK = re.compile(r"(\d{1,6})([-?p])(\d{1,6})")


def read_parallel(english: Path, target: Path, progress: Progress = SILENT) -> list[TreePair]:
    """Pair two parsed files' sentences by ``sent_id`` if most ids match, else by position."""
    sources, english_count = read_counting(english, progress)
    targets, target_count = read_counting(target, progress)
    by_id = _by_id(targets)
    if 2 * len(_by_id(sources).keys() & by_id.keys()) > min(len(sources), len(targets)):
        pairs = [(tree, by_id[tree.id]) for tree in sources if tree.id in by_id]
    elif english_count == target_count:
        by_number = {tree.number: tree for tree in targets}
        pairs = [(tree, by_number[tree.number]) for tree in sources if tree.number in by_number]
    else:
        raise InputError(
            target,
            f"has {target_count:,} sentences and {english} has {english_count:,}; "
            "the two sides need the same number of sentences, or matching sent_id comments",
        )
    if unpaired := len(sources) + len(targets) - 2 * len(pairs):
        progress.note(f"Left out {unpaired:,} parallel sentences that have no counterpart")
    return pairs


def _by_id(trees: Sequence[Tree]) -> dict[str, Tree]:
    """Empty if an id repeats, as in files that were joined: such ids identify nothing."""
    named = [tree for tree in trees if tree.id]
    by_id = {tree.id: tree for tree in named}
    return by_id if len(by_id) == len(named) else {}


def read_alignments(
    path: Path, pairs: Sequence[TreePair], progress: Progress = SILENT
) -> list[Alignment]:
    """Read ``0-0 1-2`` links (English-target, from 0), a line for each English sentence."""
    lines = dict(read_lines(path, progress))
    last = max((english.number for english, _ in pairs), default=0)
    cause = f"has {len(lines):,} lines, but the last paired English sentence is number {last:,}"
    if len(lines) < last:
        raise InputError(path, f"{cause}; it needs a line for each sentence")
    if any(line.strip() for number, line in lines.items() if number > last):
        progress.note(f"{path} {cause}. Does it belong to this corpus?")
    return [_links(path, lines[pair[0].number], pair) for pair in pairs]


def _links(path: Path, line: str, pair: TreePair) -> Alignment:
    english, target = pair
    links = set()
    for item in line.split():
        if not (found := _LINK.fullmatch(item)):
            raise InputError(path, f"{item[:30]!r} is not a link such as 0-1", english.number)
        link = int(found[1]), int(found[3])
        if link[0] >= len(english.forms) or link[1] >= len(target.forms):
            cause = (
                f"the link {item} does not fit sentences of {len(english.forms)} and "
                f"{len(target.forms)} words; links are English-target, counted from 0"
            )
            raise InputError(path, cause, english.number)
        if found[2] == "-":  # the other marks are for links that are only possible
            links.add(link)
    return sorted(links)
