"""What a picture is made of. The command and the page each have a few lines that fill these in."""

from typing import NamedTuple

from .outlines import Outline

Colour = str  # such as "#c8372d"

DESK, INK, MUTED, ACCENT = "#f6eedd", "#2b2218", "#62553f", "#0b6a4c"
BLACK, WHITE = "#281604", "#ffffff"
# The paint of a face or a tile, and of its sign. They are those of web/styles/.
PAINTS = {
    "W": ("#fcfaf4", "#5c5244"),
    "R": ("#c8372d", WHITE),
    "B": ("#2559b8", WHITE),
    "M": ("#c2410c", WHITE),
    "O": ("#efd9ae", "#9a3412"),
    "P": ("#efd9ae", "#9a3412"),
    "X": ("#bfb29b", "#3d3324"),
    "E": ("#553818", "#f3e2c6"),
}


class Polygon(NamedTuple):
    colour: Colour
    points: Outline  # in pixels


class Label(NamedTuple):
    colour: Colour
    text: str
    x: float  # of its middle
    y: float  # of its baseline
    size: int


class Figure(NamedTuple):
    """Something that stays the same in many frames, so that it need be drawn only once."""

    box: tuple[int, int, int, int]  # left, top, width and height
    polygons: list[Polygon]  # from back to front
    labels: list[Label]


def figure_of(polygons: list[Polygon]) -> Figure:
    xs, ys = zip(*(point for polygon in polygons for point in polygon.points), strict=True)
    left, top = int(min(xs)) - 1, int(min(ys)) - 1
    return Figure((left, top, int(max(xs)) + 2 - left, int(max(ys)) + 2 - top), polygons, [])


def mix(colour: Colour, other: Colour, part: float) -> Colour:
    """The colour, with this part of the other in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + part * (two - one)) for one, two in pairs).hex()
