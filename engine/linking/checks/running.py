"""Every check, over every approved link."""

from collections.abc import Sequence

from engine.languages.profile import Profile
from engine.lexicon.framenet import FrameNet
from engine.linking.checks.doubts import doubts, neighbours
from engine.linking.checks.findings import Approved, Finding
from engine.linking.checks.roles import Precedents, missing_roles, odd_roles
from engine.linking.checks.rules import breaches, rules_of
from engine.linking.checks.twins import twins
from engine.progress import SILENT, Progress


def run_checks(
    links: Sequence[Approved], framenet: FrameNet, profile: Profile, progress: Progress = SILENT
) -> list[Finding]:
    """Those on the most frequent case frames first."""
    precedents, near = Precedents(links), neighbours(framenet)
    rules = {frame: rules_of(framenet, frame) for frame in {link.frame for link in links}}
    findings = list(twins(links, profile))
    for done, link in enumerate(links):
        progress.update("Checking links", done, len(links))
        frame = framenet[link.frame]
        findings += odd_roles(link, frame, precedents)
        findings += missing_roles(link, frame, precedents)
        findings += breaches(link, *rules[link.frame])
        findings += doubts(link, near, frame.own)
    return sorted(findings, key=lambda each: (-each.link.case_frame.uses, each.link.case_frame.id))
