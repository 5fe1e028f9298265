"""cubic8 judge"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from io import FileIO

from ..decode import decode
from ..judge.datasets import OVER_LIMIT, answer, puzzle_of
from ..judge.reader import Reader, check_size
from ..model.rules import JUDGE_LIMIT
from ..search.patterns import FEW_PUZZLES
from .methods import add_method_arguments, note_idle_flags, solve_as_asked
from .terminal import say

_MOST_MEBIBYTES = 64
_CHUNK_BYTES = 1 << 16
_SECONDS_TO_WAIT_AFTER_END = 0.5


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file", nargs="?", default="-", metavar="FILE", help="judge input (default: standard input)"
    )
    add("--no-limit", action="store_true", help="print the true count in place of -1")
    add_method_arguments(parser)


def run(arguments: Namespace) -> int:
    note_idle_flags(arguments)
    limit = None if arguments.no_limit else JUDGE_LIMIT
    reader, seen = Reader(), 0
    with FileIO(0, closefd=False) if arguments.file == "-" else FileIO(arguments.file) as file:
        if file.isatty():
            say("Type datasets, and end with 0 0.")
        for batch in reader.read(decode(_chunks(file, reader))):
            seen += len(batch)
            method = arguments.method or ("patterns" if seen <= FEW_PUZZLES else "sweep")
            if method == "sweep":
                print("\n".join([str(answer(dataset, limit)) for dataset in batch]), flush=True)
                continue
            for dataset in batch:
                solution = solve_as_asked(puzzle_of(dataset), method, arguments, limit)
                print(solution.rolls if solution else OVER_LIMIT, flush=True)
    for note in reader.notes:
        say(f"cubic8: note: {note}")
    return 0


def _chunks(file: FileIO, reader: Reader) -> Iterator[bytes]:
    check_size(os.fstat(file.fileno()).st_size, _MOST_MEBIBYTES)
    total = 0
    while (not reader.ended or _has_more(file)) and (chunk := file.read(_CHUNK_BYTES)):
        total += len(chunk)
        check_size(total, _MOST_MEBIBYTES)
        yield chunk


def _has_more(file: FileIO) -> bool:
    """What follows "0 0" deserves a note, but not a wait on a person or on a pipe left open."""
    if file.isatty():
        return False
    if file.seekable() or sys.platform == "win32":
        return True
    from select import select

    return bool(select([file], [], [], _SECONDS_TO_WAIT_AFTER_END)[0])
