"""The Evaluation view's tables, as rows of text."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from engine.evaluation.measures import RANKS, Mistake, RoleScores, Share
from engine.evaluation.report import Report
from framelink_gui.ui.widgets.basics import plain_tip

Rows = Sequence[Sequence[str]]
"""The header, then the body."""
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_NOTHING = "–"


class _RowsModel(QAbstractTableModel):
    rows: Rows = ((),)

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows) - 1

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows[0])

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        text = self.rows[index.row() + 1][index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(text)
        return text if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        shown = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.rows[0][section] if shown else None


class TextTable(QTableView):
    def __init__(self, name: str, widest: int | None = None) -> None:
        """``widest`` limits a column, in digits, so that one long cell hides no other column."""
        super().__init__()
        self._widest = widest
        self.setAccessibleName(name)
        self._model = _RowsModel(self)
        self.setModel(self._model)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setResizeContentsPrecision(50)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)

    def sizeHintForColumn(self, column: int) -> int:
        metrics = self.fontMetrics()
        hint = super().sizeHintForColumn(column) + metrics.averageCharWidth() * 2
        return min(hint, self._widest * metrics.horizontalAdvance("0")) if self._widest else hint

    @property
    def rows(self) -> Rows:
        return self._model.rows

    def show_rows(self, rows: Rows) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.horizontalHeader().setVisible(any(rows[0]))
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 5)

    def show_text(self, text: str) -> None:
        self.show_rows([[""], [text]])


class ReportWording(QObject):
    """Puts a report into the user's language."""

    def basis(self, report: Report) -> str:
        """What was measured, and what the ranker had seen."""
        settings = report.settings
        parts = [
            self.tr(
                "{count:,} occurrences of {verbs:,} verbs; method {method}, λ {value:g}."
            ).format(
                count=report.occurrences,
                verbs=report.verbs,
                method=settings.method,
                value=settings.lambda_,
            )
        ]
        if report.skipped:
            skipped = self.tr("{count:,} more name case frames that the project lacks.")
            parts.append(skipped.format(count=report.skipped))
        if report.folds:
            parts.append(self.tr("Each verb was scored by a ranker fitted on other verbs only."))
        else:
            parts.append(self.tr("The ranker learnt nothing from these links or your decisions."))
        if report.may_have_seen_gold:
            parts.append(
                self.tr(
                    "Its shipped weights were fitted on links of this language and may have "
                    "seen these verbs: cross-validate for held-out figures."
                )
            )
        return " ".join(parts)

    def recall(self, report: Report) -> Rows:
        header = [
            self.tr("Frame among the first"),
            self.tr("Recall, 0 to 1"),
            self.tr("95% interval"),
            self.tr("Verbs with several frames"),
        ]
        return [header] + [
            [str(k), _counted(share), _interval(share), _counted(report.polysemous_recall[k])]
            for k, share in report.scores.recall.items()
        ]

    def roles(self, report: Report) -> Rows:
        first, given = report.scores.roles, report.scores.roles_frame_given
        interval = self.tr("95% interval")
        shares = [(case, first.by_case.get(case), given.by_case.get(case)) for case in report.cases]
        header = [
            self.tr("Case"),
            self.tr("Frame first"),
            interval,
            self.tr("Frame given"),
            interval,
        ]
        return [header] + [
            [name, _counted(left), _interval(left), _counted(right), _interval(right)]
            for name, left, right in [(self.tr("All cases"), first.overall, given.overall), *shares]
        ]

    def recall_by_setting(self, report: Report) -> Rows:
        return [[self.tr("Setting"), self.tr("Tuned λ"), *(f"@{k}" for k in RANKS)]] + [
            [
                row.name,
                ", ".join(f"{lambda_:g}" for lambda_ in row.lambdas) or _NOTHING,
                *map(_figure, row.scores.recall.values()),
            ]
            for row in report.tuned
        ]

    def roles_by_setting(self, report: Report) -> Rows:
        scores: dict[str, RoleScores] = {}
        for row in report.tuned:
            if row.lambdas:
                given = self.tr("{setting}, frame given").format(setting=row.name)
                scores |= {row.name: row.scores.roles, given: row.scores.roles_frame_given}
        return [[self.tr("Setting"), self.tr("All cases"), *report.cases]] + [
            [name, _counted(roles.overall), *(_figure(roles.by_case.get(c)) for c in report.cases)]
            for name, roles in scores.items()
        ]

    def significance(self, report: Report) -> Rows:
        header = [
            self.tr("Settings, at rank 1"),
            self.tr("Only one right"),
            self.tr("McNemar's p"),
            self.tr("Bonferroni"),
            self.tr("Significant"),
        ]
        return [header] + [
            [
                f"{each.first} / {each.second}",
                f"{each.only_first} / {each.only_second}",
                f"{each.p:.2g}",
                f"{each.corrected_p:.2g}",
                self.tr("yes") if each.significant else self.tr("no"),
            ]
            for each in report.comparisons
        ]

    def mistakes(self, report: Report) -> Rows:
        header = [self.tr("Times"), self.tr("Case frame"), self.tr("Right frame"), self.tr("Error")]
        return [header] + [
            [str(each.occurrences), each.case_frame, each.gold_frame, self._cause(each)]
            for each in report.mistakes
        ]

    def _cause(self, mistake: Mistake) -> str:
        if mistake.roles:
            wrong = self.tr("{case} is {right}, not {chosen}")
            return "; ".join(
                wrong.format(case=case, right=right, chosen=chosen or self.tr("unaligned"))
                for case, right, chosen in mistake.roles
            )
        if mistake.rank is None:
            return self.tr("not among the candidates")
        text = self.tr("rank {rank}; first was {frame}")
        return text.format(rank=mistake.rank, frame=mistake.first_frame)


def _figure(share: Share | None) -> str:
    return f"{share.value:.3f}" if share and share.total else _NOTHING


def _counted(share: Share | None) -> str:
    return (
        f"{_figure(share)} ({share.correct}/{share.total})" if share and share.total else _NOTHING
    )


def _interval(share: Share | None) -> str:
    return "{:.3f}–{:.3f}".format(*share.interval) if share and share.interval else _NOTHING
