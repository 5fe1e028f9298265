"""What can be wrong, as a code with values, so that the page can translate it."""

MESSAGES = {
    "start": "The start must be a cell (x, y), with x and y from 1 to 3, not {text}.",
    "target_letter": "The target contains {text}. Use only colours, X and E, as in RBW/RWW/EWW.",
    "target_colour": "The target has {text} at ({x}, {y}). With these cubes, use one of {allowed}.",
    "target_shape": "The target {text} is not three rows of three letters, such as RBW/RWW/EWW.",
    "target_gaps": "The target has {count} empty cells. Mark exactly one cell with E.",
    "poses_count": "Give 8 poses, not {count}: one for each cube in reading order, "
    "and none for the empty cell.",
    "pose": "The cube at ({x}, {y}) cannot have the pose {text}. "
    "Its top, front and right must be one of {allowed}.",
    "move": "Move {number} is {text}, but only {legal} can be rolled there.",
    "option": "{name} must be {expected}, not {text}.",
    "no_such_puzzle": "No puzzle takes {rolls} rolls. Choose from 0 to {most}.",
    "none_qualifies": "No puzzle of that length is of the kind asked for. Choose other rolls.",
    "budget_held": "Stopped without an answer at the budget of {budget:,} boards held. "
    "Move the split toward the middle of the solution.",
    "budget_frontier": "Stopped without an answer at the budget of {budget:,} boards held. "
    "A stronger heuristic holds fewer, and IDA* hardly any.",
    "budget_expanded": "Stopped without an answer at the budget of {budget:,} boards expanded. "
    "A low limit and both prunings keep the work down.",
}


class Message:
    """A code, and the values that fill in its wording."""

    wording = MESSAGES
    group = "error"  # under which site/page_data.py gives the wording to the page

    def __init__(self, code: str, **values: object) -> None:
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return self.wording[self.code].format(**self.values)


class PuzzleError(Message, ValueError):
    """A puzzle, a move, an option or a judge input is not valid."""


class BudgetError(PuzzleError):
    """A search gave up at its budget. This says nothing about the puzzle's answer."""


class CommandError(Exception):
    """A command or a build cannot go on. The message says what to do."""


def printable(text: str, width: int = 300) -> str:
    """Users' text, short and safe to print: control characters would steer a terminal."""
    shown = "".join(
        char if char.isprintable() else ascii(char)[1:-1]
        for char in text[:width].replace("\t", " ")
    )
    return shown + "…" * (len(text) > width)


def quote(value: object, width: int = 48) -> str:
    if isinstance(value, str):
        return f"“{printable(value, width)}”"
    return printable(repr(value), width)


def bad_option(name: str, expected: str, value: object) -> PuzzleError:
    return PuzzleError("option", name=name, expected=expected, text=quote(value))
