"""The researcher's tables: every distance to a target, and lists of standard puzzles."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from tests.support import CUBIC8

from .report import HEADINGS, print_table, row_of
from .stopwatch import timed

RUNS = 3
DISTANCES = """
from cubic8 import Puzzle, distances
for place in range({targets}):
    distances(Puzzle((2, 2), ("{colours}" * 3)[place : place + 8] + "E", "{cube}"))
"""
COLOURS = {"contest": "WWRBRBBRWR", "marked": "OOMOMMOMOO"}


def measure(_arguments: Namespace) -> None:
    print_table(HEADINGS, _rows())


def _rows() -> Iterator[list[str]]:
    for cube, colours in COLOURS.items():
        for targets, work, runs in ((1, "one target", RUNS), (10, "ten targets", 1)):
            script = DISTANCES.format(targets=targets, colours=colours, cube=cube)
            timings = [timed([sys.executable, "-c", script]) for _ in range(runs)]
            yield row_of(f"`distances`, {cube} cubes, {work}", timings)
    yield row_of("`cubic8 atlas --csv`", [timed([*CUBIC8, "atlas", "--csv"]) for _ in range(RUNS)])
    options = "--unique --rolls 20-30 --count 1000"
    command = [*CUBIC8, "generate", "--seed", "1", *options.split()]
    yield row_of(f"`cubic8 generate {options}`", [timed(command) for _ in range(RUNS)])
