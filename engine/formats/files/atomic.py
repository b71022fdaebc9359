"""Replacing a file so that a reader sees the old one or the new one, never a part."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from engine.errors import InputError
from engine.formats.files.locks import sole_hold

_TOKEN_BYTES = 6
_SCRATCH_FILES = f".{'[0-9a-f]' * 2 * _TOKEN_BYTES}.part*"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path beside ``path``; it takes its place if the block succeeds."""
    if path.is_dir():
        raise InputError(path, "this is a folder; give the name of a file")
    target = Path(os.path.realpath(path))  # a symbolic link stays one, and its file is replaced
    # On Windows a reserved name, such as aux.csv, resolves to a device, which has no file name.
    if not target.name or (path.exists() and not path.is_file()):
        raise InputError(path, "this is a device or a pipe; give the name of a file")
    scratch = target.with_name(f".{secrets.token_hex(_TOKEN_BYTES)}.part{path.suffix}")
    clear_leftovers(target.parent)
    try:
        target.parent.stat()  # the lock would make a missing folder
        with ExitStack() as stack:
            stack.enter_context(sole_hold(_lock_of(scratch)))
            scratch.touch(exist_ok=False)
            stack.callback(scratch.unlink, missing_ok=True)
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            scratch.replace(target)
    except OSError as error:
        if error.filename not in (None, *map(str, (scratch, _lock_of(scratch), target.parent))):
            raise
        cause = f"cannot be written: {error.strerror or error}"
        if isinstance(error, PermissionError) and error.filename2:
            cause += ". If it is open in another program, close it there"
        raise InputError(path, cause) from error
    _sync_folder(target.parent)


def clear_leftovers(folder: Path) -> None:
    """Remove the scratch files of writers that were killed. A live writer holds a lock."""
    with suppress(OSError):
        for leftover in list(folder.glob(_SCRATCH_FILES)):
            with suppress(OSError), sole_hold(_lock_of(leftover)):
                if leftover != _lock_of(leftover):
                    leftover.unlink()


def _lock_of(scratch: Path) -> Path:
    return scratch.with_name(f"{scratch.name.partition('.part')[0]}.part-lock")


def _sync_folder(folder: Path) -> None:
    """Make the new name outlast a power cut. Windows and some network drives have no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
