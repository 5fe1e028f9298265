"""A program and whatever it starts, as a job object. Even `py` starts Python as a child."""

import ctypes
import subprocess
import sys
from ctypes.wintypes import HANDLE
from typing import Any

assert sys.platform == "win32"

_CREATE_SUSPENDED = 4  # so that it starts nothing before it is in the job
_BASIC_ACCOUNTING = 1
_TICKS_A_SECOND = 10**7

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = HANDLE


class Process(subprocess.Popen[bytes]):
    cpu_seconds = 0.0
    peak_bytes: int | None = None
    _handle: int  # Popen's

    def __init__(self, command: list[str], **options: Any) -> None:
        super().__init__(command, creationflags=_CREATE_SUSPENDED, **options)
        self._job = HANDLE(_kernel.CreateJobObjectW(None, None))
        if not _kernel.AssignProcessToJobObject(self._job, HANDLE(self._handle)):
            self.kill()
            raise ctypes.WinError(ctypes.get_last_error())
        ctypes.WinDLL("ntdll").NtResumeProcess(HANDLE(self._handle))

    def poll(self) -> int | None:
        status = super().poll()
        self.measure()
        return status

    def measure(self) -> None:
        totals = (ctypes.c_int64 * 6)()  # The first two are the times in user and kernel mode.
        size = ctypes.sizeof(totals)
        _kernel.QueryInformationJobObject(self._job, _BASIC_ACCOUNTING, totals, size, None)
        self.cpu_seconds = (totals[0] + totals[1]) / _TICKS_A_SECOND

    def end(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)
        self.wait()
        _kernel.CloseHandle(self._job)
