"""How many shortest solutions a puzzle has.

Every roll of a shortest solution crosses from one layer of the sweep to the next. So the ways to
reach a board are the sum of the ways to reach its neighbours in the layer before, and one pass
through the layers counts all the solutions without listing any. The pass meets only boards that lie
on a shortest solution, and those are few. Where a puzzle would need a sweep of its own, the pattern
tables keep the pass to nearly as few.
"""

from collections import Counter
from collections.abc import Generator

from ..model.board import Board
from ..model.puzzle import Puzzle, check_puzzle, is_standard, start_cell
from ..sets.layers import Layers
from ..sets.paths import goals_at
from ..sets.symmetry import canonical
from . import patterns, sweep
from .protocol import finish


def count_solutions(puzzle: Puzzle) -> int:
    """How many strings of moves, of the shortest length, show the target. A solved puzzle has 1.

    >>> count_solutions(Puzzle((2, 1), "RBW/RWW/EWW"))
    1
    """
    check_puzzle(puzzle)
    _, solutions = finish(rolls_and_solutions(puzzle))
    return solutions


def rolls_and_solutions(puzzle: Puzzle) -> Generator[None, None, tuple[int, int]]:
    """The fewest rolls and the number of such solutions, pausing after each small step."""
    if is_standard(puzzle):
        rolls = yield from sweep.fewest_rolls_with_pauses(start_cell(puzzle), puzzle.target)
        start, symmetry = canonical(start_cell(puzzle))
        layers = sweep.kept_sweep(start).layers
        ends = goals_at(layers, rolls, symmetry.apply(puzzle.target))
    elif patterns.has_tables(puzzle):
        moves = yield from patterns.path_to_target(puzzle, puzzle.board)
        rolls = len(moves or "")
        return rolls, (yield from patterns.count_paths(puzzle, rolls))
    else:
        layers = sweep.layers_to_target(puzzle)
        yield from layers.grow_to(puzzle.board)
        rolls, ends = layers.depth_of(puzzle.board), [puzzle.board]
    return rolls, _count_paths(layers, ends, rolls)


def _count_paths(layers: Layers, ends: list[Board], depth: int) -> int:
    """The shortest paths between the seeds and these boards, which are all of this depth."""
    ways = Counter(ends)
    for nearer_depth in reversed(range(depth)):
        farther, ways = ways, Counter()
        for board, ways_here in farther.items():
            for neighbour in map(board.roll, board.moves):
                if layers.holds(neighbour, nearer_depth):
                    ways[neighbour] += ways_here
    return ways.total()
