"""The numbers that a program meant as its answers, in output that a judge would refuse."""

import re
from collections import defaultdict
from itertools import islice

from ..decode import plain

_NUMBER = r"([-+]?[0-9]{1,10})(?:\.0+)?"
_MOST_LINES = 300_000  # looking through millions would stall the page's worker


def numbers_in(line: str, most: int) -> list[int]:
    """The first numbers of a line, however they are spelt, or none if it has words among them."""
    words = plain(line).replace(",", " ").split(maxsplit=most)[:most]
    found = [re.fullmatch(_NUMBER, word) for word in words]
    return [int(each[1]) for each in found if each] if all(found) else []


def untidy_answers(text: str, datasets: int) -> list[int]:
    """The answers in order, of which there may be too few or too many.

    A line of text may be a debugging line, or stand in place of an answer. So it is passed over
    only if that leaves exactly one number a dataset, and otherwise the answers end there. Numbers
    after a label, as in "Case 1: 3", count only if there are no others, and one label has them all.
    """
    bare: list[int] = []
    labelled: dict[str, list[int]] = defaultdict(list)
    before_text = None
    lines = re.finditer(r"\S[^\r\n]*", plain(text))
    for line in islice(lines, _MOST_LINES):
        if numbers := numbers_in(line[0], datasets + 1):
            bare += numbers
            if len(bare) > datasets:
                break
            continue
        if before_text is None:
            before_text = len(bare)
        label, _, rest = line[0].replace("=", ":").rpartition(":")
        if len(numbers := numbers_in(rest, most=2)) == 1:
            labelled[re.sub("[0-9 ]", "", label)] += numbers
    if next(lines, None) is None:
        if len(bare) == datasets:
            return bare
        complete = [numbers for numbers in labelled.values() if len(numbers) == datasets]
        if not bare and len(complete) == 1:
            return complete[0]
    return bare[:before_text]
