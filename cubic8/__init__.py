"""Shortest solutions to the Cubic Eight-Puzzle (UVa 1604).

>>> solve(Puzzle(start=(2, 1), target="RBW/RWW/EWW")).moves
'RUU'
"""

from importlib import import_module

from .errors import BudgetError, PuzzleError
from .model.board import Board
from .model.puzzle import Puzzle
from .search import solve
from .search.solution import Solution
from .search.stats import Stats

# These are imported on first use, since they would slow every command down.
_MODULE_OF = {
    "Distances": ".search.distance_table",
    "Grade": ".grading.heuristic_report",
    "Hint": ".search.hints",
    "Pack": ".model.pack",
    "count_solutions": ".search.counting",
    "distances": ".search.distance_table",
    "grade": ".grading.heuristic",
    "hint": ".search.hints",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grading.heuristic import grade
    from .grading.heuristic_report import Grade
    from .model.pack import Pack
    from .search.counting import count_solutions
    from .search.distance_table import Distances, distances
    from .search.hints import Hint, hint
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name], __name__), name)


__version__ = "1.3.0"
__all__ = [
    "Board",
    "BudgetError",
    "Distances",
    "Grade",
    "Hint",
    "Pack",
    "Puzzle",
    "PuzzleError",
    "Solution",
    "Stats",
    "count_solutions",
    "distances",
    "grade",
    "hint",
    "solve",
]
