"""The pictures that `cubic8 solve` writes."""

import re
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from ..errors import CommandError
from ..model.puzzle import Puzzle
from ..search.solution import Solution
from .output_file import OutputFile
from .terminal import say

# By flag: what its file holds, and how such a file begins.
_KINDS = {
    "svg": ("an SVG picture", rb"(?:\xef\xbb\xbf)?\s*+(?:<[?!][^>]*+>\s*+)*+<svg\b"),
    "gif": ("a GIF", rb"GIF8[79]a"),
    "png": ("a PNG picture", rb"\x89PNG\r\n"),
}


def picture_files(arguments: Namespace) -> dict[str, OutputFile]:
    """Those that were asked for. Whatever stands in their way is said now, before the search."""
    names = {kind: name for kind in _KINDS if (name := getattr(arguments, kind))}
    if names.keys() & {"gif", "png"} and not find_spec("PIL"):
        raise CommandError(
            "--gif and --png need Pillow, which the extra cubic8[pictures] brings. "
            "Install it with: python -m pip install pillow"
        )
    if len({Path(name).resolve() for name in names.values()}) < len(names):
        raise CommandError("Two pictures cannot go into one file. Give each its own name.")
    return {
        kind: OutputFile(f"--{kind}", names[kind], f".{kind}", holds, re.compile(head).match)
        for kind, (holds, head) in _KINDS.items()
        if kind in names
    }


def write_pictures(files: dict[str, OutputFile], puzzle: Puzzle, solution: Solution | None) -> None:
    for kind, file in files.items():
        if kind == "png":
            from .raster import png

            file.write(png(puzzle))
        elif solution is None:
            say(f"No {kind.upper()} was written, since there is no solution within the limit.")
            file.set_aside()
        elif kind == "gif":
            from .raster import gif

            file.write(gif(puzzle, solution.moves))
        else:
            file.write(solution.svg().encode())
