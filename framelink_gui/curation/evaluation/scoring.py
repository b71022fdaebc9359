"""Evaluating the ranker against a gold file or a project's approved links."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from engine.errors import FrameLinkError, InputError
from engine.evaluation.experiment import evaluate
from engine.evaluation.report import Report
from engine.formats.case_frames.reading import read_case_frames
from engine.formats.decisions.gold import read_gold
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import GoldLink, Origin
from engine.lexicon.settings import Settings
from engine.lexicon.standing import Status
from engine.progress import Progress
from framelink_gui.curation.evaluation.gold_names import respelt
from framelink_gui.curation.library.sources import Sources, open_space
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.linkers import open_linker
from framelink_gui.curation.ranking.parallel_roles import parallel_pairs
from framelink_gui.curation.reviewing import browsing
from framelink_gui.store.batches import batched
from framelink_gui.store.word_vectors import with_packed_vectors

_FREQUENT_CASE_FRAMES = 2000


def evaluate_file(
    case_frame_file: Path,
    gold_file: Path,
    language: str,
    settings: Settings,
    sources: Sources,
    progress: Progress,
    *,
    cross_validate: bool = False,
    tables: bool = False,
) -> Report:
    gold = read_gold(gold_file)
    case_frames = list(read_case_frames(case_frame_file, language, progress=progress))
    _check_overlap(gold_file, gold, case_frames)
    linker = open_linker(language, settings, sources, progress)
    gold = respelt(gold, linker.framenet, progress)
    return evaluate(
        linker,
        case_frames,
        gold,
        cross_validate=cross_validate,
        lambda_curve=tables,
        tables=tables,
        parallel=parallel_pairs(sources, language, progress),
        progress=progress,
    )


def evaluate_project(
    project: Project,
    gold_file: Path | None,
    progress: Progress,
    *,
    cross_validate: bool = False,
    tables: bool = False,
    may_download: bool = True,
) -> Report:
    """With no file, the gold is the links that were approved one by one or imported.

    The project's own model has seen those links, so this starts again from the shipped one.
    """
    gold = read_gold(gold_file) if gold_file else _approved_links(project, progress)
    case_frames = _case_frames_around(project, gold, progress)
    if gold_file:
        _check_overlap(gold_file, gold, case_frames)
    space = open_space(project.sources, may_download=may_download)
    space = with_packed_vectors(project.database, space)
    linker = open_linker(project.language, project.settings, project.sources, progress, space=space)
    gold = respelt(gold, linker.framenet, progress)
    return evaluate(
        linker,
        case_frames,
        gold,
        cross_validate=cross_validate,
        lambda_curve=True,
        tables=tables,
        parallel=parallel_pairs(project.sources, project.language, progress),
        progress=progress,
    )


def _approved_links(project: Project, progress: Progress) -> list[GoldLink]:
    gold = [
        GoldLink(review.case_frame.id, standing.frame, standing.roles)
        for review in browsing.reviewed(project, progress)
        if (standing := review.standing).status == Status.APPROVED
        and standing.frame
        # A bulk approval is the ranker's own opinion, so it cannot judge the ranker.
        and any(decision.origin != Origin.BULK for decision in standing.agreed)
    ]
    if not gold:
        raise FrameLinkError(
            "there is nothing to evaluate against yet. Approve some links one by one, "
            "or choose a gold file"
        )
    return gold


def _case_frames_around(
    project: Project, gold: Sequence[GoldLink], progress: Progress
) -> list[CaseFrame]:
    """The case frames of the gold's verbs, and of the most frequent verbs to fit roles on."""
    frequent = islice(browsing.all_case_frames(project, progress), _FREQUENT_CASE_FRAMES)
    verbs = dict.fromkeys(case_frame.predicate for case_frame in frequent)
    for ids in batched(sorted({link.case_frame for link in gold})):
        progress.check()
        verbs |= dict.fromkeys(r.case_frame.predicate for r in browsing.reviews_of(project, ids))
    return [
        each for some in batched(verbs) for each in browsing.case_frames_of_verbs(project, some)
    ]


def _check_overlap(path: Path, gold: Sequence[GoldLink], case_frames: Sequence[CaseFrame]) -> None:
    if not gold:
        raise InputError(path, "there is no gold link in it")
    if {link.case_frame for link in gold}.isdisjoint(each.id for each in case_frames):
        raise InputError(
            path, f"none of its case frames, such as {gold[0].case_frame}, is among those to rank"
        )
