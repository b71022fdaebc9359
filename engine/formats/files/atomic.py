"""Replacing a file so that a reader sees the old one or the new one, never a part."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import InputError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path beside ``path``; it takes its place if the block succeeds."""
    if path.is_dir():
        raise InputError(path, "this is a folder; give the name of a file")
    if path.exists() and not path.is_file():
        raise InputError(path, "this is a device or a pipe; give the name of a file")
    target = Path(os.path.realpath(path))  # a symbolic link stays one, and its file is replaced
    scratch = target.with_name(f".{secrets.token_hex(6)}.part{path.suffix}")
    try:
        scratch.touch(exist_ok=False)
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(target)
    except OSError as error:
        if error.filename not in (None, str(scratch)):
            raise
        raise InputError(path, f"cannot be written: {error.strerror or error}") from error
    finally:
        if scratch.exists():
            scratch.unlink()
