"""Standard streams that are real files, so that open(0) and os.read work as they do at a judge."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...decode import MEBIBYTE

# In the worker's own file system, which lives in memory.
INPUT, OUTPUT, ERRORS = (Path.cwd() / name for name in (".stdin", ".stdout", ".stderr"))
_NAMES = ("stdin", "stdout", "stderr")


@contextmanager
def redirected(given: str) -> Iterator[None]:
    """Within the block the input is this text, and what is printed goes to OUTPUT and ERRORS."""
    INPUT.write_text(given, "utf-8", newline="")
    kept = [(os.dup(number), getattr(sys, name)) for number, name in enumerate(_NAMES)]
    for number, (name, path) in enumerate(zip(_NAMES, (INPUT, OUTPUT, ERRORS), strict=True)):
        if number:
            path.write_bytes(b"")
        with path.open("ab" if number else "rb") as file:
            os.dup2(file.fileno(), number)
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    try:
        yield
    finally:
        flush()
        for name, (_, stream) in zip(_NAMES, kept, strict=True):
            setattr(sys, name, stream)
        gc.collect()  # the files that the code opened flush and close now, not in a later run
        for number, (copy, _) in enumerate(kept):
            os.dup2(copy, number)
            os.close(copy)


def flush(*streams: object) -> None:
    """These, or else all that the code may have printed to."""
    for stream in streams or (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with suppress(Exception):  # the code may have closed it, or put anything there
            stream.flush()  # type: ignore[union-attr]


def text_of(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(MEBIBYTE)
