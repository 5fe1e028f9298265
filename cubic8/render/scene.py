"""The toy on its desk, beside the target and the roll count: one picture, or the frames of a film.

The scene is only described here. cli/raster.py draws it with Pillow, and the page with a canvas.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from ..model.board import Board, replay
from ..model.cubes import CUBES, TOP
from ..model.paints import INK, MUTED, ON_SCREEN, SHADE, WOOD
from ..model.puzzle import Puzzle
from ..model.rules import CELLS, GAP, SOURCES, TRAVEL, Move, Target, coordinates
from .outlines import SIGNS, placed, rounded_square
from .shapes import Figure, Label, Polygon, figure_of, mix
from .solid_cube import solid_cube
from .tray import PITCH, centre_of, shadow, tray

WIDTH, HEIGHT = 480, 360
STILL_SCALE = 2  # A single picture can afford more pixels.
MOST_FRAMES = 400  # This bounds the time, the memory and the file, however long a game is.
_FRAMES_A_ROLL = 9
_FRAME_MS, _REST_MS, _FIRST_MS, _LAST_MS = 40, 160, 1200, 2500
_PANEL_X, _TILE = 416, 32


class Words(NamedTuple):
    target: str = "Target"
    rolls: str = "Rolls"


class Frame(NamedTuple):
    figures: list[int]  # places in Scene.figures, from back to front
    milliseconds: int


class Scene:
    def __init__(self, puzzle: Puzzle, words: Words | None = None) -> None:
        self.figures: list[Figure] = []  # It grows as frames are made.
        self._places: dict[Hashable, int] = {}
        self._puzzle, self._words = puzzle, words or Words()

    def still(self) -> Frame:
        """The start and the target, with nothing of the answer."""
        target = self._place(_target, self._puzzle.target, self._words.target, 176)
        return Frame([*self._toy(self._puzzle.board, has_ticks=False), target], 0)

    def film(self, moves: str) -> Iterator[Frame]:
        """A frame for each of `positions`, with a pause at each end."""
        boards = list(replay(self._puzzle.board, moves))
        target = self._place(_target, self._puzzle.target, self._words.target, 116)
        for step, part in positions(len(moves)):
            count = self._place(_count, step, len(moves), self._words.rolls)
            eased = part**2 * (3 - 2 * part)  # A cube gathers speed, and loses it again.
            toy = self._toy(boards[step], moves[step] if part else "", eased)
            pause = _LAST_MS if step == len(moves) else _REST_MS if step else _FIRST_MS
            yield Frame([*toy, target, count], _FRAME_MS if part else pause)

    def _toy(
        self, board: Board, move: Move = "", progress: float = 0, has_ticks: bool = True
    ) -> list[int]:
        faces = CUBES[self._puzzle.cube].faces
        rolling = SOURCES[board.index(GAP)].get(move)
        shadows, cubes = [], []
        for cell in _from_back_to_front(move):
            if (pose := board[cell]) == GAP:
                continue
            x, y = centre_of(cell)
            if cell == rolling:
                dx, dy = (PITCH * progress * each for each in TRAVEL[move])
                shadows.append(self._place(shadow, x + dx, y + dy))
                cubes.append(self._place(solid_cube, faces[pose], cell, move, progress))
            else:
                has_tick = has_ticks and pose[TOP] == self._puzzle.target[cell]
                shadows.append(self._place(shadow, x, y))
                cubes.append(self._place(solid_cube, faces[pose], cell, "R", 0, has_tick))
        return [self._place(tray), *shadows, *cubes]

    def _place(self, make: Callable[..., Figure], *arguments: Hashable) -> int:
        if (key := (make, arguments)) not in self._places:
            self._places[key] = len(self.figures)
            self.figures.append(make(*arguments))
        return self._places[key]


def positions(rolls: int) -> list[tuple[int, float]]:
    """For each frame, the rolls that are done and the part of the next.

    A long game gets fewer frames for each roll, and a very long one leaves out boards.
    """
    parts = max(1, min(_FRAMES_A_ROLL, MOST_FRAMES // max(1, rolls)))
    steps = range(0, rolls, max(1, -(-rolls // MOST_FRAMES)))
    return [*((step, part / parts) for step in steps for part in range(parts)), (rolls, 0)]


def _from_back_to_front(move: Move) -> list[int]:
    """The viewer is in front and to the left.

    A rolling cube stays within its row or its column, so the cubes are taken by those lines.
    """
    if move in ("U", "D"):
        return sorted(CELLS, key=lambda cell: (-(cell % 3), cell // 3))
    return sorted(CELLS, key=lambda cell: (cell // 3, -(cell % 3)))


def _target(target: Target, title: str, y: int) -> Figure:
    half = 1.5 * _TILE + 4
    polygons = [
        Polygon(mix(WOOD, SHADE, 0.35), placed(rounded_square(half, 9), _PANEL_X, y + 4)),
        Polygon(WOOD, placed(rounded_square(half, 9), _PANEL_X, y)),
    ]
    for cell, colour in enumerate(target):
        column, row = coordinates(cell)
        centre = _PANEL_X + _TILE * (column - 2), y + _TILE * (row - 2)
        paint, ink = ON_SCREEN[colour]
        polygons.append(Polygon(paint, placed(rounded_square(_TILE / 2 - 1, 5), *centre)))
        polygons += [Polygon(ink, placed(each, *centre, 0.4 * _TILE)) for each in SIGNS[colour]]
    left, top, width, height = figure_of(polygons).box
    label = Label(MUTED, title, _PANEL_X, top - 9, 17)
    return Figure((left, top - 30, width, height + 30), polygons, [label])


def _count(done: int, rolls: int, title: str) -> Figure:
    labels = [
        Label(MUTED, title, _PANEL_X, 218, 17),
        Label(INK, str(done), _PANEL_X, 258, 40 if rolls < 10_000 else 28),
        Label(MUTED, f"/ {rolls}", _PANEL_X, 282, 17),
    ]
    return Figure((_PANEL_X - 56, 198, 112, 92), [], labels)
