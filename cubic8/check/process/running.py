"""Run a contestant's program once, within limits, and leave nothing of it behind."""

import os
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event
from time import monotonic, sleep
from typing import IO

from ...decode import MEBIBYTE, decode_output
from ...errors import CommandError
from ..trial import Run
from . import descendants
from .advice import cause_of_crash, how_to_run
from .usage import Usage

_MOST_OUTPUT = MEBIBYTE
_MOST_ERROR_OUTPUT = 64 * MEBIBYTE  # debugging prints are no fault until they threaten the disk
_LAST_WORDS = 2000
_SECONDS_BETWEEN_LOOKS = 0.002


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

    def run(self, text: str, timeout: float, meanwhile: Iterator[object] | None = None) -> Run:
        """Between its looks at the program, it takes the steps of `meanwhile`."""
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
                process = descendants.start(
                    lambda: subprocess.Popen(
                        self._command,
                        stdin=given,
                        stdout=output,
                        stderr=errors,
                        cwd=folder,
                        env=self._environment,
                        start_new_session=True,
                    )
                )
            except OSError as error:
                raise CommandError(how_to_run(self._command, error)) from None
            began, usage = monotonic(), Usage(process)
            try:
                fault, detail = self._watch(usage, output, errors, timeout, meanwhile or iter(()))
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
                usage.queued_seconds,
                usage.peak_bytes,
            )

    def _watch(
        self,
        usage: Usage,
        output: IO[bytes],
        errors: IO[bytes],
        timeout: float,
        meanwhile: Iterator[object],
    ) -> tuple[str, str]:
        """Wait for the end or a limit. Returns the fault, if any, and a sentence about it."""
        deadline = monotonic() + timeout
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
            if status is not None:
                return ("crash", cause_of_crash(status)) if status else ("", "")
            next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
            for _ in meanwhile:
                if monotonic() > next_look:
                    break
            if monotonic() > deadline or self.stopping.wait(max(0, next_look - monotonic())):
                return (
                    "timeout",
                    f"It was still running after {timeout:g} s. --timeout sets the limit.",
                )


def scratch_folder() -> "TemporaryDirectory[str]":
    return TemporaryDirectory(prefix="cubic8-", ignore_cleanup_errors=True)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _end_all(process: "subprocess.Popen[bytes]", usage: Usage) -> None:
    if process.returncode is None:
        usage.count_unfinished(descendants.process_tree(process.pid))
    descendants.kill_group(process.pid)
    while usage.poll() is None:
        sleep(_SECONDS_BETWEEN_LOOKS)
    descendants.end_strays(process.pid)
