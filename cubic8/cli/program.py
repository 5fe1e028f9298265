"""Run a contestant's program once, within limits, and leave nothing of it behind."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryFile
from time import monotonic
from typing import IO

from ..errors import CommandError, quote
from ..judge.decode import MEBIBYTE, decode
from ..judge.investigate import Run

_MOST_OUTPUT = MEBIBYTE
_MOST_ERROR_OUTPUT = 64 * MEBIBYTE  # debugging prints are no fault until they threaten the disk
_SECONDS_BETWEEN_LOOKS = 0.01
_MARK = "CUBIC8_RUN"


def run_program(command: list[str], timeout: float, text: str) -> Run:
    # With files in place of pipes, nothing blocks, whatever the program leaves unread or open.
    with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        mark, began = token_hex(8), monotonic()
        try:
            process = subprocess.Popen(
                command,
                stdin=given,
                stdout=output,
                stderr=errors,
                env={**os.environ, _MARK: mark},
                start_new_session=True,
            )
        except OSError as error:
            raise CommandError(
                f"Cannot run {quote(command[0])}: {error.strerror}. No shell is used, so give the "
                "program and each argument apart, as in: -- ./a.out or -- python3 main.py"
            ) from None
        try:
            fault, detail = _watch(process, output, errors, timeout)
            seconds = monotonic() - began
        finally:
            _end_all(process, mark)
        output.seek(0)
        errors.seek(max(0, _size(errors) - 2000))
        printed = "".join(decode([output.read(_MOST_OUTPUT)]))
        return Run(printed, seconds, fault, detail, errors.read().decode(errors="replace"))


def _watch(
    process: "subprocess.Popen[bytes]", output: IO[bytes], errors: IO[bytes], timeout: float
) -> tuple[str, str]:
    """Wait for the end or a limit. Returns the fault, if any, and a sentence about it."""
    deadline = monotonic() + timeout
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SECONDS_BETWEEN_LOOKS)
        for file, most, name in (
            (output, _MOST_OUTPUT, "output"),
            (errors, _MOST_ERROR_OUTPUT, "error"),
        ):
            if _size(file) > most:
                return "flood", f"It wrote more than {most // MEBIBYTE} MiB to standard {name}."
        if process.returncode is not None:
            return ("crash", _cause(process.returncode)) if process.returncode else ("", "")
        if monotonic() > deadline:
            return "timeout", f"It was still running after {timeout:g} s. --timeout sets the limit."


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _cause(status: int) -> str:
    if status > 0:
        return f"It ended with exit status {status}."
    return f"It was killed by signal {-status} ({signal.strsignal(-status)})."


def _end_all(process: "subprocess.Popen[bytes]", mark: str) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        # A descendant that left the process group still has this run's mark in its environment.
        for environment in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if f"{_MARK}={mark}".encode() in environment.read_bytes():
                    os.kill(int(environment.parent.name), signal.SIGKILL)
    process.wait()
