"""From a key to a split: the offer, the sheet, its preview, and the edits."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from engine.errors import FrameLinkError
from engine.lexicon.edits import Edit, Rename
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.flags import Flag
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.review.repair.sorting import STAYS, Sorting
from framelink_gui.ui.review.repair.sorting_sheet import SortingSheet
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.widgets.wording import sense_title

if TYPE_CHECKING:
    from framelink_gui.curation.ranking.offers import Offer


def _offer(project: Project, case_frame: str, progress: Progress) -> "Offer | None":
    from framelink_gui.curation.ranking.offers import offer_split

    with suppress(FrameLinkError):  # without vectors the annotator can still sort by hand
        return offer_split(project, case_frame, progress)
    return None


def _edits(project: Project, sorting: Sorting) -> list[Edit]:
    """With the multiword units' renamings, for which a trial gives the new senses' ids."""
    from framelink_gui.curation.senses.editing import preview

    edits, verb = sorting.edits(), sorting.review.case_frame.verb
    if not sorting.units:
        return edits
    parts = dict(zip(sorting.groups, preview(project, edits)[-len(sorting.groups) :], strict=True))
    return edits + [
        Rename(parts[place].id, project.profile.phrase(verb, case, word), {case: word})
        for place, (case, word) in sorting.units.items()
    ]


def _first_frames(project: Project, sorting: Sorting, progress: Progress) -> dict[int, str]:
    """Raises if the edits cannot be made."""
    from framelink_gui.curation.ranking.ranker import project_linker
    from framelink_gui.curation.senses.editing import preview

    parts = preview(project, _edits(project, sorting))
    with suppress(FrameLinkError):
        linker = project_linker(project, progress, may_download=False)
        ranked = zip([STAYS, *sorting.groups], linker.rank(parts, 1, progress), strict=False)
        return {at: ranking.candidates[0].frame for at, ranking in ranked if ranking.candidates}
    return {}


class Splitter(QObject):
    def __init__(self, session: Session, sheet: SortingSheet) -> None:
        super().__init__(sheet)
        self._session, self.sheet = session, sheet
        sheet.changed.connect(self._preview)
        sheet.offer_wanted.connect(self._suggest)
        sheet.accepted.connect(self._apply)
        session.senses_changed.connect(sheet.dismiss)

    def ask(self, scene: Scene, start: tuple[str, str] | None) -> None:
        """With the offered split if it looks mixed, unless the annotator came by one filler."""
        if start is None and Flag.MIXED in scene.review.flags:
            self._suggest()
        else:
            self._open(scene, start, None)

    def _suggest(self) -> None:
        """This can take seconds for a sense that the second pass has yet to reach."""
        scene = self._session.scene
        assert scene is not None

        def show(offer: "Offer | None") -> None:
            if offer is not None or self.sheet.isHidden():
                self._open(scene, None, offer)
            if offer is None:
                self.sheet.show_frames({}, self.tr("No split suggests itself. Pick the fillers."))

        work = partial(_offer, self._session.project, scene.item.id)
        self._session.step(self.tr("Looking for a split"), work, show)

    def _open(self, scene: Scene, start: tuple[str, str] | None, offer: "Offer | None") -> None:
        review, profile = scene.review, self._session.project.profile
        sense, sorting = review.case_frame, Sorting(review)
        cases = list(dict.fromkeys([*scene.explanation.cases, *sense.cases, *review.dropped]))
        if not cases:
            self._session.said.emit(self.tr("It has no fillers to split off or drop."))
            return
        title = self.tr("Split {sense}, or drop fillers")
        if offer is not None:
            title, start = self.tr("{sense} looks mixed. Enter splits it so"), (offer.case, "")
            for place, group in enumerate(offer.groups, STAYS):
                sorting = sorting.put(offer.case, group.fillers, place)
        if start is None or start[0] not in cases:
            # The case after the subject usually tells senses apart.
            start = cases[int(len(cases) > 1 and profile.subject_among(cases) == 0)], ""
        name = sense_title(sense.id, sense.predicate)
        self.sheet.ask(title.format(sense=name), sorting, cases, start)
        if offer is not None:
            self.sheet.show_frames({at: g.frame for at, g in enumerate(offer.groups, STAYS)})

    def _preview(self) -> None:
        sorting, sheet = self.sheet.sorting, self.sheet

        def show(frames: dict[int, str], fault: str = "") -> None:
            if sorting is sheet.sorting:
                sheet.show_frames(frames, fault)

        if sorting.moved:
            self._session.jobs.start(
                "preview",
                partial(_first_frames, self._session.project, sorting),
                show,
                on_error=lambda error: show({}, f"⚠ {translated(str(error))}"),
                unhurried=True,
            )

    def _apply(self) -> None:
        """The sheet stays until the edits are saved, so that a refusal loses no sorting."""
        self._session.jobs.cancel("preview")
        session, sorting = self._session, self.sheet.sorting
        if sorting.moved:
            session.step(
                self.tr("Saving"), lambda _: _edits(session.project, sorting), session.repair
            )
        else:
            self.sheet.dismiss()
