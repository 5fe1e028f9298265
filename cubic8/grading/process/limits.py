"""Inside a grading process: stop the student's code at its limits of time and memory."""

import faulthandler
import signal
import sys
from collections.abc import Callable
from threading import main_thread
from time import sleep
from types import FrameType
from typing import TextIO

from ...decode import MEBIBYTE
from ..timer import SECONDS_BETWEEN_LOOKS, Timer
from ..user_code import CodeError

MOST_MEBIBYTES = 2048
STARTED = "started"  # A process says so just before it runs the code.
CANNOT_REPORT = 74  # its exit status if it cannot write the result
HELD_UP = "(most recent call first)"  # in faulthandler's last words


def enforce(timer: Timer, stop: Callable[[CodeError, FrameType], object], errors: TextIO) -> None:
    """Run this in a thread, which no `except` of the student's can silence."""
    while not (excess := CodeError("code_memory") if is_over_memory() else timer.look()):
        _end_process_after(timer.held_up_seconds, errors)
        sleep(SECONDS_BETWEEN_LOOKS)
    stop(excess, sys._current_frames()[main_thread().ident or 0])


def _end_process_after(seconds: float, errors: TextIO) -> None:
    """This needs no interpreter, and each call replaces the last."""
    if sys.platform == "win32":  # It has no alarm that counts processor time.
        faulthandler.dump_traceback_later(seconds, exit=True, file=errors)
    else:
        faulthandler.register(signal.SIGPROF, errors, chain=True)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def is_over_memory() -> bool:
    """On Linux the runner sees the memory from outside, and Windows does not tell it."""
    if sys.platform in ("linux", "win32"):
        return False
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) > MOST_MEBIBYTES * MEBIBYTE
