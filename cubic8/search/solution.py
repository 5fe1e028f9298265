"""The answer to a puzzle."""

from ..model.puzzle import Puzzle
from .stats import Stats


class Solution:
    """A shortest way to solve a puzzle, and the work that finding it took."""

    __slots__ = ("moves", "puzzle", "stats")

    def __init__(self, puzzle: Puzzle, moves: str, stats: Stats) -> None:
        self.puzzle = puzzle
        self.moves = moves
        self.stats = stats

    @property
    def rolls(self) -> int:
        return len(self.moves)

    def svg(self) -> str:
        """A printable picture of every step."""
        from ..render.svg import steps_svg

        return steps_svg(self.puzzle, self.moves)

    _repr_svg_ = svg  # notebooks call this

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and (self.puzzle, self.moves) == (
            other.puzzle,
            other.moves,
        )

    def __hash__(self) -> int:
        return hash((self.puzzle, self.moves))

    def __repr__(self) -> str:
        return f"<Solution of {self.puzzle}: {self.moves!r}>"
