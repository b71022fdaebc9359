"""Dividing a project among annotators, and merging their files again."""

import random
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from engine.errors import FrameLinkError, InputError
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.sources import EncoderNeeded
from framelink_gui.curation.project import SUFFIX, Project, drafting, open_project
from framelink_gui.curation.ranking.ranker import project_linker
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.senses.importing import add_case_frames
from framelink_gui.store import files, log, properties, rankings, reviews, word_vectors
from framelink_gui.store.batches import VERBS_PER_TRANSACTION, batched
from framelink_gui.store.packing import unpack_case_frame


@dataclass(frozen=True)
class Packet:
    path: Path
    verbs: list[str]
    case_frames: int
    shared: int
    """Case frames that every packet holds."""


@dataclass(frozen=True)
class Merged:
    case_frames: int
    entries: int
    """New verdicts, notes and reversals."""
    conflicts: int
    """In the whole project afterwards."""


def deal_verbs(
    sizes: dict[str, int], packets: int, overlap: float
) -> tuple[list[str], list[list[str]]]:
    """A repeatable sample of verbs for everyone, and the rest dealt into even loads."""
    verbs = sorted(sizes)
    shared = random.Random(0).sample(verbs, max(round(overlap * len(verbs)), overlap > 0))
    hands: list[list[str]] = [[] for _ in range(packets)]
    loads = [0] * packets
    for verb in sorted(set(verbs) - set(shared), key=lambda verb: (-sizes[verb], verb)):
        lightest = loads.index(min(loads))
        hands[lightest].append(verb)
        loads[lightest] += sizes[verb]
    return shared, hands


def plan_packets(
    project: Project, sizes: dict[str, int], folder: Path, packets: int, overlap: float
) -> list[Packet]:
    """What ``split_project`` would write, given how many case frames each verb has."""
    if not 0 <= overlap <= 1:
        raise FrameLinkError(f"the overlap is a share between 0 and 1, not {overlap}")
    if not 2 <= packets <= max(2, len(sizes)):
        raise FrameLinkError(f"{len(sizes):,} verbs cannot be split into {packets:,} packets")
    shared, hands = deal_verbs(sizes, packets, overlap)
    common = sum(sizes[verb] for verb in shared)
    return [
        Packet(
            folder / f"{project.path.stem}-{number}{SUFFIX}",
            shared + hand,
            common + sum(sizes[verb] for verb in hand),
            common,
        )
        for number, hand in enumerate(hands, 1)
    ]


def split_project(
    project: Project, folder: Path, packets: int, overlap: float, progress: Progress = SILENT
) -> list[Packet]:
    """Write packets that divide the verbs; ``overlap`` is the share of verbs that all receive."""
    plan = plan_packets(project, browsing.verb_sizes(project, progress), folder, packets, overlap)
    for packet in plan:
        files.refuse_existing(packet.path)
    folder.mkdir(parents=True, exist_ok=True)
    # Drafts appear only when all are ready, so a cancelled split leaves no packet behind.
    with ExitStack() as drafts:
        for packet in plan:
            draft = drafting(
                packet.path, project.language, project.settings, project.sources, progress
            )
            _fill_packet(drafts.enter_context(draft), project, packet.verbs, progress)
    return plan


def _fill_packet(packet: Project, project: Project, verbs: list[str], progress: Progress) -> None:
    def groups() -> Iterator[list[CaseFrame]]:
        for some in batched(verbs, VERBS_PER_TRANSACTION):
            progress.check()
            yield browsing.case_frames_of_verbs(project, some)

    add_case_frames(packet, (case_frame for group in groups() for case_frame in group), progress)
    model = {name: project.read(name, "") for name in ("model", "space")}
    with packet.database.writing() as connection:
        properties.write(connection, **model)
    for group in groups():
        ids = [case_frame.id for case_frame in group]
        _copy_entries(packet, project, ids)
        with project.database.reading() as connection:
            ranked = reviews.stored_rankings(connection, ids)
        with packet.database.writing() as connection:
            generation = properties.read(connection, "generation")
            rankings.store(connection, generation, rankings.packed(list(ranked.values())))
    try:
        linker = project_linker(project, progress, may_download=False)
        words = {word for group in groups() for word in linker.words(group)}
        word_vectors.pack(packet.database, linker.space, sorted(words), progress)
    except EncoderNeeded:
        progress.note(
            f"{packet.path.name} lacks some word vectors: its annotator needs the encoder"
        )


def merge_projects(
    project: Project, others: Sequence[Path | str], progress: Progress = SILENT
) -> Merged:
    """Add the case frames and log entries of other project files, which stay unchanged.

    The result is the same in any order and however often it is done, so a merge that was
    interrupted is finished by repeating it.
    """
    case_frames = entries = 0
    with ExitStack() as stack:
        sources = [stack.enter_context(open_project(path, read_only=True)) for path in others]
        for position, other in enumerate(sources):
            _check_mergeable(other, [project, *sources[:position]], progress)
        for other in sources:
            theirs = browsing.all_case_frames(other, progress)
            case_frames += add_case_frames(project, theirs, progress, replaces=_is_fuller).added
            for ids in browsing.logged_ids(other, progress):
                progress.update(f"Merging {other.path.name}", entries)
                entries += _copy_entries(project, other, ids)
    return Merged(case_frames, entries, browsing.totals(project).counts[Status.CONFLICT])


def _check_mergeable(other: Project, projects: list[Project], progress: Progress) -> None:
    first = projects[0]
    if other.language != first.language:
        raise InputError(other.path, f"its language is {other.language}, not {first.language}")
    if other.release != first.release:
        raise InputError(other.path, f"it links to FrameNet {other.release}, not {first.release}")
    for batch in batched(browsing.all_case_frames(other, progress)):
        verbs = {case_frame.id: case_frame.predicate for case_frame in batch}
        for project in projects:
            for item in browsing.items(project, verbs).values():
                if item.predicate != verbs[item.id]:
                    raise InputError(
                        other.path,
                        f"its case frame {item.id} is of {verbs[item.id]}, "
                        f"but that of {project.path.name} is of {item.predicate}",
                    )


def _is_fuller(body: bytes, other_body: bytes) -> bool:
    """Of two versions of a case frame the better attested wins, whichever file comes first."""
    one, other = unpack_case_frame(body), unpack_case_frame(other_body)
    return (one.uses, repr(one)) > (other.uses, repr(other))


def _copy_entries(target: Project, source: Project, ids: Collection[str]) -> int:
    with source.database.reading() as connection:
        entries = log.entries_of(connection, ids)
    with target.database.writing() as connection:
        added = log.append(connection, [entry for some in entries.values() for entry in some])
        if added:
            reviews.refresh(connection, entries)
    return added
