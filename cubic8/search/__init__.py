"""The search methods, one file each, and `solve`, which drives any of them."""

from collections.abc import Callable
from importlib import import_module

from ..errors import bad_option
from ..model.puzzle import Puzzle, check_puzzle, is_standard
from .protocol import DEFAULT_BACKWARD, DEFAULT_SPLIT, INFORMED_METHODS, Heuristic, Method, Options
from .solution import Solution
from .stats import Stats

TYPE_CHECKING = False  # importing typing for this would slow every command down
if TYPE_CHECKING:
    from typing import TypedDict, Unpack, overload

    class _Settings(TypedDict, total=False):
        split: int
        backward: str
        no_undo: bool
        bound: bool
        heuristic: str | Heuristic | None
        budget: int | None
        progress: Callable[[Stats], object] | None


METHODS = ("sweep", "patterns", "bidirectional", "dfs", "idastar", "bfs", "astar")


def find_method(name: str) -> Method:
    if name not in METHODS:
        raise bad_option("method", "one of " + ", ".join(METHODS), name)
    method: Method = import_module(f".{name}", __name__).search
    return method


if TYPE_CHECKING:

    @overload
    def solve(
        puzzle: Puzzle, method: str | None = ..., limit: None = ..., **settings: Unpack[_Settings]
    ) -> Solution: ...
    @overload
    def solve(
        puzzle: Puzzle,
        method: str | None = ...,
        limit: int | None = ...,
        **settings: Unpack[_Settings],
    ) -> Solution | None: ...


def solve(
    puzzle: Puzzle,
    method: str | None = None,
    limit: int | None = None,
    *,
    split: int = DEFAULT_SPLIT,
    backward: str = DEFAULT_BACKWARD,
    no_undo: bool = True,
    bound: bool = True,
    heuristic: str | Heuristic | None = None,
    budget: int | None = None,
    progress: Callable[[Stats], object] | None = None,
) -> Solution | None:
    """A shortest solution, or None if it takes more than `limit` rolls.

    Without a `method`, a contest puzzle gets "sweep", and any other gets "patterns".
    `split` and `backward` tune "bidirectional"; `no_undo` and `bound` tune "dfs" and "idastar".
    `heuristic` guides "astar" and "idastar": "none", "mismatch", "patterns", or your own function
    of a board and the target. With your own, the path is shortest only if it is admissible, which
    `grade` tests. All but "sweep" and "patterns" raise BudgetError after `budget` boards.
    `progress` is called with the work so far, at least once and then every few milliseconds, and
    can cancel the search by raising.
    """
    check_puzzle(puzzle)
    if method is None:
        # The standard puzzles share three sweeps, but any other puzzle would need its own.
        method = "sweep" if is_standard(puzzle) else "patterns"
    if progress is not None and not callable(progress):
        raise bad_option("progress", "a function", progress)
    if heuristic is not None and method not in INFORMED_METHODS:
        raise bad_option("With a heuristic, method", " or ".join(INFORMED_METHODS), method)
    stats = Stats()
    options = Options(limit, split, backward, no_undo, bound, budget, heuristic)
    search = find_method(method)(puzzle, options, stats)
    while True:
        if progress:
            progress(stats)
        try:
            next(search)
        except StopIteration as end:
            return None if end.value is None else Solution(puzzle, end.value, stats)
