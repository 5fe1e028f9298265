"""Which top-level statements a function depends on. The rest of a file is scratch work.

This never decides what is run. It tells the starter from an answer, and a trial against the solver
from a use of it. The function surely depends on a statement that sets a name which it reads, and
it may depend on any other that mentions such a name, as `TABLE.append(x)` does.
"""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dis import get_instructions
from itertools import pairwise
from types import CodeType

from .assignment import KINDS
from .statements import NOT_PYTHON, Statement, compiled, statements
from .user_code import FILE_NAME

Place = tuple[str, int]  # the name that a file is compiled under, and a line of it

_MOST_LINES_COMPARED = 5000  # A longer file is no starter, and could be slow to read.


def places_behind(sources: Mapping[str, str], kind: str, surely: bool = False) -> set[Place]:
    """Of a helper, the function may read whatever the student's other files name."""
    places: set[Place] = set()
    for file, source in sources.items():
        others = " ".join(text for name, text in sources.items() if name != file)
        names = [kind] if file == FILE_NAME else re.findall(r"\w+", others)
        for each in _statements_behind(source, names, surely):
            places |= {(file, each.line + at) for at in range(each.text.count("\n") + 1)}
    return places


def outline(source: str, kind: str) -> list[str]:
    """A function and what it depends on, without comments, layout or scratch work."""
    with warnings.catch_warnings(action="ignore"):
        is_long = source.count("\n") > _MOST_LINES_COMPARED
        return [] if is_long else [*map(_without_layout, _statements_behind(source, [kind]))]


def _statements_behind(source: str, names: Iterable[str], surely: bool = False) -> list[Statement]:
    found = [(each, *_names_in(each)) for each in statements(source)]
    # To call the function, or something that was imported, changes nothing of the student's.
    imports = ast.Import | ast.ImportFrom
    own = {name for each, sets, _ in found if not isinstance(each.parsed, imports) for name in sets}
    changeable = set() if surely else own - set(KINDS)
    needed = set(names)
    while True:
        behind = [
            (each, sets, reads)
            for each, sets, reads in found
            if sets & needed or reads & needed & changeable
        ]
        more = {name for _, sets, reads in behind for name in reads | (sets & changeable)}
        if more <= needed:
            return [each for each, _, _ in behind]
        needed |= more


def _names_in(statement: Statement) -> tuple[set[str], set[str]]:
    """The names of the module that it sets, and those that it reads."""
    match statement.parsed:
        case ast.Assert() | ast.Expr(ast.Call(ast.Name("print" | "display"))):
            return set(), set()
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()]), orelse=[]):
            return set(), set()  # It is never run.
    try:
        uses = [*_uses_in(compiled(statement.tree(), FILE_NAME))]
    except NOT_PYTHON:
        return {*re.findall(r"(?m)^(?: *def +|class +|(?=\w+ *=))(\w+)", statement.text)}, set()
    return {name for name, is_set in uses if is_set}, {name for name, is_set in uses if not is_set}


def _uses_in(code: CodeType) -> Iterator[tuple[str, bool]]:
    for each, after in pairwise(get_instructions(code)):
        if re.fullmatch("(LOAD|STORE)_(NAME|GLOBAL)", each.opname):
            yield each.argval, each.opname.startswith("STORE") or after.opname == "STORE_ATTR"
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _uses_in(inner)


def _without_layout(statement: Statement) -> str:
    if isinstance(statement.parsed, ast.stmt):
        for node in ast.walk(statement.parsed):
            if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
                del node.body[0]
        with suppress(RecursionError):
            return ast.dump(statement.parsed)
    return " ".join(statement.text.split())
