"""Breadth-first search from the start, a whole layer at a time."""

from ..errors import BudgetError
from ..model.cubes import CUBES, only
from ..model.puzzle import Puzzle
from ..model.rules import GAP, reverse
from .bidirectional import Side
from .packed import unpacker
from .protocol import Options, Search
from .stats import Stats

_BOARDS_BETWEEN_PAUSES = 2048


def search(puzzle: Puzzle, options: Options, stats: Stats) -> Search:
    cube, gap = CUBES[puzzle.cube], puzzle.target.index(GAP)
    side, unpack = Side(cube, only(puzzle.board), stats.forward), unpacker(cube)
    yield from side.seed()
    while True:
        for number, board in enumerate(side.frontier[gap, 0], 1):
            if unpack(board).shows(puzzle.target):
                return reverse(side.path_home(gap, board))
            if number % _BOARDS_BETWEEN_PAUSES == 0:
                yield
        if side.depth == options.limit:
            return None
        for _ in side.grow():
            if stats.most_held > options.most_held:
                raise BudgetError("budget_frontier", budget=options.most_held)
            yield
