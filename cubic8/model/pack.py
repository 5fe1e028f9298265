"""A titled list of puzzles, and the plain text file that holds one."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ..decode import UNREADABLE, plain
from ..errors import PuzzleError, bad_option, quote
from .cubes import CUBES, DEFAULT_CUBE
from .puzzle import Puzzle, spell

MOST_PUZZLES = 200
MOST_PACK_MEBIBYTES = 1
_EXAMPLE = "a puzzle such as “2 1 RBW/RWW/EWW  # Its title”"

PACK_MESSAGES = {
    "pack_empty": f"The pack has no puzzles. Expected on each line {_EXAMPLE}.",
    "pack_too_long": "Line {line}: a pack holds at most {most} puzzles. Split it into several.",
    "pack_encoding": "Line {line} cannot be read as text. Save the file as UTF-8.",
    "pack_line": f"Line {{line}}: found {{text}}, but expected {_EXAMPLE}. A title follows a #.",
    "pack_option": "Line {line}: found {text}, but expected --cube KIND or --poses LIST, "
    "each at most once.",
    "pack_cube": "Line {line}: the cube is {text}, but expected one of {allowed}.",
    "pack_puzzle": "Line {line}: {reason}",
}


class PackError(PuzzleError):
    """A pack's text cannot be read."""

    wording = PACK_MESSAGES


class Entry(NamedTuple):
    title: str
    puzzle: Puzzle


@dataclass(frozen=True)
class Pack:
    r"""A title, and entries that each have a title and a puzzle. A missing title is "".

    >>> pack = Pack.parse("# Week 3\n2 1 rbw/rww/eww # Warm-up")
    >>> pack.entries[0]
    Entry(title='Warm-up', puzzle=Puzzle(start=(2, 1), target='RBWRWWEWW'))
    >>> str(pack)
    '# Week 3\n2 1 RBW/RWW/EWW  # Warm-up\n'
    """

    title: str
    entries: tuple[Entry, ...]

    @classmethod
    def parse(cls, text: str) -> "Pack":
        """Read one puzzle a line, in the words of `cubic8 solve`, with its title after a #.

        The first line that has only a # and text, before any puzzle, is the pack's title. Other
        such lines are comments.
        """
        if not isinstance(text, str):
            raise bad_option("text", "a string", text)
        pack_title = ""
        entries: list[Entry] = []
        for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
            written, *after_mark = re.split("[#＃]", line, maxsplit=1)
            title = "".join(after_mark).strip()
            is_comment = not written.strip() and (entries or pack_title)
            if UNREADABLE in line and not is_comment:
                raise PackError("pack_encoding", line=number)
            if words := _words(written):
                if len(entries) == MOST_PUZZLES:
                    raise PackError("pack_too_long", line=number, most=MOST_PUZZLES)
                entries.append(Entry(title, _read_puzzle(words, number)))
            elif not entries:
                pack_title = pack_title or title
        if not entries:
            raise PackError("pack_empty")
        return cls(pack_title, tuple(entries))

    def __str__(self) -> str:
        lines = [_titled("", self.title)] if self.title else []
        lines += [_titled(spell(puzzle), title) for title, puzzle in self.entries]
        return "\n".join(lines) + "\n"


def _titled(start: str, title: str) -> str:
    one_line = re.sub(r"[\r\n]+", " ", title)  # A second line would be read as a puzzle.
    return f"{start}  # {one_line}".lstrip() if title else start


def _words(text: str) -> str:
    return " ".join(re.sub("[,\"']", " ", plain(text)).split())


def _read_puzzle(words: str, line: int) -> Puzzle:
    head, *flags = words.split(" --")
    if not (found := re.fullmatch(r"(\d{1,9}) (\d{1,9}) (.+)", head)):
        raise PackError("pack_line", line=line, text=quote(words))
    options: dict[str, str] = {}
    for flag in flags:
        name, _, value = flag.lower().replace("=", " ", 1).partition(" ")
        if name not in ("cube", "poses") or name in options or not value:
            raise PackError("pack_option", line=line, text=quote(f"--{flag}"))
        options[name] = value.strip()
    if (cube := options.get("cube", DEFAULT_CUBE)) not in CUBES:
        raise PackError("pack_cube", line=line, text=quote(cube), allowed=", ".join(CUBES))
    start = int(found[1]), int(found[2])
    try:
        return Puzzle(start, found[3], cube, options.get("poses"))
    except PuzzleError as error:
        raise PackError("pack_puzzle", line=line, reason=error) from None
