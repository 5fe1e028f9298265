"""Inside a grading process: stop the student's code at its limit of time."""

import faulthandler
import signal
import sys
from collections.abc import Callable
from threading import Thread, main_thread
from time import sleep
from types import FrameType
from typing import TextIO

from ..timer import SECONDS_BETWEEN_LOOKS, Timer, out_of_time
from ..user_code import CodeError, users_lines

_MOST_INTERRUPTIONS = 10
STARTED = "started"  # A process says so just before it runs the code.
CANNOT_REPORT = 74  # its exit status if it cannot write the result
HELD_UP = "(most recent call first)"  # in faulthandler's last words


def enforce(timer: Timer, stop: Callable[[CodeError, FrameType], object], errors: TextIO) -> None:
    """Raise the timer's error in the code. If the code catches that, a thread calls `stop`."""

    def interrupt(_signal: int, frame: FrameType | None) -> None:
        if timer.excess and frame and users_lines(frame):
            raise timer.excess

    signal.signal(signal.SIGINT, interrupt)
    Thread(target=_watch, args=(timer, stop, errors), daemon=True).start()


def _watch(timer: Timer, stop: Callable[[CodeError, FrameType], object], errors: TextIO) -> None:
    main, interruptions = main_thread().ident or 0, 0
    while interruptions < _MOST_INTERRUPTIONS:
        _end_process_after(timer.held_up_seconds, errors)
        sleep(SECONDS_BETWEEN_LOOKS)
        interruptions = interruptions + 1 if timer.look() else 0
        if interruptions and sys.platform == "win32":
            signal.raise_signal(signal.SIGINT)
        elif interruptions:
            signal.pthread_kill(main, signal.SIGINT)  # Only this ends a sleep.
    stop(out_of_time(timer.a_step), sys._current_frames()[main])


def _end_process_after(seconds: float, errors: TextIO) -> None:
    """This needs no interpreter, and each call replaces the last."""
    if sys.platform == "win32":  # It has no alarm that counts processor time.
        faulthandler.dump_traceback_later(seconds, exit=True, file=errors)
    else:
        faulthandler.register(signal.SIGPROF, errors, chain=True)
        signal.setitimer(signal.ITIMER_PROF, seconds)
