"""Linking the senses that a new frame was defined for."""

from collections.abc import Sequence

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Roles, Verdict, aligned
from engine.lexicon.own_frames import in_release
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.ranker import project_linker


def approvals_for(
    project: Project,
    framenet: FrameNet,
    frame: str,
    senses: Sequence[CaseFrame],
    progress: Progress = SILENT,
) -> list[Decision]:
    """Each sense is aligned with the frame's ancestor, and takes the FEs that inherit those."""
    roles: Sequence[Roles] = [{}] * len(senses)
    if senses and (found := in_release(framenet, frame)):
        ancestor, inherited = found
        heirs = {above: name for name, above in reversed(inherited.items())}
        linker = project_linker(project, progress, may_download=False)
        roles = [
            {case: heirs.get(element) for case, element in aligned(given).items()}
            for given in linker.roles_given(senses, [ancestor] * len(senses))
        ]
    pairs = zip(senses, roles, strict=True)
    return [Decision(sense.id, Verdict.APPROVED, frame, given) for sense, given in pairs]
