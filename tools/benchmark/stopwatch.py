"""Time one whole process, start-up included, and take its peak memory."""

import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from ..toolchain import ROOT

# A child's peak memory starts at its parent's, so a tiny process does the starting and timing.
_STOPWATCH = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
began = time.perf_counter()
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - began, peak, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    peak_bytes: float  # of the largest single process
    output: bytes


def timed(
    command: list[str], given: bytes = b"", status: int = 0, folder: Path | None = ROOT
) -> Run:
    """The benchmark ends if the command's exit status is another, since its time would mislead."""
    with TemporaryFile() as file:
        file.write(given)
        file.seek(0)
        stopwatch = [sys.executable, "-S", "-c", _STOPWATCH, *command]
        done = subprocess.run(stopwatch, stdin=file, capture_output=True, cwd=folder)
    figures = done.stderr.split()
    if done.returncode or int(figures[2]) != status:
        sys.exit(f"{shlex.join(command)} failed. Run it alone to see why.")
    return Run(float(figures[0]), float(figures[1]), done.stdout)
