"""The shapes that the reader looks for in judge input, as regular expressions.

Each is built from the named parts above it. A repetition never gives back what it has matched,
which keeps the time linear on any input.
"""

import re


def _any_of(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _times(count: int, pattern: str) -> str:
    return f"(?:{pattern}){{{count}}}"


def _before(pattern: str) -> str:
    return f"(?={pattern})"


def _not_before(pattern: str) -> str:
    return f"(?!{pattern})"


def _not_after(pattern: str) -> str:
    return f"(?<!{pattern})"


# Characters and gaps between values.

SPACERS = " \t\f\v\x1a,;/|\"'()[]"  # whatever may stand between two values on a line
TOKEN = f"[^{re.escape(SPACERS)}\n]+"
_SPACE = f"[{re.escape(SPACERS)}]++"
_MAYBE_SPACE = f"[{re.escape(SPACERS)}]*+"
_BREAK = f"[{re.escape(SPACERS)}\n]++"  # space that may span lines
_MAYBE_BREAK = f"[{re.escape(SPACERS)}\n]*+"
_LINE_START = _not_after("[^\n]")
_LINE_END = _not_before("[^\n]")
_WORD_END = _not_before(r"\w")
_LETTER = r"[^\W\d]"
_DIGIT = "[0-9]"
_NUMBER = "[0-9]++"
_COORDINATE = "[1-3]"
_CELL = "[WRBEwrbe]"
_CELLS = "[WRBEwrbe]++" + _WORD_END  # a word that has only the letters of cells


def characters(count: int) -> str:
    """So many characters, not counting space."""
    return _times(count, _MAYBE_BREAK + ".")


# Well-formed datasets, such as "2 1 RBW RWW EWW".


def _datasets(target: str) -> str:
    start = _MAYBE_BREAK + _COORDINATE + _BREAK + _COORDINATE + _BREAK
    end = _before(_any_of(_MAYBE_SPACE + "\n", _SPACE + _DIGIT))
    return f"(?:{start}{target}{end}){{1,500}}"  # The matcher's memory grows with each dataset.


WHOLE_DATASETS = _datasets(_times(3, _MAYBE_BREAK + _CELL + _times(2, _MAYBE_SPACE + _CELL)))
RAGGED_DATASETS = _datasets(_times(9, _MAYBE_BREAK + _CELL))  # A row may span lines.
ANOTHER_CELL = _SPACE + _CELLS

# Words that only look like cells.

_ROW = _any_of(
    _times(3, "[WRBE]" + _MAYBE_SPACE),  # RBW, or R B W
    _times(3, "[wrbe]") + _MAYBE_SPACE,  # rbw
    _times(3, _CELL + _WORD_END + _MAYBE_SPACE),  # r B w
)
# "Web archive": such a word is prose wherever an ordinary word follows it.
PROSE = _CELL + _CELLS + _SPACE + _not_before(_CELLS) + _LETTER
# "Were" or "we": between datasets, such a word is prose unless it is a row.
WORD = _not_before(_ROW) + _any_of("[WRBE][wrbe]++", "[wrbe][wrbe]++")

# What a title or a closing note must not hide.

_A_ROW_ALONE = _LINE_START + _MAYBE_SPACE + _ROW + _LINE_END
_FIVE_LONE_CELLS = _times(5, _CELL + _not_before(_LETTER) + _MAYBE_SPACE)
_A_TARGET = _not_after(_LETTER) + _any_of(_times(3, _ROW), _FIVE_LONE_CELLS)
_A_START = _not_after(r"[\w.-]") + _NUMBER + _SPACE + _NUMBER
DATA = _any_of(_A_ROW_ALONE, _A_TARGET, _A_START + _BREAK + _not_before(WORD) + _CELLS)

# Where the first dataset begins.

TWO_NUMBERS = _MAYBE_SPACE + _NUMBER + _BREAK + _DIGIT + _not_before(r"[\w.]")
_ONLY_A_NUMBER_SO_FAR = _NUMBER + _MAYBE_BREAK + r"\Z"
NO_TITLE = _any_of(TWO_NUMBERS, _ONLY_A_NUMBER_SO_FAR)
# A line as short as "x y", with a row after it, is meant as a start even if it is mistyped.
_SHORT_LINE = r"\S[^\n]{0,2} *+\n\s*+"
END_OF_TITLE = _any_of(DATA, _LINE_START + _any_of(TWO_NUMBERS, _SHORT_LINE + _ROW + _LINE_END))
