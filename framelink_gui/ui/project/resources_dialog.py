"""The Resources dialog: what is installed, and adding or removing it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.progress import Progress
from framelink_gui.curation.library import inventory
from framelink_gui.curation.library.inventory import INSTALLABLE, REMOVABLE, Kind, Resource
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.shell.messages import confirm, show_error
from framelink_gui.ui.widgets.basics import Card, plain_label, plain_tip, text_view


class ResourceCard(Card):
    """One resource's purpose, state and buttons."""

    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self.kind = kind
        self.title, purpose = self._wording()
        self.set_heading(self.title)
        self.state = plain_label()
        self.header.addStretch()
        self.header.addWidget(self.state)
        self._row = QHBoxLayout()
        self._row.addWidget(plain_label(purpose, "muted", wrap=True), 1)
        self.body.addLayout(self._row)
        self.add_button = self._button(self.tr("Add"))
        self.zip_button = self._button(self.tr("From a zip…"))
        self.folder_button = self._button(self.tr("From a folder…"))
        self.remove_button = self._button(self.tr("Remove"))

    def show_resource(self, resource: Resource) -> None:
        size = self.tr("{size} MB").format(size=f"{resource.size / 1e6:,.1f}")
        if self.kind in (Kind.PARSERS, Kind.CACHE):
            parts = [size]
        else:
            parts = (
                [self.tr("Installed"), size] if resource.installed else [self.tr("Not installed")]
            )
            parts.append(resource.licence or self.tr("licences in Credits"))
        self.state.setText(" · ".join(parts))
        self.state.setToolTip(plain_tip(str(resource.location)))
        addable = self.kind in INSTALLABLE and not resource.installed
        download = self.tr("Download {size} MB").format(size=f"{resource.download / 1e6:,.0f}")
        self.add_button.setText(download if resource.download else self.tr("Add the copy found"))
        self.add_button.setVisible(addable)
        self.zip_button.setVisible(addable and self.kind is Kind.TEXTS)
        self.folder_button.setVisible(addable)
        self.remove_button.setVisible(self.kind in REMOVABLE and resource.installed)

    def _button(self, text: str) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.setAccessibleName(f"{text}: {self.title}")
        self._row.addWidget(button)
        button.hide()
        return button

    def _wording(self) -> tuple[str, str]:
        return {
            Kind.FRAMENET: (
                self.tr("FrameNet 1.7"),
                self.tr("Frames, FEs, lexical units and typical fillers. Comes with FrameLink."),
            ),
            Kind.STARTER: (
                self.tr("Starter case frames"),
                self.tr("Frequent Japanese verbs to begin with. Comes with FrameLink."),
            ),
            Kind.DICTIONARY: (
                self.tr("JMdict verbs"),
                self.tr(
                    "English glosses of Japanese verbs, by the Electronic Dictionary Research "
                    "and Development Group. Comes with FrameLink."
                ),
            ),
            Kind.TEXTS: (
                self.tr("FrameNet definitions and examples"),
                self.tr("Shown beside each frame. Download them once, or use your own copy."),
            ),
            Kind.ENCODER: (
                self.tr("LaBSE encoder"),
                self.tr("Ranks your own case frames. Takes about 1 GB once installed."),
            ),
            Kind.PARSERS: (
                self.tr("Parsers"),
                self.tr("Parse raw text in other languages. Added when a new project needs one."),
            ),
            Kind.CACHE: (
                self.tr("Cache"),
                self.tr("Vectors of the words seen so far. Made again when they are needed."),
            ),
        }[self.kind]


class ResourcesDialog(QDialog):
    """With ``only``, it offers that one resource and closes once it has been added."""

    def __init__(self, parent: QWidget | None = None, only: Kind | None = None) -> None:
        super().__init__(parent)
        self._only = only
        self._missing: list[Resource] = []
        self.jobs = Jobs(self)
        self.cards = {kind: self._card(kind) for kind in ([only] if only else Kind)}
        self.setWindowTitle(self.cards[only].title if only else self.tr("Resources"))
        self.summary = plain_label(wrap=True)
        self.note = plain_label(role="muted", wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        action = QDialogButtonBox.ButtonRole.ActionRole
        self.offline_button = buttons.addButton(self.tr("Prepare for offline work"), action)
        self.offline_button.clicked.connect(self._prepare_for_offline_work)
        buttons.addButton(self.tr("Credits"), action).clicked.connect(self._show_credits)
        # Enter must not start a download of gigabytes.
        buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        layout = QVBoxLayout(self)
        for widget in (self.summary, *self.cards.values(), self.note, JobStrip(self.jobs, self)):
            layout.addWidget(widget)
        layout.addStretch()
        layout.addWidget(buttons)
        self.summary.setVisible(only is None)
        self.offline_button.setVisible(only is None)
        self.setMinimumWidth(760)
        self.jobs.noted.connect(self.note.setText)
        self.jobs.changed.connect(self._enable)
        self._refresh()

    def event(self, event: QEvent) -> bool:
        # Buttons that appear make the lines beside them wrap, and Qt would cut those off.
        if event.type() == QEvent.Type.LayoutRequest:
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        return super().event(event)

    def done(self, result: int) -> None:
        if self.jobs.is_running("change") and self.isVisible():
            question = self.tr("Stop now? What is still being installed will be discarded.")
            if not confirm(self, question, self.tr("Stop")):
                return
        self.jobs.close()
        super().done(result)

    def _card(self, kind: Kind) -> ResourceCard:
        card = ResourceCard(kind)
        card.add_button.clicked.connect(lambda: self._install([kind]))
        card.zip_button.clicked.connect(lambda: self._install_zip(kind))
        card.folder_button.clicked.connect(lambda: self._install_folder(kind))
        card.remove_button.clicked.connect(lambda: self._remove(kind))
        return card

    def _refresh(self) -> None:
        self.jobs.start("list", lambda _progress: inventory.inventory(), self._show)

    def _show(self, resources: dict[Kind, Resource]) -> None:
        for kind, card in self.cards.items():
            card.show_resource(resources[kind])
        self._missing = [resources[kind] for kind in INSTALLABLE if not resources[kind].installed]
        size = sum(resource.download for resource in self._missing)
        if not self._missing:
            summary = self.tr("This computer is ready for offline work.")
        elif size:
            summary = self.tr("Preparing this computer for offline work downloads {size} MB.")
        else:
            summary = self.tr("Everything needed for offline work was found; nothing to download.")
        self.summary.setText(summary.format(size=f"{size / 1e6:,.0f}"))
        self._enable()

    def _enable(self) -> None:
        idle = not self.jobs.is_running()
        for card in self.cards.values():
            card.setEnabled(idle)
        self.offline_button.setEnabled(idle and bool(self._missing))

    def _prepare_for_offline_work(self) -> None:
        self._install([resource.kind for resource in self._missing])

    def _install_zip(self, kind: Kind) -> None:
        title, zips = self.cards[kind].title, self.tr("Zip archives (*.zip)")
        if path := QFileDialog.getOpenFileName(self, title, "", zips)[0]:
            self._install([kind], Path(path))

    def _install_folder(self, kind: Kind) -> None:
        if path := QFileDialog.getExistingDirectory(self, self.cards[kind].title):
            self._install([kind], Path(path))

    def _install(self, kinds: Sequence[Kind], source: Path | None = None) -> None:
        def install(progress: Progress) -> None:
            for kind in kinds:
                inventory.install(kind, progress, source)

        self._change(install, self.tr("Installing"))

    def _remove(self, kind: Kind) -> None:
        question = self.tr("Remove “{name}”? Your projects and decisions are not touched.")
        if confirm(self, question.format(name=self.cards[kind].title), self.tr("Remove")):
            self._change(partial(inventory.remove, kind), self.tr("Removing"))

    def _change(self, work: Callable[[Progress], None], title: str) -> None:
        self.note.clear()
        self.jobs.start(
            "change",
            work,
            lambda _result: self.accept() if self._only else self._refresh(),
            title=title,
            on_error=self._failed,
            on_cancel=self._cancelled,
        )

    def _failed(self, error: Exception) -> None:
        self.note.clear()
        self._refresh()
        show_error(self, error)

    def _cancelled(self) -> None:
        self.note.setText(self.tr("Cancelled. Nothing was left half installed."))
        self._refresh()

    def _show_credits(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle(self.tr("Credits"))
        view = text_view(self.tr("Credits"))
        view.setMarkdown(inventory.credits_text())
        QVBoxLayout(dialog).addWidget(view)
        dialog.resize(640, 480)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()


def add_definitions(parent: QWidget | None) -> bool:
    """Offer the ways of adding FrameNet's texts; True once they have been added."""
    dialog = ResourcesDialog(parent, only=Kind.TEXTS)
    added = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return added
