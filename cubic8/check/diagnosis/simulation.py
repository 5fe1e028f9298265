"""A contestant's search, simulated with every roll table at once.

Whatever the table, the gap can take the same paths, and a path gives each cube the same run of
rolls. Only the poses that the runs lead to differ. So the paths are listed once, and a set of
tables is an integer with a bit for each. A path solves a puzzle for the tables with which every
cube's run ends on the top that the target wants. A two-sided search takes the later rolls back from
the target, and those are written in lower case. Each cube must then have one pose from both sides.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from itertools import product
from operator import and_, or_
from random import Random

from ...judge.datasets import Dataset, answer, dataset_from
from ...model.cubes import CONTEST, TOP, Pose
from ...model.rules import CELLS, GAP, Cell, Move, cell_at, reverse
from .model import NEVER, Counts, between
from .roll_tables import roll_tables, rolled

Tables = int
Moves = Callable[[Cell, Cell], dict[Move, Cell]]  # from the gap, and where it was before
Path = tuple[Cell, list[str]]  # where the gap was before, and the run of each cell's cube


class Simulation:
    def __init__(self, moves: Moves, deepest: int, lead: int = NEVER) -> None:
        """Its sides take turns, once the forward one is `lead` rolls ahead."""
        self._moves, self._turns = moves, dict[tuple[int, int], int]()
        for turn in range(deepest + 1):
            forward = min(turn, (turn + lead) // 2)
            for depths in product(range(forward + 1), range(turn - forward + 1)):
                self._turns.setdefault(depths, turn)  # The sides can meet at these from now on.
        self._beyond = between((deepest - forward or deepest) + 1, NEVER)

    def counts(self, table: Tables, dataset: Dataset) -> Counts:
        """With a wrong table, a side may meet an earlier layer of the other. Programs differ on
        what they print then, and some search on."""
        for depths, turn in self._turns.items():
            if table & _solving(self._moves, dataset, *depths):
                return between(sum(depths), turn if sum(depths) == turn else NEVER)
        return self._beyond

    def solved_too_soon(self, table: Tables) -> Iterator[Dataset]:
        random = Random(table)
        for start, depths in random.choices(list(product(CELLS, self._turns)), k=1000):
            _, runs = random.choice(_paths(self._moves, start, *depths))
            tops = ([top for top in "WRBE" if table & _ending_on(run, top)] for run in runs)
            ends = (dataset_from(start, "".join(each)) for each in product(*tops))
            yield from (dataset for dataset in ends if answer(dataset) > sum(depths))


@lru_cache(maxsize=1 << 16)
def _solving(moves: Moves, dataset: Dataset, forward: int, backward: int) -> Tables:
    paths = _paths(moves, cell_at(int(dataset[0]), int(dataset[1])), forward, backward)
    target, gap = dataset[2:], dataset[2:].index(GAP)
    ends = [runs for _, runs in paths if runs[gap] == GAP]
    return reduce(or_, (reduce(and_, map(_ending_on, runs, target)) for runs in ends), 0)


@cache
def _paths(moves: Moves, start: Cell, forward: int, backward: int) -> list[Path]:
    if not forward + backward:
        return [(start, [GAP if cell == start else "" for cell in CELLS])]
    paths, shorter = [], (forward, backward - 1) if backward else (forward - 1, 0)
    for before, runs in _paths(moves, start, *shorter):
        for move, cell in moves(gap := runs.index(GAP), before).items():
            longer = runs.copy()
            longer[gap], longer[cell] = runs[cell] + (move.lower() if backward else move), GAP
            paths.append((gap, longer))
    return paths


@cache
def _ending_on(run: str, top: str) -> Tables:
    if GAP in (run, top):
        return -1 if run == top else 0  # Every bit of -1 is set.
    forward = run.rstrip("udlr")
    ahead = _poses_after((CONTEST.start,), forward)
    if forward == run:
        return sum(tables for pose, tables in ahead.items() if pose[TOP] == top)
    behind = _poses_after(CONTEST.choices(top)[0], reverse(run[len(forward) :].upper()))
    return sum(tables & behind.get(pose, 0) for pose, tables in ahead.items())


@cache
def _poses_after(poses: tuple[Pose, ...], moves: str) -> dict[Pose, Tables]:
    """Each pose that a run can lead to from these, and the tables with which it does."""
    after: dict[Pose, Tables] = defaultdict(int)
    if len(moves) > 1:
        for pose, tables in _poses_after(poses, moves[:-1]).items():
            for result, giving in _poses_after((pose,), moves[-1]).items():
                after[result] |= tables & giving
    else:
        for pose, (number, table) in product(poses, enumerate(roll_tables())):
            after[rolled(table, pose, moves)] |= 1 << number
    return after
