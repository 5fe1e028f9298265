"""IDA* under the pattern tables' bound: one puzzle in a few milliseconds.

It runs toward the sweep's seeds, and tries boards and moves in the sweep's order, so the two give
the same moves. The sweep takes longer to start and then answers at once, so the choice between them
is only one of time.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from functools import cache, lru_cache
from itertools import count

from ..model.board import Board, standard_board
from ..model.cubes import CONTEST, CUBES, only
from ..model.puzzle import Puzzle, is_standard, start_cell
from ..model.rules import CELLS, GAP, OPPOSITE, SOURCES, Cell, Move, Target, reverse
from ..sets.bitsets import family
from ..sets.pattern_tables import MASKS, Patterns, PatternTables, pattern_roll, patterns_of
from ..sets.symmetry import canonical
from . import sweep
from .protocol import Options, Search
from .stats import Stats, Tally

FEW_PUZZLES = 50  # for more than these, the sweep repays its start
FEW_BOARDS = 8  # hints for more boards than these repay a sweep from their target
_BOARDS_BETWEEN_PAUSES = 512

# A move, the gap that it leaves, its `pattern_roll` and that list's length, and the next branches.
Branch = tuple[Move, Cell, list[int], int, list["Branch"]]


def is_quickest_for_hints(puzzle: Puzzle, boards: int) -> bool:
    """Whether it beats the sweep, once this many boards have been asked about for one target."""
    return has_tables(puzzle) and boards <= FEW_BOARDS


def has_tables(puzzle: Puzzle) -> bool:
    """A marked cube has no colour to forget: the table of its mark is the whole sweep."""
    return CUBES[puzzle.cube] is CONTEST


def search(puzzle: Puzzle, options: Options, stats: Stats) -> Search:
    if not has_tables(puzzle):
        return (yield from sweep.search(puzzle, options, stats))
    if not is_standard(puzzle):
        return (yield from path_to_target(puzzle, puzzle.board, options.limit, stats.forward))
    start, symmetry = canonical(start_cell(puzzle))
    target, tables = symmetry.apply(puzzle.target), _tables_to_start(start)
    goals = patterns_of(CONTEST.choices(target), tables.family)
    moves = yield from _deepen(target.index(GAP), goals, tables, options.limit, stats.backward)
    return moves and symmetry.undo_moves(reverse(moves))


def path_to_target(
    puzzle: Puzzle, board: Board, limit: int | None = None, tally: Tally | None = None
) -> Search:
    """The moves that the hints give from a board that the puzzle can reach."""
    tables = tables_to_target(puzzle)
    origins = patterns_of(only(board), tables.family)
    return _deepen(board.index(GAP), origins, tables, limit, tally or Tally())


def count_paths(puzzle: Puzzle, rolls: int) -> Generator[None, None, int]:
    """How many solutions have this many rolls, which must be the fewest."""
    tables = tables_to_target(puzzle)
    yield from tables.grow(rolls)
    [origin] = patterns_of(only(puzzle.board), tables.family)
    ways: Counter[tuple[int, ...]] = Counter([(start_cell(puzzle), *origin)])
    for left in reversed(range(rolls)):
        farther, ways = ways, Counter()
        for (gap, *bits), ways_here in farther.items():
            for _, source, adds, period, _ in _branches()[gap]:
                near = tables.within[left][source]
                rolled = [bit + adds[bit % period] for bit in bits]
                if all(near[bit >> 3] & MASKS[bit] for bit in rolled):
                    ways[source, *rolled] += ways_here
        yield
    return ways.total()


def prepare() -> Iterator[None]:
    """Make the tables of the standard starts now, with pauses."""
    for start in CELLS:
        yield from _tables_to_start(canonical(start)[0]).grow_to_the_end()


def tables_to_target(puzzle: Puzzle) -> PatternTables:
    """The tables of a puzzle with contest cubes, for the boards that it can reach."""
    return _tables_to(puzzle.target, family(puzzle.board))


@lru_cache(maxsize=9)  # about 1.5 MB each, and one target has nine families
def _tables_to(target: Target, of_family: int) -> PatternTables:
    return PatternTables(CONTEST.choices(target), of_family)


@cache
def _tables_to_start(start: Cell) -> PatternTables:
    board = standard_board(start)
    return PatternTables(only(board), family(board))


def _deepen(
    gap: Cell, origins: list[Patterns], tables: PatternTables, limit: int | None, tally: Tally
) -> Search:
    """The first shortest path from any of the origins to the tables' seeds."""
    for ceiling in count((gap + tables.gap) % 2, 2):
        if limit is not None and ceiling > limit:
            break
        yield from tables.grow(ceiling)
        if (moves := (yield from _explore(gap, origins, tables, ceiling, tally))) is not None:
            return moves
    return None


def _explore(
    gap: Cell, origins: list[Patterns], tables: PatternTables, ceiling: int, tally: Tally
) -> Search:
    within, branches = tables.within, _branches()[gap]
    near = within[ceiling][gap]
    stack = [
        (gap, white, red, blue, ceiling, "", branches)
        for white, red, blue in reversed(origins)
        if near[white >> 3] & MASKS[white]
        and near[red >> 3] & MASKS[red]
        and near[blue >> 3] & MASKS[blue]
    ]
    # No shorter path exists, so a board that failed with as many rolls left will fail again.
    tried: dict[tuple[Cell, int, int], int] = {}
    expanded = [0] * (ceiling + 1)  # by the rolls left
    found = None
    while stack:
        gap, white, red, blue, left, moves, branches = stack.pop()
        if left == 0:
            found = moves
            break
        if tried.get(board := (gap, white, red), 0) >= left:  # two colours fix the third
            continue
        tried[board] = left
        expanded[left] += 1
        left -= 1
        for move, source, adds, period, onward in branches:
            near = within[left][source]
            # A colour is rolled only if those before it are still within reach.
            if (
                near[(new_white := white + adds[white % period]) >> 3] & MASKS[new_white]
                and near[(new_red := red + adds[red % period]) >> 3] & MASKS[new_red]
                and near[(new_blue := blue + adds[blue % period]) >> 3] & MASKS[new_blue]
            ):
                stack.append((source, new_white, new_red, new_blue, left, moves + move, onward))
        if len(tried) % _BOARDS_BETWEEN_PAUSES == 0:
            yield
    for depth, boards in enumerate(expanded[:0:-1]):
        if boards:
            tally.add(depth, expanded=boards)
            tally.held[depth] = max(tally.held[depth], boards)
    return found


@cache
def _branches() -> list[list[Branch]]:
    """By gap, and last first, as a stack wants them. No branch is followed by its undoing."""
    by_gap: list[list[Branch]] = [[] for _ in CELLS]
    for gap in CELLS:
        for move, source in reversed(SOURCES[gap].items()):
            adds = pattern_roll(gap, move)
            by_gap[gap].append((move, source, adds, len(adds), []))
    for branches in by_gap:
        for move, source, _, _, onward in branches:
            onward += [branch for branch in by_gap[source] if branch[0] != OPPOSITE[move]]
    return by_gap
