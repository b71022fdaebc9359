"""How the decided share of a project has grown."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime

from engine.lexicon.standing import Status
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Totals
from framelink_gui.store import overviews

MOST_MILESTONES = 500
_ROWS_PER_TRANSACTION = 1000
_TO_THE_SECOND = len("2000-01-01T00:00:00")


@dataclass(frozen=True)
class Milestone:
    """The totals as they stood at a time."""

    time: datetime
    decided: int
    uses: float
    frames: int


@dataclass(frozen=True)
class Coverage:
    totals: Totals
    framenet_frames: int
    own_frames: int
    """Those with an approved link. The milestones count the release's frames alone."""
    milestones: list[Milestone]
    """Oldest first, thinned to ``MOST_MILESTONES``; the last is the present."""
    days: dict[date, int]
    """Case frames decided on each local day, oldest first."""


def measure_coverage(project: Project, progress: Progress = SILENT) -> Coverage:
    """Of the case frames that are decided now, each dated by its first verdict."""
    totals = browsing.totals(project)
    counts: Counter[str] = Counter()
    uses: dict[str, float] = defaultdict(float)
    first_links: dict[str, str] = {}
    seen = 0
    for status in (Status.APPROVED, Status.NO_FRAME):
        key = -1
        while True:
            progress.update("Counting", seen, totals.decided)
            with project.database.reading() as connection:
                rows = overviews.decided_after(connection, status, key, _ROWS_PER_TRANSACTION)
            if not rows:
                break
            for _key, frame, frequency, time in rows:
                second = time[:_TO_THE_SECOND]
                counts[second] += 1
                uses[second] += frequency
                if frame:
                    first_links[frame] = min(second, first_links.get(frame, second))
            key, seen = rows[-1].key, seen + len(rows)
    release = project.shipped_framenet
    new_frames = Counter(second for frame, second in first_links.items() if frame in release)
    milestones: list[Milestone] = []
    days: Counter[date] = Counter()
    decided, covered, frames = 0, 0.0, 0
    stride = -(-len(counts) // MOST_MILESTONES)
    for position, second in enumerate(sorted(counts), 1):
        decided, covered = decided + counts[second], covered + uses[second]
        frames += new_frames[second]
        time = datetime.fromisoformat(f"{second}Z").astimezone()
        days[time.date()] += counts[second]
        if (len(counts) - position) % stride == 0:
            milestones.append(Milestone(time, decided, covered, frames))
    own = len(first_links) - new_frames.total()
    return Coverage(totals, len(release.frames), own, milestones, dict(days))
