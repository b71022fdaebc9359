"""What a verdict on an own frame teaches a ranker that knows only the release."""

from dataclasses import replace

from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import Decision, Verdict, aligned
from engine.lexicon.own_frames import in_release


def as_in_release(decision: Decision, framenet: FrameNet) -> Decision | None:
    """An approval counts for the frame's ancestor. A rejection says nothing of the ancestor."""
    if not decision.frame:
        return decision
    if decision.frame not in framenet:
        return None
    if framenet[decision.frame].own and decision.verdict != Verdict.APPROVED:
        return None
    if (found := in_release(framenet, decision.frame)) is None:
        return replace(decision, verdict=Verdict.NO_FRAME, frame=None, roles={})
    frame, elements = found
    roles = {case: elements[fe] for case, fe in aligned(decision.roles).items() if fe in elements}
    return replace(decision, frame=frame, roles=roles)
