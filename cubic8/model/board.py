"""A position of the eight cubes."""

from collections.abc import Iterator
from functools import lru_cache

from ..errors import PuzzleError, bad_option, quote
from .cubes import CONTEST, CUBES, TOP, Pose
from .notation import read_target
from .rules import ANY, CELLS, GAP, SOURCES, Cell, Move, Target, coordinates

# No two kinds of cube share a pose, so a board need not know its kind.
_ROLLS = {pose: rolls for cube in CUBES.values() for pose, rolls in cube.rolls.items()}
_MOVES = ["".join(sources) for sources in SOURCES]


class Board(tuple[Pose, ...]):
    """The nine cells in reading order, each a pose or "E". Get one from a Puzzle.

    It is a tuple so that hashing and ordering, which searches do most, run at the speed of C.
    """

    __slots__ = ()

    @property
    def gap(self) -> tuple[int, int]:
        """The empty cell (x, y)."""
        return coordinates(self.index(GAP))

    @property
    def moves(self) -> str:
        """The legal moves, such as "ULR"."""
        return _MOVES[self.index(GAP)]

    @property
    def tops(self) -> str:
        """The nine letters seen from above."""
        return "".join(self).replace(GAP, GAP * 3)[::3]

    @property
    def poses(self) -> tuple[Pose, ...]:
        """The eight cubes' top, front and right colours."""
        gap = self.index(GAP)
        return self[:gap] + self[gap + 1 :]

    def roll(self, move: Move) -> "Board":
        """The board after one move."""
        gap = self.index(GAP)
        try:
            source = SOURCES[gap][move]
        except (KeyError, TypeError):
            raise bad_option("move", " or ".join(self.moves), move) from None
        cells = list(self)
        cells[gap] = _ROLLS[cells[source]][move]
        cells[source] = GAP
        return Board(cells)

    def shows(self, target: Target) -> bool:
        """Whether the tops are the target's, where X stands for any colour."""
        try:
            wanted = _wanted_tops(target)
        except TypeError:
            raise PuzzleError("target_shape", text=quote(target)) from None
        for cell, top in wanted:  # noqa: SIM110, since all() takes three times as long
            if self[cell][TOP] != top:
                return False
        return True

    def __repr__(self) -> str:
        return f"<Board {' / '.join(' '.join(self[at : at + 3]) for at in (0, 3, 6))}>"

    def _repr_svg_(self) -> str:
        """Notebooks call this."""
        from .diagram import board_picture

        return board_picture(self)


def standard_board(gap: Cell) -> Board:
    """The start of a contest puzzle."""
    return Board(GAP if cell == gap else CONTEST.start for cell in CELLS)


def replay(board: Board, moves: str) -> Iterator[Board]:
    """The board, then the board after each move. Raises PuzzleError at an illegal one."""
    yield board
    for number, move in enumerate(moves, 1):
        if move not in board.moves:
            raise PuzzleError("move", number=number, text=quote(move), legal=" ".join(board.moves))
        board = board.roll(move)
        yield board


@lru_cache(maxsize=64)
def _wanted_tops(target: Target) -> list[tuple[Cell, str]]:
    return [(cell, top) for cell, top in enumerate(read_target(target)) if top != ANY]
