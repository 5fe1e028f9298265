"""A solution as text, with every cube's hidden faces."""

from ..model.board import replay
from ..model.puzzle import Puzzle
from ..model.rules import GAP
from .text import paint, side_by_side

LEGEND = (
    "Each cube is its top, then its front and its right side. A star marks the one that rolled."
)
_BOARDS_A_ROW = 5


def draw_faces(puzzle: Puzzle, moves: str, coloured: bool = False) -> list[str]:
    """The lines of the picture, with a blank one before each row of boards."""
    boards, gap_before = [], None
    for board in replay(puzzle.board, moves):
        cells = [
            (" . " if pose == GAP else _faces(pose, coloured))
            + ("*" if cell == gap_before else " ")
            for cell, pose in enumerate(board)
        ]
        boards.append(cells)
        gap_before = board.index(GAP)
    return side_by_side(boards, moves, "{:12}", _BOARDS_A_ROW)


def _faces(pose: str, coloured: bool) -> str:
    letters = pose[0] + pose[1:].lower()
    return "".join(map(paint, letters, pose)) if coloured else letters
