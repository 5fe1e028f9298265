"""Divide a user's source into its top-level statements, even if some of them are not Python."""

import __future__

import ast
import re
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from types import CodeType
from typing import NamedTuple

from .user_code import FILE_NAME

CELL_HEADING = "# Cell {} of the notebook"
_HEADING = re.compile(CELL_HEADING.format(r"(\d+)"))
_AT_THE_MARGIN = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
# Comments and short strings are matched only so that the quotes in them are not.
_GOES_ON = re.compile(r"""(?s)\\.|#[^\n]*|("{3}|'{3})(?:\\.|[^\\])*?\1|(["'])(?:\\.|[^\\\n])*?\2""")
_INDENTED_SHELL_LINE = re.compile(r"(\s+)[!%]")
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)


class Statement(NamedTuple):
    line: int
    text: str
    parsed: ast.stmt | Exception

    def tree(self) -> ast.stmt:
        """If the statement is not Python, this raises what the parser said of it."""
        if isinstance(self.parsed, Exception):
            raise self.parsed
        return self.parsed


def statements(source: str) -> Iterator[Statement]:
    lines = source.split("\n")
    headings = [at for at, line in enumerate(lines) if _HEADING.fullmatch(line)]
    for start, end in pairwise([0, *headings, len(lines)]):
        try:
            yield from _parse(lines, start, end)
        except NOT_PYTHON:
            ends = [*_beginnings(lines, start, end), end]
            while start < end:
                start, found = _next_statements(lines, start, ends[bisect(ends, start) :])
                yield from found


def compiled(tree: ast.stmt, name: str) -> CodeType:
    """Annotations are never evaluated, since the browser's Python would not evaluate them."""
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module([tree], []), name, "exec", flags, dont_inherit=True)
    return code


def place_of(source: str, line: int) -> tuple[int | None, int]:
    """The cell, if the source was a notebook, and the line's number within it."""
    for distance, text in enumerate(reversed(source.split("\n")[:line])):
        if heading := _HEADING.fullmatch(text):
            return int(heading[1]), distance
    return None, line


def _parse(lines: list[str], start: int, end: int) -> list[Statement]:
    tree = ast.parse("\n" * start + "\n".join(lines[start:end]) + "\n", FILE_NAME)
    return [
        Statement(each.lineno, "\n".join(lines[each.lineno - 1 : each.end_lineno]), each)
        for each in tree.body
    ]


def _beginnings(lines: list[str], start: int, end: int) -> Iterator[int]:
    """The lines at the margin, except for those that only go on with the line before."""
    text = _GOES_ON.sub(lambda found: found[0].replace("\n", "\n "), "\n".join(lines[start:end]))
    found = [at for at, line in enumerate(text.split("\n"), start) if _AT_THE_MARGIN.match(line)]
    return (at for before, at in pairwise([start, *found]) if not lines[before].startswith("@"))


def _next_statements(lines: list[str], start: int, ends: list[int]) -> tuple[int, list[Statement]]:
    """A bracket may close far down, as round a table, so then all that parses is taken."""
    try:
        return ends[0], _parse(lines, start, ends[0])
    except NOT_PYTHON as error:
        fault, at = error, _line_of(error, ends[0])
    end = ends[-1] if "never closed" in str(fault) else start
    while end > ends[0]:
        try:
            return end, _parse(lines, start, end)
        except NOT_PYTHON as error:
            end = ends[max(0, bisect(ends, _line_of(error, end)) - 1)]
    if shell := _INDENTED_SHELL_LINE.match(lines[at]):
        # The rest of its block is Python, as in `except ImportError: !pip install`.
        line, lines[at] = lines[at], f"{shell[1]}pass"
        return start, [Statement(at + 1, line, fault)]
    return ends[0], [Statement(start + 1, "\n".join(lines[start : ends[0]]), fault)]


def _line_of(error: Exception, end: int) -> int:
    return min(getattr(error, "lineno", None) or end, end) - 1
