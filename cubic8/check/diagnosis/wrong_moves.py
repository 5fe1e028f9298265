"""A roll that wraps round the edge of the tray, or leaves a cube with the wrong faces."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count, permutations, product

from ...judge.datasets import Dataset, puzzle_of
from ...model.cubes import CONTEST, TOP, Pose
from ...model.rules import CELLS, GAP, SOURCES, TRAVEL, Cell, Move, cell_at
from ..findings import Finding
from .model import NEVER, Counts, Slip, Stage, between
from .roll_tables import Table, roll_tables, rolled
from .simulation import Simulation

_DEEPEST = 14  # Some entries show only at a cube's fifth roll, which takes 13 rolls.
_DEEPEST_UNDOING = 8  # That is as many paths.
_DEEPEST_WRAP = 7  # Beyond this, a backward side may make a one-way wrap the other way.
_SIDES = ("UDLR", "LR", "UD", "RD", *TRAVEL)  # at which a tray may wrap


@cache
def _onward(wraps: str, at: Callable[[int, int], Cell], gap: Cell, last: Cell) -> dict[Move, Cell]:
    """The moves that do not undo the last. In the directions `wraps`, the edge is not tested."""
    wrapped = {m: at(gap % 3 - TRAVEL[m][0], gap // 3 - TRAVEL[m][1]) for m in wraps}
    return {m: to for m, to in (wrapped | SOURCES[gap]).items() if to in CELLS and to != last}


def _any_move(gap: Cell, _: Cell) -> dict[Move, Cell]:
    return SOURCES[gap]


def _simulated(code: str, kind: Simulation, table: int = 0, detail: Finding | None = None) -> Slip:
    solve, suggest = partial(kind.counts, 1 << table), partial(kind.solved_too_soon, 1 << table)
    return Slip(code, Stage.SEARCH, lambda _: solve, detail, 6, suggest)


_WRAPS = [
    *(partial(_onward, wraps, lambda x, y: x + 3 * y) for wraps in ("LR", "L", "R")),
    partial(_onward, "UDLR", lambda x, y: (x + 3 * y) % 9),
    # Python's index -1 also wraps like this, at the left and the back.
    *(partial(_onward, m, lambda x, y: x % 3 + y % 3 * 3) for m in _SIDES),
]
WRAPPING_SLIPS = [_simulated("wraps_edge", Simulation(moves, _DEEPEST_WRAP)) for moves in _WRAPS]
# With a wrong table, a roll and its undoing can leave a cube changed, and a backward side does not
# retrace a forward one. So the answers depend on the kind of search.
_SEARCHES = [
    Simulation(partial(_onward, "", cell_at), _DEEPEST),  # depth-first
    *(Simulation(_any_move, _DEEPEST_UNDOING, lead) for lead in (NEVER, 0, 1)),  # breadth-first
    Simulation(_any_move, 6),  # If the smaller side goes next, that is the forward one for so long.
]


def wrong_roll_slips() -> Iterator[Slip]:
    for number, table in enumerate(roll_tables()[1:], 1):
        run = _shortest_wrong_run(table)
        yield from (_simulated("wrong_roll", search, number, run) for search in _SEARCHES)
    yield from map(_taking_back_the_top_alone, permutations(TRAVEL))


def _shortest_wrong_run(table: Table) -> Finding:
    for run in ("".join(each) for length in count(1) for each in product(TRAVEL, repeat=length)):
        true, wrong = rolled({}, CONTEST.start, run), rolled(table, CONTEST.start, run)
        if wrong != true and max(map(run.count, run)) < 3:  # Three would leave the tray.
            break
    code = "wrong_run_hidden" if wrong[TOP] == true[TOP] else "wrong_run"
    return Finding(code, moves=run, top=true[0], front=true[1], side=true[2])


def _taking_back_the_top_alone(order: tuple[Move, ...]) -> Slip:
    """IDA* on one board, which does not restore the hidden faces when it takes a roll back."""

    def search(cubes: list[Pose], target: str, before: Cell, rolls: int, most: int) -> Counts:
        gap, wrong = cubes.index(GAP), sum(cubes[cell][TOP] != target[cell] for cell in CELLS)
        for move in order if wrong and rolls + max(wrong - 1, 1) <= most else ():
            if (cell := SOURCES[gap].get(move, before)) != before:
                top = cubes[cell][TOP]
                cubes[gap], cubes[cell] = rolled({}, cubes[cell], move), GAP
                if found := search(cubes, target, gap, rolls + 1, most):
                    return found
                cubes[gap], cubes[cell] = GAP, top + cubes[gap][1:]
        return frozenset([] if wrong else [rolls, most])  # A program may print either.

    @cache
    def solve(dataset: Dataset) -> Counts:
        cubes = list(puzzle_of(dataset).board)
        found = (search(cubes, dataset[2:], -1, 0, n) for n in range(_DEEPEST_UNDOING + 1))
        return next(filter(None, found), between(_DEEPEST_UNDOING + 1, NEVER))

    return Slip("wrong_roll", Stage.SEARCH, lambda _: solve, Finding("taken_back"), evidence=4)
