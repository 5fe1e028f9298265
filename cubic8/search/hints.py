"""Exact help from any position."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from ..errors import bad_option
from ..model.board import replay
from ..model.puzzle import Puzzle, check_puzzle
from ..model.rules import Move
from .patterns import is_quickest_for_hints, path_to_target
from .protocol import finish
from .sweep import destination, layers_to_target


class Hint(NamedTuple):
    """The fewest rolls left, and a move that begins such a path (None when solved)."""

    rolls_left: int
    move: Move | None


def hint(puzzle: Puzzle, moves: str = "") -> Hint:
    """What to do after these moves from the start.

    >>> hint(Puzzle((2, 1), "RBW/RWW/EWW"), "R")
    Hint(rolls_left=2, move='U')
    """
    check_puzzle(puzzle)
    if not isinstance(moves, str):
        raise bad_option("moves", "a string of U, D, L and R", moves)
    *_, board = replay(puzzle.board, moves.upper())
    if is_quickest_for_hints(puzzle, next(_hints_in_a_row(destination(puzzle)))):
        path = finish(path_to_target(puzzle, board))
        return Hint(len(path), path[0]) if path else Hint(0, None)
    layers = layers_to_target(puzzle)
    left = layers.depth_of(board)
    return Hint(left, next(layers.steps_nearer(board, left))[0] if left else None)


@lru_cache(maxsize=1)  # Only the latest destination's sweep is kept.
def _hints_in_a_row(_destination: object) -> Iterator[int]:
    return count(1)
