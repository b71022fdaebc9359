"""How the engine shares the processor's cores between its own steps, and with a window."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from typing import TypeVar

from threadpoolctl import ThreadpoolController

Item = TypeVar("Item")
Prepared = TypeVar("Prepared")
Result = TypeVar("Result")

_spare_cores = threading.Lock()


def reserve_half() -> None:
    """From now on, jobs leave half the cores to the caller, and start no helper thread."""
    _spare_cores.acquire(blocking=False)
    _libraries().limit(limits=_half(), user_api="blas")


def pipelined(
    items: Sequence[Item],
    prepare: Callable[[Item], Prepared],
    finish: Callable[[Item, Prepared], Result],
) -> list[Result]:
    """Prepare each item while a helper thread finishes the one before, if cores are spare."""
    if len(items) < 2 or allowed() < 2 or not _spare_cores.acquire(blocking=False):
        return [finish(item, prepare(item)) for item in items]
    try:
        # BLAS threads spin while they wait, so they must keep off the helper's cores.
        limit = _libraries().limit(limits=allowed() // 2, user_api="blas")
        with limit, ThreadPoolExecutor(1) as helper:
            results = []
            finishing = helper.submit(finish, items[0], prepare(items[0]))
            for item in items[1:]:
                prepared = prepare(item)
                results.append(finishing.result())
                finishing = helper.submit(finish, item, prepared)
            return [*results, finishing.result()]
    finally:
        _spare_cores.release()


def allowed() -> int:
    """The threads that may compute now. BLAS knows the caller's limit, however it was set."""
    limits = (each.num_threads for each in _libraries().select(user_api="blas").lib_controllers)
    return min(limits, default=os.cpu_count() or 1)


def _half() -> int:
    return max(1, min((os.cpu_count() or 1) // 2, allowed()))


@cache
def _libraries() -> ThreadpoolController:
    import_module("numpy")  # only the libraries that are loaded can be limited
    return ThreadpoolController()
