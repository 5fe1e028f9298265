"""A pack as a link. web/model/pack-link.js reads it, and docs/links.md is the contract.

The text has only letters and digits, since chat programs cut a link at most other characters, or
take them for markup. It is a run of records: one for the pack, and then one for each puzzle. A
record is a title, a digit that says which numbers follow, those numbers in base 62, and a check
digit. The first record counts the puzzles, so a reader knows when the end is missing, and every
record before the cut can be read on its own.
"""

from collections.abc import Iterable
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits

from .cubes import CUBES
from .pack import Pack
from .puzzle import Puzzle, arguments_of, start_cell
from .rules import ANY, CELLS, GAP

_DIGITS = digits + ascii_uppercase + ascii_lowercase
_SPACE, _PACK, _PUZZLE, _PUZZLE_WITH_POSES = "0789"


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
