"""The exact distance of every board, as one flat table."""

from collections.abc import Iterator, Mapping
from itertools import compress, product

from ..errors import bad_option
from ..model.board import Board
from ..model.cubes import CUBES, Pose
from ..model.notation import integer
from ..model.puzzle import Puzzle, check_puzzle
from ..model.rules import CELLS, GAP
from ..sets.depths import ABSENT, depth_table
from .sweep import layers_to_target

_CUBES_ON_A_BOARD = len(CELLS) - 1
_IS_PRESENT = bytes(byte != ABSENT for byte in range(256))


class Distances(Mapping[Board, int]):
    """A read-only mapping from every board that a puzzle can reach to its rolls to the target.

    A board's index has nine digits. The first is its gap, from 0 to 8 in reading order. The others
    are in base 6: for each cube in reading order, the place of its pose in `poses`.
    """

    def __init__(self, poses: tuple[Pose, ...], table: bytes) -> None:
        self._poses = poses
        self._table = table
        self._size = len(table) - table.count(ABSENT)

    @property
    def poses(self) -> tuple[Pose, ...]:
        return self._poses

    @property
    def array(self) -> memoryview:
        """One byte for each index: the distance, or 255 if the puzzle cannot reach that board."""
        return memoryview(self._table)

    def index(self, board: Board) -> int:
        try:
            index = board.index(GAP)
            poses = [self._poses.index(pose) for pose in board.poses]
        except (AttributeError, TypeError, ValueError):
            poses = []
        if len(poses) != _CUBES_ON_A_BOARD:
            raise bad_option("board", "a Board with this puzzle's kind of cube", board)
        for pose in poses:
            index = index * len(self._poses) + pose
        return index

    def board(self, index: int) -> Board:
        if (rest := integer(index)) is None or not 0 <= rest < len(self._table):
            raise bad_option("index", f"a whole number from 0 to {len(self._table) - 1}", index)
        cells: list[Pose] = []
        for _ in range(_CUBES_ON_A_BOARD):
            rest, pose = divmod(rest, len(self._poses))
            cells.insert(0, self._poses[pose])
        cells.insert(rest, GAP)
        return Board(cells)

    def __getitem__(self, board: Board) -> int:
        try:
            distance = self._table[self.index(board)]
        except ValueError:
            distance = ABSENT
        if distance == ABSENT:
            raise KeyError(board)
        return distance

    def __iter__(self) -> Iterator[Board]:
        """The boards in the order of their indexes."""
        is_present = iter(self._table.translate(_IS_PRESENT))
        for gap in CELLS:
            boards = product(*((GAP,) if cell == gap else self._poses for cell in CELLS))
            yield from map(Board, compress(boards, is_present))

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"<Distances of {len(self):,} boards>"


def distances(puzzle: Puzzle) -> Distances:
    """The rolls to the target from every board that the puzzle can reach."""
    check_puzzle(puzzle)
    cube, layers = CUBES[puzzle.cube], layers_to_target(puzzle)
    list(layers.grow_to_the_end())
    return Distances(cube.poses, b"".join(depth_table(cube, layers, gap) for gap in CELLS))
