"""A start and a target.

This is a plain class because importing dataclasses would add a tenth to a judge run.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from ..errors import bad_option
from .board import Board
from .cubes import CUBES, DEFAULT_CUBE, Choices, Pose
from .notation import read_cube, read_poses, read_start, read_target, rows
from .rules import ANY, GAP, Cell, Target


class Puzzle:
    """An empty start cell (x, y), and the nine letters to show from above.

    `cube` is "contest" or "marked". `poses` gives each cube's top, front and right colours at the
    start, in reading order; without it they all stand alike.

    >>> Puzzle((2, 1), "rbw/rww/eww")
    Puzzle(start=(2, 1), target='RBWRWWEWW')
    """

    __slots__ = ("_board", "_cube", "_target")

    def __init__(
        self,
        start: tuple[int, int],
        target: str,
        cube: str = DEFAULT_CUBE,
        poses: str | Sequence[Pose] | None = None,
    ) -> None:
        kind, gap = read_cube(cube), read_start(start)
        self._cube = cube
        self._target = read_target(target, kind.colours)
        cells = [kind.start] * 8 if poses is None else read_poses(poses, kind, gap)
        cells.insert(gap, GAP)
        self._board = Board(cells)

    @property
    def start(self) -> tuple[int, int]:
        return self._board.gap

    @property
    def target(self) -> Target:
        return self._target

    @property
    def cube(self) -> str:
        return self._cube

    @property
    def poses(self) -> tuple[Pose, ...]:
        return self._board.poses

    @property
    def board(self) -> Board:
        """The position at the start."""
        return self._board

    def goals(self) -> Iterator[Board]:
        """Every board that shows the target, whether or not it can be reached."""
        return map(Board, product(*goal_choices(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and (self.board, self.target) == (
            other.board,
            other.target,
        )

    def __hash__(self) -> int:
        return hash((self.board, self.target))

    def __repr__(self) -> str:
        arguments = (f"{name}={value!r}" for name, value in arguments_of(self).items())
        return f"Puzzle({', '.join(arguments)})"

    def _repr_svg_(self) -> str:
        """Notebooks call this. It shows the start and the target, and not the answer."""
        from .diagram import puzzle_picture

        return puzzle_picture(self.board, self.target, spell(self))


def check_puzzle(puzzle: object) -> None:
    if not isinstance(puzzle, Puzzle):
        raise bad_option("puzzle", "a Puzzle", puzzle)


def start_cell(puzzle: Puzzle) -> Cell:
    return puzzle.board.index(GAP)


def goal_choices(puzzle: Puzzle) -> Choices:
    return CUBES[puzzle.cube].choices(puzzle.target)


def is_standard(puzzle: Puzzle) -> bool:
    """Whether it is one of the 531,441 puzzles that the judge format can state."""
    return ANY not in puzzle.target and not _options(puzzle)


def arguments_of(puzzle: Puzzle) -> dict[str, object]:
    """The fewest arguments that make this puzzle again, which is also its JSON."""
    return {"start": puzzle.start, "target": puzzle.target, **_options(puzzle)}


def spell(puzzle: Puzzle) -> str:
    """The puzzle as `cubic8 solve` takes it: 2 1 RBW/RWW/EWW."""
    x, y = puzzle.start
    flags = "".join(f" --{name} {value}" for name, value in _options(puzzle).items())
    return f"{x} {y} {'/'.join(rows(puzzle.target))}{flags}"


def _options(puzzle: Puzzle) -> dict[str, str]:
    options = {} if puzzle.cube == DEFAULT_CUBE else {"cube": puzzle.cube}
    if set(puzzle.poses) != {CUBES[puzzle.cube].start}:
        options["poses"] = ",".join(puzzle.poses)
    return options
