"""From the paths that a lecturer gives to one submission for each student."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from itertools import islice, takewhile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...decode import MEBIBYTE
from ...errors import CommandError, printable
from .archives import (
    MOST_ENTRIES,
    Member,
    Unreadable,
    file_member,
    folder_members,
    inner_zip_members,
    zip_members,
)
from .layouts import Student, is_skipped, sort_by_student
from .plain_files import student_of, students_of_code, students_without_code
from .programs import is_code
from .staging import MOST_MEBIBYTES, StagingFolder, Submission, check_class_size

MOST_STUDENTS = 5000


class Class(NamedTuple):
    submissions: list[Submission]
    files: int
    unclaimed: list[str]  # the files that are nobody's


@contextmanager
def staged(paths: list[Path], without: Iterable[str] = ()) -> Iterator[Class]:
    """The submissions' files last until the block ends. `without` are the command's own files."""
    for path in paths:
        path.stat()  # A wrong name is the lecturer's slip, and must not read as a student's.
    own = {_absolute(each) for each in without}
    folder = TemporaryDirectory(prefix="cubic8-class-", ignore_cleanup_errors=True)
    with folder, ExitStack() as open_zips:
        if len(paths) == 1 and (paths[0].is_dir() or paths[0].suffix.lower() == ".zip"):
            members, named = _only_path(paths[0], own, open_zips), []
        elif len(paths) == 1:
            members, named = _at(paths[0], own), paths
            if not is_code(members[0]) and not sort_by_student(members)[0]:
                # A file that is given alone is meant as code, whatever its name.
                members = [each._replace(path=each.path.with_suffix(".py")) for each in members]
        else:
            named = [each for each in dict.fromkeys(paths) if _absolute(each) not in own]
            members = [member for path in named for member in _at(path, own)]
        students, files, unclaimed = _whose(members, {*map(_absolute, named)}, open_zips)
        if not students:
            raise CommandError(
                f"{_shown(paths[0])} has no .py files, no notebooks, and no names such as Moodle "
                "and Canvas give."
            )
        yield Class([*map(StagingFolder(Path(folder.name)).add, students)], files, unclaimed)


def _whose(
    members: list[Member], named: set[PurePosixPath], open_zips: ExitStack
) -> tuple[list[Student], int, list[str]]:
    """The students, the number of files, and the files that are nobody's."""
    students, loose = sort_by_student(members)
    zips, loose = [m for m in loose if m.is_zip], [m for m in loose if not m.is_zip]
    _check_count(len(students) + len(zips))
    check_class_size(sum(each.size for each in zips if not _is_read_in_place(each)))
    known = {(each.name, each.id) for each in students}
    closed = []
    for member in zips:  # A zip that is nobody's is a folder like any other.
        try:
            inside = _opened(member, open_zips)
        except Unreadable:  # Its own row will say so.
            inside = []
        closed += [member] * (not inside)
        found, rest = sort_by_student(inside)
        # A download often lies beside the folder that it was unpacked to.
        students += [each for each in found if (each.name, each.id) not in known]
        known |= {(each.name, each.id) for each in found}
        loose += rest
        members += inside
        _check_entries(len(members), member.origin)
    check_class_size(sum(min(each.size, MEBIBYTE) for each in loose if is_code(each)))
    files = len({each.origin for student in students for each in student.files})
    files += sum(bool(each.read) for each in loose + closed)

    folders = {path.parent for path in named if os.path.isfile(path)}
    plain, taken = students_of_code(loose, cache(partial(_beside, folders)))
    left = [each for each in loose if each.origin not in taken]
    free = {each.path for each in left if not is_code(each)}
    occupied = {folder for each in members if each.path not in free for folder in each.path.parents}
    occupied |= {PurePosixPath(), *(folder for path in named for folder in path.parents)}
    plain += students_without_code(left, occupied)
    beside_code = [each for each in left if each.read and each.path.parent in occupied]
    closed += [each for each in beside_code if each.path in named]
    plain += [student_of(each.path, each.origin, [each]) for each in closed]
    _check_count(len(students) + len(plain))
    unclaimed = [each.origin for each in beside_code if each.path not in named]
    return students + sorted(plain, key=lambda each: each.name), files, unclaimed


def _only_path(path: Path, own: set[PurePosixPath], open_zips: ExitStack) -> list[Member]:
    if path.is_dir():
        if sort_by_student([Member(PurePosixPath(_absolute(path).name), "")])[0]:
            return _at(path, own)  # It is one student's folder from Moodle.
        return _folder(path, own)
    try:
        return _visible(zip_members(open_zips.enter_context(path.open("rb")), str(path)))
    except Unreadable as problem:
        raise CommandError(f"{_shown(path)} {problem}.") from None


def _at(path: Path, own: set[PurePosixPath]) -> list[Member]:
    """A file, or a folder with its contents, under their whole paths."""
    top = _absolute(path)
    if not path.is_dir():
        return [file_member(path, top)]
    return [Member(top, str(path)), *_within(top, _folder(path, own))]


def _beside(folders: set[PurePosixPath], path: PurePosixPath) -> list[Member]:
    """A file that was named may use others near it, which were not."""
    is_near = not folders.isdisjoint(path.parents)
    is_there = is_near and (os.path.isfile(path) or os.path.isdir(path))
    return _at(Path(path), set()) if is_there else []


def _folder(path: Path, own: set[PurePosixPath]) -> list[Member]:
    members = [*islice(folder_members(path, is_skipped), MOST_ENTRIES + 1)]
    _check_entries(len(members), path)
    top = _absolute(path)
    skipped = {each.relative_to(top) for each in own if top in each.parents}
    return _visible(m for m in members if skipped.isdisjoint((m.path, *m.path.parents)))


def _is_read_in_place(member: Member) -> bool:
    """Smaller zips are read into memory, since a process may not have thousands of files open."""
    return bool(member.on_disk) and member.size > MOST_MEBIBYTES * MEBIBYTE // 8


def _opened(member: Member, open_zips: ExitStack) -> list[Member]:
    if member.on_disk and _is_read_in_place(member):
        inside = zip_members(open_zips.enter_context(member.on_disk.open("rb")), member.origin)
    else:
        inside = inner_zip_members(member, MOST_MEBIBYTES)
    return _within(member.path, _visible(inside))


def _within(folder: PurePosixPath, members: list[Member]) -> list[Member]:
    return [each._replace(path=folder / each.path) for each in members]


def _visible(members: Iterable[Member]) -> list[Member]:
    """Clutter leaves its folder in its place, which may be all that there is of a student."""
    visible = []
    for member in members:
        parts = tuple(takewhile(lambda part: not is_skipped(part), member.path.parts))
        if parts == member.path.parts:
            visible.append(member)
        elif parts:
            origin = Path(member.origin).parents[len(member.path.parts) - len(parts) - 1]
            visible.append(Member(PurePosixPath(*parts), str(origin)))
    return visible


def _check_entries(count: int, where: Path | str) -> None:
    if count > MOST_ENTRIES:
        raise CommandError(f"With {_shown(where)}, there are more than {MOST_ENTRIES:,} entries.")


def _check_count(submissions: int) -> None:
    if submissions > MOST_STUDENTS:
        raise CommandError(
            f"There are more than {MOST_STUDENTS:,} submissions. Grade them in parts."
        )


def _absolute(path: Path | str) -> PurePosixPath:
    return PurePosixPath(Path(os.path.abspath(path)).as_posix())


def _shown(path: Path | str) -> str:
    return printable(str(path), width=300)
