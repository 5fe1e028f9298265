"""Notice when a student's code calls our solver, hints, tables or built-in heuristics.

For as long as a grading lasts, each function of the solver's modules is replaced by a guard. The
guard lets the grader's own calls through, and objects while the student's code is running, however
that reached it: by an alias, a cache or a helper module. An import alone is therefore innocent, and
so is all of the model. Unlike a trace function, this does not slow the student's code down. It
catches honest shortcuts, and is no defence against code that sets out to undo it.
"""

import sys
from collections.abc import Callable, Iterator
from functools import wraps
from importlib import import_module
from pkgutil import iter_modules
from traceback import walk_stack
from types import FrameType, ModuleType
from typing import Any, Self

from .dependence import Place
from .user_code import CodeError, users_lines

Function = Callable[..., Any]

_GRADE = "cubic8.grading.heuristic.grade"
_MISMATCH = "cubic8.textbook.mismatch.heuristic"
_SOLVER = ("cubic8.search.", "cubic8.sets.", "cubic8.textbook.", "cubic8.atlas.", _GRADE)
_NO_ANSWERS = ("cubic8.search.packed.", "cubic8.search.protocol.")
_LOADING = "loading"


class SolverWatch:
    """A block that ends with an error if the solver was used, even if the code caught that."""

    def __init__(self) -> None:
        self._use: CodeError | None = None
        # A call as the code loads may only be a trial, so it is kept, by the lines that led to it.
        self.early_uses: dict[frozenset[Place], CodeError] = {}
        self._running: str | None = None  # _LOADING, or the kind of function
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

    def __exit__(self, *_: object) -> None:
        for module, name, value in self._replaced:
            setattr(module, name, value)
        if self._use:
            raise self._use

    def watched(self, function: Function, running: str | None = _LOADING) -> Function:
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
            use, caller = CodeError("code_uses_solver", name=_as_imported(name)), sys._getframe(1)
            use.numbers = users_lines(caller)
            if self._running != _LOADING:
                self._use = self._use or use
                raise self._use
            self.early_uses.setdefault(frozenset(_places_in_statement(caller)), use)
            return self.watched(lambda: function(*arguments, **settings), None)()

        return guard


def _places_in_statement(frame: FrameType) -> Iterator[Place]:
    """The calls that led to this frame, back to a statement at the top level of a file."""
    for each, line in walk_stack(frame):
        yield each.f_code.co_filename, line
        if each.f_code.co_name == "<module>":
            return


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
