"""Ends a user's code that runs or prints for too long.

A worker has no threads, so this is a signal handler, and whoever runs it must raise SIGINT every
few milliseconds. What Python cannot interrupt, the page ends when the progress falls silent.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from traceback import walk_stack
from types import FrameType

from ...decode import MEBIBYTE
from ...grading.user_code import FILE_NAME, CodeError
from ..job import Json
from .streams import ERRORS, OUTPUT, redirected

_SECONDS_BETWEEN_REPORTS = 0.2
_MOST_MEBIBYTES = {OUTPUT: 1, ERRORS: 16}  # a judge allows debugging prints on standard error
_RESERVE_BYTES = 16 * MEBIBYTE  # for telling of code that has taken all the rest
_KEPT_BYTES = 20_000  # more than the page shows

PROGRESS = {
    "running": "Running your code…",
    "trying": "Trying boards: {done} of {total}",
    "solving": "Running A*…",
    "checking": "Puzzles solved: {done} of {total}",
    "recording": "Recording it for Watch…",
}


class Watchdog:
    def __init__(self, seconds: float, report: Callable[[Json], object]) -> None:
        self.progress: Json = {"key": "progress.running"}
        self.seconds = seconds
        self._report = report
        self._reported = 0.0
        self._began: float | None = None
        self._reserve = b""
        signal.signal(signal.SIGINT, self._look)

    @contextmanager
    def watching(self, given: str = "") -> Iterator[None]:
        """Time a block, give it this input, and collect what it prints."""
        self._reserve = self._reserve or bytes(_RESERVE_BYTES)
        with redirected(given):
            self._began = monotonic()
            try:
                yield
            finally:
                self._began = None

    def release_reserve(self) -> None:
        self._reserve = b""

    def advance(self, code: str, **values: object) -> None:
        """The work has moved on, as PROGRESS words it, so the limits begin again."""
        self.progress = {"key": f"progress.{code}", "values": values}
        if self._began is not None:
            self._began = monotonic()
            for path in (OUTPUT, ERRORS):
                os.truncate(path, min(path.stat().st_size, _KEPT_BYTES))

    def _look(self, _signal: int, frame: FrameType | None) -> None:
        if excess := self._excess():
            # Only inside the user's code, so that our own clean-up is never cut short.
            if frame and any(each.f_code.co_filename == FILE_NAME for each, _ in walk_stack(frame)):
                raise excess
        elif monotonic() > self._reported + _SECONDS_BETWEEN_REPORTS:
            self._reported = monotonic()
            self._report(self.progress)

    def _excess(self) -> CodeError | None:
        if self._began is None:
            return None
        if monotonic() > self._began + self.seconds:
            return CodeError("code_timeout", seconds=round(self.seconds, 1))
        for path, most in _MOST_MEBIBYTES.items():
            if path.stat().st_size > most * MEBIBYTE:
                return CodeError("code_flood", mebibytes=most)
        return None
