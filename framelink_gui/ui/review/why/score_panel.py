"""Each signal's share of the chosen frame's score."""

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from framelink_gui.ui.review.draft import Draft
from framelink_gui.ui.shell import theme


def signal_title(name: str) -> str:
    titles = {
        "similarity": QCoreApplication.translate("Signals", "Verb is like its LUs"),
        "context": QCoreApplication.translate("Signals", "Verb with its fillers"),
        "translation": QCoreApplication.translate("Signals", "Likely translations"),
        "dictionary": QCoreApplication.translate("Signals", "Dictionary glosses"),
        "relations": QCoreApplication.translate("Signals", "Related frames"),
        "frequency": QCoreApplication.translate("Signals", "Common in FrameNet"),
        "fillers": QCoreApplication.translate("Signals", "Similar fillers"),
        "valence": QCoreApplication.translate("Signals", "Pattern of cases"),
        "usage": QCoreApplication.translate("Signals", "Often chosen"),
        "siblings": QCoreApplication.translate("Signals", "Verb's other links"),
        "reader": QCoreApplication.translate("Signals", "Reading its sentences"),
        "lexicon": QCoreApplication.translate("Signals", "Earlier lexicon"),
        "confirmed sentences": QCoreApplication.translate("Signals", "Confirmed sentences"),
        "linked senses": QCoreApplication.translate("Signals", "Like its linked senses"),
        "alignment": QCoreApplication.translate("Signals", "Cases fit the FEs"),
    }
    return titles.get(name, name.replace("_", " ").capitalize())


class ScorePanel(QWidget):
    """Bars from a common zero, with a tick for the best rival frame on each."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Each signal's share of the score"))
        self.rows: list[tuple[str, float, float | None]] = []
        """Title, share, and the rival's share."""
        self._caption = ""

    def show_draft(self, draft: Draft | None) -> None:
        self.rows, self._caption = [], self.tr("Choose a frame to see what its score is made of.")
        if draft and draft.frame and draft.candidate:
            self._gather(draft, draft.frame, draft.candidate.score)
        shares = (f"{title} {share:+.2f}" for title, share, _rival in self.rows)
        self.setAccessibleDescription("; ".join([self._caption, *shares]))
        self.update()

    def _gather(self, draft: Draft, frame: str, score: float) -> None:
        evidence = draft.explanation.evidence(frame, draft.lambda_)
        if not evidence.shares:
            self._caption = self.tr(
                "Score {score:.2f} = verb similarity {verb:.2f} (a cosine) × alignment {cases:.2f} "
                "(the sum over cases of cosine × √frequency)."
            ).format(score=score, verb=evidence.similarity, cases=evidence.alignment)
            return
        others = (each.frame for each in draft.ranking.candidates if each.frame != frame)
        rival = next((name for name in others if name not in draft.rejected), None)
        theirs = draft.explanation.evidence(rival, draft.lambda_).shares if rival else {}
        self.rows = [
            (signal_title(name), share, theirs.get(name)) for name, share in evidence.shares.items()
        ]
        self._caption = self.tr("Log-odds against the average candidate.")
        if rival:
            ticks = self.tr("Ticks: {frame}.").format(frame=rival)
            both = f"{self._caption} {ticks}"
            self._caption = (
                both if self.fontMetrics().horizontalAdvance(both) < self.width() else ticks
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, line = theme.colors(), self.fontMetrics().height() + 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colors.muted)
            wrap = Qt.TextFlag.TextSingleLine if self.rows else Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(0, 2, 0, 0), wrap, self._caption)
            if not self.rows:
                return
            painter.setFont(theme.scaled(self.font(), 0.9))
            # Where there is no room for all, the signals that matter most here are kept.
            room = max((self.height() - line) // round(painter.fontMetrics().height() * 0.8), 1)
            weightiest = sorted(self.rows, key=lambda row: -max(abs(row[1]), abs(row[2] or 0)))[
                :room
            ]
            rows = [row for row in self.rows if row in weightiest]
            height = min((self.height() - line) / len(rows), line)
            for at, row in enumerate(rows):
                self._paint_row(painter, QRectF(0, line + at * height, self.width(), height), *row)

    def _paint_row(
        self, painter: QPainter, box: QRectF, title: str, share: float, rival: float | None
    ) -> None:
        colors, middle = theme.colors(), box.center().y()
        values = [0, *(value for row in self.rows for value in row[1:] if value is not None)]
        left, right = box.width() * 0.42, box.width() * 0.86

        def x(value: float) -> float:
            return left + (right - left) * (value - min(values)) / (max(values) - min(values) or 1)

        centred = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.setPen(colors.text)
        painter.drawText(
            box,
            centred,
            painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, int(left) - 4),
        )
        painter.drawText(box, centred | Qt.AlignmentFlag.AlignRight, f"{share:+.2f}")
        painter.fillRect(QRectF(x(0), box.top(), 1, box.height()), colors.border)
        bar = QRectF(x(min(share, 0)), middle - 4, abs(x(share) - x(0)), 8)
        painter.fillRect(bar, colors.accent if share >= 0 else colors.bad)
        if rival is not None:
            painter.fillRect(QRectF(x(rival) - 1, middle - 6, 2, 12), colors.text)
