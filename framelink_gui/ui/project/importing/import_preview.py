"""The first case frames that an import would give, or why it would fail."""

import heapq
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem

from engine.errors import FrameLinkError, describe
from engine.formats.checkup import Checkup
from engine.languages.profile import Profile
from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from framelink_gui.curation.library.parsers import ParserNeeded
from framelink_gui.curation.senses.intake import PREVIEW_SENTENCES, Intake, Preview, preview
from framelink_gui.ui.notes.translating import translated
from framelink_gui.ui.project.importing.parser_offer import ParserOffer
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import show_error
from framelink_gui.ui.widgets.basics import Card, flat_table, plain_label, plain_tip

_ROWS = 200
_FILLERS = 3
_NOTES = 4
_LONGEST_NAME = 30


class PreviewPanel(Card):
    def __init__(self, parser_offer: ParserOffer) -> None:
        super().__init__()
        self.set_heading(self.tr("Preview"))
        self.jobs = Jobs(self)
        self.jobs.noted.connect(self._add_note)
        self._notes: list[str] = []
        self.summary = plain_label(role="muted", wrap=True)
        self.findings = plain_label(wrap=True)
        self.parser_offer = parser_offer
        self.warning = plain_label(role="warning", wrap=True)
        headings = [self.tr("Predicate"), self.tr("Frequency"), self.tr("Cases and fillers")]
        self.table = flat_table(self.tr("Case frames to import"), headings)
        for column in (0, 1):
            self.table.header().setSectionResizeMode(
                column, QHeaderView.ResizeMode.ResizeToContents
            )
        self.body.addWidget(self.summary)
        self.body.addWidget(self.findings)
        self.body.addWidget(self.warning)
        self.body.addWidget(parser_offer)
        self.body.addWidget(self.table, 1)
        self.show_intake(None)

    def show_intake(self, intake: Intake | None) -> None:
        if intake is None:
            self.stop()
            self._clear(self.tr("Choose a file, or the starter set, to see its case frames here."))
            return
        self._clear(self.tr("Reading…"))
        on_done = partial(self._show, intake)
        self.jobs.start("preview", partial(preview, intake), on_done, on_error=self.show_failure)

    def show_failure(self, error: Exception) -> None:
        self.stop()
        if isinstance(error, ParserNeeded):
            self._clear(self.tr("This is plain text, which needs a parser for its language."))
            self.parser_offer.offer(error)
            return
        self._clear(self.tr("This cannot be imported as it is:"))
        if isinstance(error, FrameLinkError | OSError):
            self._add_note(describe(error))
        else:
            show_error(self, error)

    def stop(self) -> None:
        """Drop the preview that is being read, without waiting for its thread."""
        if self.jobs.is_running():
            self.summary.clear()
            self.jobs.start("preview", lambda _progress: None)

    def _clear(self, summary: str) -> None:
        self.summary.setText(summary)
        self._notes.clear()
        self.warning.hide()
        self.findings.hide()
        self.parser_offer.hide()
        self.table.clear()

    def _add_note(self, note: str) -> None:
        self._notes.append(note)
        self.warning.setText("\n".join(self._notes[-_NOTES:]))
        self.warning.show()

    def _show(self, intake: Intake, found: Preview) -> None:
        profile = profile_for(intake.language)
        self._show_checkup(found.checkup)
        self.table.addTopLevelItems([_row(each, profile) for each in found.case_frames[:_ROWS]])
        if found.is_whole and not found.case_frames:
            summary = self.tr("No case frames were found. Check the language and the filters.")
        elif found.is_whole:
            summary = self.tr("Case frames: {count:,}. Predicates: {predicates:,}.")
        elif intake.is_corpus:
            summary = self.tr("From the first {sentences:,} sentences; the import reads them all.")
        else:
            summary = self.tr("From the start of a long file; the import reads all of it.")
        predicates = len({case_frame.predicate for case_frame in found.case_frames})
        count = len(found.case_frames)
        self.summary.setText(
            summary.format(count=count, predicates=predicates, sentences=PREVIEW_SENTENCES)
        )

    def _show_checkup(self, checkup: Checkup) -> None:
        lines = []
        if checkup.sentences:
            counts = self.tr(
                "Sentences: {sentences:,}. Verbs: {verbs:,}. Arguments kept: {kept:.0%}."
            )
            kept = checkup.share_kept or 0
            lines.append(counts.format(sentences=checkup.sentences, verbs=checkup.verbs, kept=kept))
        for text, names in (
            (self.tr("Commonest predicates: {names}"), checkup.commonest_predicates()),
            (self.tr("Commonest cases: {names}"), checkup.commonest_cases()),
        ):
            lines += [text.format(names=_listed(names))] if names else []
        self.findings.setText("\n".join(lines))
        self.findings.setVisible(bool(lines))
        for warning in checkup.warnings():
            self._add_note(translated(warning))


def _listed(names: list[str]) -> str:
    """Each is isolated, so that right-to-left ones keep the order of the list."""
    return ", ".join(f"\u2068{name[:_LONGEST_NAME]}\u2069" for name in names)


def _row(case_frame: CaseFrame, profile: Profile) -> QTreeWidgetItem:
    cases = []
    for case in sorted(case_frame.cases, key=profile.display_order):
        counts = case_frame.cases[case]
        cases.append(
            f"{_listed([case])}: {_listed(heapq.nlargest(_FILLERS, counts, counts.__getitem__))}"
        )
    row = QTreeWidgetItem([case_frame.predicate, f"{case_frame.uses:,.0f}", "   ".join(cases)])
    row.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    row.setToolTip(0, plain_tip(case_frame.id))
    row.setToolTip(2, plain_tip("\n".join(cases)))
    return row
