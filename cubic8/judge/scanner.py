"""A position in text that arrives in pieces, so that memory stays flat however long it is."""

import re
from collections.abc import Iterable

from ..decode import UNREADABLE, plain
from .grammar import TOKEN

LINES_OF_A_DATASET = 4


class Scanner:
    """Pieces must not end inside a token. A pattern is matched within one piece.

    Patterns are compiled on first use, since clean input needs only two of them.
    """

    def __init__(self, pieces: Iterable[str]) -> None:
        self.line = 1
        self.unreadable_lines: list[int] = []  # the first few that were passed
        self._pieces = iter(pieces)
        self._text = ""
        self._at = 0

    def peek(self) -> str:
        """Move to the next token and return it, or "" at the end of the input."""
        return self.skip_until(TOKEN)

    def take(self) -> str:
        token = self.peek()
        self._at += len(token)
        return token

    def skip_until(self, pattern: str) -> str:
        """Move to the pattern's next match and return it, or "" at the end of the input."""
        while not (found := re.compile(pattern).search(self._text, self._at)):
            self.advance(len(self._text) - self._at)
            piece = next(self._pieces, None)
            if piece is None:
                return ""
            self._text, self._at = plain(piece), 0
        self.advance(found.start() - self._at)
        return found[0]

    def ahead(self, pattern: str) -> str:
        """What the pattern matches right here, without moving."""
        found = re.compile(pattern).match(self._text, self._at)
        return found[0] if found else ""

    def advance(self, length: int) -> None:
        if UNREADABLE in (passed := self._text[self._at : self._at + length]):
            lines = enumerate(passed.split("\n"), self.line)
            found = {*self.unreadable_lines, *(line for line, text in lines if UNREADABLE in text)}
            self.unreadable_lines = sorted(found)[:LINES_OF_A_DATASET]
        self.line += passed.count("\n")
        self._at += length

    def rest_of_line(self) -> str:
        """Enough of it for a message."""
        return self._text[self._at : self._at + 100].partition("\n")[0].strip()
