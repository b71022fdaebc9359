"""Failures whose text is meant for the user."""

from os import PathLike


class FrameLinkError(Exception):
    """A failure that the user can act on; ``str(error)`` is the whole message."""


class InputError(FrameLinkError):
    """Bad input, named by file, line and cause."""

    def __init__(self, path: str | PathLike[str], cause: str, line: int | None = None) -> None:
        self.path, self.cause, self.line = path, cause, line
        place = f"{path}" if line is None else f"{path}, line {line}"
        super().__init__(f"{place}: {cause}")


class Cancelled(Exception):
    """The user stopped a job."""


def describe(error: FrameLinkError | OSError) -> str:
    """The one-line message for an expected failure."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
