"""Depth-first branch and bound: try every path up to a ceiling, which each solution lowers.

Two prunings keep it in time. *No undo*: never take back the last roll. *The bound*: a roll changes
two cells and the next one reuses one of them, so n wrong cells need at least n - 1 more rolls.
"""

from collections.abc import Iterator
from itertools import count

from ..errors import BudgetError
from ..model.cubes import CUBES, TOP, Pose
from ..model.puzzle import Puzzle, start_cell
from ..model.rules import ANY, CELLS, GAP, JUDGE_LIMIT, OPPOSITE, Move
from .packed import CELL_MASK, code, pack, rolls_by_gap
from .protocol import Options, Search
from .stats import Stats

_BOARDS_BETWEEN_PAUSES = 4096

# A roll, made ready for one target: its shift and flips (see packed.Roll), its change to the count
# of wrong cells for each pose, the branches that may follow it, and its letter.
Branch = tuple[int, list[int], list[int], list["Branch"], Move]


def search(puzzle: Puzzle, options: Options, stats: Stats) -> Search:
    # The classic program stops at the judge's limit. Each further roll costs nearly twice the last,
    # so past that limit the ceiling rises only as far as it must.
    ceiling = JUDGE_LIMIT if options.limit is None else min(options.limit, JUDGE_LIMIT)
    moves = yield from explore(puzzle, options, stats, ceiling, improve=True)
    if moves is None:
        moves = yield from deepen(puzzle, options, stats, ceiling + 1)
    return moves


def deepen(puzzle: Puzzle, options: Options, stats: Stats, fewest: int) -> Search:
    """Explore under a rising ceiling. If `fewest` rolls are needed, the first find is shortest."""
    # Each roll moves the gap to the other colour of a chessboard, which rules out half the counts.
    fewest += (fewest + start_cell(puzzle) + puzzle.target.index(GAP)) % 2
    for ceiling in count(fewest, 2):
        if options.limit is not None and ceiling > options.limit:
            break
        if (moves := (yield from explore(puzzle, options, stats, ceiling))) is not None:
            return moves
    return None


def explore(
    puzzle: Puzzle, options: Options, stats: Stats, ceiling: int, improve: bool = False
) -> Search:
    """The first solution of at most `ceiling` rolls or, with `improve`, the shortest."""
    board, wrong = pack(CUBES[puzzle.cube], puzzle.board), wrong_at_start(puzzle)
    if wrong == 0:
        stats.forward.add(0, held=1)
        return ""
    best = None
    allowed = _wrong_cells_allowed(ceiling, options.bound, length=ceiling + 2)
    expanded = [1] + [0] * ceiling
    until_pause = _BOARDS_BETWEEN_PAUSES

    # The recursion is a stack, so that the search can pause anywhere. An entry is a board of the
    # present path, its wrong cells, its untried branches, and the move taken from it.
    path: list[tuple[int, int, Iterator[Branch], Move]] = []
    untried = iter(_branches(puzzle, options.no_undo))
    depth = 1  # of the boards that `untried` leads to
    while True:
        for shift, flips, changes, onward, move in untried:
            pose = board >> shift & CELL_MASK
            now_wrong = wrong + changes[pose]
            if now_wrong > allowed[depth]:
                continue
            if now_wrong == 0:
                best = "".join(entry[-1] for entry in path) + move
                allowed = _wrong_cells_allowed(
                    depth - 1 if improve else -1, options.bound, len(allowed)
                )
                continue
            path.append((board, wrong, untried, move))
            board ^= flips[pose]
            wrong = now_wrong
            untried = iter(onward)
            expanded[depth] += 1
            depth += 1
            until_pause -= 1
            break
        else:
            if not path:
                _record(expanded, stats)
                return best
            board, wrong, untried, _ = path.pop()
            depth -= 1
        if not until_pause:
            until_pause = _BOARDS_BETWEEN_PAUSES
            _record(expanded, stats)
            if stats.expanded > options.most_expanded:
                raise BudgetError("budget_expanded", budget=options.most_expanded)
            yield


def wrong_at_start(puzzle: Puzzle) -> int:
    return sum(map(is_wrong, puzzle.board, puzzle.target))


def is_wrong(pose: Pose, wanted: str) -> bool:
    return pose == GAP if wanted == ANY else pose[TOP] != wanted


def _wrong_cells_allowed(ceiling: int, bound: bool, length: int) -> list[int]:
    """For each depth, the most wrong cells that a board worth visiting can have."""
    below = [ceiling - depth + 1 if bound else len(CELLS) for depth in range(ceiling)]
    at = [0] if ceiling >= 0 else []  # only a solution will do at the ceiling, and nothing above it
    return (below + at + [-1] * length)[:length]


def _branches(puzzle: Puzzle, no_undo: bool) -> list[Branch]:
    """The branches from the start. Each holds those that follow it, to save look-ups."""
    cube, target = CUBES[puzzle.cube], puzzle.target
    rolls = rolls_by_gap(cube)
    by_gap: list[list[Branch]] = [[] for _ in CELLS]
    for gap in CELLS:
        for roll in rolls[gap]:
            changes = [0] * (CELL_MASK + 1)
            here, there = target[roll.source], target[gap]
            for pose in cube.poses:
                before = is_wrong(pose, here) + is_wrong(GAP, there)
                after = is_wrong(GAP, here) + is_wrong(cube.rolls[pose][roll.move], there)
                changes[code(cube, pose)] = after - before
            by_gap[gap].append((roll.shift, roll.flips, changes, [], roll.move))
    for gap in CELLS:
        for roll, (*_, onward, move) in zip(rolls[gap], by_gap[gap], strict=True):
            banned = OPPOSITE[move] if no_undo else None
            onward += [branch for branch in by_gap[roll.source] if branch[-1] != banned]
    return by_gap[start_cell(puzzle)]


def _record(expanded: list[int], stats: Stats) -> None:
    """Move the counts into `stats`. Only the present path is held: one board a depth."""
    for depth, boards in enumerate(expanded):
        if boards:
            stats.forward.add(depth, expanded=boards)
            stats.forward.held[depth] = 1
            expanded[depth] = 0
