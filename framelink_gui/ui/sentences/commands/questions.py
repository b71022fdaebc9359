"""The concordance's questions: a frame, an FE, an unexpressed FE, and another sense."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import islice
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.lexicon.framenet import Frame, FrameNet
from engine.lexicon.labels import Absence, Labels
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.ui.review.frame_search import find_frames, name_match
from framelink_gui.ui.review.sheets import Choice, Picker


class Questions(QObject):
    asking = Signal()

    def __init__(self, picker: Picker, parent: QObject) -> None:
        super().__init__(parent)
        self._picker = picker

    def frame(
        self, framenet: FrameNet, likely: Mapping[str, float | None], then: Callable[[str], object]
    ) -> None:
        """``likely`` is listed until something is typed, each with the reader's probability."""

        def choice(name: str, units: Iterable[str]) -> Choice:
            probability = likely.get(name)
            figure = "" if probability is None else f"{probability:.0%}"
            verbs = (unit for unit in framenet[name].units if unit.pos == "v")
            common = (unit.name for unit in nlargest(5, verbs, lambda unit: unit.annotations))
            return Choice(name, name, figure, ", ".join(units or common))

        def find(text: str) -> list[Choice]:
            if text.strip():
                return [choice(*found) for found in find_frames(framenet, text, list(likely))]
            return [choice(name, ()) for name in islice(likely, 30) if name in framenet]

        self.asking.emit()
        self._picker.ask(
            self.tr("The frame of this sentence"),
            self.tr("Type part of a frame's name, or an English word"),
            [self.tr("Frame"), self.tr("As read"), self.tr("Lexical units")],
            find,
            then,
        )

    def element(
        self, frame: Frame, labels: Labels, words: str, then: Callable[[str | None], object]
    ) -> None:
        used = {name for name, _span in labels.spans}
        choices = [
            Choice(e.name, e.name + "•" * e.is_core, "✓" * (e.name in used), _some(e.fillers))
            for e in frame.elements
        ]
        self._ask(
            self.tr("FE of {frame} for “{words}”").format(frame=frame.name, words=words),
            [self.tr("FE (• core)"), self.tr("In use"), self.tr("Typical fillers")],
            [*choices, Choice(None, self.tr("no FE"))],
            then,
        )

    def absence(
        self, frame: Frame, labels: Labels, then: Callable[[tuple[str, Absence | None]], object]
    ) -> None:
        """Choosing a mark that an FE already has takes it off."""
        meanings = {
            Absence.DNI: self.tr("known from the context"),
            Absence.INI: self.tr("left open"),
            Absence.CNI: self.tr("left out by the construction, as in a passive"),
        }
        expressed = {name for name, _span in labels.spans}
        core = sorted((e.name for e in frame.elements if e.is_core), key=expressed.__contains__)
        choices = [
            Choice((name, None), f"{name} {why}", "✓", self.tr("take this mark off"))
            if labels.absent.get(name) == why
            else Choice((name, why), f"{name} {why}", "", meanings[why])
            for name in core
            for why in Absence
        ]
        title = self.tr("A core FE of {frame} that is not expressed").format(frame=frame.name)
        self._ask(title, [self.tr("FE"), "", ""], choices, then)

    def sense(self, senses: Sequence[Review], count: int, then: Callable[[str], object]) -> None:
        def choice(review: Review) -> Choice:
            sense = review.case_frame
            fillers = (
                f"{case} {' '.join(nlargest(3, counts, counts.__getitem__))}"
                for case, counts in sense.cases.items()
            )
            named = sense.id.startswith(sense.predicate)
            name = sense.id if named else f"{sense.predicate} ({sense.id})"
            return Choice(sense.id, name, review.standing.frame or "", " · ".join(fillers))

        title = self.tr("Move the chosen sentences ({count}) to").format(count=count)
        headings = [self.tr("Sense"), self.tr("Frame"), self.tr("Fillers")]
        self._ask(title, headings, [choice(review) for review in senses], then)

    def _ask(
        self, title: str, headings: list[str], choices: list[Choice], then: Callable[[Any], object]
    ) -> None:
        def find(text: str) -> list[Choice]:
            fits = ((name_match(text, choice.name), at) for at, choice in enumerate(choices))
            return [choices[at] for _, at in sorted(fit for fit in fits if fit[0] is not None)]

        self.asking.emit()
        self._picker.ask(title, self.tr("Type to narrow the list"), headings, find, then)


def _some(fillers: Iterable[str]) -> str:
    return ", ".join(islice(fillers, 6))
