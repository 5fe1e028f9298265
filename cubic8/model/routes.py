"""Where each cube goes along some moves, and what it shows on the way."""

from itertools import pairwise

from .board import Board, replay
from .cubes import TOP
from .rules import CELLS, GAP, Cell

# The number of the roll that brought a cube to a cell, that cell, and the colour on top there.
Stop = tuple[int, Cell, str]


def cube_routes(board: Board, moves: str) -> list[list[Stop]]:
    """The stops of all eight cubes, from roll 0, in the order in which they first roll."""
    by_cell = {cell: [(0, cell, board[cell][TOP])] for cell in CELLS if board[cell] != GAP}
    for roll, (before, after) in enumerate(pairwise(replay(board, moves)), 1):
        left, entered = after.index(GAP), before.index(GAP)
        by_cell[entered] = by_cell.pop(left)
        by_cell[entered].append((roll, entered, after[entered][TOP]))
    return sorted(by_cell.values(), key=lambda route: (len(route) == 1, route[1:2]))
