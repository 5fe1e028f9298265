"""Inside a grading process: notice that the student's code has stalled, or has grown too large."""

import faulthandler
import sys
from collections.abc import Callable
from threading import Lock, Thread, main_thread
from time import monotonic, process_time, sleep
from types import FrameType
from typing import TextIO

from ...decode import MEBIBYTE
from ..user_code import CodeError

MOST_MEBIBYTES = 2048
HELD_UP = "Timeout ("  # how faulthandler begins its last words
_SECONDS_BETWEEN_LOOKS = 0.1
_PATIENCE_WHEN_IDLE = 3  # Code that sleeps, or waits for a busy machine, gets this much longer.


class Limits:
    """Watches from a thread, which no `except` of the student's can silence.

    One long operation, such as 9**9**9, holds up that thread too. Then faulthandler, which needs
    no interpreter, ends the process.
    """

    def __init__(self, stop: Callable[[CodeError, FrameType], object], errors: TextIO) -> None:
        self._seconds: float | None = None
        self._stop = stop
        self._arming = Lock()
        self._errors = errors
        self.advance()
        Thread(target=self._watch, daemon=True).start()

    def allow(self, seconds: float | None) -> None:
        """From now on, so long may pass with no progress."""
        self.advance()
        self._seconds = seconds
        self._rearm()

    def advance(self, *_: object) -> None:
        self._since = process_time(), monotonic()

    def _watch(self) -> None:
        while not (excess := self._excess()):
            self._rearm()
            sleep(_SECONDS_BETWEEN_LOOKS)
        self._stop(excess, sys._current_frames()[main_thread().ident or 0])

    def _rearm(self) -> None:
        with self._arming:
            if self._seconds:
                faulthandler.dump_traceback_later(2 * self._seconds, exit=True, file=self._errors)
            else:
                faulthandler.cancel_dump_traceback_later()

    def _excess(self) -> CodeError | None:
        if is_over_memory():
            return CodeError("code_memory")
        worked, began = self._since
        waited = (monotonic() - began) / _PATIENCE_WHEN_IDLE
        if self._seconds and max(process_time() - worked, waited) > self._seconds:
            return CodeError("code_timeout", seconds=f"{self._seconds:g}")
        return None


def is_over_memory() -> bool:
    """On Linux the runner sees the memory from outside, and Windows does not tell it."""
    if sys.platform in ("linux", "win32"):
        return False
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) > MOST_MEBIBYTES * MEBIBYTE
