"""The teacher's own sheet from Moodle or Canvas, with only the chosen cells filled in.

The sheet is kept as the text of its cells, quotes and line ends included. Whatever a course system
or a spreadsheet wrote, all but the filled cells go back as they came.
"""

import html
import re
from dataclasses import dataclass
from decimal import Decimal
from json import detect_encoding
from statistics import median_high

from ...decode import plain
from ...errors import CommandError, printable, quote
from .layouts import Student

UNMATCHED = (
    "The submissions cannot be matched with the rows of the sheet. Download both from the same "
    "assignment, with the students' names shown. For group work, keep the column of the groups, "
    "and save the sheet as CSV UTF-8."
)
_COMMENTS = "feedback comments"
# Moodle's columns from the grade on: its maximum, whether it can change, two dates, the comments.
_COMMENTS_AFTER_GRADE = 5
_UNREAD = re.compile("[\udc80-\udcff]")  # a byte of a legacy code page


@dataclass(eq=False)
class Line:
    cells: list[str]  # as they are written
    end: str

    def __getitem__(self, column: int) -> str:
        cell = self.cells[column] if column < len(self.cells) else ""
        return re.sub(r'(?s)^"(.*)"$', r"\1", cell).replace('""', '"').strip()

    @property
    def values(self) -> list[str]:
        return [self[column] for column in range(len(self.cells))]


class Sheet:
    def __init__(self, content: bytes, column: str) -> None:
        """A CommandError's message completes a sentence that begins with the file's name."""
        self._encoding = detect_encoding(content)
        try:  # A legacy code page's bytes pass through unread.
            text = content.decode(self._encoding, "surrogateescape")
        except UnicodeError:
            text = "\0"
        if "\0" in text or not re.search(r"\w", text):
            raise CommandError("is not a table in text. Save it as CSV UTF-8.")
        self._is_legacy = bool(_UNREAD.search(text))
        self._separator = max(",;\t", key=lambda each: _width(_lines(text, each)))
        self._lines = _lines(text, self._separator)
        # A title may stand above the headings.
        filled = [sum(map(bool, line.values)) for line in self._lines]
        top = next(at for at, count in enumerate(filled) if 2 * count >= max(filled))
        self.headings, below = self._lines[top].values, self._lines[top + 1 :]
        self._names = [_folded(each) for each in self.headings]
        self.column = self._find(column)
        self._id = self._headed("id", otherwise=self._headed("identifier", otherwise=0))
        self._name = self._headed("full name", otherwise=int(self._id == 0))
        self.people = [line for line in below if self.number_of(line)]
        if not self.people:
            raise CommandError(
                "has no students' numbers. Expected them in the column ID, as in Canvas's "
                "gradebook, or in the first column, as in Moodle's grading worksheet."
            )
        # Moodle writes a word before the number, and the maximum beside the grade. Canvas gives
        # the maximum in a row above the students.
        self._is_moodle = _amount(self.people[0][self._id]) is None
        above = [line[self.column] for line in below[: below.index(self.people[0])]]
        beside = self._headed("maximum grade", otherwise=self.column + 1)
        stated = [line[beside] for line in self.people] if self._is_moodle else above
        self._written_maximum = next((each for each in stated if _amount(each) is not None), "")
        self.maximum = _amount(self._written_maximum)
        self.comments = self._comments_column()

    def _headed(self, name: str, otherwise: int) -> int:
        """In another language than English, a column is known by its place."""
        return self._names.index(name) if name in self._names else otherwise

    def _find(self, column: str) -> int:
        """By its heading, by Canvas's title without the number after it, or by its position."""
        titles = [re.sub(r" \(\d+\)$", "", each) for each in self._names]
        positions = [str(at + 1) for at in range(len(titles))]
        for names in (self._names, titles, positions):
            if names.count(_folded(column)) == 1:
                return names.index(_folded(column))
        listed = ", ".join(f"{at} {quote(each)}" for at, each in enumerate(self.headings, 1))
        raise CommandError(
            f"has no single column {quote(column)}. "
            f"Give --column the heading or the number of one of these: {listed}."
        )

    def _comments_column(self) -> int | None:
        """In another language it is known by its place: last, after a date that is never empty."""
        if _COMMENTS in self._names:
            return self._names.index(_COMMENTS)
        last = max(at for at, name in enumerate(self._names) if name)
        is_in_place = last >= self.column + _COMMENTS_AFTER_GRADE and all(
            line[last - 1] for line in self.people
        )
        is_translated = self._is_moodle and "maximum grade" not in self._names
        has_room = not all(line[last] for line in self.people)
        return last if is_translated and is_in_place and has_room else None

    def number_of(self, line: Line) -> str:
        """A spreadsheet may have made 5101 into 5,101.00."""
        found = re.fullmatch(r"\D*(\d+(?:[,.' ]\d{3})*)(?:[.,]00?)?", plain(line[self._id]))
        return re.sub(r"\D", "", found[1]) if found else ""

    def label_of(self, line: Line) -> str:
        name = _UNREAD.sub("?", line[self._name])
        return printable(f"{name} ({self.number_of(line)})")

    def lines_of(self, students: list[Student]) -> list[list[Line]]:
        """For each submission, the lines that get its mark. A person's is found by number."""
        groups = self._groups_column(students) if self._is_moodle else None
        lines: dict[str, list[Line]] = {}
        for line in self.people:
            key = self.number_of(line) if groups is None else _letters(line[groups])
            lines.setdefault(key, []).append(line)
        keys = (each.id if groups is None else _letters(each.name) for each in students)
        return [lines.get(key, []) if key else [] for key in keys]

    def _groups_column(self, students: list[Student]) -> int | None:
        """A group's number is not in the sheet, though it may equal a person's. Its name is."""
        names = {_letters(each.name) for each in students}
        for column in range(len(self.headings)):
            if 2 * len(names & {_letters(line[column]) for line in self.people}) > len(names):
                if column == self._name:
                    return None
                if not self._is_legacy or all(map(str.isascii, names)):
                    return column
        # Between the name and the grade, only the status repeats in a sheet without groups.
        between = ({line[at] for line in self.people} for at in range(self._name + 1, self.column))
        repeating = sum(len(values) < len(self.people) for values in between)
        strangers = {each.id for each in students} - {*map(self.number_of, self.people)}
        if repeating > 1 or 2 * len(strangers) > len(students):
            raise CommandError(UNMATCHED)
        return None

    def fill(self, line: Line, points: float, comment: str) -> bool:
        """What a cell already holds is the teacher's, and stays. Say whether it has the points."""
        if line[self.column] and _amount(line[self.column]) != Decimal(str(points)):
            return False
        decimal_mark = "," if re.search(r",\d*$", self._written_maximum) else "."
        self._put(line, self.column, str(points).replace(".", decimal_mark))
        if self.comments is not None:
            text = html.escape(comment, quote=False)  # Moodle shows a comment as HTML.
            encoding = "ascii" if self._is_legacy else "utf-8"
            self._put(line, self.comments, text.encode(encoding, "xmlcharrefreplace").decode())
        return True

    def _put(self, line: Line, column: int, text: str) -> None:
        if not line[column]:
            if re.search(f'["\r\n{self._separator}]', text):
                text = '"' + text.replace('"', '""') + '"'
            line.cells += [""] * (column + 1 - len(line.cells))
            line.cells[column] = text

    def content(self) -> bytes:
        text = "".join(self._separator.join(line.cells) + line.end for line in self._lines)
        return text.encode(self._encoding, "surrogateescape")


def _lines(text: str, separator: str) -> list[Line]:
    """The csv module would forget which cells were quoted."""
    cell = rf'((?:"(?:[^"]++|"")*+")?[^{separator}\r\n]*+)({separator}|\r\n?|\n|\Z)'
    lines, cells = [], []
    for found in re.finditer(cell, text):
        cells.append(found[1])
        if found[2] != separator:
            lines.append(Line(cells, found[2]))
            cells = []
    return lines


def _width(lines: list[Line]) -> int:
    """How many cells the usual line has. A wrong separator splits few lines, or into few."""
    return median_high(len(line.cells) for line in lines if any(map(str.strip, line.cells)))


def _folded(heading: str) -> str:
    return " ".join(plain(heading).casefold().split())


def _letters(name: str) -> str:
    """Moodle leaves punctuation out of a folder's name."""
    return re.sub(r"[\W_]", "", _folded(name))


def _amount(cell: str) -> Decimal | None:
    number = plain(cell).replace(",", ".")
    return (
        Decimal(number)
        if re.fullmatch(r"[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]{1,2})?", number)
        else None
    )
