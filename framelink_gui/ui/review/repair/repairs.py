"""What each repair action does. Its sheets are built when they are first asked for."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QObject, Signal

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Discard, Edit, Join, Rename, Restore, Split
from engine.lexicon.standing import Status, same
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Review
from framelink_gui.ui.review.backlog import Backlog
from framelink_gui.ui.review.page import ReviewPage
from framelink_gui.ui.review.panels.fillers import count_text, top_fillers
from framelink_gui.ui.review.repair.new_sense_sheet import NewSenseSheet
from framelink_gui.ui.review.repair.sorting_sheet import SortingSheet
from framelink_gui.ui.review.repair.splitting import Splitter
from framelink_gui.ui.review.scene import Scene
from framelink_gui.ui.review.session import Session
from framelink_gui.ui.review.sheets import Choice, Sheet
from framelink_gui.ui.widgets.wording import STATUS_MARKS, sense_title, status_title

_SUGGESTED_NAMES = 9
_FOUND_SENSES = 30


def _verdict(review: Review) -> str:
    standing = review.standing
    return f"{STATUS_MARKS[standing.status]} {standing.frame or status_title(standing.status)}"


def _fillers(review: Review) -> str:
    cases = sorted(review.case_frame.cases, key=review.case_frame.case_total, reverse=True)
    return "   ".join(
        f"{case}: {' '.join(top_fillers(review.case_frame.cases[case], 4))}" for case in cases[:3]
    )


def _split_and_named(project: Project, split: Split, name: str) -> list[Edit]:
    from framelink_gui.curation.senses.editing import preview

    part = preview(project, [split])[-1]
    return [split, Rename(part.id, name, {split.case: split.fillers[0]})]


class Repairs(QObject):
    requested = Signal(str)

    def __init__(self, session: Session, page: ReviewPage, backlog: Backlog) -> None:
        super().__init__(page)
        self._session, self._page, self._backlog = session, page, backlog
        self.wanted: tuple[str, str] | None = None
        """The case and filler that the next sorting starts on."""
        self.handlers: dict[str, Callable[[], object]] = {
            "repair": partial(self._on_live_sense, self._split),
            "join": partial(self._on_live_sense, self._join),
            "rename": partial(self._on_live_sense, self._rename),
            "discard": self._discard,
            "add_sense": self._add,
        }

    @cached_property
    def splitter(self) -> Splitter:
        sheet = SortingSheet(self._page, self._session.project.profile.phrase)
        sheet.requested.connect(self.requested)
        self._admit(sheet)
        return Splitter(self._session, sheet)

    @cached_property
    def new_sense(self) -> NewSenseSheet:
        sheet = NewSenseSheet(self._page)
        sheet.added.connect(lambda edit: self._session.repair([edit]))
        self._admit(sheet)
        return sheet

    def _admit(self, sheet: Sheet) -> None:
        self._page.add_sheet(sheet)
        self._backlog.admit(sheet)

    def _on_live_sense(self, repair: Callable[[Scene], None]) -> None:
        scene = self._session.scene
        if scene and scene.review.standing.status == Status.DISCARDED:
            self._session.said.emit(self.tr("It is discarded. Bring it back first."))
        elif scene:
            repair(scene)

    def _split(self, scene: Scene) -> None:
        start, self.wanted = self.wanted, None
        self.splitter.ask(scene, start)

    def _discard(self) -> None:
        if scene := self._session.scene:
            edit = Restore if scene.review.standing.status == Status.DISCARDED else Discard
            self._session.repair([edit(scene.item.id)])

    def _add(self) -> None:
        scene, profile = self._session.scene, self._session.project.profile
        self.new_sense.ask(scene.verb if scene else "", profile.slots)

    def _rename(self, scene: Scene) -> None:
        sense, profile = scene.review.case_frame, self._session.project.profile
        # A word that takes much of its case is the likeliest to be part of the name.
        telling = sorted(
            (-(count**2) / sense.case_total(case), case, word, count)
            for case, fillers in sense.cases.items()
            for word in top_fillers(fillers, _SUGGESTED_NAMES)
            if (count := fillers[word]) and not word.startswith("<")
            if count >= 1 or case not in sense.estimated
        )
        offered = [
            Choice(
                Rename(sense.id, name := profile.phrase(sense.verb, case, word), {case: word}),
                name,
                count_text(count),
                f"{case} {word}",
            )
            for _, case, word, count in telling[:_SUGGESTED_NAMES]
        ]
        if sense.predicate != sense.verb:
            offered.insert(0, Choice(Rename(sense.id, sense.verb, {}), sense.verb))

        def find(text: str) -> list[Choice]:
            if not (name := text.strip()):
                return offered
            fixed = profile.fixed_part(name, sense).items()
            counts = ", ".join(count_text(sense.cases[case][word]) for case, word in fixed)
            return [Choice(Rename(sense.id, name), name, counts, ", ".join(map(" ".join, fixed)))]

        self._page.picker.ask(
            self.tr("Rename {sense}").format(sense=sense_title(sense.id, sense.predicate)),
            self.tr("Type the new name, or choose one"),
            [self.tr("Name"), self.tr("Count"), self.tr("Fixed part")],
            find,
            partial(self._confirm_rename, sense),
            advice=self.tr("The fixed part stops being an argument."),
            free_text=True,
        )

    def _confirm_rename(self, sense: CaseFrame, rename: Rename) -> None:
        """A name that fits few of the uses is probably meant for those alone."""
        session, name = self._session, rename.predicate
        fixed = rename.fixed
        if fixed is None:
            fixed = session.project.profile.fixed_part(name, sense)
        case, word = next(iter(fixed.items()), ("", ""))
        count = sense.cases.get(case, {}).get(word, 0)
        if len(fixed) != 1 or not count or 2 * count >= sense.case_total(case):
            session.repair([rename])
            return
        split = Split(sense.id, case, (word,))

        def split_off() -> None:
            work = partial(_split_and_named, session.project, split, name)
            session.step(self.tr("Saving"), lambda _: work(), session.repair)

        choices = [
            Choice(split_off, self.tr("Split those off under this name"), count_text(count)),
            Choice(
                partial(session.repair, [rename]),
                self.tr("Rename the whole sense"),
                count_text(sense.uses),
            ),
        ]
        self._page.picker.ask(
            self.tr("Only some uses are {name}").format(name=name),
            "",
            ["", self.tr("Count"), ""],
            lambda _text: choices,
            lambda act: act(),
        )

    def _join(self, scene: Scene) -> None:
        project = self._session.project

        def find(text: str) -> list[Choice]:
            if text.strip():
                found = browsing.page(project, Query(text=text.strip()), None, _FOUND_SENSES)
                reviews = browsing.reviews_of(project, [item.id for item in found])
            else:
                reviews = browsing.senses_of_verb(project, scene.verb)
            return [
                Choice(
                    r,
                    sense_title(r.case_frame.id, r.case_frame.predicate),
                    _verdict(r),
                    _fillers(r),
                )
                for r in reviews
                if r.case_frame.id != scene.item.id and r.standing.status != Status.DISCARDED
            ]

        self._page.picker.ask(
            self.tr("Join another sense to {sense}").format(sense=scene.item.id),
            self.tr("Type to find another spelling of the verb"),
            [self.tr("Sense"), self.tr("Verdict"), self.tr("Fillers")],
            find,
            partial(self._confirm_join, scene.review),
            advice=self.tr(
                "A verdict on either holds for both. Two that differ become a conflict."
            ),
            free_text=True,
        )

    def _confirm_join(self, shown: Review, other: Review) -> None:
        edits = [Join((shown.case_frame.id, other.case_frame.id))]
        firm = [
            r.standing.agreed[0]
            for r in (shown, other)
            if r.standing.agreed and r.standing.status != Status.UNSURE
        ]
        if len(firm) < 2 or same(*firm):
            self._session.repair(edits)
            return
        outcome = self.tr("Both verdicts are kept, as a conflict, until you decide again.")
        choices = [
            Choice(True, self.tr("Join them"), "", outcome),
            Choice(False, self.tr("Leave them apart")),
        ]
        title = self.tr("The verdicts or their roles differ: {one} and {other}")
        self._page.picker.ask(
            title.format(one=_verdict(shown), other=_verdict(other)),
            "",
            ["", "", ""],
            lambda _text: choices,
            lambda joins: self._session.repair(edits) if joins else None,
        )
