"""Read judge input as people really have it, and never guess silently."""

from collections.abc import Iterable, Iterator

from ..decode import MEBIBYTE, UNREADABLE
from ..errors import quote
from ..model.notation import rows
from ..model.rules import GAP
from . import grammar
from .datasets import DATASET_LENGTH, Dataset, split_datasets
from .messages import InputError, JudgeMessage
from .scanner import LINES_OF_A_DATASET, Scanner

_PACK = str.maketrans("wrbe", "WRBE", grammar.SPACERS + "\n")


class Reader:
    """The datasets in some text, and notes of what was passed over.

    Runs of well-formed datasets go through one regular expression. Anything else goes token by
    token, which is slower but can say what is wrong.
    """

    def __init__(self) -> None:
        self.notes: list[JudgeMessage] = []
        self.ended = False  # "0 0" has been read, so a caller need not wait for more text
        self._count = 0
        self._well_formed = grammar.WHOLE_DATASETS

    def read(self, pieces: Iterable[str]) -> Iterator[list[Dataset]]:
        """Batches of datasets, each as soon as it is known."""
        scanner = Scanner(pieces)
        if not scanner.peek():
            raise InputError("input_empty")
        self._skip_title(scanner)
        while not self.ended and (token := scanner.peek()):
            if self._count and not _is_number(token) and _at_text(scanner):
                self._skip_trailing_text(scanner, scanner.line, scanner.rest_of_line())
            elif batch := _whole_datasets(scanner, self._well_formed) or self._one_dataset(scanner):
                self._count += len(batch)
                yield batch

    def _skip_title(self, scanner: Scanner) -> None:
        if scanner.ahead(grammar.WHOLE_DATASETS) or scanner.ahead(grammar.NO_TITLE):
            return
        line, text = scanner.line, scanner.rest_of_line()
        has_data = scanner.skip_until(grammar.END_OF_TITLE)
        # A title may be unreadable, if a start follows and it is too short to hide a dataset.
        is_before_a_start = has_data and _is_number(scanner.peek())
        if len(scanner.unreadable_lines) >= (LINES_OF_A_DATASET if is_before_a_start else 1):
            raise InputError("input_encoding", line=scanner.unreadable_lines[0])
        if not has_data:
            raise InputError(
                "input_encoding" if "\0" in text else "input_no_dataset",
                line=line,
                text=quote(text),
            )
        if scanner.line <= line + 1 and _at_cells(scanner):  # no title, but a mistyped start
            raise self._error("input_start", line, text)
        if (scanner.line, scanner.rest_of_line()) != (line, text):
            self.notes.append(JudgeMessage("note_title", line=line, text=quote(text)))

    def _skip_trailing_text(self, scanner: Scanner, line: int, text: str) -> None:
        scanner.unreadable_lines.clear()
        has_data = scanner.skip_until(grammar.DATA)
        if scanner.unreadable_lines and not self.ended:
            raise InputError("input_encoding", line=scanner.unreadable_lines[0])
        if not has_data:
            self.notes.append(JudgeMessage("note_trailing", line=line, text=quote(text)))
        elif self.ended:
            self.notes.append(JudgeMessage("note_more_datasets", line=scanner.line))
        else:
            raise self._error("input_start", line, text)

    def _one_dataset(self, scanner: Scanner) -> list[Dataset]:
        """The next dataset, or none at "0 0"."""
        line = scanner.line
        x, y = self._start(scanner)
        if x == y == 0:
            self.ended = True
            if not self._target_follows_end(scanner):  # else it is a start counted from 0
                return []
        if not (1 <= x <= 3 and 1 <= y <= 3):
            raise self._error("input_range", line, f"{x} {y}")
        return [f"{x}{y}{self._target(scanner, f'{x} {y}')}"]

    def _target_follows_end(self, scanner: Scanner) -> bool:
        if not scanner.peek():
            return False
        line, text = scanner.line, scanner.rest_of_line()
        try:
            Reader()._target(scanner, "")  # another reader, since its notes are not wanted
        except InputError:
            self._skip_trailing_text(scanner, line, text)
            return False
        return True

    def _start(self, scanner: Scanner) -> tuple[int, int]:
        line, text = scanner.line, scanner.rest_of_line()
        x = scanner.take()
        if _is_number(x) and not scanner.peek():
            raise self._error("input_cut_short", line, x, rows=0)
        if not (_is_number(x) and _is_number(scanner.peek())):
            raise self._error("input_start", line, text)
        if not self._count and scanner.line > line and scanner.ahead(grammar.TWO_NUMBERS):
            raise InputError("input_count_line", line=line, text=quote(x))
        return int(x), int(scanner.take())

    def _target(self, scanner: Scanner, start: str) -> str:
        cells, line, text, line_began = "", scanner.line, start, 0
        cell_lines: list[int] = []
        odd_rows: list[InputError] = []

        def miscounted(error: InputError) -> InputError:
            """Too few or too many cells show only later, and an odd row is the cause.

            Where the cells are spread over more lines than rows, several odd lines tell nothing.
            """
            is_in_rows = len(set(cell_lines)) <= 3
            return odd_rows[0] if len(odd_rows) == 1 or (odd_rows and is_in_rows) else error

        while len(cells) < 9:
            token = scanner.peek()
            if not token:
                raise miscounted(self._error("input_cut_short", line, text, rows=len(cells) // 3))
            if scanner.line > line:
                if (count := len(cells) - line_began) % 3:
                    self._note_ragged_row(line)
                    odd_rows.append(self._error("input_row", line, text, count=count))
                line, text, line_began = scanner.line, scanner.rest_of_line(), len(cells)
            if not _at_cells(scanner):
                row = len(cells) // 3 + 1
                error = self._error("input_cell", line, scanner.rest_of_line(), row=row)
                raise miscounted(error) if _is_number(token) else error
            if len(cells) + len(token) > 9:
                raise miscounted(self._error("input_extra_cell", line, scanner.rest_of_line()))
            cells += scanner.take().upper()
            cell_lines += [line] * len(token)
        if scanner.ahead(grammar.ANOTHER_CELL):
            raise miscounted(self._error("input_extra_cell", line, scanner.rest_of_line()))
        if cells.count(GAP) != 1:
            raise self._gaps_error(cells, cell_lines)
        return cells

    def _gaps_error(self, cells: str, cell_lines: list[int]) -> InputError:
        """Any of several Es may be the slip, and with none any cell may be, so all are named."""
        gap_lines = [line for cell, line in zip(cells, cell_lines, strict=True) if cell == GAP]
        lines = sorted(set(gap_lines or cell_lines))
        code = {1: "input_gaps", 2: "input_gaps_two_lines"}.get(len(lines), "input_gaps_all_lines")
        text = "/".join(rows(cells))
        return self._error(code, lines[0], text, last=lines[-1], count=len(gap_lines))

    def _note_ragged_row(self, line: int) -> None:
        """A judge's program would not mind, but it may be a slip. One note is enough."""
        if self._well_formed != grammar.RAGGED_DATASETS:
            self._well_formed = grammar.RAGGED_DATASETS
            self.notes.append(JudgeMessage("note_ragged", line=line, dataset=self._count + 1))

    def _error(self, code: str, line: int, text: str, **values: object) -> InputError:
        if UNREADABLE in text:
            return InputError("input_encoding", line=line)
        return InputError(code, line=line, dataset=self._count + 1, text=quote(text), **values)


def _whole_datasets(scanner: Scanner, pattern: str) -> list[Dataset]:
    run = scanner.ahead(pattern)
    batch = split_datasets(run.translate(_PACK))
    for index, dataset in enumerate(batch):
        if dataset.count(GAP) != 1:  # stop short of it, and let the slow way explain
            run = scanner.ahead(grammar.characters(index * DATASET_LENGTH))
            del batch[index:]
    scanner.advance(len(run))
    return batch


def _is_number(token: str) -> bool:
    digits = token.removeprefix("-")
    return len(digits) < 10 and digits.isascii() and digits.isdigit()


def _at_cells(scanner: Scanner) -> bool:
    return not scanner.peek().strip("WRBEwrbe") and not scanner.ahead(grammar.PROSE)


def _at_text(scanner: Scanner) -> bool:
    return not _at_cells(scanner) or bool(scanner.ahead(grammar.WORD))


def check_size(size: int, mebibytes: int) -> None:
    if size > mebibytes * MEBIBYTE:
        raise InputError("input_too_large", mebibytes=mebibytes)
