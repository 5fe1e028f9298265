"""Load a user's code: run each top-level statement in turn, and pass over one that fails."""

import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import NamedTuple

from .statements import Statement, compiled, statements
from .user_code import FILE_NAME, Fault, fault_of
from .work import counted

MOST_PASSED_OVER = 100  # that are told
MISSING = (ImportError, ModuleNotFoundError, FileNotFoundError)
_IN_THE_PAGE = (3, 14)
# Since Python 3.11, these have gained forms: f-strings, t-strings, types and lists of exceptions.
_NEWER_SYNTAX = re.compile(r"""(?i)\br?[ft]r?["']|^type |^(def|class) \w+\[|^except .*,""")
_NO_NAMES = "matplotlib|pip|conda|cd|config|load_ext|autoreload|timeit"  # the usual such magics
_SETS_UNSEEN_NAMES = re.compile(rf"^%(?!({_NO_NAMES})\b)|= *%|\b(get_ipython\(|exec\(|import \*)")


class PassedOver(NamedTuple):
    statement: Statement
    fault: Fault
    source: str
    file: str  # the name that it was compiled under

    @property
    def line(self) -> tuple[int, str]:
        """The line of the statement at which it failed."""
        return self.fault.lines[0]

    @property
    def is_beyond_this_machine(self) -> bool:
        """Whether it may well run on the student's, or in the page."""
        is_newer = self.fault.raised is SyntaxError and _NEWER_SYNTAX.search(self.line[1])
        return self.fault.raised in MISSING or bool(is_newer and sys.version_info < _IN_THE_PAGE)

    @property
    def may_set_any_name(self) -> bool:
        return bool(_SETS_UNSEEN_NAMES.search(self.line[1]))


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
    name: str = FILE_NAME,
) -> None:
    for statement in statements(source):
        begin_statement()
        try:
            exec(compiled(counted(statement.tree()), name), vars(module))
        except MemoryError:
            raise
        except BaseException as error:
            fault = fault_of(error, source, name, statement.line)
            if fault.message.code == "code_disk":
                raise  # The statement is not to blame, and the function may need it.
            pass_over(PassedOver(statement, fault, source, name))
