"""Run a contestant's program once, within limits, and leave nothing of it behind."""

import os
import subprocess
from collections.abc import Mapping
from contextlib import nullcontext
from functools import partial
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event
from time import monotonic, sleep
from typing import IO

from ...decode import MEBIBYTE, decode_output
from ...errors import CommandError
from ..trial import Run
from . import descendants
from .advice import cause_of_crash, how_to_run
from .stack import judges_stack
from .usage import Usage

_MOST_OUTPUT = MEBIBYTE
_MOST_ERROR_OUTPUT = 64 * MEBIBYTE  # debugging prints are no fault until they threaten the disk
_LAST_WORDS = 2000
_SET_BY = "--timeout sets the limit."
_SECONDS_BETWEEN_LOOKS = 0.002


class Runner:
    """Runs one command, from any number of threads."""

    def __init__(
        self,
        command: list[str],
        most_mebibytes: int | None = None,
        *,
        in_empty_folder: bool = False,
        has_judges_stack: bool = False,
        environment: Mapping[str, str] | None = None,
        keeps_all_errors: bool = False,
    ) -> None:
        self._command = command
        self._most_mebibytes = most_mebibytes
        self._in_empty_folder = in_empty_folder
        self._stack = judges_stack if has_judges_stack else nullcontext
        self._environment = {**os.environ, **(environment or {})}
        self._errors_kept = _MOST_ERROR_OUTPUT if keeps_all_errors else _LAST_WORDS
        self.stopping = Event()  # set it to end the runs in other threads

    def run(self, text: str, timeout: float) -> Run:
        """The program may use `timeout` seconds of CPU time, and sleep for as long."""
        # With files in place of pipes, nothing blocks, whatever the program leaves unread or open.
        with (
            TemporaryFile() as given,
            TemporaryFile() as output,
            TemporaryFile() as errors,
            scratch_folder() if self._in_empty_folder else nullcontext() as folder,
        ):
            given.write(text.encode())
            given.seek(0)
            try:
                process = descendants.start(partial(self._launch, given, output, errors, folder))
            except OSError as error:
                raise CommandError(how_to_run(self._command, error)) from None
            began, usage = monotonic(), Usage(process)
            try:
                fault, detail = self._watch(usage, output, errors, timeout)
                seconds = monotonic() - began
            finally:
                _end_all(process, usage)
            output.seek(0)
            errors.seek(max(0, _size(errors) - self._errors_kept))
            return Run(
                decode_output(output.read(_MOST_OUTPUT)),
                seconds,
                fault,
                detail,
                errors.read().decode(errors="replace"),
                usage.cpu_seconds,
                usage.asleep_seconds,
                usage.peak_bytes,
            )

    def _launch(
        self, given: IO[bytes], output: IO[bytes], errors: IO[bytes], folder: str | None
    ) -> "subprocess.Popen[bytes]":
        with self._stack():
            return subprocess.Popen(
                self._command,
                stdin=given,
                stdout=output,
                stderr=errors,
                cwd=folder,
                env=self._environment,
                start_new_session=True,
            )

    def _watch(
        self, usage: Usage, output: IO[bytes], errors: IO[bytes], timeout: float
    ) -> tuple[str, str]:
        """Wait for the end or a limit. Returns the fault, if any, and a sentence about it."""
        while True:
            status = usage.poll()
            for file, most, name in (
                (output, _MOST_OUTPUT, "output"),
                (errors, _MOST_ERROR_OUTPUT, "error"),
            ):
                if _size(file) > most:
                    return "flood", f"It wrote more than {most // MEBIBYTE} MiB to standard {name}."
            if self._most_mebibytes and (usage.peak_bytes or 0) > self._most_mebibytes * MEBIBYTE:
                return "memory", f"It used more than the {self._most_mebibytes} MB of --memory."
            if status is None and usage.is_due:
                usage.sample()
            if (usage.cpu_seconds or 0) > timeout:
                return "timeout", f"It used over {timeout:g} s of CPU time. {_SET_BY}"
            if status is not None:
                return ("crash", cause_of_crash(status)) if status else ("", "")
            if self.stopping.wait(_SECONDS_BETWEEN_LOOKS) or usage.asleep_seconds > timeout:
                return "timeout", f"It had not ended after {timeout:g} s. {_SET_BY}"


def scratch_folder() -> "TemporaryDirectory[str]":
    return TemporaryDirectory(prefix="cubic8-", ignore_cleanup_errors=True)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _end_all(process: "subprocess.Popen[bytes]", usage: Usage) -> None:
    if process.returncode is None:
        usage.sample()  # No parent waits for what is killed, so its time would be lost.
    descendants.kill_group(process.pid)
    while usage.poll() is None:
        sleep(_SECONDS_BETWEEN_LOOKS)
    descendants.end_strays(process.pid)
