"""Count the work that a user's code does, so that a limit is the same on every machine.

A trace function would make the code several times slower, and would count differently in each
version of Python. So the counting is compiled in: each turn of a loop and each call of one of the
user's functions first takes an item from an iterator, which is written in C and raises when it has
none left. Rolling a board and asking what it shows take far longer than a turn, and count for more.
What happens inside a built-in or a library is not seen, and is left to the timer.
"""

import ast
import builtins
from collections.abc import Iterator
from itertools import chain, repeat
from operator import length_hint
from typing import Any, NoReturn

from .user_code import CodeError

_TURN, _BOARD_CALL = "__count_turn__", "__count_board_call__"
_COSTS = {_TURN: 1, _BOARD_CALL: 10}
_BOARD_METHODS = ("roll", "shows")
_MOST_AT_ONCE = 2**31 - 1  # In a browser, repeat() counts no further.


class WorkCounter:
    def __init__(self) -> None:
        self.excess: CodeError | None = None  # It is kept, since the code may have caught it.
        self._allowed = self._granted = 0
        self._left: dict[str, Iterator[bool]] = {}

    @property
    def done(self) -> int:
        left = sum(length_hint(each) * _COSTS[name] for name, each in self._left.items())
        return self._granted - left

    def allow(self, work: float) -> None:
        """From now on, counted code is stopped when either kind of work alone exceeds this."""
        self._granted, self._allowed = self.done, int(min(work, _MOST_AT_ONCE))
        self.excess = None
        for name, cost in _COSTS.items():
            self._left[name] = repeat(True, self._allowed // cost)
            self._granted += self._allowed // cost * cost
            setattr(builtins, name, chain(self._left[name], iter(self._stop, None)).__next__)

    def _stop(self) -> NoReturn:
        self.excess = CodeError("code_endless", work=self._allowed)
        raise self.excess


def counted(statement: ast.stmt) -> ast.stmt:
    """Put the counting into a statement. Its lines keep their numbers."""
    for node in list(ast.walk(statement)):
        match node:
            case ast.For() | ast.While():
                node.body.insert(0, ast.Expr(_count(_TURN, node), **_start_of(node)))
            case ast.FunctionDef(body=body):
                first = ast.get_docstring(node) is not None
                near = body[min(first, len(body) - 1)]
                body.insert(first, ast.Expr(_count(_TURN, near), **_start_of(near)))
            case ast.comprehension():
                node.ifs.insert(0, _count(_TURN, node.target))
            case ast.Call(ast.Attribute(owner, name) as method) if name in _BOARD_METHODS:
                both = [_count(_BOARD_CALL, owner), owner]
                method.value = ast.copy_location(ast.BoolOp(ast.And(), both), owner)
    return statement


def _count(name: str, near: ast.stmt | ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load(), **_start_of(near)), [], [], **_start_of(near))


def _start_of(node: ast.stmt | ast.expr) -> dict[str, Any]:
    line, column = node.lineno, node.col_offset
    return {"lineno": line, "end_lineno": line, "col_offset": column, "end_col_offset": column}
