"""Flat outlines about the origin, with y running down, and the signs that cubes carry."""

from itertools import pairwise
from math import cos, dist, radians, sin

Point = tuple[float, float]
Outline = list[Point]  # closed, and never crossing itself


def arc(x: float, y: float, radius: float, first: int, last: int, step: int = 18) -> Outline:
    """Clockwise, between two angles in degrees."""
    angles = map(radians, range(first, last + 1, step))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def disc(radius: float) -> Outline:
    return arc(0, 0, radius, 0, 359, 12)


def rounded_square(half: float, radius: float) -> Outline:
    inner = half - radius
    corners = ((inner, inner), (-inner, inner), (-inner, -inner), (inner, -inner))
    return [
        point
        for quarter, (x, y) in enumerate(corners)
        for point in arc(x, y, radius, 90 * quarter, 90 * quarter + 90)
    ]


def placed(outline: Outline, x: float = 0, y: float = 0, scale: float = 1) -> Outline:
    return [(x + scale * u, y + scale * v) for u, v in outline]


def turned(outline: Outline, angle: float) -> Outline:
    """Clockwise, in radians."""
    c, s = cos(angle), sin(angle)
    return [(u * c - v * s, u * s + v * c) for u, v in outline]


def stroke(line: list[Point], width: float = 0.2) -> Outline:
    """The outline of a thick line, with mitred bends."""
    normals = [((a[1] - b[1]) / dist(a, b), (b[0] - a[0]) / dist(a, b)) for a, b in pairwise(line)]
    left, right = [], []
    for (x, y), (a, b) in zip(line, pairwise([normals[0], *normals, normals[-1]]), strict=True):
        reach = width / 2 / (1 + a[0] * b[0] + a[1] * b[1])
        dx, dy = reach * (a[0] + b[0]), reach * (a[1] + b[1])
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return left + right[::-1]


def _bowl(top: float, bottom: float, right: float) -> Outline:
    radius = (bottom - top) / 2
    return stroke(
        [(-0.3, top), *arc(right - radius, top + radius, radius, -90, 90), (-0.3, bottom)]
    )


def _mirrored(half: Outline) -> Outline:
    return half + [(-x, y) for x, y in reversed(half)]


_STEM = stroke([(-0.29, -0.5), (-0.29, 0.5)], 0.23)
TICK = stroke([(-0.42, 0.02), (-0.13, 0.31), (0.44, -0.3)], 0.24)

# A font cannot be drawn in perspective, so the signs are outlines. A letter is one unit high.
SIGNS: dict[str, list[Outline]] = {
    "W": [
        _mirrored(
            [
                *((0, -0.17), (-0.18, 0.5), (-0.44, 0.5), (-0.68, -0.5)),
                *((-0.45, -0.5), (-0.3, 0.18), (-0.12, -0.5)),
            ]
        )
    ],
    "R": [_STEM, _bowl(-0.4, 0.03, 0.27), [(-0.06, 0.05), (0.19, 0.05), (0.46, 0.5), (0.2, 0.5)]],
    "B": [_STEM, _bowl(-0.4, -0.02, 0.26), _bowl(-0.02, 0.4, 0.31)],
    "E": [_STEM, *(stroke([(-0.3, y), (0.36, y)]) for y in (-0.4, 0, 0.4))],
    "M": [disc(0.62)],
    "O": [stroke(arc(0, 0, 0.54, first, first + 204, 12), 0.16) for first in (0, 180)],
    "P": [],
    "X": [
        stroke([*arc(0, -0.19, 0.23, -180, 54), (0, 0.1), (0, 0.21)], 0.18),
        placed(disc(0.12), 0, 0.41),
    ],
}
