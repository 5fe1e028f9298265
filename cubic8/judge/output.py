"""The verdict on a program's output, for the command, the Judge view and Write alike.

The verdict is a judge's: one plain number a line, and nothing else. Only spaces and tabs round a
number, CRLF, and blank lines at the end are let through. Refused output is also searched for its
numbers, so that its author learns how they fared, but they never change the verdict.
"""

import re
from itertools import islice
from typing import NamedTuple

from ..decode import BYTE_ORDER_MARK, plain
from ..errors import quote
from .messages import OutputFault

_FAULTY_LINE = r"(?m)^(?![ \t]*+(?:-?[1-9][0-9]{0,9}|0)[ \t]*+(?:\r?\n|\Z)).*"
_NUMBER_ALONE = r"(?m)^[^\S\n]*+([-+]?[0-9]{1,10})(?:\.0+)?[^\S\n]*+$"  # however it is spelt


class Verdict(NamedTuple):
    name: str  # "pass", "wrong", "output_missing", "output_extra" or "output_not_number"
    fault: OutputFault | None  # the first one in the output's form
    printed: list[int]  # the numbers before that fault
    answers: list[int]  # those that can be paired with the first datasets, whatever the form
    wrong: list[int]  # indexes into the answers


def judge_output(text: str, expected: list[int]) -> Verdict:
    text, datasets = text.rstrip(" \t\r\n"), len(expected)
    faulty = re.search(_FAULTY_LINE, text) if text else None
    head = text[: faulty.start()] if faulty else text
    printed = list(map(int, head.split(maxsplit=datasets)[:datasets]))
    lines = head.count("\n") + bool(text)
    if faulty:
        name, fault = "output_not_number", _fault_of(faulty[0].removesuffix("\r"), lines)
    elif lines < datasets:
        name = "output_missing"
        fault = OutputFault(name, lines=lines, datasets=datasets)
    elif lines > datasets:
        name = "output_extra"
        fault = OutputFault(name, lines=lines, datasets=datasets, line=datasets + 1)
    else:
        name, fault = "pass" if printed == expected else "wrong", None
    answers = _paired(text, printed, expected) if fault else printed
    wrong = [index for index, rolls in enumerate(answers) if rolls != expected[index]]
    return Verdict(name, fault, printed, answers, wrong)


def _fault_of(text: str, line: int) -> OutputFault:
    if line == 1 and text.startswith(BYTE_ORDER_MARK):
        return OutputFault("output_encoding", line=line)
    if "\r" in text:
        return OutputFault("output_bare_cr", line=line)
    if not text.strip(" \t"):
        return OutputFault("output_blank_line", line=line)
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
