"""A project's title, authors and licence, which every export carries."""

from dataclasses import asdict, dataclass

from engine.errors import FrameLinkError
from engine.formats.files.records import BadRecord, optional_text
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import records
from framelink_gui.curation.reviewing.records import Record

KIND = "metadata"
"""Each detail is a record of its own, so that a merge keeps one's title and another's licence."""


@dataclass(frozen=True)
class Details:
    title: str = ""
    authors: tuple[str, ...] = ()
    licence: str = ""


def details_of(project: Project) -> Details:
    """Of two values that were given apart, the later stands."""
    stated = {
        name: max(entries, key=lambda entry: (entry.time, entry.id)).data["value"]
        for name, entries in records.current(project, KIND).items()
    }
    authors = tuple(stated.get("authors", ()))
    return Details(stated.get("title", ""), authors, stated.get("licence", ""))


def set_details(project: Project, details: Details, annotator: str) -> int:
    """One undo step; say how many details it changed."""
    before, after = asdict(details_of(project)), asdict(_tidied(details))
    changes = [
        Record(KIND, name, {"value": new}) for name, new in after.items() if new != before[name]
    ]
    if changes:
        records.record(project, changes, annotator)
    return len(changes)


def _tidied(details: Details) -> Details:
    def tidy(text: str, what: str) -> str:
        try:
            return optional_text(" ".join(text.split()), what) or ""
        except BadRecord as fault:
            raise FrameLinkError(str(fault)) from None

    authors = filter(None, (tidy(author, "an author's name") for author in details.authors))
    title, licence = tidy(details.title, "the title"), tidy(details.licence, "the licence")
    return Details(title, tuple(dict.fromkeys(authors)), licence)
