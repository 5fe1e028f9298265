"""Inside a grading process: stop the student's code at its limit of time."""

import signal
import sys
from collections.abc import Callable
from threading import Thread, main_thread
from time import sleep
from types import FrameType

from ..timer import SECONDS_BETWEEN_LOOKS, Timer, out_of_time
from ..user_code import CodeError, users_lines

_MOST_INTERRUPTIONS = 10
STARTED = "started"  # A process says so just before it runs the code.
CANNOT_REPORT = 74  # its exit status if it cannot write the result
ALIVE = " "  # It says so at each look, which one long operation prevents.

Stop = Callable[[CodeError, FrameType], object]


def enforce(timer: Timer, stop: Stop, tell: Callable[[str], object]) -> None:
    """Raise the timer's error in the code. If the code catches that, a thread calls `stop`."""

    def interrupt(_signal: int, frame: FrameType | None) -> None:
        if timer.excess and frame and users_lines(frame):
            raise timer.excess

    signal.signal(signal.SIGINT, interrupt)
    Thread(target=_watch, args=(timer, stop, tell), daemon=True).start()


def _watch(timer: Timer, stop: Stop, tell: Callable[[str], object]) -> None:
    main, interruptions = main_thread().ident or 0, 0
    while interruptions < _MOST_INTERRUPTIONS:
        tell(ALIVE)
        sleep(SECONDS_BETWEEN_LOOKS)
        interruptions = interruptions + 1 if timer.look() else 0
        if interruptions and sys.platform == "win32":
            signal.raise_signal(signal.SIGINT)
        elif interruptions:
            signal.pthread_kill(main, signal.SIGINT)  # Only this ends a sleep.
    stop(out_of_time(timer.a_step), sys._current_frames()[main])
