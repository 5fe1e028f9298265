"""Calls of the library, each beside the call that it should keep up with."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median
from time import process_time

from cubic8 import Puzzle, count_solutions, hint, solve
from cubic8.model.cubes import CUBES
from tests import reference

from .report import duration, print_table

RUNS = 3

Call = Callable[[Puzzle], object]


def measure(_arguments: Namespace) -> None:
    headings = ["Call", "Time", "Beside", "Time", "Ratio", "Target"]
    print_table(headings, (_row(*work) for work in _works()))


def _works() -> Iterator[tuple[str, Call, list[Puzzle], str, str]]:
    """A name, a call, its puzzles, the method to time beside it, and the target for the ratio."""
    random = Random(2027)
    positions = [_position(random, "contest", "WRB") for _ in range(200)]
    open_targets = [_position(random, "contest", "WRBX") for _ in range(200)]
    marked = [_position(random, "marked", "MOP") for _ in range(5)]
    yield "`solve`, 200 positions", solve, positions, "patterns", "1.2"
    yield "`solve`, 200 targets with `X`", solve, open_targets, "patterns", "1.2"
    yield "`hint`, 200 positions", hint, positions, "patterns", ""
    yield "`count_solutions`, 200 positions", count_solutions, positions, "patterns", ""
    yield "`solve`, 5 positions of marked cubes", solve, marked, "sweep", ""
    hard = [Puzzle((1, 1), "RRR/WWW/RRE")]
    yield "`astar` on `1 1 RRR/WWW/RRE`", partial(solve, method="astar"), hard, "bfs", "0.7"


def _position(random: Random, cube: str, colours: str) -> Puzzle:
    tops = random.choices(colours, k=8)
    tops.insert(random.randrange(9), "E")
    poses = random.choices(CUBES[cube].poses, k=8)
    return Puzzle(random.choice(reference.STARTS), "".join(tops), cube, poses)


def _row(name: str, call: Call, puzzles: list[Puzzle], method: str, target: str) -> list[str]:
    calls = [call, partial(solve, method=method)] * RUNS
    # Each run has a new process, so that none finds the tables or sweeps of another.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as processes:
        seconds = [processes.submit(_seconds_a_call, each, puzzles).result() for each in calls]
    ours, theirs = median(seconds[::2]), median(seconds[1::2])
    return [name, duration(ours), f"`{method}`", duration(theirs), f"{ours / theirs:.2f}", target]


def _seconds_a_call(call: Call, puzzles: list[Puzzle]) -> float:
    began = process_time()
    for puzzle in puzzles:
        call(puzzle)
    return (process_time() - began) / len(puzzles)
