"""How the toy is seen and lit, here and in the page.

Its x runs right, y toward the viewer and z up. A cube is 1 wide.
"""

from math import cos, hypot, radians, sin

from ..model.paints import SHADE, WHITE, Colour
from .outlines import Point
from .shapes import mix

Vector = tuple[float, float, float]

TURN, TILT, DISTANCE = -18, 40, 16  # in degrees, degrees and cubes
TOO_NARROW = 0.35  # On a face that shows less than this part of its width, a sign is a smudge.
LOOKS_AT = 0.45  # the height that is in the middle of the view
LIGHT, DEEPEST_SHADE = (-0.1, 0.46, 0.88), 0.44

_SHINE = 0.9
_TURN, _TILT = radians(TURN), radians(TILT)
_MIDDLE, _PIXELS = (181, 160), 66  # where that point is in the picture, and a cube's width there
_RIGHT = (cos(_TURN), -sin(_TURN), 0.0)
_DOWN = (sin(_TURN) * cos(_TILT), cos(_TURN) * cos(_TILT), -sin(_TILT))
_NEAR = (sin(_TURN) * sin(_TILT), cos(_TURN) * sin(_TILT), cos(_TILT))


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def plus(a: Vector, b: Vector, times: float = 1) -> Vector:
    return a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]


def project(x: float, y: float, z: float) -> Point:
    """A point's place in the picture."""
    point = x, y, z - LOOKS_AT
    scale = _PIXELS * DISTANCE / (DISTANCE - dot(point, _NEAR))
    return _MIDDLE[0] + scale * dot(point, _RIGHT), _MIDDLE[1] + scale * dot(point, _DOWN)


def facing(point: Vector, normal: Vector) -> float:
    """1 for a surface at this point that faces the viewer squarely, and 0 if it is edge on."""
    to_eye = plus(plus((0, 0, LOOKS_AT), _NEAR, DISTANCE), point, -1)
    return dot(to_eye, normal) / (hypot(*to_eye) * hypot(*normal))


def is_in_sight(point: Vector, normal: Vector) -> bool:
    return facing(point, normal) > 0


def lit(colour: Colour, normal: Vector) -> Colour:
    """A level surface has the colour itself. One that faces the lamp more squarely shines."""
    darker = LIGHT[2] - dot(normal, LIGHT) / dot(normal, normal) ** 0.5
    if darker < 0:
        return mix(colour, WHITE, -_SHINE * darker)
    return mix(colour, SHADE, DEEPEST_SHADE * min(1, darker))
