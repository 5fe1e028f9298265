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
    unpack, start, most_held = unpacker(cube), pack(cube, puzzle.board), options.most_held
    # The loop is so short that looking up a roll's fields, or calling the tally, would show.
    rolls = [[(x.flips, x.shift, x.move, x.source) for x in each] for each in rolls_by_gap(cube)]
    held_at, expanded_at = tally.held, tally.expanded
    is_ours = isinstance(options.heuristic, str)  # Our estimates are 0 at every goal.
    paths = {start: ""}
    ranks: list[Rank] = [(estimate(start), 0)]
    # By depth, and then by total.
    waiting: dict[int, dict[float, list[int]]] = defaultdict(lambda: defaultdict(list))
    waiting[0][ranks[0][0]].append(start << _GAP_BITS | start_cell(puzzle))
    tally.add(0, held=1)
    for taken in count(1):
        total, negated_depth = ranks[0]
        if total > limit:
            break
        entry = heappop(equals := waiting[-negated_depth][total])
        if not equals:
            del waiting[-negated_depth][total]
            heappop(ranks)
        board, gap = entry >> _GAP_BITS, entry & _GAP_MASK
        if len(moves := paths[board]) == -negated_depth:
            may_be_goal = gap == last_gap and (total == len(moves) or not is_ours)
            if may_be_goal and unpack(board).shows(puzzle.target):
                return moves
            held, depth = len(paths), len(moves) + 1
            deeper = waiting[depth]
            for flips, shift, move, source in rolls[gap]:
                child = board ^ flips[board >> shift & CELL_MASK]
                if (known := paths.get(child)) is None or depth < len(known):
                    paths[child] = moves + move
                    if not (equals := deeper[total := depth + estimate(child)]):
                        heappush(ranks, (total, -depth))
                    heappush(equals, child << _GAP_BITS | source)
            if depth == len(held_at):
                tally.add(depth)
            held_at[depth] += len(paths) - held
            expanded_at[depth - 1] += 1
            if len(paths) > most_held:
                raise BudgetError("budget_frontier", budget=most_held)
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
