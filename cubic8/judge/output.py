"""The verdict on a program's output, for the command, the Judge view and Write alike.

The verdict is a judge's: one plain number a line, each line ended by LF or CRLF, and nothing else.
Where only spaces, blank lines or the last line end are amiss, wrong numbers are reported first.
Other refused output is also searched for its numbers, so that its author learns how they fared.
"""

import re
from itertools import islice
from typing import NamedTuple

from ..decode import BYTE_ORDER_MARK, plain
from ..errors import quote
from .messages import OutputFault

_FAULTY_LINE = r"(?m)^(?![ \t]*+(?:-?[1-9][0-9]{0,9}|0)?[ \t]*+(?:\r?\n|\Z)).*?(?=\r?\n|\Z)"
_UNTIDY = (  # Each group is named for its message.
    r"(?m)(?P<output_blank_line>^[ \t]*+\r?\n)|(?P<output_space>[ \t])"
    r"|(?P<output_no_line_end>[0-9]\Z)"
)
_NUMBER_ALONE = r"(?m)^[^\S\n]*+([-+]?[0-9]{1,10})(?:\.0+)?[^\S\n]*+$"  # however it is spelt


class Verdict(NamedTuple):
    name: str  # "pass", "wrong", or "output_" and "form", "missing", "extra" or "not_number"
    fault: OutputFault | None  # the first one in the output's form
    printed: list[int]  # the numbers before that fault
    answers: list[int]  # those that can be paired with the first datasets, whatever the form
    wrong: list[int]  # indexes into the answers


def judge_output(text: str, expected: list[int]) -> Verdict:
    datasets = len(expected)
    faulty = re.search(_FAULTY_LINE, text)
    words = (text[: faulty.start()] if faulty else text).split()
    printed, lines = list(map(int, words[:datasets])), len(words)
    if faulty:
        name, fault = "output_not_number", _fault_of(faulty[0], _line_of(faulty))
    elif lines < datasets:
        name = "output_missing"
        fault = OutputFault(name, lines=lines, datasets=datasets)
    elif lines > datasets:
        name, extra = "output_extra", next(islice(re.finditer(r"\S+", text), datasets, None))
        fault = OutputFault(name, lines=lines, datasets=datasets, line=_line_of(extra))
    elif printed != expected:
        name, fault = "wrong", None
    else:
        fault = _untidiness(text)
        name = "output_form" if fault else "pass"
    answers = _paired(text, printed, expected) if fault else printed
    wrong = [index for index, rolls in enumerate(answers) if rolls != expected[index]]
    return Verdict(name, fault, printed, answers, wrong)


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def _untidiness(text: str) -> OutputFault | None:
    found = re.search(_UNTIDY, text)
    return OutputFault(str(found.lastgroup), line=_line_of(found)) if found else None


def _fault_of(text: str, line: int) -> OutputFault:
    if line == 1 and text.startswith(BYTE_ORDER_MARK):
        return OutputFault("output_encoding", line=line)
    if "\r" in text:
        return OutputFault("output_bare_cr", line=line)
    if len(numbers := _numbers(text, most=2)) == 1:
        return OutputFault("output_spelling", line=line, text=quote(text), plain=str(numbers[0]))
    return OutputFault("output_not_number", line=line, text=quote(text))


def _numbers(text: str, most: int) -> list[int]:
    found = re.finditer(_NUMBER_ALONE, plain(text).replace("\r", "\n"))
    return [int(each[1]) for each in islice(found, most)]


def _paired(text: str, printed: list[int], expected: list[int]) -> list[int]:
    """One number too many or too few shifts all that follow, which would then only look wrong."""
    numbers = _numbers(text, most=len(expected) + 1)
    if len(numbers) == len(expected):
        return numbers
    pairs = enumerate(zip(printed, expected, strict=False))
    first_wrong = next((index for index, (one, other) in pairs if one != other), len(expected))
    remaining = iter(expected)
    may_have_skipped = all(each in remaining for each in printed)
    return printed[:first_wrong] if may_have_skipped or len(numbers) > len(expected) else printed
