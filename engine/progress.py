"""Progress, warnings and cancellation for long jobs."""

import threading
import time
from collections.abc import Callable

from engine.errors import Cancelled
from engine.priority import give_way

_SECONDS_BETWEEN_UPDATES = 0.1


class Progress:
    """Handed to a job, which calls ``update`` often; any thread may ``cancel``."""

    def __init__(
        self,
        on_update: Callable[[str, int, int | None], None] | None = None,
        on_note: Callable[[str], None] | None = None,
    ) -> None:
        self._on_update, self._on_note = on_update, on_note
        self._cancelled = threading.Event()
        self._stage, self._due = "", 0.0

    def update(self, stage: str, done: int = 0, total: int | None = None) -> None:
        """Report how far a stage is, or raise ``Cancelled``. Cheap enough for inner loops."""
        self.check()
        if self._on_update is None:
            return
        now = time.monotonic()
        if stage != self._stage or now >= self._due or done == total:
            self._stage, self._due = stage, now + _SECONDS_BETWEEN_UPDATES
            self._on_update(stage, done, total)

    def note(self, message: str) -> None:
        """Tell the user something that does not stop the job."""
        if self._on_note is not None:
            self._on_note(message)

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()

    def check(self) -> None:
        give_way()
        if self.cancelled:
            raise Cancelled

    def cancel(self) -> None:
        self._cancelled.set()

    def quiet(self) -> "Progress":
        """For an inner step: shares notes and cancellation, but reports no stages."""
        inner = Progress(on_note=self._on_note)
        inner._cancelled = self._cancelled
        return inner


SILENT = Progress()
"""The default for callers that neither watch nor cancel."""
