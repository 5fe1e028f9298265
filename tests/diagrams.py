"""Reading a flat picture of a board as someone without colours does: by its signs."""

import re
from math import cos, radians, sin

from . import reference

PAINTS = {"#ffffff": "W", "#f5826e": "R", "#1f4c9f": "B", "#a8350a": "M", "#fdf0d5": "O"}
PLACES = [(0, 0), (0, -1), (0, 1), (-1, 0), (1, 0)]  # the top, back, front, left and right


def seen_from_above(board):
    return [cube and (cube.top, cube.back, cube.front, cube.left, cube.right) for cube in board]


def cubes_in(tray):
    cubes = []
    for face in _cells(tray):
        cubes.append(None)
        if face is not None:
            cubes[-1] = tuple(_signs(face).get(each, "P") for each in PLACES)
            paints = {direction(band): band.get("fill") for band in face.findall("{*}path")}
            paints[0, 0] = face.find("{*}rect").get("fill")
            assert tuple(PAINTS.get(paints[each], "P") for each in PLACES) == cubes[-1]
    return cubes


def tops_in(tray):
    return "".join("E" if face is None else _signs(face).get((0, 0), "P") for face in _cells(tray))


def _cells(tray):
    cells = {place(group): group.find("{*}g") for group in tray.findall("{*}g")}
    return [cells[each] for each in reference.STARTS]


def _signs(face):
    def side(x, y):
        return round(float(x) / 16), round(float(y) / 16)

    letters = {
        side(text.get("x"), text.get("y")): text.text.replace("?", "X")
        for text in face.findall("{*}text")
    }
    return letters | {
        side(dot.get("cx"), dot.get("cy")): "O" if dot.get("fill") == "none" else "M"
        for dot in face.findall("{*}circle")
    }


def place(element):
    x, y = re.search(r"translate\((\d+) (\d+)\)", element.get("transform")).groups()
    return 1 + int(x) // 36, 1 + int(y) // 36


def direction(path):
    """The way in which a shape's outline reaches out from its origin, once it is turned."""
    points, x, y = [], 0, 0
    for command, text in re.findall(r"([MLHV])([^A-Z]+)", path.get("d")):
        numbers = [int(number) for number in re.findall(r"-?\d+", text)]
        pairs = {"H": [numbers[0], y], "V": [x, numbers[0]]}.get(command, numbers)
        points += zip(pairs[::2], pairs[1::2], strict=True)
        x, y = points[-1]
    x, y = map(sum, zip(*points, strict=True))
    angle = radians(int(re.search(r"rotate\((\d+)\)", path.get("transform"))[1]))
    x, y = x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
    return round(x / max(abs(x), abs(y))), round(y / max(abs(x), abs(y)))
