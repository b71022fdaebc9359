"""What a project has to teach its ranker."""

from dataclasses import replace
from itertools import islice

from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.labels import LabelledUse
from engine.lexicon.link import Decision, Origin, Roles, Verdict
from engine.lexicon.standing import Status
from engine.linking.assisted.learning import FITTED_CASE_FRAMES
from engine.linking.linker import Linker
from engine.linking.own.teaching import as_in_release
from engine.linking.reader.reader import as_case_frame
from engine.linking.reader.teaching import Checked
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.parallel_roles import parallel_pairs
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.sentences.labelling import checked_uses

_FITTED_VERDICTS = 3000
_FITTED_SENTENCES = 2000
_UNSETTLED = (Status.CONFLICT, Status.CHECK_AGAIN)


def taught(linker: Linker, project: Project, progress: Progress) -> Linker:
    if linker.settings.method != "assisted":
        return linker
    parallel = parallel_pairs(project.sources, project.language, progress)
    checked = _sentences(linker, project, progress)
    return linker.fit(*_verdicts(project, progress), parallel, progress, checked)


def _verdicts(project: Project, progress: Progress) -> tuple[list[CaseFrame], list[Decision]]:
    """With the most frequent case frames, which teach the language."""
    decisions: list[Decision] = []
    case_frames: dict[str, CaseFrame] = {}
    framenet = project.framenet
    for review in browsing.reviewed(project, progress):
        standing = review.standing
        # A bulk verdict repeats the ranker's own opinion, so it has nothing to teach it.
        voices = [v for v in standing.agreed if v.origin != Origin.BULK][:1]
        own = [*voices, *(r for r in standing.rejections if r.origin != Origin.BULK)]
        if own and standing.status not in _UNSETTLED:
            decisions += filter(None, (as_in_release(each, framenet) for each in own))
            case_frames[review.case_frame.id] = review.case_frame
        if len(decisions) >= _FITTED_VERDICTS:
            break
    frequent = islice(browsing.all_case_frames(project, progress), FITTED_CASE_FRAMES)
    return list((case_frames | {each.id: each for each in frequent}).values()), decisions


def _sentences(linker: Linker, project: Project, progress: Progress) -> list[Checked]:
    """Those that a person has confirmed or corrected, as far as they can be read."""
    if linker.source is None:
        return []
    labelled: list[tuple[Example, str, Roles]] = []
    for use in checked_uses(project)[-_FITTED_SENTENCES:]:
        example, roles = _with_its_parts(use)
        approval = Decision(use.case_frame, Verdict.APPROVED, use.frame, roles)
        if (there := as_in_release(approval, project.framenet)) and there.frame:
            labelled.append((example, there.frame, there.roles))
    sentences = [as_case_frame(example) for example, _, _ in labelled]
    readings = linker.source.of(sentences, linker.profile, progress)
    return [
        Checked(reading, frame, roles)
        for reading, (_, frame, roles) in zip(readings, labelled, strict=True)
        if reading
    ]


def _with_its_parts(use: LabelledUse) -> tuple[Example, Roles]:
    """A person may have moved or added arguments; an added one has no case, so it gets a number."""
    found = use.example
    parts = {part.case or str(at): part for at, part in enumerate(use.labels.parts)}
    spans = {case: part.span for case, part in parts.items()}
    heads = {c: head for c, head in found.heads.items() if spans.get(c) == found.arguments.get(c)}
    roles = {case: part.element for case, part in parts.items()}
    return replace(found, arguments=spans, heads=heads), roles
