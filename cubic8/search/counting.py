"""How many shortest solutions a puzzle has.

Every roll of a shortest solution crosses from one layer of the sweep to the next. So the ways to
reach a board are the sum of the ways to reach its neighbours in the layer before, and one pass
through the layers counts all the solutions without listing any. The pass meets only boards that lie
on a shortest solution, and those are few. Where a puzzle would need a sweep of its own, the pattern
tables keep the pass to nearly as few.
"""

from collections import Counter
from collections.abc import Generator, Iterator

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


def has_one_solution(puzzle: Puzzle) -> bool:
    """For a standard puzzle. The ways never get fewer, so the pass can end at the first fork."""
    layers, ends, rolls = finish(_nearest_goals(puzzle))
    return all(ways == 1 for ways in _ways_by_layer(layers, ends, rolls))


def rolls_and_solutions(puzzle: Puzzle) -> Generator[None, None, tuple[int, int]]:
    """The fewest rolls and the number of such solutions, pausing after each small step."""
    if is_standard(puzzle):
        layers, ends, rolls = yield from _nearest_goals(puzzle)
    elif patterns.has_tables(puzzle):
        moves = yield from patterns.path_to_target(puzzle, puzzle.board)
        rolls = len(moves or "")
        return rolls, (yield from patterns.count_paths(puzzle, rolls))
    else:
        layers = sweep.layers_to_target(puzzle)
        yield from layers.grow_to(puzzle.board)
        rolls, ends = layers.depth_of(puzzle.board), [puzzle.board]
    *_, solutions = _ways_by_layer(layers, ends, rolls)
    return rolls, solutions


def _nearest_goals(puzzle: Puzzle) -> Generator[None, None, tuple[Layers, list[Board], int]]:
    """The sweep that serves a standard puzzle, its nearest goals there, and their depth."""
    rolls = yield from sweep.fewest_rolls_with_pauses(start_cell(puzzle), puzzle.target)
    start, symmetry = canonical(start_cell(puzzle))
    layers = sweep.kept_sweep(start).layers
    return layers, goals_at(layers, rolls, symmetry.apply(puzzle.target)), rolls


def _ways_by_layer(layers: Layers, ends: list[Board], depth: int) -> Iterator[int]:
    """The shortest paths from these boards of this depth to each layer, down to the seeds."""
    ways = Counter(ends)
    yield ways.total()
    for remaining in range(depth, 0, -1):
        farther, ways = ways, Counter()
        for board, ways_here in farther.items():
            for _, nearer in layers.steps_nearer(board, remaining):
                ways[nearer] += ways_here
        yield ways.total()
