"""Records a search as it really runs, for the page's Watch part.

One definition holds for any program: a board is reached when a roll makes it, expanded when its
moves are asked for, and waiting in between. Two names add to that, where the code has them: a
top-level `heuristic` that is given a board gives estimates, and a variable `ceiling` the ceiling.
Nothing is concluded about why a program does what it does.
"""

from collections.abc import Callable

from ...model.puzzle import Puzzle
from ..job import Json
from .steps import MOST_BOARDS, Recorder
from .tracing import traced_run

__all__ = ["MOST_BOARDS", "record"]


def record(search: Callable[[Puzzle], object], source: str, puzzle: Puzzle) -> Json:
    """Run `search(puzzle)`, and return a Recording as web/searches.d.ts describes it.

    `source` is the text that `search` was compiled from. A run that is too long is ended, and its
    last step says so. Whatever the search raises passes through.
    """
    return traced_run(search, Recorder(source, puzzle))
