"""What was set. The page and the command both grade by this, and neither guesses it."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.puzzle import Puzzle

KINDS = ("heuristic", "search")
ASKS = (*KINDS, "both")
PASSES = ("admissible", "shortest")


class Assignment(NamedTuple):
    ask: str | None = None  # one of ASKS, or None if the teacher has not said
    puzzles: tuple[Puzzle, ...] = ()  # without any, the usual ones are tried
    starter: str | None = None

    @property
    def kinds(self) -> tuple[str, ...]:
        """The functions that may be graded. Any other is a helper."""
        return (self.ask,) if self.ask in KINDS else KINDS


def verdict_of_all(verdicts: Iterable[str]) -> str:
    """The first that does not pass, or else the first."""
    return min(verdicts, key=PASSES.__contains__)
