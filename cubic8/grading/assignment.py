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
    """The first that does not pass, or else the first. To leave out one of two is an error."""
    found = [*verdicts]
    if "needs_review" in found:
        return "needs_review"
    verdict = min(found, key=lambda each: (each in PASSES, each == "nothing_to_grade"))
    return "error" if verdict == "nothing_to_grade" and len({*found}) > 1 else verdict
