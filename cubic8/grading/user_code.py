"""Read a user's Python, and tell what went wrong in it by the user's own lines."""

import errno
from collections.abc import Callable, Sequence
from importlib.util import decode_source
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
    "code_endless": "The code was still running after {work:,} steps of work, and was stopped. It "
    "has an endless loop, or is too slow.",
    "code_stopped": "The code was still running after {seconds} s, and was stopped with no "
    "verdict. Look for an endless loop. If it is only slow, a faster machine may finish it.",
    "code_stopped_memory": "The code took all the memory that this page has, and was stopped with "
    "no verdict. Look for a list, a set or a number that grows without end.",
    "code_disk": "The disk was full when the code wrote to it.",
    "code_flood": "The code printed more than {mebibytes} MiB at a stretch, and was stopped. Look "
    "for a print in an endless loop.",
    "code_crash": "The code made Python itself stop.",
}


class CodeError(Message, BaseException):
    """Not an Exception, so that the user's own `except` lets it pass."""

    LIMITS = ("code_endless", "code_timeout", "code_memory")
    wording = CODE_MESSAGES
    numbers: Sequence[int] = ()  # the user's lines, if it was not raised where it happened


class Fault(NamedTuple):
    message: Message
    lines: list[tuple[int, str]]  # the calls that led to it, innermost last
    board: Board | None = None  # that a heuristic was given
    raised: type[BaseException] | None = None


def source_of(data: bytes) -> str | None:
    """The text of a file as Python reads it, or None if Python cannot."""
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        return None


def function_of(module: ModuleType, kind: str) -> Callable[..., Any]:
    function: Callable[..., Any] | None = getattr(module, kind, None)
    if not callable(function):
        raise CodeError("code_no_function", signature=SIGNATURES[kind])
    return function


def users_lines(frame: FrameType) -> list[int]:
    """The numbers of the user's lines that led to this frame, innermost last."""
    stack = reversed([*walk_stack(frame)])
    return [number for each, number in stack if each.f_code.co_filename == FILE_NAME]


def fault_of(error: BaseException, source: str, name: str = FILE_NAME, line: int = 0) -> Fault:
    """`name` is the one that the source was compiled under. `line` serves if no other is known."""
    board = None
    if isinstance(error, HeuristicError):
        board, error = error.board, error.__cause__ or error
    frames = walk_tb(error.__traceback__)
    numbers = [number for frame, number in frames if frame.f_code.co_filename == name]
    if isinstance(error, SyntaxError) and error.filename in (name, FILE_NAME):
        numbers = [error.lineno or 1]
    if isinstance(error, CodeError) and error.numbers:
        numbers = list(error.numbers)
    lines = numbered_lines(source, numbers or [line] * bool(line))
    return Fault(_message_of(error), lines, board, type(error))


def numbered_lines(source: str, numbers: list[int]) -> list[tuple[int, str]]:
    """The last few that differ, each with its text."""
    innermost = [*dict.fromkeys(reversed(numbers))][:_MOST_LINES]
    texts = dict(enumerate(source.split("\n"), 1))
    return [(number, printable(texts.get(number, "").strip())) for number in reversed(innermost)]


def _message_of(error: BaseException) -> Message:
    if isinstance(error, (CodeError, HeuristicError)):
        return error.with_traceback(None)  # which would keep all the code's variables alive
    codes = {SystemExit: "code_exit", RecursionError: "code_recursion", MemoryError: "code_memory"}
    if type(error) in codes:
        return CodeError(codes[type(error)])
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return CodeError("code_disk")
    name = "PuzzleError" if isinstance(error, PuzzleError) else type(error).__name__
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return CodeError("code_error", text=printable(f"{name}: {text}".removesuffix(": ")))
