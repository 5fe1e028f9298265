"""IDA*: depth-first search under a ceiling that starts at the bound and rises.

Branch and bound starts high, and wastes its time on long solutions. Starting low repeats the
shallow work instead, which is cheap: each pass costs about three times the one before.
"""

from math import ceil, inf

from ..errors import BudgetError
from ..model.puzzle import Puzzle, start_cell
from ..model.rules import GAP, OPPOSITE
from .dfs import deepen, wrong_at_start
from .heuristics import estimator
from .protocol import Options, Search
from .stats import Stats

_BOARDS_BETWEEN_PAUSES = 256
_LONGEST_PATH = 200  # far past any answer. A wild estimate would lead down until memory is full


def search(puzzle: Puzzle, options: Options, stats: Stats) -> Search:
    if options.heuristic not in ("none", "mismatch"):
        return _deepen_by_estimates(puzzle, options, stats)
    # Branch and bound keeps count of the wrong cells as it rolls, which is many times faster.
    bound, budget = options.heuristic == "mismatch", options.most_expanded
    options = Options(options.limit, no_undo=options.no_undo, bound=bound, budget=budget)
    return deepen(puzzle, options, stats, max(0, wrong_at_start(puzzle) - 1) if bound else 0)


def _deepen_by_estimates(puzzle: Puzzle, options: Options, stats: Stats) -> Search:
    estimate = yield from estimator(puzzle, options.heuristic)
    parity = start_cell(puzzle) + puzzle.target.index(GAP)
    tally, expanded = stats.forward, 0
    tally.add(0, held=1)
    least_cut = estimate(puzzle.board)
    while least_cut < inf:
        ceiling = ceil(least_cut) + (ceil(least_cut) + parity) % 2
        if options.limit is not None and ceiling > options.limit:
            break
        least_cut, stack = inf, [(puzzle.board, "")]
        while stack:
            board, moves = stack.pop()
            if (total := len(moves) + estimate(board)) > ceiling:
                least_cut = min(least_cut, total)
            elif board.shows(puzzle.target):
                return moves
            elif len(moves) == ceiling:  # it is no solution, so it takes one roll more at least
                least_cut = min(least_cut, ceiling + 1)
            elif len(moves) < _LONGEST_PATH:
                banned = OPPOSITE[moves[-1]] if moves and options.no_undo else None
                onward = (move for move in reversed(board.moves) if move != banned)
                stack += ((board.roll(move), moves + move) for move in onward)
                tally.add(len(moves), expanded=1)
                tally.held[len(moves)] = 1
                if (expanded := expanded + 1) > options.most_expanded:
                    raise BudgetError("budget_expanded", budget=options.most_expanded)
                if expanded % _BOARDS_BETWEEN_PAUSES == 0:
                    yield
    return None
