"""Ends a user's code that runs or prints for too long.

A worker has no threads, so this is a signal handler, and whoever runs it must raise SIGINT every
few milliseconds. Each report tells the page how long to wait for the next, and what to say if none
comes. It also has what was printed and where the code was, since Stop ends the worker at once.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from types import FrameType

from ...decode import MEBIBYTE
from ...grading.timer import SPARE_SECONDS, Timer, out_of_time
from ...grading.user_code import CodeError, numbered_lines, users_lines
from ..job import Json, message_json
from .outcome import shown
from .streams import ERRORS, OUTPUT, flush, redirected, text_of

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
        self._source, self._is_graded = "", False
        self._lines: list[int] = []
        self._report = report
        self._is_watching = False
        self._reserve = b""
        self._tell_progress()
        signal.signal(signal.SIGINT, self._look)

    @contextmanager
    def watching(
        self, source: str, given: str = "", seconds: float | None = None, is_graded: bool = False
    ) -> Iterator[None]:
        """Time a block, give it this input, and collect what it prints.

        Code that is graded may print any amount, as it may in the command.
        """
        self._source, self._is_graded = source, is_graded
        self._reserve = self._reserve or bytes(_RESERVE_BYTES)
        with redirected(given):
            self.timer, self._is_watching = Timer(seconds or self.seconds), True
            try:
                yield
            finally:
                self._is_watching = False

    def release_reserve(self) -> None:
        self._reserve = b""

    def tell(self, code: str, **values: object) -> None:
        """The work has moved on, as PROGRESS words it."""
        self.progress = {"key": f"progress.{code}", "values": values}

    def advance(self, code: str, seconds: float) -> None:
        self.tell(code)
        self.timer.advance(seconds)

    def _look(self, _signal: int, frame: FrameType | None) -> None:
        lines = users_lines(frame) if frame else []
        self._lines = lines or self._lines
        if self._is_watching and (excess := self._flood() or self.timer.look()):
            if lines:  # Only inside the user's code, so that our own clean-up is never cut short.
                raise excess
        elif monotonic() > self._reported + _SECONDS_BETWEEN_REPORTS:
            self._tell_progress()

    def _tell_progress(self) -> None:
        self._reported = monotonic()
        why = out_of_time(self.timer.a_step if self._is_graded else self.seconds)
        seconds = max(self.seconds, self.timer.a_step) + SPARE_SECONDS
        if self._is_graded:
            why = CodeError("code_stopped", **why.values)
        so_far = {
            "printed": printed() if self._is_watching else "",
            "lines": numbered_lines(self._source, self._lines),
        }
        silence = {"seconds": seconds, "why": message_json(why)}
        self._report({"progress": self.progress | so_far, "silence": silence})

    def _flood(self) -> CodeError | None:
        for path, most in _MOST_MEBIBYTES.items():
            if self._is_graded:
                os.truncate(path, min(path.stat().st_size, _KEPT_BYTES))
            elif path.stat().st_size > most * MEBIBYTE:
                return CodeError("code_flood", mebibytes=most)
        return None


def printed() -> str:
    flush(sys.__stdout__, sys.__stderr__)  # A stream of the code's own may be in mid-write.
    return shown(text_of(OUTPUT) + text_of(ERRORS))
