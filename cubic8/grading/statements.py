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
_BEGINS_A_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
_INDENTED_SHELL_LINE = re.compile(r"(\s+)[!%]")
_OPEN_STRING = "unterminated triple"
_GOES_ON = re.compile(f"never closed|{_OPEN_STRING}")
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)


class Statement(NamedTuple):
    line: int
    text: str
    parsed: ast.stmt | Exception


def statements(source: str) -> Iterator[Statement]:
    lines = source.split("\n")
    headings = [at for at, line in enumerate(lines) if _HEADING.fullmatch(line)]
    for start, end in pairwise([0, *headings, len(lines)]):
        try:
            yield from _parse(lines, start, end)
        except NOT_PYTHON:
            yield from _piece_by_piece(lines, start, end)


def compiled(parsed: ast.stmt | Exception, name: str) -> CodeType:
    """Annotations are never evaluated, since the browser's Python would not evaluate them."""
    if isinstance(parsed, Exception):
        raise parsed
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module([parsed], []), name, "exec", flags, dont_inherit=True)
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


def _piece_by_piece(lines: list[str], start: int, end: int) -> Iterator[Statement]:
    """A piece begins at the margin. If it leaves a bracket or a string open, the next join it."""
    begins = [
        at
        for at in range(start, end)
        if at == start or (_BEGINS_A_STATEMENT.match(lines[at]) and lines[at - 1][-1:] != "\\")
    ]
    ends = [at for before, at in pairwise(begins) if not lines[before].startswith("@")] + [end]
    while start < end:
        start, found = _next_piece(lines, start, ends[bisect(ends, start) :])
        yield from found


def _next_piece(lines: list[str], start: int, ends: list[int]) -> tuple[int, list[Statement]]:
    errors = []
    for end in ends:
        try:
            return end, _parse(lines, start, end)
        except NOT_PYTHON as error:
            at = (getattr(error, "lineno", None) or start + 1) - 1
            if at < end and (shell := _INDENTED_SHELL_LINE.match(lines[at])):
                # The rest of its block is Python, as in `except ImportError: !pip install`.
                line, lines[at] = lines[at], f"{shell[1]}pass"
                return start, [Statement(at + 1, line, error)]
            errors.append(error)
            if not _GOES_ON.search(str(error)):
                break
    # A string that closes further on is not the fault. An open bracket most likely is.
    fault = next((each for each in errors if _OPEN_STRING not in str(each)), errors[0])
    return ends[0], [Statement(start + 1, "\n".join(lines[start : ends[0]]), fault)]
