"""Load a user's code: run each top-level statement in turn, and pass over one that fails."""

import __future__

import ast
import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import NamedTuple

from .statements import Statement, statements
from .user_code import FILE_NAME, Fault, fault_of
from .work import counted

MOST_PASSED_OVER = 100  # that are told
# Annotations are never evaluated, since the browser's Python is one that would not evaluate them.
_FLAGS = __future__.annotations.compiler_flag


class PassedOver(NamedTuple):
    statement: Statement
    fault: Fault
    source: str
    helper: str | None  # the name of the file, unless it is the one being graded

    @property
    def line(self) -> tuple[int, str]:
        """The line of the statement at which it failed."""
        return self.fault.lines[0]

    def mentions(self, name: str) -> bool:
        return bool(re.search(rf"\b{name}\b", self.statement.text))


def new_module(path: str = "your_code.py", package: str = "") -> ModuleType:
    """It is not `__main__`, so what the code keeps for that does not run."""
    module = sys.modules["your_code"] = ModuleType("your_code")  # Dataclasses look for it there.
    module.__file__, module.__package__ = path, package
    return module


def load(
    source: str,
    module: ModuleType,
    pass_over: Callable[[PassedOver], object],
    begin_statement: Callable[[], object],
    helper: str | None = None,
) -> None:
    name = helper or FILE_NAME
    for statement in statements(source):
        begin_statement()
        try:
            if isinstance(statement.parsed, Exception):
                raise statement.parsed
            tree = ast.Module([counted(statement.parsed)], [])
            exec(compile(tree, name, "exec", _FLAGS, dont_inherit=True), vars(module))
        except MemoryError:
            raise
        except BaseException as error:
            fault = fault_of(error, source, name, statement.line)
            if fault.message.code == "code_disk":
                raise  # The statement is not to blame, and the function may need it.
            pass_over(PassedOver(statement, fault, source, helper))
