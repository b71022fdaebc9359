"""Dividing a project among annotators."""

import random
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from engine.errors import FrameLinkError
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.sources import EncoderNeeded
from framelink_gui.curation.project import SUFFIX, Project, drafting
from framelink_gui.curation.ranking.ranker import project_linker
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.teams.merging import parcels, take_in
from framelink_gui.store import files, findings, properties, rankings, reviews, word_vectors
from framelink_gui.store.batches import batched


@dataclass(frozen=True)
class Packet:
    path: Path
    verbs: list[str]
    case_frames: int
    shared: int
    """Case frames that every packet holds."""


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
    for parcel in parcels(project, verbs):
        progress.check()
        take_in(packet, parcel)
    model = {name: project.read(name, "") for name in ("model", "space")}
    with packet.database.writing() as connection:
        properties.write(connection, **model)
    for group in batched(browsing.all_case_frames(packet, progress)):
        ids = [case_frame.id for case_frame in group]
        with project.database.reading() as source, packet.database.writing() as connection:
            ranked = list(reviews.stored_rankings(source, ids).values())
            generation = properties.read(connection, "generation")
            rankings.store(connection, generation, rankings.packed(ranked))
            findings.copy(source, connection, ids)
    try:
        linker = project_linker(project, progress, may_download=False)
        groups = batched(browsing.all_case_frames(packet, progress))
        words = {word for group in groups for word in linker.words(group)}
        word_vectors.pack(packet.database, linker.space, sorted(words), progress)
    except EncoderNeeded:
        progress.note(
            f"{packet.path.name} lacks some word vectors: its annotator needs the encoder"
        )
