"""The Checks view: what an editor would query, each with its reason."""

from collections import Counter
from functools import partial
from html import escape

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QComboBox, QPushButton, QSplitter

from engine.linking.checks.findings import Approved, Finding
from framelink_gui.curation.overviews import checks
from framelink_gui.curation.overviews.checks import Checked
from framelink_gui.curation.project import Project
from framelink_gui.ui.checks.reasons import check_titles, reason_for
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.desk import Desk
from framelink_gui.ui.widgets.basics import Card, plain_label, text_view
from framelink_gui.ui.widgets.markup import highlighted, link, muted
from framelink_gui.ui.widgets.overview_page import Listing, WritingPage, commonest, tint

MOST_LISTED = 500
_FILLERS, _SENTENCES = 8, 3
_ALL, _DISMISSED = "all", "dismissed"


class ChecksView(WritingPage):
    def __init__(self, project: Project, desk: Desk) -> None:
        super().__init__(project, self.tr("Checks"), desk)
        self.hint.setText(
            self.tr("Enter opens the case frame in Review. D dismisses a query, or brings it back.")
        )
        self.checked: Checked | None = None
        self._is_announcing = False
        self._listed: dict[str, Finding] = {}
        self.which = QComboBox()
        self.which.setAccessibleName(self.tr("Which queries to list"))
        self.which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.which.activated.connect(self._list)
        self.summary = plain_label(role="muted")
        self.dismiss_button = QPushButton(self.tr("Dismiss"))
        self.dismiss_button.setEnabled(False)
        self.dismiss_button.clicked.connect(lambda: desk.signed(self._dismiss))
        headings = [self.tr("Case frame"), self.tr("Frame"), self.tr("Query"), self.tr("Reason")]
        self.table = Listing(self.tr("Queries"), headings)
        self.table.currentItemChanged.connect(self._describe)
        self.table.chosen.connect(self._open)
        self.table.bind(self.dismiss_button, Qt.Key.Key_D, Qt.Key.Key_Delete)
        self.evidence = text_view(self.tr("The links in question"))
        self.evidence.anchorClicked.connect(self._follow)
        queries, detail = Card(), Card()
        queries.header.addWidget(self.which)
        queries.header.addWidget(self.summary, 1)
        queries.header.addWidget(self.dismiss_button)
        queries.body.addWidget(self.table)
        detail.body.addWidget(self.evidence)
        parts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=5)
        parts.addWidget(queries)
        parts.addWidget(detail)
        parts.setSizes([390, 240])
        self.body.addWidget(parts, 1)
        self.setFocusProxy(self.table)
        theme.on_change(self._list)

    def refresh(self) -> None:
        # A dismissal changes no link, so it need not set off every check again.
        if not self._is_announcing:
            self.load("checks", partial(checks.check_project, self.project), self._show)

    def _show(self, checked: Checked) -> None:
        self.checked = checked
        counts = Counter(finding.check for finding in checked.open.values())
        choices = [(_ALL, self.tr("All queries"), counts.total())]
        choices += [(check.value, title, counts[check]) for check, title in check_titles().items()]
        choices.append((_DISMISSED, self.tr("Dismissed"), len(checked.findings) - counts.total()))
        place = max(self.which.currentIndex(), 0)
        self.which.clear()
        for key, title, count in choices:
            self.which.addItem(f"{title} ({count:,})", key)
        self.which.setCurrentIndex(place)
        self._list()

    def _list(self) -> None:
        if (checked := self.checked) is None:
            return
        wanted, titles = self.which.currentData(), check_titles()
        if wanted == _DISMISSED:
            found = [item for item in checked.findings.items() if item[0] in checked.dismissed]
        else:
            found = [item for item in checked.open.items() if wanted in (_ALL, item[1].check)]
        self._listed = dict(found[:MOST_LISTED])
        summary = self.tr("Approved links checked: {links:,}.").format(links=checked.links)
        if len(found) > MOST_LISTED:
            cut = self.tr("The {count} most frequent are listed; others follow as these go.")
            summary += " " + cut.format(count=MOST_LISTED)
        self.summary.setText(summary)
        self.dismiss_button.setText(
            self.tr("Bring Back") if wanted == _DISMISSED else self.tr("Dismiss")
        )
        current, place = self.table.current_key, self.table.currentIndex().row()
        self.table.start_over(
            self.tr("Nothing to query.")
            if checked.links
            else self.tr("Approve some links in Review, and they are checked here.")
        )
        for key, each in self._listed.items():
            texts = [each.link.case_frame.id, each.link.frame, titles[each.check], reason_for(each)]
            tint(self.table.add(texts, key), theme.colors().muted, 2)
        self.table.fit_columns(26)
        self.table.go_to(current, place)
        self._describe()

    def _describe(self) -> None:
        finding = self._listed.get(self.table.current_key)
        self.dismiss_button.setEnabled(finding is not None)
        if finding is None:
            self.evidence.clear()
            return
        links = filter(None, (finding.link, finding.other))
        cells = "".join(f"<td width='50%'>{self._in_full(each, finding)}</td>" for each in links)
        table = f"<table width='100%' cellspacing=6><tr>{cells}</tr></table>"
        self.evidence.setHtml(escape(reason_for(finding)) + table)

    def _in_full(self, approved: Approved, finding: Finding) -> str:
        case_frame = approved.case_frame
        cases = sorted(case_frame.cases, key=self.project.profile.display_order)
        shown = [c for c in cases if c in approved.roles or c in finding.cases] or cases
        rows = "".join(
            f"<tr><td><b>{'▸ ' * (case in finding.cases)}{escape(case)}</b>&nbsp;&nbsp;</td>"
            f"<td>{escape(approved.roles.get(case, '–'))}&nbsp;&nbsp;</td>"
            f"<td>{muted(', '.join(commonest(case_frame.cases[case], _FILLERS)))}</td></tr>"
            for case in shown
        )
        sentences = (highlighted(each, cases) for each in case_frame.examples[:_SENTENCES])
        target = link("other" if approved is finding.other else "link", case_frame.id)
        return (
            f"<b>{target} → {escape(approved.frame)}</b>"
            f"<table cellspacing=0>{rows}</table>{'<br>'.join(sentences)}"
        )

    def _open(self, key: str) -> None:
        self.case_frame_chosen.emit(self._listed[key].link.case_frame.id)

    def _follow(self, target: QUrl) -> None:
        finding = self._listed[self.table.current_key]
        chosen = finding.other if target.toString() == "other" and finding.other else finding.link
        self.case_frame_chosen.emit(chosen.case_frame.id)

    def _dismiss(self, annotator: str) -> None:
        # The row on screen is still the one that is being dismissed.
        if self.jobs.is_running("dismiss") or self.checked is None:
            return
        finding, checked = self._listed[self.table.current_key], self.checked
        project = self.project
        dismissed = finding.key not in checked.dismissed

        def done(now: Checked) -> None:
            self._show(now)
            text = (
                self.tr("Dismissed: {case_frame}") if dismissed else self.tr("Back: {case_frame}")
            )
            self._is_announcing = True
            self.announce(text.format(case_frame=finding.link.case_frame.id))
            self._is_announcing = False

        self.jobs.start(
            "dismiss",
            lambda _: checks.dismiss(project, checked, finding, annotator, dismissed),
            done,
        )
