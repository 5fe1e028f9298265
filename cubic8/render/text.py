"""A solution as text: each board from above, several to a row."""

from ..model.board import replay
from ..model.cubes import BACK, FRONT, LEFT, MARKED, RIGHT, TOP, Pose
from ..model.puzzle import Puzzle
from ..model.rules import GAP

_PAINT = {
    "W": "1;30;107",
    "R": "1;97;41",
    "B": "1;97;44",
    "M": "1;97;41",
    "O": "1;30;103",
    "P": "30;47",
}
_POINTERS = {FRONT: "v", BACK: "^", LEFT: "<", RIGHT: ">"}
_BOARDS_A_ROW = 6


def draw_steps(puzzle: Puzzle, moves: str, coloured: bool) -> list[str]:
    """The lines of the picture, with a blank one before each row of boards."""
    boards = [[_cell(pose, coloured) for pose in board] for board in replay(puzzle.board, moves)]
    return side_by_side(boards, moves, " {:8}", _BOARDS_A_ROW)


def side_by_side(boards: list[list[str]], moves: str, heading: str, in_a_row: int) -> list[str]:
    """Each board is the text of its cells. `heading` pads the step's name to a board's width."""
    steps = ["start", *(f"{step}: {move}" for step, move in enumerate(moves, 1))]
    panels = [
        [heading.format(step), *("".join(cells[at : at + 3]) for at in (0, 3, 6))]
        for step, cells in zip(steps, boards, strict=True)
    ]
    lines = []
    for first in range(0, len(panels), in_a_row):
        row = zip(*panels[first : first + in_a_row], strict=True)
        lines += ["", *("   ".join(parts).rstrip() for parts in row)]
    return lines


def paint(text: str, colour: str) -> str:
    return f"\x1b[{_PAINT[colour]}m{text}\x1b[0m"


def _cell(pose: Pose, coloured: bool) -> str:
    if pose == GAP:
        return " . "
    text = f" {pose[TOP]}{_pointer_to_mark(pose)}"
    return paint(text, pose[TOP]) if coloured else text


def _pointer_to_mark(pose: Pose) -> str:
    """A plain top says nothing of a mark on a side."""
    return _POINTERS.get(MARKED.faces.get(pose, "").find(MARKED.start[TOP]), " ")
