"""Turn any start into a corner, an edge or the centre, so that three sweeps serve all nine."""

from functools import cache
from itertools import product
from operator import itemgetter

from ..model.rules import CELLS, CENTRE, SOURCES, Cell, Target, cell_at, coordinates

SWAP_RED_AND_BLUE = str.maketrans("RB", "BR")


class Symmetry:
    """A way to mirror and transpose the board that keeps every answer."""

    def __init__(self, transpose: bool, mirror_x: bool, mirror_y: bool) -> None:
        self.image: list[Cell] = []
        for x, y in map(coordinates, CELLS):
            x, y = 4 - x if mirror_x else x, 4 - y if mirror_y else y
            self.image.append(cell_at(y, x) if transpose else cell_at(x, y))
        self._gather = itemgetter(*map(self.image.index, CELLS))
        # Transposing exchanges the front and side faces, and so their colours.
        self._colours = SWAP_RED_AND_BLUE if transpose else {}

    def apply(self, target: Target) -> Target:
        return "".join(self._gather(target)).translate(self._colours)

    def undo(self, target: Target) -> Target:
        return "".join(target[cell] for cell in self.image).translate(self._colours)

    def undo_moves(self, moves: str) -> str:
        move_from = {self.image[source]: move for move, source in SOURCES[CENTRE].items()}
        return "".join(move_from[SOURCES[CENTRE][move]] for move in moves)


@cache
def canonical(start: Cell) -> tuple[Cell, Symmetry]:
    """The first cell in reading order that a symmetry takes `start` to, and that symmetry."""
    symmetries = (Symmetry(*flips) for flips in product((False, True), repeat=3))
    symmetry = min(symmetries, key=lambda each: each.image[start])
    return symmetry.image[start], symmetry


def is_symmetric(target: Target) -> bool:
    """Whether a target is its own image in a mirror along a row, a column or a diagonal."""
    rows = [tuple(target[first : first + 3]) for first in (0, 3, 6)]
    columns = list(zip(*rows, strict=True))
    half_turned = [column[::-1] for column in columns[::-1]]
    return rows == rows[::-1] or columns == columns[::-1] or rows in (columns, half_turned)
