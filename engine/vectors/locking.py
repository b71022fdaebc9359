"""Waiting for another thread's long load without becoming deaf to cancel."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from engine.progress import Progress


@contextmanager
def holding(lock: "threading.Lock", progress: Progress) -> Iterator[None]:
    while not lock.acquire(timeout=0.2):
        progress.check()
    try:
        yield
    finally:
        lock.release()
