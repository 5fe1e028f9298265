"""One painted cube with bevelled edges, at rest or tipping over its bottom edge."""

from collections.abc import Callable, Iterator
from itertools import combinations, product
from math import atan2, cos, pi, sin

from ..model.cubes import TOP, Faces
from ..model.paints import ACCENT, BEECH, ON_SCREEN, WALL, WHITE, Colour
from ..model.rules import TRAVEL, Cell, Move
from .camera import TOO_NARROW, Vector, dot, facing, is_in_sight, lit, plus, project
from .outlines import SIGNS, TICK, Outline, disc, placed, rounded_square, turned
from .shapes import Figure, Polygon, figure_of
from .tray import PITCH, centre_of

_FLAT = 0.465  # half the width of a face, inside its bevels
_SIGN_HEIGHT = 0.3
# For each face, in the order of Faces: where it points, and its sign's right and down.
_AXES: tuple[tuple[Vector, Vector, Vector], ...] = (
    ((0, 0, 1), (1, 0, 0), (0, 1, 0)),
    ((0, 0, -1), (-1, 0, 0), (0, 1, 0)),
    ((0, 1, 0), (1, 0, 0), (0, 0, -1)),
    ((0, -1, 0), (-1, 0, 0), (0, 0, -1)),
    ((-1, 0, 0), (0, 1, 0), (0, 0, -1)),
    ((1, 0, 0), (0, -1, 0), (0, 0, -1)),
)
_NORMALS = [normal for normal, _, _ in _AXES]
_ORIGIN = (0, 0, 0)

Tip = Callable[[Vector], Vector]


def solid_cube(
    faces: Faces, cell: Cell, move: Move = "R", progress: float = 0, has_tick: bool = False
) -> Figure:
    """The cube that stood in this cell, when it has done this part of the move."""
    dx, dy = TRAVEL[move]
    tip = _tipping(move, progress)
    # A roll also creeps by the space between two cubes.
    edge = plus((*centre_of(cell), 0), (dx, dy, 0), 0.5 + (PITCH - 1) * progress)
    centre = plus(edge, tip((-dx / 2, -dy / 2, 0.5)))

    polygons = []
    for normal, corners in _BEVELS:
        points = [plus(centre, tip(corner)) for corner in corners]
        if is_in_sight(points[0], tip(normal)):
            polygons.append(Polygon(lit(BEECH, tip(normal)), [project(*at) for at in points]))
    for face, axes in enumerate(_AXES):
        normal, right, down = map(tip, axes)
        middle = plus(centre, normal, 0.5)
        if is_in_sight(middle, normal):
            painted = [*_paintwork(faces, face, max(0, normal[2]))]
            if facing(middle, normal) > TOO_NARROW:
                painted += _sign(faces[face], progress * _sign_turn(face, move))
            for colour, outline in (*painted, *(_BADGE if has_tick and face == TOP else ())):
                flat = [project(*plus(plus(middle, right, u), down, v)) for u, v in outline]
                polygons.append(Polygon(lit(colour, normal), flat))
    return figure_of(polygons)


def _tipping(move: Move, progress: float) -> Tip:
    dx, dy = TRAVEL[move]
    c, s = cos(progress * pi / 2), sin(progress * pi / 2)

    def tip(vector: Vector) -> Vector:
        x, y, z = vector
        along = x * dx + y * dy
        gain = along * (c - 1) + z * s
        return x + gain * dx, y + gain * dy, z * c - along * s

    return tip


def _sign_turn(face: int, move: Move) -> float:
    """Signs turn on their faces during a roll, so as to be upright both before and after it."""
    normal, right, down = map(_tipping(move, 1), _AXES[face])
    upright = _AXES[_face_toward(normal)][1]
    return atan2(round(dot(upright, down)), round(dot(upright, right)))


def _face_toward(direction: Vector) -> int:
    return max(range(6), key=lambda face: dot(_NORMALS[face], direction))


def _paintwork(faces: Faces, face: int, upward: float) -> Iterator[tuple[Colour, Outline]]:
    """As a face comes up, its edges show the colours beyond them: what each roll would bring up."""
    yield BEECH, [(-_FLAT, -_FLAT), (_FLAT, -_FLAT), (_FLAT, _FLAT), (-_FLAT, _FLAT)]
    outer = _FLAT - 0.015
    if upward > 0.2:
        _, right, down = _AXES[face]
        inner = outer - 0.075 * upward
        band = [(outer, 0.02 - outer), (outer, outer - 0.02)]
        band += [(inner, inner - 0.02), (inner, 0.02 - inner)]
        for quarter, (u, v) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
            beyond = _face_toward(plus(plus(_ORIGIN, right, u), down, v))
            yield ON_SCREEN[faces[beyond]].paint, turned(band, quarter * pi / 2)
    half, radius = outer - 0.025 - 0.08 * upward, 0.08 - 0.03 * upward
    yield WALL, rounded_square(half + 0.012, radius + 0.012)
    yield ON_SCREEN[faces[face]].paint, rounded_square(half, radius)


def _sign(colour: str, turn: float) -> Iterator[tuple[Colour, Outline]]:
    _, ink = ON_SCREEN[colour]
    for outline in SIGNS[colour]:
        yield ink, placed(turned(outline, turn), scale=_SIGN_HEIGHT)


def _bevels() -> Iterator[tuple[Vector, list[Vector]]]:
    """The normal and the corners of the strip along each edge and the triangle at each corner."""

    def corner(face: Vector, one: Vector, other: Vector) -> Vector:
        return plus(plus(plus(_ORIGIN, face, 0.5), one, _FLAT), other, _FLAT)

    opposites = list(zip(_NORMALS[::2], _NORMALS[1::2], strict=True))
    for a, b in combinations(_NORMALS, 2):
        if dot(a, b) == 0:
            [(c, d)] = [pair for pair in opposites if a not in pair and b not in pair]
            yield plus(a, b), [corner(a, b, c), corner(a, b, d), corner(b, a, d), corner(b, a, c)]
    for a, b, c in product(*opposites):
        yield plus(plus(a, b), c), [corner(a, b, c), corner(b, a, c), corner(c, a, b)]


_BEVELS = list(_bevels())
_BADGE = [
    (colour, placed(outline, 0.265, -0.265, scale))
    for colour, outline, scale in (
        (WHITE, disc(1), 0.125),
        (ACCENT, disc(1), 0.105),
        (WHITE, TICK, 0.13),
    )
]
