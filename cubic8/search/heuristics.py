"""Estimates of the rolls that are left: the pattern tables' bound, and a user's own.

Each search counts the wrong cells for "mismatch" in its own way, which is many times faster.
"""

from collections.abc import Callable, Generator
from contextlib import suppress
from math import isfinite
from numbers import Complex, Real
from typing import SupportsFloat

from ..errors import PuzzleError, quote
from ..model.board import Board
from ..model.puzzle import Puzzle
from ..model.rules import Target
from .patterns import has_tables, tables_to_target
from .protocol import Heuristic
from .sweep import layers_to_target

Estimate = Callable[[Board], float]

HEURISTIC_MESSAGES = {
    "heuristic_raised": "The heuristic raised {name}: {text}.",
    "heuristic_value": "The heuristic returned {text}, where a finite number is due.",
}


class HeuristicError(PuzzleError):
    """A user's heuristic failed. Whatever it raised is the cause."""

    wording = HEURISTIC_MESSAGES

    def __init__(self, code: str, board: Board, **values: object) -> None:
        super().__init__(code, **values)
        self.board = board

    def __str__(self) -> str:
        return f"{super().__str__()} It was given {self.board}."


def estimator(puzzle: Puzzle, heuristic: str | Heuristic) -> Generator[None, None, Estimate]:
    """A function, or "patterns", made ready for a puzzle."""
    if not isinstance(heuristic, str):
        return checked(heuristic, puzzle.target)
    if has_tables(puzzle):
        return tables_to_target(puzzle).bound
    layers = layers_to_target(puzzle)
    yield from layers.grow_to(puzzle.board)
    return layers.depth_of


def checked(heuristic: Heuristic, target: Target) -> Estimate:
    def estimate(board: Board) -> float:
        try:
            value = heuristic(board, target)
        except Exception as error:
            name, text = type(error).__name__, quote(str(error), width=200)
            raise HeuristicError("heuristic_raised", board, name=name, text=text) from error
        if (number := int(value) if isinstance(value, int) else _rounded(value)) is None:
            raise HeuristicError("heuristic_value", board, text=quote(value))
        return number if number > 0 else 0  # Below 0, a target could be taken before a nearer one.

    return estimate


def _rounded(value: object) -> float | None:
    """Any finite real number, to nine decimals, since 0.1 * 3 * 10 is a little over 3."""
    # Decimal is not registered as Real, and NumPy's complex numbers do turn into floats.
    if isinstance(value, (float, Real)) or (
        isinstance(value, SupportsFloat) and not isinstance(value, Complex)
    ):
        with suppress(TypeError, ValueError, OverflowError):
            return round(number, 9) if isfinite(number := float(value)) else None
    return None
