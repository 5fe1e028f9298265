"""Run a contestant's program once, within limits, and leave nothing of it behind."""

import os
import sys
from collections.abc import Mapping
from contextlib import nullcontext
from math import inf
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event
from time import monotonic
from typing import IO

from ...decode import MEBIBYTE, decode_output
from ...errors import CommandError
from ..trial import Run
from .advice import cause_of_crash, how_to_run

if sys.platform == "win32":
    from .windows import Process
elif sys.platform == "linux":
    from .linux import Process
else:
    from .unix import Process

_MOST_OUTPUT = MEBIBYTE
_MOST_ERROR_OUTPUT = 64 * MEBIBYTE  # debugging prints are no fault until they threaten the disk
_LAST_WORDS = 2000
_SET_BY = "--timeout sets the limit."
_SECONDS_BETWEEN_LOOKS = 0.002
_SECONDS_BETWEEN_MEASURES = 0.1  # A measure may read the whole list of processes.
_MOST_LOAD = 50  # programs that share one core


def count_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Runner:
    """Runs one command, from any number of threads."""

    def __init__(
        self,
        command: list[str],
        most_mebibytes: int | None = None,
        *,
        in_empty_folder: bool = False,
        environment: Mapping[str, str] | None = None,
        keeps_all_errors: bool = False,
    ) -> None:
        self._command = command
        self._most_mebibytes = most_mebibytes
        self._in_empty_folder = in_empty_folder
        self._environment = {**os.environ, **(environment or {})}
        self._errors_kept = _MOST_ERROR_OUTPUT if keeps_all_errors else _LAST_WORDS
        self.stopping = Event()  # set it to end the runs in other threads

    def run(self, text: str, timeout: float, silence: float = inf) -> Run:
        """The program may use `timeout` seconds of CPU time, and sleep for as long.

        It may use `silence` of them at a stretch without a write to standard error.
        """
        # With files in place of pipes, nothing blocks, whatever the program leaves unread or open.
        with (
            TemporaryFile() as given,
            TemporaryFile() as output,
            TemporaryFile() as errors,
            scratch_folder() if self._in_empty_folder else nullcontext() as folder,
        ):
            given.write(text.encode())
            given.seek(0)
            streams = {"stdin": given, "stdout": output, "stderr": errors}
            try:
                process = Process(self._command, cwd=folder, env=self._environment, **streams)
            except OSError as error:
                raise CommandError(how_to_run(self._command, error)) from None
            began, sleep = monotonic(), _Sleep(process)
            try:
                fault, detail = self._watch(process, sleep, output, errors, timeout, silence)
                seconds = monotonic() - began
            finally:
                process.end()
            output.seek(0)
            errors.seek(max(0, _size(errors) - self._errors_kept))
            return Run(
                decode_output(output.read(_MOST_OUTPUT)),
                seconds,
                fault,
                detail,
                errors.read().decode(errors="replace"),
                process.cpu_seconds,
                sleep.longest,
                process.peak_bytes,
            )

    def _watch(
        self,
        process: Process,
        sleep: "_Sleep",
        output: IO[bytes],
        errors: IO[bytes],
        timeout: float,
        silence: float,
    ) -> tuple[str, str]:
        """Wait for the end or a limit. Returns the fault, if any, and a sentence about it."""
        heard, heard_at = 0, 0.0
        while True:
            status = process.poll()
            if _size(errors) > heard:
                heard, heard_at = _size(errors), process.cpu_seconds
            for file, most, name in (
                (output, _MOST_OUTPUT, "output"),
                (errors, _MOST_ERROR_OUTPUT, "error"),
            ):
                if _size(file) > most:
                    return "flood", f"It wrote more than {most // MEBIBYTE} MiB to standard {name}."
            if self._most_mebibytes and (process.peak_bytes or 0) > self._most_mebibytes * MEBIBYTE:
                return "memory", f"It used more than the {self._most_mebibytes} MB of --memory."
            if process.cpu_seconds > timeout:
                return "timeout", f"It used over {timeout:g} s of CPU time. {_SET_BY}"
            if status is not None:
                return ("crash", cause_of_crash(status)) if status else ("", "")
            if process.cpu_seconds > heard_at + silence:
                return "silent", ""
            if self.stopping.wait(_SECONDS_BETWEEN_LOOKS) or sleep.longest > timeout:
                return "timeout", f"It had not ended after {timeout:g} s. {_SET_BY}"
            sleep.measure_when_due()


class _Sleep:
    """How long a program has slept or waited, told on every system from its CPU time alone.

    However busy the machine is, a program that wants to run gets its share of a core. So each
    second of CPU time accounts for `_MOST_LOAD` seconds on the wall, and the rest is sleep.
    """

    def __init__(self, process: Process) -> None:
        self.longest = 0.0
        self._process = process
        self._seconds, self._cpu_seconds, self._measured_at = 0.0, 0.0, monotonic()

    def measure_when_due(self) -> None:
        if (passed := monotonic() - self._measured_at) < _SECONDS_BETWEEN_MEASURES:
            return
        self._measured_at += passed
        self._process.measure()
        worked = self._process.cpu_seconds - self._cpu_seconds
        self._cpu_seconds += worked
        passed = min(passed, 2 * _SECONDS_BETWEEN_MEASURES)  # The whole machine may have slept.
        self._seconds = max(0, self._seconds + passed - _MOST_LOAD * worked)
        self.longest = max(self.longest, self._seconds)


def scratch_folder() -> "TemporaryDirectory[str]":
    return TemporaryDirectory(prefix="cubic8-", ignore_cleanup_errors=True)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
