"""How the engine shares the processor's cores between its own steps, and with a window."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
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
    if len(items) < 2 or not _spare_cores.acquire(blocking=False):
        return [finish(item, prepare(item)) for item in items]
    try:
        # BLAS threads spin while they wait, so they must keep off the helper's cores.
        with _libraries().limit(limits=_half(), user_api="blas"), ThreadPoolExecutor(1) as helper:
            results = []
            finishing = helper.submit(finish, items[0], prepare(items[0]))
            for item in items[1:]:
                prepared = prepare(item)
                results.append(finishing.result())
                finishing = helper.submit(finish, item, prepared)
            return [*results, finishing.result()]
    finally:
        _spare_cores.release()


def _half() -> int:
    return max(1, (os.cpu_count() or 1) // 2)


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()
