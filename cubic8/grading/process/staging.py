"""Lay one student's work out in a temporary folder, as .py files that can import each other."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ...decode import MEBIBYTE
from ...errors import CommandError, printable
from .archives import Member, Unreadable, inner_zip_members, is_clutter
from .layouts import Student
from .programs import StudentProgram, in_order_of_choice, is_code, programs_in, suffix_rank

MOST_MEBIBYTES = 64
MOST_FILES = 1000
MOST_NESTED_ZIPS = 3
MOST_CLASS_MEBIBYTES = 1024
_NAMES_IN_A_NOTE = 5
_NOTES_OF_PROBLEMS = 3


@dataclass
class Submission:
    """A row of the marks. Without a `main` file, the notes say why."""

    student: Student
    origin: str
    main: Path | None = None
    notes: list[str] = field(default_factory=list)
    has_problems: bool = False  # whether any of its files could not be used


def check_class_size(size: int) -> None:
    if size > MOST_CLASS_MEBIBYTES * MEBIBYTE:
        raise CommandError(
            f"The class unpacks to more than {MOST_CLASS_MEBIBYTES:,} MiB. Grade it in parts."
        )


class StagingFolder:
    """The temporary folder of a class. Each student gets a numbered folder in it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._students = self._bytes = 0

    def add(self, student: Student, main: Member | None = None) -> Submission:
        """Stage the student's files. Unless `main` says which is to be graded, choose."""
        work = _Work(student)
        self._bytes += work.bytes
        check_class_size(self._bytes)
        choices = in_order_of_choice(
            [each for each in work.programs if not main or each.member.origin == main.origin]
        )
        if not choices:
            notes = work.problems or [_nothing_in(work.others)]
            return Submission(student, student.origin, None, _few(notes), bool(work.problems))
        self._students += 1
        chosen = choices[0]
        file = work.write(self._folder / str(self._students), chosen)
        notes = [] if main else _say_which(choices, student)
        notes += _few(work.problems)
        return Submission(student, chosen.member.origin, file, notes, bool(work.problems))


class _Work:
    """A student's files with their zips opened, as far as the limits allow."""

    def __init__(self, student: Student) -> None:
        self.programs: list[StudentProgram] = []
        self.others: list[Member] = []
        self.problems: list[str] = []
        self.bytes = self._files = 0
        files = _without_clutter(student.files)
        if len(files) > MOST_FILES:
            self.problems.append(f"The submission has more than {MOST_FILES:,} files.")
            return
        self._take(files, 0)
        # part-1.py and part-2.py look like one file sent twice, though only one may be the answer.
        if not any(each.defines for each in self.programs) and not self.problems:
            self._take(student.replaced, 0)

    def _take(self, members: list[Member], depth: int) -> None:
        # Code comes first, so that a large film or data set does not use up its allowance.
        for member in sorted(members, key=lambda each: (not is_code(each), not each.is_zip)):
            try:
                if member.is_zip:
                    self._take(self._open(member, depth), depth + 1)
                    continue
                if self.bytes + member.size > MOST_MEBIBYTES * MEBIBYTE:
                    raise Unreadable(f"takes the submission past {MOST_MEBIBYTES} MiB")
                self._files += 1
                if programs := programs_in(member):
                    self.programs += programs
                else:
                    self.others.append(member)
                self.bytes += member.size
            except Unreadable as problem:
                self._note(member, problem)

    def _open(self, member: Member, depth: int) -> list[Member]:
        if depth == MOST_NESTED_ZIPS:
            raise Unreadable(f"lies inside {MOST_NESTED_ZIPS} other zips, which is too deep")
        too_large = Unreadable(f"unpacks to more than the {MOST_MEBIBYTES} MiB of a submission")
        too_many = Unreadable(f"has more than the {MOST_FILES:,} files of a submission")
        if self.bytes + member.size > MOST_MEBIBYTES * MEBIBYTE:
            raise too_large
        self.bytes += member.size
        inside = _without_clutter(inner_zip_members(member, MOST_MEBIBYTES))
        if self._files + len(inside) > MOST_FILES:
            raise too_many
        if self.bytes + sum(each.size for each in inside) > MOST_MEBIBYTES * MEBIBYTE:
            raise too_large
        self._files += sum(each.is_zip for each in inside)
        # Its files join those beside it, as if the student had unpacked it there.
        return [each._replace(path=member.path.parent / each.path) for each in inside]

    def _note(self, member: Member, problem: object) -> None:
        self.problems.append(f"{_shown(member)} {problem}.")

    def write(self, folder: Path, main: StudentProgram) -> Path | None:
        """Write everything, and return the main file. A real .py file has first call on a name."""
        written = None
        for program in sorted(self.programs, key=lambda each: (suffix_rank(each), each != main)):
            file = self._write(folder, program.member, program.path, program.source)
            written = file if program is main else written
        for member in self.others:
            try:
                self._write(folder, member, member.path, member.content(MOST_MEBIBYTES))
            except Unreadable as problem:
                self._note(member, problem)
        return written

    def _write(self, folder: Path, member: Member, path: PurePosixPath, data: bytes) -> Path | None:
        # On Windows a colon names a drive, and trailing dots and spaces are dropped.
        parts = (re.sub(r'[\\<>:"|?*\0-\x1f]|[. ]$', "_", part) for part in path.parts)
        file = folder.joinpath(*parts)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            while file.exists():
                file = file.with_stem(file.stem + "_")
            file.write_bytes(data)
        except (OSError, ValueError, RecursionError) as error:
            self._note(member, f"could not be unpacked ({getattr(error, 'strerror', 'its name')})")
            return None
        return file


def _without_clutter(members: list[Member]) -> list[Member]:
    return [each for each in members if each.read and not any(map(is_clutter, each.path.parts))]


def _say_which(choices: list[StudentProgram], student: Student) -> list[str]:
    chosen, *rest = choices
    notes = []
    if others := [each for each in rest if each.member is not chosen.member]:
        notes.append(f"Graded {_shown(chosen.member)}.")
        if rivals := [each.member for each in others if each.defines]:
            notes.append(f"Not graded: {_names(rivals)}.")
    if replaced := [each for each in student.replaced if each.origin != chosen.member.origin]:
        notes = notes or [f"Graded {_shown(chosen.member)}."]
        notes.append(f"Replaced by a later upload: {_names(replaced)}.")
    return notes


def _nothing_in(others: list[Member]) -> str:
    if not others:
        return "The submission has no files."
    return f"No Python was found in {_names(others)}. Expected .py, .ipynb, .py.txt or .zip."


def _names(members: list[Member]) -> str:
    more = len(members) - _NAMES_IN_A_NOTE
    return ", ".join(map(_shown, members[:_NAMES_IN_A_NOTE])) + f" and {more} more" * (more > 0)


def _few(problems: list[str]) -> list[str]:
    more = len(problems) - _NOTES_OF_PROBLEMS
    return problems[:_NOTES_OF_PROBLEMS] + [f"{more} more could not be used."] * (more > 0)


def _shown(member: Member) -> str:
    return printable(member.name, width=100)
