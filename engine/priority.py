"""Long jobs pause for a moment while a window answers its user.

Qt calls into Python hundreds of times for one repaint, and beside a busy worker each call waits
for the GIL. A pause has a fixed end, so it cannot deadlock.
"""

import math
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")


class _Thread(threading.local):
    patient_from = math.inf


_thread = _Thread()
_resume_at = 0.0


def hold_back(seconds: float) -> None:
    """Ask the patient threads to pause for this long."""
    global _resume_at
    _resume_at = max(_resume_at, time.monotonic() + seconds)


def is_held_back() -> bool:
    return time.monotonic() < _resume_at


@contextmanager
def patient(after_seconds: float = 0) -> Iterator[None]:
    """This thread gives way once it has worked for so long; with ``math.inf``, never."""
    before, _thread.patient_from = _thread.patient_from, time.monotonic() + after_seconds
    try:
        yield
    finally:
        _thread.patient_from = before


def give_way() -> None:
    if _thread.patient_from <= (now := time.monotonic()) < _resume_at:
        time.sleep(_resume_at - now)


def giving_way(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        give_way()
        yield item
