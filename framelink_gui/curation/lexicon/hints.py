"""What earlier lexicons say of a verb. A hint steers the ranking, and is never a verdict."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from functools import cache

from engine.lexicon.case_frame import CaseFrame, digest
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing, records
from framelink_gui.curation.reviewing.browsing import Query, Queue, Review
from framelink_gui.curation.reviewing.flags import Flag, set_flags
from framelink_gui.curation.reviewing.records import Record
from framelink_gui.store import log, properties, rankings
from framelink_gui.store.batches import batched

KIND = "hint"
"""A record holds all the hints of a verb, and its subject is the verb's standard spelling."""

_RANKED_WITH = "hints"
_LEAST_WEIGHT = 0.01


@dataclass(frozen=True, order=True)
class Hint:
    lemma: str
    """As its lexicon spells it."""
    frame: str
    source: str


def stored_hints(project: Project, verbs: Iterable[str] | None = None) -> dict[str, set[Hint]]:
    """By standard spelling. Records that were made apart add up, so they never conflict."""
    return {
        verb: {Hint(*hint) for entry in entries for hint in entry.data["hints"]}
        for verb, entries in records.current(project, KIND, verbs).items()
    }


def store_hints(project: Project, hints: dict[str, set[Hint]], annotator: str) -> None:
    """Give these verbs just these hints, as one undo step."""
    made = [
        Record(KIND, verb, {"hints": [list(astuple(hint)) for hint in sorted(held)]})
        for verb, held in hints.items()
    ]
    if made:
        records.record(project, made, annotator)
        follow_hints(project)


def live_hints(project: Project, verbs: Iterable[str] | None = None) -> dict[str, list[Hint]]:
    """Under their frames' present names. An own frame can be renamed or retired."""
    with project.database.reading() as connection:
        names = log.renaming(connection).frames
    live: dict[str, list[Hint]] = {}
    for verb, held in stored_hints(project, verbs).items():
        for hint in sorted(held):
            if (frame := names.get(hint.frame, hint.frame)) and frame in project.framenet:
                live.setdefault(verb, []).append(Hint(hint.lemma, frame, hint.source))
    return live


def sources_of(project: Project) -> list[str]:
    return sorted({hint.source for held in stored_hints(project).values() for hint in held})


def hinted_frames(project: Project) -> dict[str, frozenset[str]]:
    """By the verb's standard spelling."""
    return {verb: frozenset(h.frame for h in held) for verb, held in live_hints(project).items()}


def hints_of(project: Project, case_frame: CaseFrame) -> dict[str, tuple[str, ...]]:
    """By frame, the lexicons that give it for the case frame's predicate."""
    if not project.read(_RANKED_WITH):  # spares most projects the loading of an analyser
        return {}
    verb = project.profile.standard_spelling(case_frame.predicate)
    sources: dict[str, set[str]] = defaultdict(set)
    for hint in live_hints(project, [verb]).get(verb, ()):
        sources[hint.frame].add(hint.source)
    return {frame: tuple(sorted(names)) for frame, names in sources.items()}


def follow_hints(project: Project) -> None:
    """Rankings become pending if an import, an undo or a merge has changed the hints."""
    pairs = sorted((verb, sorted(frames)) for verb, frames in hinted_frames(project).items())
    version = digest(repr(pairs)) if pairs else ""
    if version != project.read(_RANKED_WITH, ""):
        with project.database.writing() as connection:
            properties.write(connection, **{_RANKED_WITH: version})
            rankings.next_generation(connection, comparable=True)


def spellings(project: Project, progress: Progress = SILENT) -> dict[str, list[str]]:
    """The ids of the live senses, by the standard spelling of their predicate."""
    found, standard = defaultdict(list), cache(project.profile.standard_spelling)
    for page in browsing.pages(project, browsing.EVERYTHING, progress):
        for item in page:
            found[standard(item.predicate)].append(item.id)
    return dict(found)


def senses_of_verbs(
    project: Project, verbs: Iterable[str], progress: Progress
) -> Iterator[tuple[str, Review]]:
    """Each live sense with the standard spelling, among ``verbs``, of its predicate."""
    known = spellings(project, progress)
    standard = {id: verb for verb in verbs for id in known.get(verb, ())}
    for ids in batched(standard):
        progress.check()
        for review in browsing.reviews_of(project, ids):
            yield standard[review.case_frame.id], review


def flag_disagreements(project: Project, progress: Progress = SILENT) -> None:
    """Queue the senses whose first frame is none of their hinted ones, the surest first."""
    as_of = browsing.mark(project)
    queued = browsing.pages(project, Query(queue=Queue.LEXICON), progress)
    weights = {item.id: 0.0 for page in queued for item in page}
    if hinted := hinted_frames(project):
        for verb, review in senses_of_verbs(project, hinted, progress):
            ranking, id = review.ranking, review.case_frame.id
            weights[id] = 0.0
            if ranking and ranking.candidates and ranking.candidates[0].frame not in hinted[verb]:
                weights[id] = max(ranking.confidence, _LEAST_WEIGHT)
            if weights[id] == review.flags.get(Flag.LEXICON, 0):
                del weights[id]
    if weights:
        set_flags(project, Flag.LEXICON, weights, as_of)
