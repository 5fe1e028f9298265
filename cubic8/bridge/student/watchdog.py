"""Ends a user's code that runs or prints for too long.

A worker has no threads, so this is a signal handler, and whoever runs it must raise SIGINT every
few milliseconds. Each report tells the page how long to wait for the next, and what to say if none
comes.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from traceback import walk_stack
from types import FrameType

from ...decode import MEBIBYTE
from ...grading.timer import Timer
from ...grading.user_code import FILE_NAME, CodeError
from ..job import Json, message_json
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
        self.timer = Timer(seconds)
        self._silence = {
            "seconds": self.timer.held_up_seconds,
            "why": message_json(self.timer.held_up_error),
        }
        self._report = report
        self._is_watching = False
        self._reserve = b""
        self._tell_progress()
        signal.signal(signal.SIGINT, self._look)

    @contextmanager
    def watching(self, given: str = "", seconds: float | None = None) -> Iterator[None]:
        """Time a block, give it this input, and collect what it prints."""
        self._reserve = self._reserve or bytes(_RESERVE_BYTES)
        with redirected(given):
            self.timer, self._is_watching = Timer(seconds or self.seconds), True
            try:
                yield
            finally:
                self._is_watching = False

    def release_reserve(self) -> None:
        self._reserve = b""

    def advance(self, code: str, **values: object) -> None:
        """The work has moved on, as PROGRESS words it, so the limits begin again."""
        self.progress = {"key": f"progress.{code}", "values": values}
        self.timer.advance()
        for path in (OUTPUT, ERRORS):
            os.truncate(path, min(path.stat().st_size, _KEPT_BYTES))

    def _look(self, _signal: int, frame: FrameType | None) -> None:
        if self._is_watching and (excess := self._excess()):
            # Only inside the user's code, so that our own clean-up is never cut short.
            if frame and any(each.f_code.co_filename == FILE_NAME for each, _ in walk_stack(frame)):
                raise excess
        elif monotonic() > self._reported + _SECONDS_BETWEEN_REPORTS:
            self._tell_progress()

    def _tell_progress(self) -> None:
        self._reported = monotonic()
        self._report({"progress": self.progress, "silence": self._silence})

    def _excess(self) -> CodeError | None:
        for path, most in _MOST_MEBIBYTES.items():
            if path.stat().st_size > most * MEBIBYTE:
                return CodeError("code_flood", mebibytes=most)
        return self.timer.look()
