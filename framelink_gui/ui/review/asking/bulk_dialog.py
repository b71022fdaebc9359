"""One verdict over the list's filter, with a preview."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QSpinBox,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from engine.lexicon.link import Verdict, aligned
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import Query
from framelink_gui.curation.reviewing.bulk import BulkPlan, plan_bulk
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.basics import flat_table, plain_label
from framelink_gui.ui.widgets.wording import query_summary

_PREVIEWED = 200
_USUAL_THRESHOLD = 80


class BulkDialog(QDialog):
    """Once accepted, ``plan`` is exactly what was previewed."""

    def __init__(self, project: Project, query: Query, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Bulk Approve or Reject"))
        self._project, self._query = project, query
        self.plan: BulkPlan | None = None
        self.jobs = Jobs(self)
        self.verdict = QComboBox()
        self.verdict.setAccessibleName(self.tr("Verdict"))
        self.verdict.addItem(self.tr("Approve the proposed frame"), Verdict.APPROVED.value)
        self.verdict.addItem(self.tr("Reject the proposed frame"), Verdict.REJECTED.value)
        self.least, self.most = (QSpinBox(suffix="%", maximum=100, singleStep=5) for _ in range(2))
        self.least.setAccessibleName(self.tr("Lowest confidence"))
        self.most.setAccessibleName(self.tr("Highest confidence"))
        self.most.setValue(round(query.max_confidence * 100))
        narrowed = query != Query(query.queue)
        self.least.setValue(round(query.min_confidence * 100) if narrowed else _USUAL_THRESHOLD)
        controls = QHBoxLayout()
        for widget in (
            self.verdict,
            plain_label(self.tr("where the confidence is")),
            self.least,
            plain_label("–"),
            self.most,
        ):
            controls.addWidget(widget)
        controls.addStretch()
        headings = [
            self.tr("Case frame"),
            self.tr("Frame"),
            self.tr("Confidence"),
            self.tr("Roles"),
        ]
        self.table = flat_table(self.tr("Preview"), headings)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.summary = plain_label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.apply_button = buttons.addButton(
            self.tr("Apply"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        scope = self.tr("Over the list as it is filtered: {filter}").format(
            filter=query_summary(query)
        )
        layout = QVBoxLayout(self)
        layout.addLayout(controls)
        for part in (
            plain_label(scope, "muted", wrap=True),
            self.table,
            self.summary,
            JobStrip(self.jobs, self),
            buttons,
        ):
            layout.addWidget(part)
        self.resize(820, 540)
        self.verdict.currentIndexChanged.connect(self._preview)
        self.least.valueChanged.connect(self._preview)
        self.most.valueChanged.connect(self._preview)
        self._preview()

    def done(self, result: int) -> None:
        self.jobs.close()
        super().done(result)

    def _preview(self) -> None:
        self.plan = None
        self.apply_button.setEnabled(False)
        least, most = self.least.value() / 100, self.most.value() / 100
        query = replace(self._query, min_confidence=least, max_confidence=most)
        work = partial(plan_bulk, self._project, query, Verdict(self.verdict.currentData()))
        self.jobs.start("plan", work, self._show, title=self.tr("Preview"), usually_quick=True)

    def _show(self, plan: BulkPlan) -> None:
        self.plan = plan
        self.table.clear()
        rows = sorted(
            zip(plan.items, plan.decisions, strict=True), key=lambda row: row[0].confidence or 0
        )
        for item, decision in rows[:_PREVIEWED]:
            roles = ", ".join(f"{case} → {fe}" for case, fe in aligned(decision.roles).items())
            QTreeWidgetItem(
                self.table, [item.id, item.frame or "", f"{item.confidence or 0:.0%}", roles]
            )
        text = self.tr(
            "Case frames that get this verdict: {count:,}, the least confident shown first. "
            "Skipped: {decided:,} with a verdict, {unranked:,} with no proposal. "
            "The verdicts are marked as bulk, and one Undo takes them all back."
        )
        if not rows:
            text = self.tr(
                "No undecided case frame matches. Widen the confidence range, or change the filter."
            )
        self.summary.setText(
            text.format(
                count=len(rows), decided=plan.already_decided, unranked=plan.without_proposal
            )
        )
        self.apply_button.setEnabled(bool(rows))
