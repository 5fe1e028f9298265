"""Breadth-first search from the start up to the split, then from the target until the two meet.

The target fixes only the tops, so the backward side begins either with all the boards that show
them, or with one board of *undecided* cubes, each of which takes its poses when first rolled.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import islice, product

from ..errors import BudgetError
from ..model.cubes import CUBES, Choices, Cube, only
from ..model.puzzle import Puzzle, goal_choices
from ..model.rules import CELLS, GAP, Cell, reverse
from .packed import CELL_BITS, CELL_MASK, Packed, Roll, code, rolls_by_gap
from .protocol import Options, Search
from .stats import Stats, Tally

_BOARDS_BETWEEN_PAUSES = 2048

# Boards are grouped by their gap and by the bits of their undecided cubes, which are kept 0.
Group = tuple[Cell, int]
_CELL_MASKS = [CELL_MASK << CELL_BITS * cell for cell in CELLS]


def search(puzzle: Puzzle, options: Options, stats: Stats) -> Search:
    cube = CUBES[puzzle.cube]
    forward = Side(cube, only(puzzle.board), stats.forward)
    backward = Side(cube, goal_choices(puzzle), stats.backward)
    yield from forward.seed()
    yield from backward.seed(undecided=options.colours_only)
    while (meeting := (yield from _meet(forward, backward))) is None:
        if forward.depth + backward.depth == options.limit:
            return None
        side = forward if forward.depth < options.split else backward
        for _ in side.grow():
            if stats.most_held > options.most_held:
                raise BudgetError("budget_held", budget=options.most_held)
            yield
    return reverse(forward.path_home(*meeting)) + backward.path_home(*meeting)


class Side:
    """One breadth-first search, a whole layer at a time."""

    def __init__(self, cube: Cube, seeds: Choices, tally: Tally) -> None:
        self.depth = 0
        self.frontier: dict[Group, list[Packed]] = defaultdict(list)
        self.depths: dict[Group, dict[Packed, int]] = defaultdict(dict)
        self._tally = tally
        self._rolls = rolls_by_gap(cube)
        self._gap = seeds.index((GAP,))
        self._allowed = [
            [code(cube, pose) << CELL_BITS * cell for pose in seeds[cell]] for cell in CELLS
        ]

    def seed(self, undecided: bool = False) -> Iterator[None]:
        """Make the first frontier. An open target can have over a million boards."""
        group = self._gap, (sum(_CELL_MASKS) - _CELL_MASKS[self._gap] if undecided else 0)
        seeds = iter([0]) if undecided else map(sum, product(*self._allowed))
        while boards := list(islice(seeds, _BOARDS_BETWEEN_PAUSES)):
            self._add(group, boards)
            yield

    def grow(self) -> Iterator[None]:
        """Replace the frontier with the boards one roll further out, pausing now and then."""
        frontier, self.frontier = self.frontier, defaultdict(list)
        self.depth += 1
        for (gap, undecided), boards in _portions(frontier):
            for roll in self._rolls[gap]:
                self._add(*self._roll_all(boards, gap, undecided, roll))
            self._tally.add(self.depth - 1, expanded=len(boards))
            yield

    def decisions(self, undecided: int) -> Iterator[Packed]:
        """Every way to give poses to these cubes."""
        cells = [cell for cell in CELLS if undecided & _CELL_MASKS[cell]]
        return map(sum, product(*(self._allowed[cell][::-1] for cell in reversed(cells))))

    def path_home(self, gap: Cell, board: Packed) -> str:
        """The moves from a board of the frontier back to a seed."""
        moves = ""
        for depth in reversed(range(self.depth)):
            for roll in self._rolls[gap]:
                [nearer] = roll.apply([board])
                if self._found_at(depth, roll.source, nearer):
                    gap, board, moves = roll.source, nearer, moves + roll.move
                    break
        return moves

    def _add(self, group: Group, boards: list[Packed]) -> None:
        depths = self.depths[group]
        fresh = [board for board in boards if board not in depths]
        depths.update(dict.fromkeys(fresh, self.depth))
        self.frontier[group] += fresh
        self._tally.add(self.depth, held=len(fresh))

    def _roll_all(
        self, boards: list[Packed], gap: Cell, undecided: int, roll: Roll
    ) -> tuple[Group, list[Packed]]:
        leaving, landing = _CELL_MASKS[roll.source], _CELL_MASKS[gap]
        if undecided & leaving:
            decided = [board | pose for pose in self._allowed[roll.source] for board in boards]
            return (roll.source, undecided ^ leaving), roll.apply(decided)
        reached = roll.apply(boards)
        # A cube rolled straight back is decided now, but its board was covered when it was not.
        if covered := self.depths.get((roll.source, undecided | landing)):
            now, allowed = self.depth, self._allowed[gap]
            reached = [
                board
                for board in reached
                if board & landing not in allowed or covered.get(board & ~landing, now) == now
            ]
        return (roll.source, undecided), reached

    def _found_at(self, depth: int, gap: Cell, board: Packed) -> bool:
        strays = sum(
            mask for cell, mask in enumerate(_CELL_MASKS) if board & mask not in self._allowed[cell]
        )
        return any(
            its_gap == gap and not undecided & strays and depths.get(board & ~undecided) == depth
            for (its_gap, undecided), depths in self.depths.items()
        )


def _meet(forward: Side, backward: Side) -> Generator[None, None, tuple[Cell, Packed] | None]:
    """A board of the backward frontier that the forward side has reached."""
    tried = 0
    for (gap, undecided), boards in _portions(backward.frontier):
        if not (reached := forward.depths[gap, 0]):
            continue
        for poses in backward.decisions(undecided):
            for board in boards:
                if board | poses in reached:
                    return gap, board | poses
            if (tried := tried + len(boards)) >= _BOARDS_BETWEEN_PAUSES:
                tried = 0
                yield
    return None


def _portions(frontier: dict[Group, list[Packed]]) -> Iterator[tuple[Group, list[Packed]]]:
    for group, boards in frontier.items():
        for first in range(0, len(boards), _BOARDS_BETWEEN_PAUSES):
            yield group, boards[first : first + _BOARDS_BETWEEN_PAUSES]
