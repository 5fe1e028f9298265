"""Load a user's Python, and tell what went wrong in it by the user's own lines."""

import sys
from collections.abc import Callable, Sequence
from importlib.util import decode_source
from inspect import signature
from traceback import walk_stack, walk_tb
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from ..errors import Message, PuzzleError, printable
from ..model.board import Board
from ..search.heuristics import HeuristicError

FILE_NAME = "<your code>"
_MOST_LINES = 5
SIGNATURES = {"heuristic": "heuristic(board, target)", "search": "search(puzzle)"}

CODE_MESSAGES = {
    "code_error": "{text}",
    "code_no_function": "The code must define the function {signature}.",
    "code_uses_solver": "The code calls {name}, which belongs to cubic8’s own solver, so it is "
    'not graded. To check your work against the solver, do so under if __name__ == "__main__".',
    "code_exit": "The code called exit() before it had given an answer.",
    "code_recursion": "The recursion went too deep. Check that it has a way to end.",
    "code_memory": "The code ran out of memory. Look for a list, a set or a number that grows "
    "without end.",
    "code_timeout": "The code was still running after {seconds} s, and was stopped. It has an "
    "endless loop, or is too slow.",
    "code_flood": "The code printed more than {mebibytes} MiB at a stretch, and was stopped. Look "
    "for a print in an endless loop.",
    "code_crash": "The code made Python itself stop.",
}


class CodeError(Message, BaseException):
    """Not an Exception, so that the user's own `except` lets it pass."""

    wording = CODE_MESSAGES
    numbers: Sequence[int] = ()  # the user's lines, if it was not raised where it happened


class Fault(NamedTuple):
    message: Message
    lines: list[tuple[int, str]]  # the calls that led to it, innermost last
    board: Board | None = None  # that a heuristic was given


def source_of(data: bytes) -> str | None:
    """The text of a file as Python reads it, or None if Python cannot."""
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        return None


def execute(source: str, module: ModuleType, path: str = "your_code.py") -> None:
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses look for their module there
    exec(compile(source, FILE_NAME, "exec", dont_inherit=True), vars(module))


def imported(source: str, path: str = "your_code.py") -> ModuleType:
    """Import the source, so that what it keeps for `__main__` does not run."""
    execute(source, module := ModuleType("your_code"), path)
    return module


def function_of(module: ModuleType, kind: str) -> Callable[..., Any]:
    function: Callable[..., Any] | None = getattr(module, kind, None)
    if not callable(function):
        raise CodeError("code_no_function", signature=SIGNATURES[kind])
    return function


def kinds_in(module: ModuleType) -> list[str]:
    """Which functions of a file are graded. The first gives the verdict.

    A file with both is graded as a heuristic, and what its search did is told beside that. But a
    search's `heuristic` is only a part of it if it came from cubic8, as in the textbook searches,
    or takes other arguments than a board and a target. That file gets a search's verdict.
    """
    kinds = [kind for kind in SIGNATURES if callable(getattr(module, kind, None))]
    own = [kind for kind in kinds if not _is_ours(getattr(module, kind))] or kinds
    return ["search"] if len(own) > 1 and not _takes_a_target(module.heuristic) else own


def _is_ours(function: object) -> bool:
    return str(getattr(function, "__module__", "")).startswith("cubic8.")


def _takes_a_target(function: Callable[..., Any]) -> bool:
    try:
        return "puzzle" not in signature(function).bind("board", "target").arguments
    except (TypeError, ValueError):
        return False


def users_lines(frame: FrameType) -> list[int]:
    """The numbers of the user's lines that led to this frame, innermost last."""
    stack = reversed([*walk_stack(frame)])
    return [number for each, number in stack if each.f_code.co_filename == FILE_NAME]


def fault_of(error: BaseException, source: str) -> Fault:
    board = None
    if isinstance(error, HeuristicError):
        board, error = error.board, error.__cause__ or error
    frames = walk_tb(error.__traceback__)
    numbers = [number for frame, number in frames if frame.f_code.co_filename == FILE_NAME]
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        numbers = [error.lineno or 1]
    if isinstance(error, CodeError) and error.numbers:
        numbers = list(error.numbers)
    innermost = [*dict.fromkeys(reversed(numbers))][:_MOST_LINES]
    texts = dict(enumerate(source.split("\n"), 1))
    lines = [(number, _safe(texts.get(number, "").strip())) for number in reversed(innermost)]
    return Fault(_message_of(error), lines, board)


def _message_of(error: BaseException) -> Message:
    if isinstance(error, (CodeError, HeuristicError)):
        return error.with_traceback(None)  # which would keep all the code's variables alive
    codes = {SystemExit: "code_exit", RecursionError: "code_recursion", MemoryError: "code_memory"}
    if type(error) in codes:
        return CodeError(codes[type(error)])
    name = "PuzzleError" if isinstance(error, PuzzleError) else type(error).__name__
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return CodeError("code_error", text=_safe(f"{name}: {text}".removesuffix(": ")))


def _safe(text: str) -> str:
    return printable(text, width=300)
