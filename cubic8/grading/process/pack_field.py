"""Read the puzzles from a link's pack. model/pack_link.py writes it, and explains the form."""

import re

from ...model.cubes import CUBES
from ...model.pack_link import _DIGITS, _PACK, _base62, _check_digit, _number
from ...model.puzzle import Puzzle
from ...model.rules import ANY, GAP, coordinates

_RECORD = re.compile(
    r"((?:[A-Za-z0]|1\w|2\w\w|3\w{3}|4\w{4})*+(7\w\w|8\w{4}|9\w{8}))(\w)", re.ASCII
)


def puzzles_in(field: str) -> list[Puzzle]:
    """The puzzles of a link's pack. Raises ValueError unless they are all there.

    >>> puzzles_in("Week0three701m84EC0v")
    [Puzzle(start=(2, 1), target='RBWRWWEWW')]
    """
    records, at = [], 0
    text = re.split("[^A-Za-z0-9]", field)[0]
    while (record := _RECORD.match(text, at)) and _check_digit(record[1]) == record[3]:
        records.append(record[2])
        at = record.end()
    head, *rest = records or [""]
    if not (rest and head == _PACK + _base62(len(rest), 2)):
        raise ValueError("has a pack that is cut short or damaged.")
    return [*map(_read_puzzle, rest)]


def _read_puzzle(record: str) -> Puzzle:
    cube_number, start, gap, *colours = _places(record[1:5], [len(CUBES), 9, 9, *[4] * 8])
    name, cube = [*CUBES.items()][cube_number]
    tops = [(cube.colours + ANY)[colour] for colour in colours]
    tops.insert(gap, GAP)
    poses = [cube.poses[each] for each in _places(record[5:], [len(cube.poses)] * 8)]
    return Puzzle(coordinates(start), "".join(tops), name, poses if record[5:] else None)


def _places(text: str, bases: list[int]) -> list[int]:
    """The reverse of `_number`, for a number in base 62."""
    number, places = _number((_DIGITS.index(char), 62) for char in text), []
    for base in reversed(bases):
        number, place = divmod(number, base)
        places.append(place)
    return places[::-1]
