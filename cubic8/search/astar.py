"""A*: always expand the board whose depth plus estimate is the smallest.

Of equal boards the deepest goes first. A board that is reached again by a shorter way is expanded
again, so the path is shortest for any admissible heuristic, consistent or not.

One heap of all the waiting boards would spend most of the time comparing tuples. But the boards
have few ranks between them, so there is a heap of ranks, and for each rank a heap of integers.
"""

from collections import defaultdict
from collections.abc import Callable, Generator
from heapq import heappop, heappush
from itertools import count, product
from math import inf

from ..errors import BudgetError
from ..model.cubes import CUBES
from ..model.puzzle import Puzzle, start_cell
from ..model.rules import GAP
from .dfs import is_wrong
from .heuristics import estimator
from .packed import CELL_MASK, Packed, code, pack, rolls_by_gap, unpacker
from .protocol import Heuristic, Options, Search
from .stats import Stats

_BOARDS_BETWEEN_PAUSES = 128
_GAP_BITS = 4  # A waiting board has its gap in these bits below it.
_GAP_MASK = 15

Rank = tuple[float, int]  # depth plus estimate, and the depth negated


def search(puzzle: Puzzle, options: Options, stats: Stats) -> Search:
    limit = inf if options.limit is None else options.limit
    estimate = yield from _packed_estimator(puzzle, options.heuristic)
    cube, tally, last_gap = CUBES[puzzle.cube], stats.forward, puzzle.target.index(GAP)
    rolls, unpack, start = rolls_by_gap(cube), unpacker(cube), pack(cube, puzzle.board)
    paths = {start: ""}
    ranks: list[Rank] = [(estimate(start), 0)]
    waiting = defaultdict(list, {ranks[0]: [start << _GAP_BITS | start_cell(puzzle)]})
    tally.add(0, held=1)
    for taken in count(1):
        total, negated_depth = rank = ranks[0]
        if total > limit:
            break
        entry = heappop(equals := waiting[rank])
        if not equals:
            del waiting[heappop(ranks)]
        board, gap = entry >> _GAP_BITS, entry & _GAP_MASK
        if len(moves := paths[board]) == -negated_depth:
            if gap == last_gap and unpack(board).shows(puzzle.target):
                return moves
            held, depth = len(paths), len(moves) + 1
            for roll in rolls[gap]:
                child = board ^ roll.flips[board >> roll.shift & CELL_MASK]
                if (known := paths.get(child)) is None or depth < len(known):
                    paths[child] = moves + roll.move
                    rank = depth + estimate(child), -depth
                    if not (equals := waiting[rank]):
                        heappush(ranks, rank)
                    heappush(equals, child << _GAP_BITS | roll.source)
            tally.add(depth, held=len(paths) - held)
            tally.expanded[depth - 1] += 1
            if len(paths) > options.most_held:
                raise BudgetError("budget_frontier", budget=options.most_held)
        if taken % _BOARDS_BETWEEN_PAUSES == 0:
            yield
    return None


def _packed_estimator(
    puzzle: Puzzle, heuristic: str | Heuristic
) -> Generator[None, None, Callable[[Packed], float]]:
    if heuristic == "none":
        return lambda _: 0
    if heuristic == "mismatch":
        back, middle, front = (_wrong_cells_by_row(puzzle, first) for first in (0, 3, 6))
        return lambda board: (
            (back[board & 511] + middle[board >> 9 & 511] + front[board >> 18] or 1) - 1
        )
    estimate, unpack = (yield from estimator(puzzle, heuristic)), unpacker(CUBES[puzzle.cube])
    return lambda board: estimate(unpack(board))


def _wrong_cells_by_row(puzzle: Puzzle, first_cell: int) -> list[int]:
    """For each value of a row's nine bits, how many of its cells are wrong."""
    cube = CUBES[puzzle.cube]
    poses = {code(cube, pose): pose for pose in cube.poses}
    by_cell = [
        [is_wrong(poses.get(bits, GAP), wanted) for bits in range(CELL_MASK + 1)]
        for wanted in puzzle.target[first_cell : first_cell + 3]
    ]
    return list(map(sum, product(*reversed(by_cell))))
