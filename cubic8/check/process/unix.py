"""A program and whatever it starts, as a process group."""

import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

_LIST_PROCESSES = ["/bin/ps", "-A", "-o", "pgid=", "-o", "time=", "-o", "rss="]


class Process(subprocess.Popen[bytes]):
    cpu_seconds = 0.0
    peak_bytes: int | None = None

    def __init__(self, command: list[str], **options: Any) -> None:
        super().__init__(command, start_new_session=True, **options)

    def poll(self) -> int | None:
        self._reap(os.WNOHANG)
        return self.returncode

    def measure(self) -> None:
        """Bring `cpu_seconds` and `peak_bytes` up to date while the program runs."""
        table = subprocess.check_output(_LIST_PROCESSES, text=True)
        own = [row for group, *row in map(str.split, table.splitlines()) if group == str(self.pid)]
        self.cpu_seconds = max(self.cpu_seconds, sum(_seconds_in(time) for time, _ in own))
        for _, kibibytes in own:
            self.peak_bytes = max(self.peak_bytes or 0, int(kibibytes) * 1024)

    def end(self) -> None:
        with suppress(OSError):
            os.killpg(self.pid, signal.SIGKILL)
        self._reap(0)

    def _reap(self, flags: int) -> None:
        """Popen's own wait would throw the figures away."""
        if self.returncode is not None:
            return
        has_ended, status, used = os.wait4(self.pid, flags)
        if has_ended:
            self.returncode = os.waitstatus_to_exitcode(status)
            self.cpu_seconds = max(self.cpu_seconds, used.ru_utime + used.ru_stime)
            # A child begins with its parent's peak, so only a higher one is its own.
            if used.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
                self.peak_bytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _seconds_in(time: str) -> float:
    """macOS writes minutes and seconds, as in 1:02.50."""
    return sum(float(part) * 60.0**place for place, part in enumerate(reversed(time.split(":"))))
