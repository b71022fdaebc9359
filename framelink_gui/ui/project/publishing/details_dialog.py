"""The title, authors and licence that every export carries."""

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from engine.formats.exports.licences import USUAL_LICENCES
from engine.formats.files.records import MAX_NAME_CHARACTERS
from framelink_gui.curation.exports.details import Details
from framelink_gui.ui.widgets.basics import plain_label


class DetailsDialog(QDialog):
    def __init__(self, details: Details, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Title, Authors and Licence"))
        self.title = QLineEdit(details.title, maxLength=MAX_NAME_CHARACTERS)
        self.authors = QPlainTextEdit("\n".join(details.authors), tabChangesFocus=True)
        self.authors.setPlaceholderText(self.tr("One name on each line"))
        self.authors.setMaximumHeight(5 * self.fontMetrics().lineSpacing())
        self.licence = QComboBox(editable=True)
        self.licence.addItems(USUAL_LICENCES)
        self.licence.setEditText(details.licence)
        form = QFormLayout(self)
        for name, field in (
            (self.tr("Title"), self.title),
            (self.tr("Authors"), self.authors),
            (self.tr("Licence"), self.licence),
        ):
            field.setAccessibleName(name)
            form.addRow(name, field)
        advice = self.tr(
            "Every export carries these. For another licence, type its name or its web address. "
            "Sentences keep the licence of their corpus."
        )
        form.addRow(plain_label(advice, "muted", wrap=True))
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)
        self.setMinimumWidth(520)

    @property
    def details(self) -> Details:
        authors = tuple(self.authors.toPlainText().splitlines())
        return Details(self.title.text(), authors, self.licence.currentText())
