"""What an adjudicator reads: the case frame, each person's verdict, and the frames in question."""

from collections.abc import Sequence
from html import escape
from itertools import islice

from PySide6.QtCore import Qt, Signal

from engine.formats.framenet.texts import FrameText
from engine.languages.profile import Profile
from engine.lexicon.link import Match, Roles, Verdict
from framelink_gui.curation.frames.texts import text_of
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.teams.conflicts import opinions
from framelink_gui.ui.shell import theme
from framelink_gui.ui.shell.jobs import Jobs
from framelink_gui.ui.widgets.basics import Card, ElidedLabel, plain_label, text_view
from framelink_gui.ui.widgets.markup import highlighted, muted
from framelink_gui.ui.widgets.overview_page import Listing, commonest, tint
from framelink_gui.ui.widgets.wording import frame_title, match_title, status_title

_FILLERS = 10
_ENGLISH_FILLERS = 5
_UNITS = 10
_FIRST_CASE_COLUMN = 3


def _paragraphs(lines: Sequence[str]) -> str:
    return "".join(f"<p style='margin:3px 0 0 0'>{line}</p>" for line in lines if line)


class EvidencePanel(Card):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self.title, self._uses = ElidedLabel(role="title"), plain_label(role="muted")
        self.header.addWidget(self.title, 1)
        self.header.addWidget(self._uses)
        self.view = text_view(self.tr("Cases, fillers and sentences"))
        self.body.addWidget(self.view)

    def show_review(self, review: Review | None) -> None:
        if review is None:
            self.title.setText("")
            self._uses.setText("")
            advice = self.tr(
                "Where annotators disagree, the link is left out of exports until you settle it "
                "here. To bring in their work, choose File ▸ Merge Projects."
            )
            self.view.setHtml(muted(advice))
            return
        case_frame, standing = review.case_frame, review.standing
        named = case_frame.id.startswith(case_frame.predicate)
        self.title.setText(case_frame.id if named else f"{case_frame.predicate} ({case_frame.id})")
        self._uses.setText(self.tr("{count:,.0f} uses").format(count=case_frame.uses))
        cases = sorted(case_frame.cases, key=self._profile.display_order)
        rows = "".join(
            f"<tr><td><b>{escape(case)}</b>&nbsp;&nbsp;</td>"
            f"<td>{escape(', '.join(commonest(case_frame.cases[case], _FILLERS)))}</td></tr>"
            for case in cases
        )
        notes = list(standing.notes.items())
        if standing.ruling and standing.ruling.note:
            notes.append((standing.ruling.annotator, standing.ruling.note))
        by = self.tr("Note by {annotator}:")
        remarks = [f"{muted(by.format(annotator=who))} {escape(text)}" for who, text in notes]
        sentences = [highlighted(example, cases) for example in case_frame.examples]
        self.view.setHtml(
            f"{_paragraphs(remarks)}<table cellspacing=0>{rows}</table>{_paragraphs(sentences)}"
        )


class OpinionTable(Listing):
    """A row for each verdict, with the FEs that differ marked. None is picked at first."""

    picked = Signal(object, object, str)
    """A frame, or None for no frame, with its roles and kind of match."""

    def __init__(self) -> None:
        super().__init__(self.tr("Verdicts"), [])
        self._links: list[tuple[str | None, Roles, Match]] = []
        self.itemSelectionChanged.connect(self._announce)

    def show_review(self, review: Review | None, cases: Sequence[str]) -> None:
        self._links = []
        self.start_over(self.tr("Each person's verdict will stand here, side by side."))
        self.set_headings([self.tr("Key"), self.tr("Who"), self.tr("Frame"), *cases])
        self.setColumnCount(_FIRST_CASE_COLUMN + len(cases))
        self.setHeaderHidden(review is None)
        if review is None:
            return
        said = [(", ".join(each.annotators), each.decision) for each in opinions(review.standing)]
        if ruling := review.standing.ruling:
            said.insert(0, (self.tr("Ruling by {name}").format(name=ruling.annotator), ruling))
        firm = (Verdict.APPROVED, Verdict.NO_FRAME)
        links = [(who, v.frame, v.roles, v.match) for who, v in said if v.verdict in firm]
        proposal = review.proposal
        if proposal and all(proposal.frame != frame for _, frame, *_ in links):
            links.append((self.tr("The ranker"), proposal.frame, proposal.roles, Match.CLOSE))
        self._links = [link[1:] for link in links]
        for number, (who, frame, roles, match) in enumerate(links, 1):
            self._add_link(number, who, frame, {case: roles.get(case) for case in cases}, match)
        for who, each in said:
            if each.verdict not in firm:
                verdict = ": ".join(filter(None, [status_title(each.verdict), each.frame]))
                row = self.add(["", who, verdict])
                row.setFlags(Qt.ItemFlag.NoItemFlags)
                tint(row, theme.colors().muted, 1, 2)
        self.fit_columns(28)

    def _add_link(
        self, number: int, who: str, frame: str | None, roles: Roles, match: Match
    ) -> None:
        rivals = [theirs for their_frame, theirs, _ in self._links if their_frame == frame]
        disputed = [len({each.get(case) for each in rivals}) > 1 for case in roles]
        elements = [
            "≠ " * differs + (element or "–") if frame else ""
            for element, differs in zip(roles.values(), disputed, strict=True)
        ]
        name = frame or status_title(Verdict.NO_FRAME)
        matches = {theirs for their_frame, _, theirs in self._links if their_frame == frame}
        if matches != {Match.CLOSE}:
            name += f" ({'≠ ' * (len(matches) > 1)}{match_title(match)})"
        row = self.add([str(number) if number <= 9 else "", who, name, *elements])
        row.setFont(2, theme.scaled(self.font(), bold=True))
        columns = (column for column, differs in enumerate(disputed, _FIRST_CASE_COLUMN) if differs)
        tint(row, theme.colors().bad, *columns)

    @property
    def frames(self) -> list[str | None]:
        return [frame for frame, *_ in self._links]

    def pick(self, position: int) -> None:
        """A position that has no verdict picks none."""
        self.clearSelection()
        if 0 <= position < len(self._links):
            self.setCurrentItem(self.rows[position])
            self.rows[position].setSelected(True)

    def _announce(self) -> None:
        for row in self.selectedItems():
            if (position := self.indexOfTopLevelItem(row)) < len(self._links):
                self.picked.emit(*self._links[position])


class FrameNotes(Card):
    """The frames in question, each in brief."""

    def __init__(self, project: Project, jobs: Jobs) -> None:
        super().__init__(self.tr("The frames in question"))
        self._project, self._jobs = project, jobs
        self.view = text_view(self.accessibleName())
        self.body.addWidget(self.view)

    def show_frames(self, frames: Sequence[str]) -> None:
        project = self._project
        self._jobs.start(
            "texts",
            lambda _: {name: text_of(project, name) for name in frames},
            self._show,
            on_error=lambda _error: self._show(dict.fromkeys(frames)),
        )

    def _show(self, texts: dict[str, FrameText | None]) -> None:
        live = (item for item in texts.items() if item[0] in self._project.framenet)
        described = "".join(self._describe(name, text) for name, text in live)
        self.view.setHtml(described or muted(self.tr("Their FEs and lexical units appear here.")))

    def _describe(self, name: str, text: FrameText | None) -> str:
        frame = self._project.framenet[name]
        units = sorted(frame.units, key=lambda unit: (unit.pos != "v", -unit.annotations))
        lines = [escape(text.definition.partition("\n")[0]) if text else ""]
        lines.append(muted(", ".join(unit.name for unit in units[:_UNITS])))
        lines += [
            f"{escape(each.name)}•&nbsp; {muted(', '.join(islice(each.fillers, _ENGLISH_FILLERS)))}"
            for each in frame.elements
            if each.is_core
        ]
        title = frame_title(self._project.framenet, name)
        return f"<p style='margin:10px 0 0 0'><b>{escape(title)}</b></p>{_paragraphs(lines)}"
