"""The starter's second pass, which ships so that the starter project needs no encoder."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

import resources
from engine.formats.files.atomic import replacing
from engine.linking.reader.heads import shipped_heads

STARTER_READINGS = resources.FOLDER / "starter-readings.npz"


@dataclass(frozen=True)
class Shipped:
    """Both mappings go by ``content_key``."""

    heads: str = ""
    predicates: frozenset[str] = frozenset()
    """Spares all other case frames the making of a key."""
    readings: Mapping[str, bytes] = field(default_factory=dict)
    offers: Mapping[str, str] = field(default_factory=dict)


def write_shipped(path: Path, shipped: Shipped) -> None:
    index = {
        "heads": shipped.heads,
        "predicates": sorted(shipped.predicates),
        "sizes": {key: len(reading) for key, reading in shipped.readings.items()},
        "offers": shipped.offers,
    }
    with replacing(path) as scratch:
        np.savez_compressed(
            scratch,
            index=np.frombuffer(json.dumps(index, ensure_ascii=False).encode(), np.uint8),
            readings=np.frombuffer(b"".join(shipped.readings.values()), np.uint8),
        )


def read_shipped(path: Path) -> Shipped:
    with np.load(path) as arrays:
        index, joined = json.loads(arrays["index"].tobytes()), arrays["readings"]
    parts = np.split(joined, np.cumsum(list(index["sizes"].values()), dtype=int))
    readings = dict(zip(index["sizes"], map(bytes, parts), strict=False))
    return Shipped(index["heads"], frozenset(index["predicates"]), readings, index["offers"])


@cache
def shipped_pass() -> Shipped:
    """Empty from the training of new heads until the starter is read with them."""
    shipped = read_shipped(STARTER_READINGS)
    return shipped if shipped.heads == shipped_heads().name else Shipped()
