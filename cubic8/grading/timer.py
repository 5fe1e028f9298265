"""The time limits on a student's code, in the page and in the command.

Most limits count work, as work.py does. These are for what it cannot see. Both apply to a step: a
top-level statement, one search, one run of a judge program, or 128 boards of a grading.

The time of a step is the processor time that it used, so that a busy machine changes no verdict.
The wall clock counts only while the code sleeps or waits. A loop of sleeps far shorter than a
millisecond looks like work on a busy machine, so it can last a minute or more. A browser tells no
processor time, and there Python gives the wall clock in its place.

The timer stops nothing by itself. The page has it look from a signal handler, and the command from
a thread. One long operation, such as sum(itertools.count()), holds up either of those, so each also
arranges to be ended from outside if a step's time and SPARE_SECONDS pass with no look.
"""

from time import monotonic, process_time

from .user_code import CodeError

SECONDS = 60  # for a function, in all
SECONDS_A_PROOF = 1800
SECONDS_A_STEP = 10
SECONDS_BETWEEN_LOOKS = 0.1
_LEAST_BUSY_SHARE = 0.02  # Code that has had less of a processor since the last look is waiting.
SPARE_SECONDS = 2


class Timer:
    def __init__(self, a_step: float) -> None:
        self.a_step = a_step
        self.excess: CodeError | None = None  # It is kept, since the code may have caught it.
        self.spent = self._step_began = 0.0
        self._clocks = process_time(), monotonic()

    def advance(self, seconds: float) -> None:
        """Begin the next step, which may take this long."""
        self.a_step, self._step_began, self.excess = seconds, self.spent, None

    def look(self) -> CodeError | None:
        """Count the time since the last look, and return the error if a limit has been passed."""
        before, self._clocks = self._clocks, (process_time(), monotonic())
        worked, passed = (now - then for now, then in zip(self._clocks, before, strict=True))
        is_waiting = worked < passed * _LEAST_BUSY_SHARE
        # If the whole machine stood still, this look is late, and that is not the code's doing.
        self.spent += min(passed, SECONDS_BETWEEN_LOOKS) if is_waiting else worked
        if self.spent - self._step_began > self.a_step:
            self.excess = out_of_time(self.a_step)
        return self.excess


def out_of_time(seconds: float) -> CodeError:
    return CodeError("code_timeout", seconds=f"{round(seconds, 2):g}")
