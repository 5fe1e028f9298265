"""The files that `cubic8 grade` writes: the marks, the feedback and the teacher's own sheet."""

from argparse import Namespace
from pathlib import Path

from ..decode import MEBIBYTE
from ..errors import CommandError, printable, quote
from ..grading.process.feedback import comment, feedback_name, feedback_text, feedback_zip
from ..grading.process.layouts import Student
from ..grading.process.marks import Row, is_marks_file, marks_file
from ..grading.process.sheets import UNMATCHED, Line, Sheet
from .grade_report import describe, label
from .grade_summary import listed
from .output_file import OutputFile

_MOST_SHEET_MEBIBYTES = 16


def own_files(arguments: Namespace) -> list[str]:
    """They may lie among the submissions, and are nobody's work."""
    names = (arguments.results, arguments.sheet, arguments.csv, *arguments.pack)
    return [each for each in names if each]


class Results:
    """Make it before grading, so that whatever is refused has cost nothing."""

    def __init__(self, arguments: Namespace, students: list[Student], most_points: float) -> None:
        self._students, self._sheet = students, None
        self._lines: list[list[Line]] = [[] for _ in students]
        self._inputs = [*arguments.paths, *arguments.pack, arguments.sheet or ""]
        self._marks: list[OutputFile] = []
        self._feedback = None
        if arguments.column is not None and arguments.sheet is None:
            raise CommandError("--column names a column of the sheet. Give --sheet FILE too.")
        if arguments.sheet is not None:
            if arguments.results is None:
                raise CommandError("--sheet needs a folder for its copy. Give --results DIR too.")
            self._sheet = _read_sheet(arguments.sheet, arguments.column or "Grade")
            self._lines = self._sheet.lines_of(students)
            _check_fit(self._sheet, self._lines, most_points)
        if arguments.csv is not None:
            csv = OutputFile("--csv", arguments.csv, ".csv", "marks", is_marks_file, self._inputs)
            self._marks.append(csv)
        if arguments.results is not None:
            folder = _made_folder(arguments.results, arguments.paths)
            self._marks.append(self._output(folder / "marks.csv"))
            self._feedback = self._output(folder / "feedback.zip")
            if self._sheet:
                copy = folder / Path(arguments.sheet).name
                if copy.name.lower() in ("marks.csv", "feedback.zip"):
                    raise CommandError(f"--results writes its own {copy.name}. Rename the sheet.")
                self._copy = self._output(copy)

    def _output(self, path: Path) -> OutputFile:
        """It may replace anything, since a copy of that is kept."""
        return OutputFile("--results", str(path), path.suffix.lower(), "", bool, self._inputs)

    def write(self, rows: list[Row]) -> list[str]:
        """Return the sentences for the summary."""
        said = []
        files = [(each, marks_file(rows)) for each in self._marks]
        if self._feedback:
            files.append((self._feedback, self._feedback_zip(rows)))
        if self._sheet:
            said += _fill(self._sheet, rows, self._lines)
            files.append((self._copy, self._sheet.content()))
        for file, content in files:
            earlier = file.keep_earlier(content)
            file.write(content)
            kept = f" The earlier one is now {earlier.name}." if earlier else ""
            said.append(f"Wrote {file}.{kept}")
        return said

    def _feedback_zip(self, rows: list[Row]) -> bytes:
        files = []
        for student, row, lines in zip(self._students, rows, self._lines, strict=True):
            numbers = [self._sheet.number_of(line) for line in lines] if self._sheet else []
            text = feedback_text(row, describe(row))
            files += [(feedback_name(student, each), text) for each in numbers or [student.id]]
        return feedback_zip(files)


def _read_sheet(name: str, column: str) -> Sheet:
    with open(name, "rb") as file:
        content = file.read(_MOST_SHEET_MEBIBYTES * MEBIBYTE + 1)
    try:
        if len(content) > _MOST_SHEET_MEBIBYTES * MEBIBYTE:
            raise CommandError(f"is larger than {_MOST_SHEET_MEBIBYTES} MiB, the most for a sheet.")
        return Sheet(content, column)
    except CommandError as problem:
        raise CommandError(f"{printable(name)} {problem}") from None


def _check_fit(sheet: Sheet, lines: list[list[Line]], most_points: float) -> None:
    if not any(lines):
        raise CommandError(UNMATCHED)
    if sheet.maximum is not None and most_points > float(sheet.maximum):
        raise CommandError(
            f"The rubric gives up to {most_points} points, but the sheet's maximum for "
            f"{quote(sheet.headings[sheet.column])} is {sheet.maximum}. Give a --rubric that fits, "
            "or raise the maximum and download the sheet again."
        )


def _made_folder(name: str, paths: list[str]) -> Path:
    folder = Path(name)
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"--results needs a folder, and {quote(name, width=200)} is a file.")
    if len(paths) == 1 and folder.is_dir() and folder.samefile(paths[0]):
        raise CommandError("--results names the folder of the submissions. Give another.")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _fill(sheet: Sheet, rows: list[Row], lines: list[list[Line]]) -> list[str]:
    """Fill in the marks that are certain, and name everyone whose cell was not filled."""
    work: dict[Line, list[Row]] = {line: [] for line in sheet.people}
    for row, own in zip(rows, lines, strict=True):
        for line in own:
            work[line].append(row)
    absent, unsure, kept = [], [], []
    for line, handed_in in work.items():
        points = {each["points"] for each in handed_in}
        if not handed_in:
            absent.append(sheet.label_of(line))
        elif len(points) > 1 or None in points:  # Two downloads may hold the same student.
            unsure.append(sheet.label_of(line))
        elif not sheet.fill(line, points.pop(), comment(handed_in[0])):
            kept.append(sheet.label_of(line))
    columns = [each for each in (sheet.column, sheet.comments) if each is not None]
    filled = len(work) - len(absent + unsure + kept)
    missing = [label(row) for row, own in zip(rows, lines, strict=True) if not own]
    return [
        f"Filled {' and '.join(quote(sheet.headings[each]) for each in columns)} in {filled:,} of "
        f"the sheet's {len(work):,} rows.",
        *["The sheet gives no maximum, so none was checked."] * (sheet.maximum is None),
        *listed("Left blank, with no submission", absent),
        *listed("Left blank, for you to mark", unsure),
        *listed("Left with the other mark that the sheet already had", kept),
        *listed("Missing from the sheet", missing),
    ]
