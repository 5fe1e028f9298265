"""A pack as a link. web/model/pack-link.js reads it too, and docs/links.md is the contract.

The text has only letters and digits, since chat programs cut a link at most other characters, or
take them for markup. It is a run of records: one for the pack, and then one for each puzzle. A
record is a title, a digit that says which numbers follow, those numbers in base 62, and a check
digit. The first record counts the puzzles, so a reader knows when the end is missing, and every
record before the cut can be read on its own.
"""

import re
from collections.abc import Iterable
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits

from .cubes import CUBES
from .pack import Pack
from .puzzle import Puzzle, arguments_of, start_cell
from .rules import ANY, CELLS, GAP, coordinates

_DIGITS = digits + ascii_uppercase + ascii_lowercase
_SPACE, _PACK, _PUZZLE, _PUZZLE_WITH_POSES = "0789"
_RECORD = re.compile(
    r"((?:[A-Za-z0]|1\w|2\w\w|3\w{3}|4\w{4})*+(7\w\w|8\w{4}|9\w{8}))(\w)", re.ASCII
)


def pack_link(pack: Pack, site: str) -> str:
    r"""The address at which the page at `site` plays this pack.

    >>> pack_link(Pack.parse("# Week three\n2 1 RBW/RWW/EWW"), "https://example.org/cubic8/")
    'https://example.org/cubic8/#pack=Week0three701m84EC0v'
    """
    return f"{site.partition('#')[0]}#pack={pack_field(pack)}"


def pack_field(pack: Pack) -> str:
    records = [_title(pack.title) + _PACK + _base62(len(pack.entries), 2)]
    records += [_title(title) + _puzzle(puzzle) for title, puzzle in pack.entries]
    return "".join(record + _check_digit(record) for record in records)


def _title(title: str) -> str:
    """A letter is itself. Any other character is its code point, after the number of its digits."""

    def written(char: str) -> str:
        if char == " ":
            return _SPACE
        code = _base62(ord(char), 4).lstrip("0") or "0"
        return char if char in ascii_letters else f"{len(code)}{code}"

    return "".join(map(written, title))


def _puzzle(puzzle: Puzzle) -> str:
    cube = CUBES[puzzle.cube]
    tops = cube.colours + ANY
    number = _number(
        [
            (list(CUBES).index(puzzle.cube), len(CUBES)),
            (start_cell(puzzle), len(CELLS)),
            (puzzle.target.index(GAP), len(CELLS)),
            *((tops.index(top), len(tops)) for top in puzzle.target if top != GAP),
        ]
    )
    if "poses" not in arguments_of(puzzle):
        return _PUZZLE + _base62(number, 4)
    poses = _number((cube.poses.index(pose), len(cube.poses)) for pose in puzzle.poses)
    return _PUZZLE_WITH_POSES + _base62(number, 4) + _base62(poses, 4)


def _check_digit(record: str) -> str:
    check = 0
    for char in record:
        check = (2 * check + _DIGITS.index(char)) % 61
    return _DIGITS[check]


def _number(places: Iterable[tuple[int, int]]) -> int:
    """From pairs of a digit and its base, the most significant first."""
    number = 0
    for digit, base in places:
        number = number * base + digit
    return number


def _base62(number: int, width: int) -> str:
    return "".join(_DIGITS[number // 62**place % 62] for place in reversed(range(width)))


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
