"""Start a process, and end whatever it starts in turn.

A descendant can leave its process group, clear its environment and outlive its parent, and then
nothing ties it to the run. But Linux hands an orphan to the nearest ancestor that has asked to be
a "subreaper". So we ask while any run is under way, and every stray becomes our own child.
Other systems have only the process group, or on Windows the tree of living parents.
"""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import NamedTuple

_PR_SET_CHILD_SUBREAPER = 36

_lock = Lock()
_running: set[int] = set()
_unrelated: set[int] = set()  # These were our children before the runs began.


class _Process(NamedTuple):
    parent: int
    session: int
    began: int  # in clock ticks


def start(launch: Callable[[], "subprocess.Popen[bytes]"]) -> "subprocess.Popen[bytes]":
    """`launch` must give the process a session of its own."""
    with _lock:
        if not _running:
            _unrelated.clear()
            _unrelated.update(_children(os.getpid(), _processes()))
            _adopt_orphans(True)
        process = launch()
        _running.add(process.pid)
        return process


def process_tree(pid: int) -> list[int]:
    """A process and its descendants."""
    processes, pids = _processes(), [pid]
    for each in pids:
        pids += _children(each, processes)
    return pids


def stat_of(process: int | str) -> list[bytes]:
    """What Linux tells of a process or a thread, from its state onward."""
    with open(f"/proc/{process}/stat", "rb", 0) as stat:
        return stat.read().rpartition(b")")[2].split()


def kill_group(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)


def end_strays(pid: int) -> None:
    """Call this once the process that was started has been waited for."""
    with _lock:
        _running.remove(pid)
        while sys.platform == "linux" and (strays := _strays()):
            for stray in strays:  # Its own children then become ours, for the next round.
                try:
                    os.kill(stray, signal.SIGKILL)
                    os.waitpid(stray, 0)
                except OSError:
                    _unrelated.add(stray)
        if not _running:
            _adopt_orphans(False)


def _strays() -> list[int]:
    """An orphan that may belong to a run in another thread is left until that run ends."""
    processes = _processes()
    others = [processes[pid].began for pid in _running if pid in processes]
    return [
        pid
        for pid in _children(os.getpid(), processes)
        if pid not in _running | _unrelated
        and processes[pid].session != os.getsid(0)
        and all(processes[pid].began < began for began in others)
    ]


def _adopt_orphans(wanted: bool) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(wanted), 0, 0, 0)


def _children(parent: int, processes: dict[int, _Process]) -> list[int]:
    return [pid for pid, process in processes.items() if process.parent == parent]


def _processes() -> dict[int, _Process]:
    found = {}
    for pid in filter(str.isdecimal, os.listdir("/proc") if sys.platform == "linux" else []):
        with suppress(OSError, IndexError):
            fields = stat_of(pid)
            found[int(pid)] = _Process(int(fields[1]), int(fields[3]), int(fields[19]))
    return found
