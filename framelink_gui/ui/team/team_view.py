"""The Team view: who has worked on the project, and how far they agree."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QPushButton

from engine.lexicon.link import Verdict
from engine.progress import Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.teams.agreement import (
    Agreement,
    TeamAgreement,
    measure_agreement,
    workloads,
)
from framelink_gui.ui.shell.actions import ACTIONS
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, plain_label
from framelink_gui.ui.widgets.overview_page import Listing, OverviewPage
from framelink_gui.ui.widgets.wording import status_title


class AgreementCard(Card):
    def __init__(self, heading: str, items: str, basis: str) -> None:
        super().__init__(heading)
        self.alpha = ElidedLabel(role="title")
        headings = [self.tr("Annotators"), items, self.tr("The same"), self.tr("Cohen's κ")]
        self.pairs = Listing(heading, headings, figures=(1, 2, 3))
        header = self.pairs.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.body.addWidget(self.alpha)
        self.body.addWidget(plain_label(basis, "muted", wrap=True))
        self.body.addWidget(self.pairs, 1)

    def show_agreement(self, agreement: Agreement, empty_text: str) -> None:
        alpha = self.tr("Krippendorff's α {value}")
        self.alpha.setText(alpha.format(value=_figure(agreement.alpha)))
        self.pairs.start_over(empty_text)
        for pair in agreement.pairs:
            figures = [f"{pair.items:,}", f"{pair.observed:.0%}", _figure(pair.kappa)]
            self.pairs.add([" · ".join(pair.annotators), *figures])


class TeamView(OverviewPage):
    requested = Signal(str)

    def __init__(self, project: Project) -> None:
        super().__init__(project, self.tr("Team"))
        self.hint.setText(
            self.tr(
                "α and κ are 1 for full agreement and 0 for chance. Bulk verdicts are left out."
            )
        )
        for action in ("split", "merge"):
            button = QPushButton(ACTIONS[action].title)
            button.clicked.connect(partial(self._request, action))
            self.controls.addWidget(button)
        self.frames = AgreementCard(
            self.tr("Agreement on frames"),
            self.tr("Case frames"),
            self.tr("Over each person's own verdicts, before any ruling. No frame is a label too."),
        )
        self.roles = AgreementCard(
            self.tr("Agreement on roles"),
            self.tr("Cases"),
            self.tr("Over each case, between people who chose the same frame."),
        )
        self.matches = AgreementCard(
            self.tr("Agreement on kinds of match"),
            self.tr("Case frames"),
            self.tr("Exact, close, broad, narrow or related, where the frame is the same."),
        )
        headings = [self.tr("Annotator"), self.tr("Case frames worked on"), ""]
        self.people = Listing(self.tr("Annotators"), headings, figures=(1,))
        headings = [self.tr("One chose"), self.tr("Another chose"), self.tr("Times")]
        self.confusions = Listing(
            self.tr("Frames most often confused"), [*headings, self.tr("Example")]
        )
        self.confusions.chosen.connect(self.case_frame_chosen)
        figures, tables = QHBoxLayout(), QHBoxLayout()
        for measure in (self.frames, self.roles, self.matches):
            figures.addWidget(measure, 1)
        for table in (self.people, self.confusions):
            card = Card(table.accessibleName())
            card.body.addWidget(table)
            tables.addWidget(card, 1)
        self.body.addLayout(figures, 1)
        self.body.addLayout(tables, 1)
        self.setFocusProxy(self.confusions)

    def _request(self, action: str, _checked: bool = False) -> None:
        self.requested.emit(action)

    def refresh(self) -> None:
        project = self.project

        def measure(progress: Progress) -> tuple[dict[str, int], TeamAgreement]:
            return workloads(project), measure_agreement(project, progress)

        self.load("team", measure, lambda found: self._show(*found))

    def _show(self, people: dict[str, int], team: TeamAgreement) -> None:
        self.frames.show_agreement(
            team.frames,
            self.tr(
                "No case frame has verdicts from two people yet.\n"
                "Split the project into packets that overlap, then merge them."
            ),
        )
        unmeasured = self.tr("No two people have approved the same frame yet.")
        self.roles.show_agreement(team.roles, unmeasured)
        self.matches.show_agreement(team.matches, unmeasured)
        self.people.start_over(self.tr("Whoever gives a verdict is listed here."))
        for name, count in people.items():
            self.people.add([name, f"{count:,}"])
        self.people.fit_columns(44)
        current = self.confusions.current_key
        self.confusions.start_over(self.tr("No two people have chosen different frames."))
        for each in team.confusions:
            frames = [frame or status_title(Verdict.NO_FRAME) for frame in each.frames]
            self.confusions.add([*frames, f"{each.count:,}", each.example], each.example)
        self.confusions.fit_columns(26)
        self.confusions.go_to(current)


def _figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"
