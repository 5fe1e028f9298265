"""Everything that can be wrong, as a code with values, so that the page can translate it."""

_AT = "Line {line}, dataset {dataset}: "

MESSAGES = {
    "start": "The start must be a cell (x, y), with x and y from 1 to 3, not {text}.",
    "target_letter": "The target contains {text}. Use only W, R, B and E, as in RBW/RWW/EWW.",
    "target_shape": "The target {text} is not three rows of three letters, such as RBW/RWW/EWW.",
    "target_gaps": "The target has {count} empty cells. Mark exactly one cell with E.",
    "move": "Move {number} is {text}, but only {legal} can be rolled there.",
    "option": "{name} must be {expected}, not {text}.",
    "no_such_puzzle": "No puzzle takes {rolls} rolls. Choose from 0 to {most}.",
    "budget_held": "Stopped without an answer at the budget of {budget:,} boards held. "
    "Move the split toward the middle of the solution.",
    "budget_expanded": "Stopped without an answer at the budget of {budget:,} boards expanded. "
    "A low limit and both prunings keep the work down.",
    "input_empty": "The input is empty. Expected datasets: a line “x y”, then three rows of "
    "three letters from W R B E.",
    "input_no_dataset": "Line {line}: found {text}, and no dataset after it. A dataset is a line "
    "“x y”, then three rows of three letters from W R B E.",
    "input_too_large": "The input is larger than {mebibytes} MiB. Split it into smaller files.",
    "input_count_line": "Line {line}: {text} looks like a count of datasets. This format has no "
    "count line: remove it, and end the input with “0 0”.",
    "input_start": _AT + "found {text}, but expected the empty start cell as “x y”.",
    "input_range": _AT + "the start is {text}, but x and y count from 1 to 3.",
    "input_cell": _AT + "found {text}, but expected a cell of row {row}: W, R, B or E.",
    "input_extra_cell": _AT + "{text} goes past the ninth cell. Expected three rows of three.",
    "input_gaps": _AT + "{text} has {count} empty cells. Expected exactly one E.",
    "input_cut_short": _AT + "the input ends after {text}, with {rows} of 3 rows complete. "
    "Expected “x y” and three rows of three cells.",
    "note_title": "Passed over the title at line {line}: {text}.",
    "note_ragged": _AT + "the line ends in the middle of a row. Cells were read in order, three "
    "to a row.",
    "note_trailing": "Passed over the text after the last dataset, from line {line}: {text}.",
    "note_more_datasets": "More datasets follow “0 0”, at line {line}. A judge ignores them: "
    "remove that “0 0” to have them read.",
    "output_not_number": "Output line {line} is {text}. Expected one whole number on each line.",
    "output_missing": "Too few lines of output: {lines}. Expected {datasets}, one a dataset.",
    "output_extra": "Too many lines of output: {lines}. Expected {datasets}, one a dataset.",
}


class Message:
    """A code from MESSAGES, and the values that fill it in."""

    def __init__(self, code: str, **values: object) -> None:
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return MESSAGES[self.code].format(**self.values)


class PuzzleError(Message, ValueError):
    """A puzzle, a move, an option or a judge input is not valid."""


class BudgetError(PuzzleError):
    """A search gave up at its budget. This says nothing about the puzzle's answer."""


class CommandError(Exception):
    """A command or a build cannot go on. The message says what to do."""


def quote(value: object, width: int = 48) -> str:
    """Users' text, short and safe to print: control characters would steer a terminal."""
    text = value if isinstance(value, str) else repr(value)
    shown = "".join(
        char if char.isprintable() else ascii(char)[1:-1]
        for char in text[:width].replace("\t", " ")
    )
    shown += "…" * (len(text) > width)
    return f"“{shown}”" if isinstance(value, str) else shown


def bad_option(name: str, expected: str, value: object) -> PuzzleError:
    return PuzzleError("option", name=name, expected=expected, text=quote(value))
