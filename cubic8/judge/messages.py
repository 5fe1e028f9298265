"""What can be wrong with judge input, and with a program's output."""

from ..errors import Message, PuzzleError

_AT = "Line {line}, dataset {dataset}: "
_GAPS = "{text} has {count} empty cells. Expected exactly one E."

JUDGE_MESSAGES = {
    "input_empty": "The input is empty. Expected datasets: a line “x y”, then three rows of "
    "three letters from W R B E.",
    "input_no_dataset": "Line {line}: found {text}, and no dataset after it. A dataset is a line "
    "“x y”, then three rows of three letters from W R B E.",
    "input_encoding": "Line {line} cannot be read as text. Save the file as UTF-8.",
    "input_too_large": "The input is larger than {mebibytes} MiB. Split it into smaller files.",
    "input_count_line": "Line {line}: {text} looks like a count of datasets. This format has no "
    "count line: remove it, and end the input with “0 0”.",
    "input_start": _AT + "found {text}, but expected the empty start cell as “x y”.",
    "input_range": _AT + "the start is {text}, but x and y count from 1 to 3.",
    "input_cell": _AT + "found {text}, but expected a cell of row {row}: W, R, B or E.",
    "input_row": _AT + "a row has three cells, but {text} has {count}.",
    "input_extra_cell": _AT + "{text} goes past the ninth cell. Expected three rows of three.",
    "input_gaps": _AT + _GAPS,
    "input_gaps_two_lines": "Lines {line} and {last}, dataset {dataset}: " + _GAPS,
    "input_gaps_all_lines": "Lines {line} to {last}, dataset {dataset}: " + _GAPS,
    "input_cut_short": _AT + "the input ends after {text}, with {rows} of 3 rows complete. "
    "Expected “x y” and three rows of three cells.",
    "note_title": "Passed over the title at line {line}: {text}.",
    "note_ragged": _AT + "the line ends in the middle of a row. Cells were read in order, three "
    "to a row.",
    "note_trailing": "Passed over the text after the last dataset, from line {line}: {text}.",
    "note_more_datasets": "More datasets follow “0 0”, at line {line}. A judge ignores them: "
    "remove that “0 0” to have them read.",
}

OUTPUT_MESSAGES = {
    "output_blank_line": "Output line {line} is blank. Expected one whole number on each line.",
    "output_space": "Output line {line} has a stray space or tab. Print only the number and a "
    "line end.",
    "output_no_line_end": "The last line of output, line {line}, has no line end, and UVa refuses "
    "that. Print one after every answer.",
    "output_spelling": "Output line {line} is {text}. A judge compares text: print just {plain}.",
    "output_bare_cr": "Output line {line} has a carriage return (CR) with no line feed after it. "
    "End each line with a line feed.",
    "output_encoding": "The output begins with a byte-order mark, or is in UTF-16 or UTF-32. A "
    "judge expects plain ASCII. If an editor or PowerShell’s “>” saved it so, the program may not "
    "be at fault.",
    "output_not_number": "Output line {line} is {text}. Expected one whole number on each line.",
    "output_missing": "Too few lines of output: {lines}. Expected {datasets}, one a dataset.",
    "output_extra": "Too many lines of output: {lines}. Expected {datasets}, one a dataset.",
}


class JudgeMessage(Message):
    wording = JUDGE_MESSAGES


class OutputFault(Message):
    wording = OUTPUT_MESSAGES


class InputError(JudgeMessage, PuzzleError):
    """Judge input cannot be read."""
