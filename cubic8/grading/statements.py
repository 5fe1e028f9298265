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
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)


class Statement(NamedTuple):
    line: int
    text: str
    parsed: ast.stmt | Exception


def statements(source: str) -> Iterator[Statement]:
    lines = source.split("\n")
    headings = [at for at, line in enumerate(lines) if _HEADING.fullmatch(line)]
    for start, end in pairwise([0, *headings, len(lines)]):
        begins = [at for at in range(start, end) if _BEGINS_A_STATEMENT.match(lines[at])] + [end]
        while start < end:
            start, found = _longest_run(lines, start, begins[bisect(begins, start) :])
            yield from found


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


def _longest_run(lines: list[str], start: int, ends: list[int]) -> tuple[int, list[Statement]]:
    """As much as Python can parse from this line on, or else the one statement that it cannot."""
    end, fault = ends[-1], None
    while True:
        try:
            return end, _parse(lines, start, end)
        except NOT_PYTHON as error:
            if not fault or "unterminated triple" not in str(error):  # It closes further on.
                fault = error
            at = min(getattr(error, "lineno", None) or end, end) - 1
        if at < ends[0]:
            break
        end = ends[bisect(ends, at) - 1]
    if shell := _INDENTED_SHELL_LINE.match(lines[at]):
        # The rest of its block is Python, as in `except ImportError: !pip install`.
        line, lines[at] = lines[at], f"{shell[1]}pass"
        return start, [Statement(at + 1, line, fault)]
    return ends[0], [Statement(start + 1, "\n".join(lines[start : ends[0]]), fault)]
