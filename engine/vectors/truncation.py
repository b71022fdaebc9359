"""The lower layers of a converted encoder, as a model of their own.

CTranslate2 returns only a model's last layer, and the middle ones are the most language-neutral.
"""

import re
import shutil
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

_LAYER = re.compile(rb"encoder/layer_(\d+)/")
_BYTES_AT_ONCE = 2**24


def truncate_encoder(source: Path, target: Path, layers: int) -> None:
    """Fill the folder ``target``. Raises OSError or ValueError if ``source`` is damaged."""
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target / name)
    empty_vocabulary(target)
    with (source / "model.bin").open("rb") as whole, (target / "model.bin").open("wb") as lower:
        _number(whole, "I"), _string(whole), _number(whole, "I")  # version, kind and revision
        header = whole.tell()
        kept = [(start, end) for name, start, end in _variables(whole) if _is_kept(name, layers)]
        _copy(whole, lower, 0, header)
        lower.write(struct.pack("I", len(kept)))
        for start, end in kept:
            _copy(whole, lower, start, end)
        lower.write(struct.pack("I", 0))  # no aliases, as conversion makes none


def empty_vocabulary(folder: Path) -> None:
    """CTranslate2 would keep a model's tokens in memory, though it is given only their numbers."""
    (folder / "vocabulary.json").write_text("[]", encoding="utf-8")


def _is_kept(name: bytes, layers: int) -> bool:
    layer = _LAYER.match(name)
    return not name.startswith(b"pooler") and (layer is None or int(layer[1]) < layers)


def _variables(file: BinaryIO) -> Iterator[tuple[bytes, int, int]]:
    """Each one's name, and where its record starts and ends."""
    for _ in range(_number(file, "I")):
        start, name = file.tell(), _string(file)
        file.seek(4 * _number(file, "B") + 1, 1)  # its shape and type
        yield name, start, file.seek(_number(file, "I"), 1)


def _copy(source: BinaryIO, target: BinaryIO, start: int, end: int) -> None:
    source.seek(start)
    for position in range(start, end, _BYTES_AT_ONCE):
        target.write(_exactly(source, min(_BYTES_AT_ONCE, end - position)))


def _string(file: BinaryIO) -> bytes:
    return _exactly(file, _number(file, "H"))


def _number(file: BinaryIO, kind: str) -> int:
    return int(struct.unpack(kind, _exactly(file, struct.calcsize(kind)))[0])


def _exactly(file: BinaryIO, size: int) -> bytes:
    if len(content := file.read(size)) < size:
        raise ValueError("the encoder's model.bin is cut short")
    return content
