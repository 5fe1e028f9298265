"""The wooden tray on its desk."""

from itertools import pairwise
from math import sin

from ..model.paints import DESK, FLOOR, SHADE, SOCKET, WALL, WHITE, WOOD, Colour
from ..model.rules import CELLS, Cell, coordinates
from .camera import is_in_sight, lit, project
from .outlines import Outline, Point, placed, rounded_square, stroke
from .shapes import Figure, Polygon, figure_of, mix

PITCH = 1.07  # cubes stand a little apart
_HALF, _CORNER, _THICKNESS, _BEVEL = 2.08, 0.2, 0.32, 0.04
_SHADOW_RINGS, _GRAIN_LINES = 12, 34


def centre_of(cell: Cell) -> Point:
    x, y = coordinates(cell)
    return (x - 2) * PITCH, (y - 2) * PITCH


def tray() -> Figure:
    top = rounded_square(_HALF - _BEVEL, _CORNER - _BEVEL)
    return figure_of(
        [
            *_shadow_on_desk(),
            *_walls(),
            _level(mix(WOOD, WHITE, 0.35), rounded_square(_HALF, _CORNER), -_BEVEL / 2),
            _level(WOOD, top),
            *_grain(),
            _level(mix(WOOD, WHITE, 0.3), rounded_square(1.71, 0.11)),
            _level(mix(FLOOR, SHADE, 0.4), rounded_square(1.68, 0.09)),
            _level(FLOOR, placed(rounded_square(1.65, 0.08), -0.025, 0.025)),
            *(_level(SOCKET, placed(rounded_square(0.49, 0.06), *centre_of(at))) for at in CELLS),
        ]
    )


def shadow(x: float, y: float) -> Figure:
    """Of a cube that is over this point of the floor."""
    return figure_of(
        [
            _level(mix(SOCKET, SHADE, depth), placed(rounded_square(half, 0.12), x, y))
            for half, depth in ((0.57, 0.2), (0.54, 0.5), (0.5, 0.85))
        ]
    )


def _level(colour: Colour, outline: Outline, height: float = 0) -> Polygon:
    return Polygon(colour, [project(x, y, height) for x, y in outline])


def _shadow_on_desk() -> list[Polygon]:
    """Every shape is opaque, so a soft edge is made of rings."""
    rings = []
    for ring in range(1, _SHADOW_RINGS + 1):
        depth = ring / _SHADOW_RINGS
        spread = 0.3 * (1 - depth)
        outline = placed(rounded_square(_HALF + spread, _CORNER + spread), 0.02, 0.03)
        rings.append(_level(mix(DESK, SHADE, 0.4 * depth**2), outline, -_THICKNESS))
    return rings


def _walls() -> list[Polygon]:
    rim = rounded_square(_HALF, _CORNER)
    walls = []
    for (x, y), (u, v) in pairwise([*rim, rim[0]]):
        if is_in_sight((x, y, 0), normal := (v - y, x - u, 0)):
            upper, lower = -_BEVEL / 2, -_THICKNESS
            corners = ((x, y, upper), (u, v, upper), (u, v, lower), (x, y, lower))
            walls.append(Polygon(lit(WALL, normal), [project(*each) for each in corners]))
    return walls


def _grain() -> list[Polygon]:
    """The sines only make the lines uneven, and the same in every picture."""
    lines = []
    for line in range(_GRAIN_LINES):
        y = 3.84 * (line + 0.4 * sin(line * 2.4)) / (_GRAIN_LINES - 1) - 1.92
        wave = [(x / 4, y + 0.025 * sin(x / 3 + line / 2)) for x in range(-8, 9)]
        colour = mix(WOOD, FLOOR if line % 3 else WHITE, 0.09)
        lines.append(_level(colour, stroke(wave, 0.022 + 0.012 * sin(line * 1.7))))
    return lines
