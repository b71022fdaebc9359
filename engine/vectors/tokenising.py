"""A converted model's tokenizer. LaBSE's takes seconds and 100 MB, so its two encoders share it."""

import hashlib
from pathlib import Path

from tokenizers import CompiledTokenizer, Tokenizer

_compiled: dict[bytes, CompiledTokenizer] = {}


def load_tokenizer(folder: Path) -> CompiledTokenizer:
    """It neither pads nor truncates."""
    content = (folder / "tokenizer.json").read_bytes()
    if (key := hashlib.sha256(content).digest()) not in _compiled:
        tokenizer = Tokenizer.from_str(content.decode())
        tokenizer.padding, tokenizer.truncation = None, None
        _compiled[key] = tokenizer.compile()
    return _compiled[key]
