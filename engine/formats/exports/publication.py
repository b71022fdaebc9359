"""All that an export is made from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.lexicon.framenet import FrameNet
from engine.lexicon.labels import LabelledUse
from engine.lexicon.link import Link
from engine.lexicon.settings import Settings
from engine.progress import SILENT, Progress

WRITING = "Writing the export"


@dataclass(frozen=True, slots=True)
class ExportInfo:
    framelink_version: str
    project: str
    language: str
    framenet_release: str
    vector_space: str
    settings: Settings
    time: str
    """ISO 8601, in UTC."""
    conflicts_left_out: int = 0
    """Case frames that are missing because their annotators disagree."""
    check_again_left_out: int = 0
    discarded_left_out: int = 0
    title: str = ""
    authors: tuple[str, ...] = ()
    licence: str = ""

    @property
    def left_out(self) -> str:
        return (
            f"Left out because annotators disagree: {self.conflicts_left_out}; "
            f"waiting to be checked again: {self.check_again_left_out}; "
            f"discarded: {self.discarded_left_out}."
        )

    @property
    def credits(self) -> dict[str, str]:
        """Those of the title, the authors and the licence that the project states."""
        stated = {"title": self.title, "authors": "; ".join(self.authors), "licence": self.licence}
        return {name: text for name, text in stated.items() if text}


@dataclass(frozen=True)
class Publication:
    info: ExportInfo
    framenet: FrameNet
    """With the project's own frames and FEs."""
    links: Sequence[Link] = ()
    uses: Mapping[str, Sequence[LabelledUse]] = field(default_factory=dict)
    """By case frame, its labelled sentences."""
    statuses: Mapping[str, str] = field(default_factory=dict)
    """Of the case frames in ``uses``."""
    full_text: bool = False
    """Whether the sentences are published as a corpus, and not only as the links' examples."""
    definition_of: Callable[[str], str] = lambda _frame: ""
    """The release's definition of a frame, if the user has it."""
    progress: Progress = SILENT

    def examples_of(self, link: Link) -> list[LabelledUse]:
        """The sense's sentences that have the link's frame."""
        uses = self.uses.get(link.case_frame.id, ())
        return best_first([use for use in uses if use.frame and use.frame == link.frame])


def best_first(uses: Sequence[LabelledUse]) -> list[LabelledUse]:
    return sorted(uses, key=lambda use: (not use.starred, not use.checked))
