"""The choices that decide a project's ranking."""

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from engine.lexicon.settings import Settings
from framelink_gui.ui.widgets.basics import plain_label


class SettingsDialog(QDialog):
    def __init__(self, settings: Settings, frames: int, parent: QWidget | None = None) -> None:
        """``frames`` is the size of the project's FrameNet."""
        super().__init__(parent)
        self.setWindowTitle(self.tr("Ranking Settings"))
        self.method, self.elements = QComboBox(), QComboBox()
        self.method.addItem(self.tr("Assisted: many signals, learns from you"), "assisted")
        self.method.addItem(self.tr("Paper: verb similarity × alignment (Sasano 2022)"), "paper")
        self.method.setCurrentIndex(self.method.findData(settings.method))
        self.elements.addItem(self.tr("All FEs"), "all")
        self.elements.addItem(self.tr("Core FEs only"), "core")
        self.elements.addItem(self.tr("None: rank by the verb"), "none")
        self.elements.setCurrentIndex(self.elements.findData(settings.elements))
        self.lambda_ = QDoubleSpinBox(
            maximum=1, singleStep=0.05, decimals=3, value=settings.lambda_
        )
        self.candidates = QSpinBox(minimum=1, maximum=max(frames, settings.candidates))
        self.candidates.setValue(settings.candidates)
        form = QFormLayout(self)
        for name, field in (
            (self.tr("Method"), self.method),
            (self.tr("Cases may take"), self.elements),
            (self.tr("λ, the score of an unaligned case"), self.lambda_),
            (self.tr("Candidate frames"), self.candidates),
        ):
            field.setAccessibleName(name)
            form.addRow(name, field)
        consequence = self.tr("A change ranks the project again. Your decisions are kept.")
        form.addRow(plain_label(consequence, "muted", wrap=True))
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)

    @property
    def settings(self) -> Settings:
        method, elements = self.method.currentData(), self.elements.currentData()
        return Settings(method, elements, self.lambda_.value(), self.candidates.value())
