"""The lines of a user's text file, in the encoding that it was saved in."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.errors import InputError
from engine.formats.files.unpacking import open_bytes
from engine.progress import SILENT, Progress

MAX_LINE_CHARACTERS = 16_000_000
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "euc-jp", "cp1250", "cp1252", "cp1257"),
)

_SAMPLE_BYTES = 1 << 20


def read_lines(
    path: Path, progress: Progress = SILENT, encodings: Sequence[str] = ENCODINGS
) -> Iterator[tuple[int, str]]:
    """Every line, numbered from 1, without its line ending but otherwise unstripped."""
    encoding = _encoding(path, encodings)
    if not encoding.startswith("utf"):
        progress.note(
            f"{path.name} is not Unicode and was read as {encoding}; "
            "if any letters look wrong, save it as UTF-8"
        )
    number = 0
    with open_bytes(path, progress) as stream, io.TextIOWrapper(stream, encoding) as text:
        try:
            while line := text.readline(MAX_LINE_CHARACTERS + 1):
                number += 1
                if len(line) > MAX_LINE_CHARACTERS:
                    cause = f"is longer than the limit of {MAX_LINE_CHARACTERS:,} characters"
                    raise InputError(path, cause, number)
                progress.check()
                # Joining files leaves their byte-order marks at the starts of lines.
                yield number, line.removesuffix("\n").removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            number += 1 + error.object.count(b"\n", 0, error.start)
            cause = f"is not {error.encoding} text; save the file as UTF-8"
            raise InputError(path, cause, number) from error


def _encoding(path: Path, encodings: Sequence[str]) -> str:
    import chardet  # on demand, so that the window opens sooner

    with open_bytes(path) as stream:
        found = chardet.detect(
            stream.read(_SAMPLE_BYTES),
            max_bytes=_SAMPLE_BYTES,
            include_encodings=encodings,
            no_match_encoding="utf-8",
            compat_names=False,
        )["encoding"]
    if found is None:
        raise InputError(path, "is not a text file")
    return found.replace("ascii", "utf-8")  # other letters may follow the sample
