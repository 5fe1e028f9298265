"""Notice when a student's code calls our solver, hints, tables or built-in heuristics.

For as long as a grading lasts, each function of the solver's modules is replaced by a guard. The
guard lets the grader's own calls through, and objects while the student's code is running, however
that reached it: by an alias, a cache or a helper module. An import alone is therefore innocent, and
so is all of the model. Unlike a trace function, this does not slow the student's code down. It
catches honest shortcuts, and is no defence against code that sets out to undo it.
"""

import ast
import sys
from collections.abc import Callable
from functools import lru_cache, wraps
from importlib import import_module
from pkgutil import iter_modules
from types import FrameType, ModuleType
from typing import Any, Self

from .statements import statements
from .user_code import FILE_NAME, CodeError, users_lines

Function = Callable[..., Any]

_GRADE = "cubic8.grading.heuristic.grade"
_MISMATCH = "cubic8.textbook.mismatch.heuristic"
_SOLVER = ("cubic8.search.", "cubic8.sets.", "cubic8.textbook.", "cubic8.atlas.", _GRADE)
_NO_ANSWERS = ("cubic8.search.packed.", "cubic8.search.protocol.")
_MAKE_PUZZLES = ("cubic8.atlas.random_puzzle", "cubic8.atlas.hardest")
_IMPORTING = "import"


class SolverWatch:
    """A block that ends with an error if the solver was used, even if the code caught that."""

    def __init__(self) -> None:
        self.use: CodeError | None = None
        self._running: str | None = None  # _IMPORTING, or the kind of function
        self._source = ""
        self._replaced: list[tuple[ModuleType, str, Function]] = []

    def __enter__(self) -> Self:
        for module in _solver_modules():
            for name, value in list(vars(module).items()):
                if callable(value) and not isinstance(value, type):
                    home = f"{value.__module__}.{getattr(value, '__name__', '')}"
                    if home.startswith(_SOLVER) and not home.startswith(_NO_ANSWERS):
                        self._replaced.append((module, name, value))
                        setattr(module, name, self._guard(value, home))
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        for module, name, value in self._replaced:
            setattr(module, name, value)
        has_no_function = isinstance(error, CodeError) and error.code == "code_no_function"
        if self.use and not has_no_function:
            raise self.use

    def while_loading(self, load: Function, source: str) -> Function:
        self._source = source
        return self._as(_IMPORTING, load)

    def watched(self, function: Function, kind: str) -> Function:
        if self.use:
            raise self.use
        return self._as(kind, function)

    def _as(self, running: str | None, function: Function) -> Function:
        def call(*arguments: object) -> object:
            before, self._running = self._running, running
            try:
                return function(*arguments)
            finally:
                self._running = before

        return call

    def _guard(self, function: Function, name: str) -> Function:
        @wraps(function)
        def guard(*arguments: object, **settings: object) -> object:
            # The textbook searches that students start from import the mismatch bound.
            if self._running is None or (name == _MISMATCH and self._running != "heuristic"):
                return function(*arguments, **settings)
            caller, is_importing = sys._getframe(1), self._running == _IMPORTING
            if not (self.use or (is_importing and self._is_a_test(name, settings, caller))):
                self.use = CodeError("code_uses_solver", name=_as_imported(name))
                self.use.numbers = users_lines(caller)
            # An import goes on, since a file that defines nothing to grade may call what it likes.
            if self.use and not is_importing:
                raise self.use
            return self._as(None, lambda: function(*arguments, **settings))()

        return guard

    def _is_a_test(self, name: str, settings: dict[str, object], caller: FrameType) -> bool:
        """Whether a call during the import only tries the student's work out.

        That is how the library's manual grades and runs a heuristic, or else a call whose answer
        is only shown: printed, asserted, or left as the value of a notebook's cell.
        """
        if name in (_GRADE, *_MAKE_PUZZLES) or callable(settings.get("heuristic")):
            return True
        if (caller.f_code.co_filename, caller.f_code.co_name) != (FILE_NAME, "<module>"):
            return False
        return caller.f_lineno in _lines_that_only_show(self._source, name.rpartition(".")[2])


@lru_cache(maxsize=8)
def _lines_that_only_show(source: str, called: str) -> set[int]:
    """Besides prints and asserts, `x = solve(p)` counts if x is read in such statements alone."""
    trees = [each.parsed for each in statements(source) if isinstance(each.parsed, ast.stmt)]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    showing = [node for node in nodes if _shows(node, called)]
    shown = {part for statement in showing for part in ast.walk(statement)}
    read_elsewhere = {
        node.id
        for node in nodes
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node not in shown
    }
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(variable)], value) if variable not in read_elsewhere:
                showing += [node] * _is_only(value, called)
    return {
        line
        for statement in showing
        if isinstance(statement, ast.stmt)
        for line in range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)
    }


def _shows(node: ast.AST, called: str) -> bool:
    match node:
        case ast.Assert() | ast.Expr(ast.Call(ast.Name("print" | "display"))):
            return True
        case ast.Expr(value):
            return _is_only(value, called)
    return False


def _is_only(value: ast.expr, called: str) -> bool:
    """Whether a value is a variable, this call or attributes of them, which store nothing."""
    match value:
        case ast.Attribute(owner):
            return _is_only(owner, called)
        case ast.Tuple(parts):
            return all(_is_only(part, called) for part in parts)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name == called
    return isinstance(value, ast.Name)


def _as_imported(name: str) -> str:
    last = name.rpartition(".")[2]
    return f"cubic8.{last}" if last in sys.modules["cubic8"].__all__ else name


def _solver_modules() -> list[ModuleType]:
    """Of the bit sets, only the two ways in are guarded, so that our own sweeps stay quick."""
    names = ["", ".atlas", ".grading.heuristic", ".sets.layers", ".sets.pattern_tables"]
    for package in (".search", ".textbook"):
        folder = import_module(package, "cubic8").__path__
        names += [package, *(f"{package}.{each.name}" for each in iter_modules(folder))]
    return [import_module(f"cubic8{name}") for name in names]
