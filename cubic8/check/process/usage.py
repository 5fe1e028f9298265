"""The processor time and memory that a program uses, where the system tells."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from time import monotonic

from .descendants import process_tree, stat_of

_SECONDS_BETWEEN_SAMPLES = 0.05  # A sample reads the whole list of processes.
_CPU_TIMES = slice(11, 15)  # in user and system mode, its own and those of its ended children
_AWAKE = (b"R", b"D")  # ready to run, or held up by the disk


class Usage:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.cpu_seconds: float | None = None
        self.asleep_seconds = 0.0
        self._sampled_at = monotonic()
        self.peak_bytes: int | None = None
        self._process = process

    @property
    def is_due(self) -> bool:
        return monotonic() > self._sampled_at + _SECONDS_BETWEEN_SAMPLES

    def poll(self) -> int | None:
        """As Popen.poll, which would throw the figures away."""
        process = self._process
        if sys.platform == "win32" or process.returncode is not None:
            return process.poll()
        import resource

        with suppress(OSError):
            if peak := re.search(
                rb"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_bytes()
            ):
                self.peak_bytes = int(peak[1]) * 1024
        pid, status, used = os.wait4(process.pid, os.WNOHANG)
        if pid:
            process.returncode = os.waitstatus_to_exitcode(status)
            self.cpu_seconds = max(used.ru_utime + used.ru_stime, self.cpu_seconds or 0)
            # A child begins with its parent's peak, so only a higher one is its own.
            if used.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
                self.peak_bytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return process.returncode

    def sample(self) -> None:
        """Add up the CPU time so far, and note whether the program is asleep.

        A program that is ready to run, while the machine runs something else, is not asleep. Only
        Linux tells either. Elsewhere nothing is seen to run, so all its time counts as sleep.
        """
        ticks, is_awake = 0, False
        for pid in process_tree(self._process.pid):
            with suppress(OSError, IndexError):
                ticks += sum(map(int, stat_of(pid)[_CPU_TIMES]))
                threads = os.listdir(f"/proc/{pid}/task")
                is_awake |= any(stat_of(f"{pid}/task/{each}")[0] in _AWAKE for each in threads)
        if ticks:
            self.cpu_seconds = max(ticks / os.sysconf("SC_CLK_TCK"), self.cpu_seconds or 0)
        now = monotonic()
        if not is_awake:  # If we were held up ourselves, it may have run for most of that time.
            self.asleep_seconds += min(now - self._sampled_at, 2 * _SECONDS_BETWEEN_SAMPLES)
        self._sampled_at = now
