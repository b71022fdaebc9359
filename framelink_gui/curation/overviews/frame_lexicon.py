"""The project seen from an English frame: its possible lexical units, and what fills its FEs."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from engine.lexicon.link import Roles, aligned
from engine.lexicon.own_frames import OwnFrame
from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.frames.defining import catalogue_of
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.dictionaries import glosses_for
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Item, Query, Review
from framelink_gui.store import overviews
from framelink_gui.store.batches import batched

MOST_SENSES = 200
"""Approved case frames shown for one frame, and as many proposed ones: the most frequent."""
_FRAMES_PER_TRANSACTION = 25
_PROPOSED = frozenset({Status.UNDECIDED, Status.UNSURE, Status.CONFLICT, Status.CHECK_AGAIN})


@dataclass(frozen=True)
class FrameCount:
    frame: str
    approved: int
    proposed: int
    retired: bool = False


@dataclass(frozen=True)
class Sense:
    item: Item
    review: Review
    roles: Roles


@dataclass(frozen=True)
class Verb:
    predicate: str
    glosses: tuple[str, ...]
    senses: list[Sense]


@dataclass
class Filling:
    """The corpus counts of the cases that realise one FE, and of the words in them."""

    cases: Counter[str] = field(default_factory=Counter)
    fillers: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class FrameLexicon:
    frame: str
    verbs: list[Verb]
    """Those with an approved link first, then the most confident."""
    approved: dict[str, Filling]
    proposed: dict[str, Filling]
    """Both by FE."""


def frame_counts(project: Project, progress: Progress = SILENT) -> list[FrameCount]:
    """Every frame, those with the most approved and then the most proposed case frames first.

    The project's retired frames come last.
    """
    approved: Counter[str] = Counter()
    proposed: Counter[str] = Counter()
    frames = project.framenet.positions
    for some in batched(frames, _FRAMES_PER_TRANSACTION):
        progress.check()
        with project.database.reading() as connection:
            found = overviews.frame_counts(connection, some)
        for frame, status, count in found:
            if status in _PROPOSED:
                proposed[frame] += count
            elif status == Status.APPROVED:
                approved[frame] += count
    counts = [FrameCount(frame, approved[frame], proposed[frame]) for frame in frames]
    counts.sort(key=lambda count: (-count.approved, -count.proposed))
    own = (each.in_force for each in catalogue_of(project).defined)
    retired = (each.name for each in own if isinstance(each, OwnFrame) and each.retired)
    return counts + [FrameCount(name, 0, 0, retired=True) for name in retired]


def frame_lexicon(project: Project, frame: str, progress: Progress = SILENT) -> FrameLexicon:
    approved = _senses(project, frame, frozenset({Status.APPROVED}))
    progress.check()
    proposed = _senses(project, frame, _PROPOSED)
    proposed.sort(key=lambda sense: -(sense.item.confidence or 0))
    by_verb: dict[str, list[Sense]] = defaultdict(list)
    for sense in approved + proposed:
        by_verb[sense.item.predicate].append(sense)
    glosses = glosses_for(project.language, project.sources)
    verbs = [Verb(verb, glosses(verb), senses) for verb, senses in by_verb.items()]
    return FrameLexicon(frame, verbs, _fillings(approved), _fillings(proposed))


def _senses(project: Project, frame: str, statuses: frozenset[Status]) -> list[Sense]:
    query = Query(statuses=statuses, frame=frame)
    items = {item.id: item for item in browsing.page(project, query, None, MOST_SENSES)}
    senses = []
    for review in browsing.reviews_of(project, items):
        link = review.standing if review.standing.status == Status.APPROVED else review.proposal
        # A ranking that is out of date still names its frame, but hands out no roles.
        roles = link.roles if link and link.frame == frame else {}
        senses.append(Sense(items[review.case_frame.id], review, aligned(roles)))
    return senses


def _fillings(senses: list[Sense]) -> dict[str, Filling]:
    fillings: dict[str, Filling] = defaultdict(Filling)
    for sense in senses:
        for case, element in aligned(sense.roles).items():
            # A case frame that was imported again may have lost a case that a link names.
            fillers = sense.review.case_frame.cases.get(case, {})
            fillings[element].cases.update({case: sum(fillers.values())})
            fillings[element].fillers.update(fillers)
    return dict(fillings)
