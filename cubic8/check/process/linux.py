"""What only Linux can tell of a program's processes, and how to end every one of them.

A descendant can leave its process group, clear its environment and outlive its parent, and then
nothing ties it to the run. But Linux hands an orphan to the nearest ancestor that has asked to be
a "subreaper". So we ask while any run is under way, and every stray becomes our own child.
"""

import ctypes
import os
import re
import signal
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from . import unix

_PR_SET_CHILD_SUBREAPER = 36
_CPU_TIMES = slice(11, 15)  # in user and system mode, its own and those of its ended children

_lock = Lock()
_running: dict[int, int] = {}  # when the first process of each run began


class _Stat(NamedTuple):
    pid: int
    parent: int
    session: int
    began: int  # in clock ticks
    cpu_ticks: int


class Process(unix.Process):
    def __init__(self, command: list[str], **options: Any) -> None:
        with _lock:
            _adopt_orphans(True)
            super().__init__(command, **options)
            _running[self.pid] = _stat(self.pid).began

    def poll(self) -> int | None:
        with suppress(OSError):
            status = Path(f"/proc/{self.pid}/status").read_bytes()
            if peak := re.search(rb"VmHWM:\s*(\d+)", status):
                self.peak_bytes = int(peak[1]) * 1024
        return super().poll()

    def measure(self) -> None:
        """Linux's ps gives only whole seconds, and a container may lack it."""
        ticks = sum(each.cpu_ticks for each in _processes() if each.session == self.pid)
        self.cpu_seconds = max(self.cpu_seconds, ticks / os.sysconf("SC_CLK_TCK"))

    def end(self) -> None:
        super().end()
        with _lock, suppress(OSError):
            began = _running.pop(self.pid)
            while strays := _strays(began):
                for stray in strays:  # Its own children then become ours, for the next round.
                    os.kill(stray, signal.SIGKILL)
                    os.waitpid(stray, 0)
            _adopt_orphans(bool(_running))


def _strays(since: int) -> list[int]:
    """An orphan that may belong to a run in another thread is left until that run ends."""
    return [
        each.pid
        for each in _processes()
        if each.parent == os.getpid()
        and each.session != os.getsid(0)
        and each.began >= since
        and all(each.began < began for began in _running.values())
    ]


def _adopt_orphans(wanted: bool) -> None:
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(wanted), 0, 0, 0)


def _processes() -> Iterator[_Stat]:
    for pid in filter(str.isdecimal, os.listdir("/proc")):
        with suppress(OSError, IndexError):  # It has ended meanwhile.
            yield _stat(int(pid))


def _stat(pid: int) -> _Stat:
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    cpu_ticks = sum(map(int, fields[_CPU_TIMES]))
    return _Stat(pid, int(fields[1]), int(fields[3]), int(fields[19]), cpu_ticks)
