"""Which top-level statements a function depends on. The rest of a file is scratch work.

A statement counts if it binds a name that the function needs, or may change the value of one, as
`TABLE.append(x)` and `fill(TABLE)` may. What that statement reads is then needed too. Scratch work
neither turns a starter into an answer nor costs an answer its points.
"""

import ast
import builtins
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from .assignment import KINDS
from .statements import Statement, statements

_ALWAYS_THERE = {*sys.stdlib_module_names, "cubic8"}
_MOST_LINES_COMPARED = 5000  # A longer file is no starter, and could be slow to read.


class _Names(NamedTuple):
    binds: Set[str] = frozenset()
    reads: Set[str] = frozenset()
    writes: Set[str] = frozenset()  # by an assignment to the name, or to a part of it
    passes: Set[str] = frozenset()  # to a call, which may change them
    is_definition: bool = False  # Its body does nothing until it is called.


def _statements_behind(source: str, names: Iterable[str]) -> list[Statement]:
    found = [(each, _names_in(each)) for each in statements(source)]
    variables = {name for _, own in found if not own.is_definition for name in own.writes}
    variables -= set(KINDS)
    needed, changers, chosen = {*names, "*"}, set[str](), set[int]()
    while True:
        before, changeable = (len(needed), len(changers)), needed & variables | changers
        for at, (_, own) in reversed([*enumerate(found)]):
            changes = own.writes & needed or own.passes & changeable
            if changes and own.is_definition:
                changers |= own.binds - set(KINDS)
            if own.binds & needed or (changes and not own.is_definition):
                chosen.add(at)
                needed |= own.reads
        if before == (len(needed), len(changers)):
            return [found[at][0] for at in sorted(chosen)]


def lines_behind(source: str, names: Iterable[str]) -> set[int]:
    return {
        line
        for each in _statements_behind(source, names)
        for line in range(each.line, each.line + each.text.count("\n") + 1)
    }


def is_untouched(source: str, starter: str | None, kind: str) -> bool:
    """Whether this function is the starter's, but for comments, layout and scratch work."""
    if starter is None or source.count("\n") > _MOST_LINES_COMPARED:
        return False
    return () != _essence(starter, kind) == _essence(source, kind)


@lru_cache(maxsize=64)
def _essence(source: str, kind: str) -> tuple[str, ...]:
    with warnings.catch_warnings(action="ignore"):
        return tuple(map(_without_layout, _statements_behind(source, [kind])))


def _without_layout(statement: Statement) -> str:
    if isinstance(statement.parsed, ast.stmt):
        for node in ast.walk(statement.parsed):
            if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
                del node.body[0]
        with suppress(RecursionError):
            return ast.dump(statement.parsed)
    return " ".join(statement.text.split())


def _names_in(statement: Statement) -> _Names:
    match tree := statement.parsed:
        case Exception():
            return _Names({*re.findall(r"\b(?:def|class)\s+(\w+)", statement.text)})
        case ast.Assert() | ast.Expr(ast.Call(ast.Name("print" | "display"))):
            return _Names()
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()]), orelse=[]):
            return _Names()  # It is never run.
    assert isinstance(tree, ast.stmt)
    bound, reads, writes, passes, shared, imported = (set[str]() for _ in range(6))
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Load()):
                reads.add(name)
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                bound.add(name)
            case ast.Global(names):
                shared.update(names)
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                writes.update(_root_of(node))
            case ast.Call(function, arguments, settings):
                is_built_in = isinstance(function, ast.Name) and hasattr(builtins, function.id)
                handed = [] if is_built_in else [*arguments, *(each.value for each in settings)]
                passes.update(name for each in (function, *handed) for name in _root_of(each))
            case ast.Import() | ast.ImportFrom():
                imported.update(_imported_by(node))
    if isinstance(tree, ast.FunctionDef | ast.ClassDef):
        local = bound - shared - _defaults_of(tree)
        writes = (writes | shared) - local
        return _Names({tree.name}, reads - local, writes, passes - local, not tree.decorator_list)
    return _Names(bound | imported, reads - bound, writes | bound, passes)


def _defaults_of(tree: ast.FunctionDef | ast.ClassDef) -> set[str]:
    """In `def f(table=table)`, one name is both local and read from outside."""
    defaults = tree.args.defaults if isinstance(tree, ast.FunctionDef) else []
    return {name for each in defaults for name in _root_of(each)}


def _root_of(node: ast.expr) -> Iterator[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def _imported_by(node: ast.Import | ast.ImportFrom) -> Iterator[str]:
    """cubic8 and the standard library are the same for everyone, so they are nobody's work."""
    for alias in node.names:
        module = (node.module or "") if isinstance(node, ast.ImportFrom) else alias.name
        if module.partition(".")[0] not in _ALWAYS_THERE:
            yield alias.asname or alias.name.partition(".")[0]
