"""Matching the names in gold links with FrameNet's."""

from collections.abc import Collection, Sequence

from engine.lexicon.framenet import FrameNet
from engine.lexicon.link import GoldLink
from engine.progress import Progress
from framelink_gui.curation.reviewing.checking import known_spelling


def respelt(gold: Sequence[GoldLink], framenet: FrameNet, progress: Progress) -> list[GoldLink]:
    """The links with names as FrameNet spells them. Those that it lacks stay, with a note."""
    links, odd_frames, odd_elements = [], [], []
    for link in gold:
        frame, roles = _spelt(link.frame, framenet.positions), link.roles
        if frame in framenet:
            elements = [element.name for element in framenet[frame].elements]
            roles = {case: name and _spelt(name, elements) for case, name in roles.items()}
            odd_elements += [f"{frame}.{n}" for n in roles.values() if n and n not in elements]
        else:
            odd_frames.append(frame)
        links.append(GoldLink(link.case_frame, frame, roles))
    for odd, what in ((odd_frames, "a frame"), (odd_elements, "an FE")):
        if odd:
            progress.note(
                f"The gold names {what} that FrameNet lacks, such as {odd[0]}, "
                f"in {len(odd):,} of its entries. Those count as misses."
            )
    return links


def _spelt(name: str, known: Collection[str]) -> str:
    return known_spelling(name, known) or name
