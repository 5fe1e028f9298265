"""What a picture is made of. The command and the page each have a few lines that fill these in."""

from typing import NamedTuple

from ..model.paints import Colour
from .outlines import Outline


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
