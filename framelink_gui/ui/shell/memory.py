"""Keeping a long session's memory level. glibc's allocator seldom gives any back unasked."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before threads start. Else each keeps a heap as large as its largest job needed."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def free_old_cycles() -> None:
    """Python counts objects, not bytes, so it lets a few cycles hold gigabytes of arrays."""
    gc.collect()


def give_back_free_pages() -> None:
    _call_glibc("malloc_trim", 0)


def _call_glibc(name: str, *arguments: int) -> None:
    if platform.system() == "Linux" and hasattr(libc := ctypes.CDLL(None), name):
        getattr(libc, name)(*arguments)
