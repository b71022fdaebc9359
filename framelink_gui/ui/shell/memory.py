"""Keeping a long session's memory level under glibc, whose allocator seldom gives any back."""

import ctypes
import platform

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before threads start. Else each keeps a heap as large as its largest job needed."""
    if platform.system() == "Linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)
