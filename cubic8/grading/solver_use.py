"""Notice when a student's code calls our solver, hints, tables or built-in heuristics.

For as long as a grading lasts, each function of the solver's modules is replaced by a guard. The
guard lets the grader's own calls through, and objects while the student's code is running, however
that reached it: by an alias, a cache or a helper module. An import alone is therefore innocent, and
so is all of the model. Unlike a trace function, this does not slow the student's code down. It
catches honest shortcuts, and is no defence against code that sets out to undo it.
"""

import re
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from pkgutil import iter_modules
from traceback import walk_stack
from types import FrameType, ModuleType
from typing import Any, Self

from .dependence import lines_behind
from .user_code import FILE_NAME, CodeError, users_lines

Function = Callable[..., Any]

_GRADE = "cubic8.grading.heuristic.grade"
_MISMATCH = "cubic8.textbook.mismatch.heuristic"
_SOLVER = ("cubic8.search.", "cubic8.sets.", "cubic8.textbook.", "cubic8.atlas.", _GRADE)
_NO_ANSWERS = ("cubic8.search.packed.", "cubic8.search.protocol.")
_IMPORTING = "import"


class SolverWatch:
    """A block that ends with an error if the solver was used, even if the code caught that."""

    def __init__(self, kind: str, source: str) -> None:
        self.sources = {FILE_NAME: source}  # by the name that each is compiled under
        self.use: CodeError | None = None
        self._running: str | None = None  # _IMPORTING, or the kind of function
        self._kind = kind
        self._needed: dict[str, set[int]] = {}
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

    def while_loading(self, load: Function) -> Function:
        return self._as(_IMPORTING, load)

    def watched(self, function: Function) -> Function:
        if self.use:
            raise self.use
        return self._as(self._kind, function)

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
            if not (self.use or (is_importing and self._is_scratch_work(caller))):
                self.use = CodeError("code_uses_solver", name=_as_imported(name))
                self.use.numbers = users_lines(caller)
            # An import goes on, since a file that defines nothing to grade may call what it likes.
            if self.use and not is_importing:
                raise self.use
            return self._as(None, lambda: function(*arguments, **settings))()

        return guard

    def _is_scratch_work(self, caller: FrameType) -> bool:
        """Whether the function can do without the statement that is being loaded."""
        stack = [(each.f_code, line) for each, line in walk_stack(caller)]
        tops = (code.co_filename for code, _ in stack if code.co_name == "<module>")
        file = next((each for each in tops if each in self.sources), FILE_NAME)
        if file not in self._needed:
            # Of a helper, whatever the student's other files name may be needed.
            others = " ".join(text for name, text in self.sources.items() if name != file)
            names = [self._kind] if file == FILE_NAME else re.findall(r"\w+", others)
            self._needed[file] = lines_behind(self.sources[file], names)
        lines = (line for code, line in stack if code.co_filename == file)
        return self._needed[file].isdisjoint(lines)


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
