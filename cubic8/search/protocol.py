"""What every search method looks like.

A method is a generator function `search(puzzle, options, stats)`. It counts its work in `stats`,
yields every few milliseconds, and returns the moves, or None if more than `options.limit` are
needed. Whoever drives it reads progress from `stats`, and cancels by not resuming it.
"""

from collections.abc import Callable, Generator

from ..errors import bad_option
from ..model.board import Board
from ..model.notation import integer
from ..model.puzzle import Puzzle
from ..model.rules import Target
from .stats import Stats

TYPE_CHECKING = False  # importing typing for this would slow every command down
if TYPE_CHECKING:
    from typing import TypeVar

    Result = TypeVar("Result")

MOST_HELD = 5_000_000  # the default budget: enough for plain breadth-first search of contest cubes
MOST_EXPANDED = 500_000_000  # that of a depth-first search: enough for a standard puzzle, if pruned
DEFAULT_SPLIT = 21
DEFAULT_BACKWARD = "boards"
BACKWARD_SIDES = (DEFAULT_BACKWARD, "colours")
HEURISTICS = ("none", "mismatch", "patterns")
INFORMED_METHODS = ("astar", "idastar")  # those that take a heuristic

Heuristic = Callable[[Board, Target], float]


class Options:
    """The settings of `solve`. A method ignores those that are not its own."""

    def __init__(
        self,
        limit: int | None = None,
        split: int = DEFAULT_SPLIT,
        backward: str = DEFAULT_BACKWARD,
        no_undo: bool = True,
        bound: bool = True,
        budget: int | None = None,
        heuristic: str | Heuristic | None = None,
    ) -> None:
        if not (heuristic in (None, *HEURISTICS) or callable(heuristic)):
            raise bad_option("heuristic", "a function, or " + ", ".join(HEURISTICS), heuristic)
        if backward not in BACKWARD_SIDES:
            raise bad_option("backward", " or ".join(BACKWARD_SIDES), backward)
        self.limit = None if limit is None else natural("limit", limit)
        self.split = natural("split", split)
        self.colours_only = backward == "colours"
        self.no_undo = no_undo
        self.bound = bound
        self.heuristic = ("mismatch" if bound else "none") if heuristic is None else heuristic
        self.most_held = MOST_HELD if budget is None else natural("budget", budget)
        self.most_expanded = MOST_EXPANDED if budget is None else self.most_held


def natural(name: str, value: object) -> int:
    if (number := integer(value)) is None or number < 0:
        raise bad_option(name, "a whole number from 0 up", value)
    return number


Search = Generator[None, None, str | None]
Method = Callable[[Puzzle, Options, Stats], Search]


def finish(steps: "Generator[None, None, Result]") -> "Result":
    """Run to the end without pausing."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result
