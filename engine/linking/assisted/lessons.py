"""What decisions can teach the ranker, gathered by case frame."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Roles, Verdict, aligned


@dataclass
class Lesson:
    case_frame: CaseFrame
    approvals: list[Decision] = field(default_factory=list)
    """Gold has one for each occurrence, and they may differ."""
    rejected: set[str] = field(default_factory=set)
    no_frame: int = 0
    """Verdicts that FrameNet has no frame for it."""

    @property
    def votes(self) -> Counter[str]:
        return Counter(approval.frame or "" for approval in self.approvals)

    @property
    def frame(self) -> str | None:
        return self.votes.most_common(1)[0][0] if self.approvals else None

    @property
    def roles(self) -> Roles:
        """The commonest roles under ``frame``, with no FE twice unless one verdict has it so."""
        frame = self.frame
        own = [aligned(each.roles) for each in self.approvals if each.frame == frame]
        roles: dict[str, str] = {}
        for (case, element), _ in Counter(p for each in own for p in each.items()).most_common():
            sharing = {case, *(other for other in roles if roles[other] == element)}
            if case not in roles and any(all(e.get(c) == element for c in sharing) for e in own):
                roles[case] = element
        return roles


def gather_lessons(
    case_frames: Sequence[CaseFrame], decisions: Iterable[Decision], framenet: FrameNet
) -> list[Lesson]:
    by_id = {case_frame.id: case_frame for case_frame in case_frames}
    lessons: dict[str, Lesson] = {}
    for decision in decisions:
        if decision.case_frame not in by_id or decision.verdict == Verdict.UNSURE:
            continue
        lesson = lessons.setdefault(decision.case_frame, Lesson(by_id[decision.case_frame]))
        known = decision.frame is not None and decision.frame in framenet
        if decision.verdict == Verdict.REJECTED:
            lesson.rejected.update([decision.frame] if known and decision.frame else [])
        elif decision.verdict == Verdict.APPROVED and known:
            lesson.approvals.append(decision)
        else:
            lesson.no_frame += 1
    return list(lessons.values())
