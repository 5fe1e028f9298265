"""A solution as a printable SVG: each board from above, with an arrow on the cube that rolls."""

from ..model.board import replay
from ..model.diagram import ARROWS, draw_board, picture
from ..model.notation import rows
from ..model.paints import WHITE
from ..model.puzzle import Puzzle, spell

_PANEL_WIDTH, _PANEL_HEIGHT = 132, 150
_MARGIN, _HEADING = 20, 56
_PANELS_A_ROW = 6
_SHEET = 680, 900  # what both A4 and Letter hold inside their margins


def steps_svg(puzzle: Puzzle, moves: str) -> str:
    """The picture has no words, so that it serves every language."""
    boards = list(replay(puzzle.board, moves))
    panel_rows = -(-len(boards) // _PANELS_A_ROW)
    width = _PANEL_WIDTH * max(3, min(len(boards), _PANELS_A_ROW)) + _MARGIN
    height = _HEADING + _PANEL_HEIGHT * panel_rows
    heading = "Cubic Eight: {} {} {}".format(*puzzle.start, "/".join(rows(puzzle.target)))
    scale = min(1, _SHEET[0] / width, _SHEET[1] / height)
    parts = [
        f'<rect width="{width}" height="{height}" fill="{WHITE}"/>',
        f'<text x="{_MARGIN}" y="34" font-size="18" font-weight="bold">{heading}</text>',
    ]
    for step, board in enumerate(boards):
        row, column = divmod(step, _PANELS_A_ROW)
        x, y = _MARGIN + _PANEL_WIDTH * column, _HEADING + _PANEL_HEIGHT * row
        move = moves[step : step + 1]
        label = f"{step + 1}.  {ARROWS[move]} {move}" if move else f"✓ {step}"
        parts.append(f'<g transform="translate({x} {y})">{draw_board(board, move)}')
        parts.append(f'<text x="56" y="130" text-anchor="middle">{label}</text></g>')
    title = f"Cubic Eight: {spell(puzzle)} {moves}"
    return picture("\n".join(parts), width, height, title, scale) + "\n"
