"""A board or a target from above, as SVG that reads in black and white.

This is how a position is written on paper, so it stands beside the notation, where a Board and a
Puzzle can reach it. The pictures have no words, and so serve every language.
"""

from collections.abc import Iterable, Sequence

from .cubes import BACK, CUBES, FRONT, LEFT, RIGHT, TOP, Faces, Pose
from .paints import ACCENT, INK, ON_PAPER, PAPER_GAP, PAPER_WOOD, SIGNS
from .rules import GAP, SOURCES, Cell, Move, Target, coordinates

TRAY_SIZE = 112
ARROWS = {"U": "↑", "D": "↓", "L": "←", "R": "→"}

_FACES = {pose: faces for cube in CUBES.values() for pose, faces in cube.faces.items()}
# Each side shows as a band along its edge of the top: the angle of the band, and its middle.
_SIDES = {FRONT: (0, 0, 1), LEFT: (90, -1, 0), BACK: (180, 0, -1), RIGHT: (270, 1, 0)}
_ANGLES = {"R": 0, "D": 90, "L": 180, "U": 270}
_PITCH = 36  # from one cell to the next
_BETWEEN = 36  # from the start to the target
_NOTEBOOK_SCALE = 1.5


def picture(content: str, width: int, height: int, title: str, scale: float = 1) -> str:
    """A whole SVG. The title is markup."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" '
        'font-family="system-ui, sans-serif" font-size="13" role="img">'
        f"<title>{title}</title>{content}</svg>"
    )


def board_picture(board: Sequence[Pose]) -> str:
    return picture(draw_board(board), TRAY_SIZE, TRAY_SIZE, " ".join(board), _NOTEBOOK_SCALE)


def puzzle_picture(board: Sequence[Pose], target: Target, title: str) -> str:
    content = (
        f"<g>{draw_board(board)}</g>"
        f'<path transform="translate({TRAY_SIZE + 8} 56)" d="M0 0H20M13-7l7 7-7 7" fill="none" '
        'stroke="#808080" stroke-width="2"/>'  # This grey shows in a dark notebook too.
        f'<g transform="translate({TRAY_SIZE + _BETWEEN} 0)">{draw_target(target)}</g>'
    )
    return picture(content, 2 * TRAY_SIZE + _BETWEEN, TRAY_SIZE, title, _NOTEBOOK_SCALE)


def draw_board(board: Sequence[Pose], move: Move = "") -> str:
    """With a move, an arrow leads from the cube that rolls."""
    tray = _tray("" if pose == GAP else draw_cube(_FACES[pose]) for pose in board)
    if not move:
        return tray
    source = SOURCES[board.index(GAP)][move]
    return (
        f'{tray}<path transform="translate({_centre(source)}) rotate({_ANGLES[move]})" '
        f'd="M17-3H30V-9L43 0 30 9V3H17Z" fill="{ACCENT}"/>'
    )


def draw_target(target: Target) -> str:
    return _tray("" if top == GAP else draw_top(top) for top in target)


def draw_cube(faces: Faces) -> str:
    """A square of 32 about the origin, as `draw_top` is."""
    bands = "".join(
        f'<path transform="rotate({angle})" d="M0 0L-16 16H16Z" '
        f'fill="{ON_PAPER[faces[side]].paint}"/>'
        for side, (angle, _, _) in _SIDES.items()
    )
    signs = "".join(
        _sign(faces[side], 5.8, 12.5 * x, 12.5 * y) for side, (_, x, y) in _SIDES.items()
    )
    return _outlined(bands + _square(faces[TOP], 18) + _sign(faces[TOP], 12) + signs)


def draw_top(top: str) -> str:
    return _outlined(_square(top, 32) + _sign(top, 17))


def _tray(cells: Iterable[str]) -> str:
    gap = (
        f'<rect x="-14" y="-14" width="28" height="28" rx="3" fill="none" stroke="{PAPER_GAP}" '
        'stroke-width=".8" stroke-dasharray="2.5 2"/>'
    )
    return f'<rect width="{TRAY_SIZE}" height="{TRAY_SIZE}" rx="5" fill="{PAPER_WOOD}"/>' + "".join(
        f'<g transform="translate({_centre(cell)})">{content or gap}</g>'
        for cell, content in enumerate(cells)
    )


def _outlined(content: str) -> str:
    return (
        f'<g stroke="{INK}" stroke-width=".5" stroke-linejoin="round" text-anchor="middle" '
        f'font-weight="bold">{content}</g>'
    )


def _square(colour: str, size: int) -> str:
    place = f'x="{-size // 2}" y="{-size // 2}" width="{size}" height="{size}"'
    return f'<rect {place} fill="{ON_PAPER[colour].paint}"/>'


def _sign(colour: str, size: float, x: float = 0, y: float = 0) -> str:
    sign, ink = SIGNS[colour], ON_PAPER[colour].ink
    if sign in ("●", "○"):  # Fonts disagree widely about the size of these.
        paint = f'fill="{ink if sign == "●" else "none"}" stroke="{ink}" stroke-width="{size / 10}"'
        return f'<circle cx="{x:g}" cy="{y:g}" r="{size * 0.3:g}" {paint}/>'
    place = f'x="{x:g}" y="{y + 0.36 * size:g}" font-size="{size}"'
    return sign and f'<text {place} stroke="none" fill="{ink}">{sign}</text>'


def _centre(cell: Cell) -> str:
    x, y = coordinates(cell)
    return f"{_PITCH * x - 16} {_PITCH * y - 16}"
