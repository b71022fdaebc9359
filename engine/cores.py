"""How the engine shares the processor's cores between its own steps, and with a window."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from engine.progress import SILENT, Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

_WORKERS = 2

_spare_cores = threading.Lock()
_reserved = 0


def reserve_half() -> None:
    """From now on, products leave half the cores to the caller, and no work is shared out."""
    global _reserved
    _spare_cores.acquire(blocking=False)
    _reserved += allowed() - _half()
    _libraries().limit(limits=_half(), user_api="blas")


def shared_out(
    work: Callable[[Item], Result], items: Sequence[Item], progress: Progress = SILENT
) -> list[Result]:
    """In the items' order. With spare cores, one thread runs Python while another multiplies."""
    if len(items) < _WORKERS or allowed() < _WORKERS or not _spare_cores.acquire(blocking=False):
        return [work(item) for item in items]
    try:
        # BLAS threads spin while they wait, so each worker's must keep off the other's cores.
        limit = _libraries().limit(limits=allowed() // _WORKERS, user_api="blas")
        with limit, ThreadPoolExecutor(_WORKERS) as workers:
            try:
                return list(workers.map(work, items))
            except KeyboardInterrupt:
                if progress is not SILENT:
                    progress.cancel()  # Ctrl+C reaches only this thread
                raise
    finally:
        _spare_cores.release()


def allowed() -> int:
    """The threads that may compute now. BLAS knows the caller's limit, however it was set."""
    limits = (each.num_threads for each in _libraries().select(user_api="blas").lib_controllers)
    return min(limits, default=os.cpu_count() or 1)


def allowed_with_reserve() -> int:
    """For threads that neither spin nor need the GIL, and so keep no window waiting."""
    return allowed() + _reserved


def _half() -> int:
    return max(1, min((os.cpu_count() or 1) // 2, allowed()))


@cache
def _libraries() -> ThreadpoolController:
    import_module("numpy")  # only the libraries that are loaded can be limited
    return ThreadpoolController()
