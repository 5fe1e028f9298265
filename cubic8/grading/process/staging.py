"""Lay one student's work out in a temporary folder, as .py files that can import each other."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ...decode import MEBIBYTE
from ...errors import CommandError, printable
from .archives import Member, Unreadable, inner_zip_members, is_clutter
from .layouts import Student
from .programs import StudentProgram, is_code, may_hold_code, programs_in, suffix_rank

MOST_MEBIBYTES = 64
MOST_FILES = 1000
MOST_NESTED_ZIPS = 3
MOST_CLASS_MEBIBYTES = 1024
_NAMES_IN_A_NOTE = 5
_NOTES_OF_PROBLEMS = 3


@dataclass
class Submission:
    """A row of the marks. Without any `files`, the notes say why."""

    student: Student
    origin: str
    notes: list[str] = field(default_factory=list)
    has_problems: bool = False  # whether any of its files could not be used
    folder: Path = Path()
    files: dict[StudentProgram, Path] = field(default_factory=dict)  # within the folder
    unopened: str = ""  # the names of other files in which the work may be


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

    def add(self, student: Student) -> Submission:
        work = _Work(student)
        self._bytes += work.bytes
        check_class_size(self._bytes)
        self._students += 1
        folder = self._folder / str(self._students)
        files = work.write(folder) if work.programs else {}
        notes = _few(work.problems) or ([] if files else [_nothing_in(work.others)])
        unopened = _names([*filter(may_hold_code, work.others)])
        has_problems = bool(work.problems)
        return Submission(student, student.origin, notes, has_problems, folder, files, unopened)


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

    def write(self, folder: Path) -> dict[StudentProgram, Path]:
        """Write everything, and say where the Python went. A .py file has first call on a name."""
        written = {}
        for program in sorted(self.programs, key=suffix_rank):
            file = self._write(folder, program.member, program.path, program.source)
            if file and program.path.suffix == ".py":  # A notebook can write data too.
                written[program] = file.relative_to(folder)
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


def name_of(program: StudentProgram) -> str:
    """As the student knows it. A module that a notebook writes has a name of its own."""
    is_written = not program.member.path.name.startswith(program.path.stem)
    return _shown(program.member) + f" ({printable(program.path.name, width=100)})" * is_written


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
