"""From the paths that a lecturer gives to the students of the class, each with their files."""

import os
from collections.abc import Iterable
from functools import cache, partial
from itertools import islice, takewhile
from pathlib import Path, PurePosixPath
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
from .plain_files import plain_students
from .programs import is_code

MOST_STUDENTS = 5000
MOST_CLASS_MEBIBYTES = 1024  # of the zips and the code that must be read to tell whose they are


class Class(NamedTuple):
    students: list[Student]
    files: int
    unclaimed: list[str]  # the files that are nobody's


def read_class(paths: list[Path], without: Iterable[str] = ()) -> Class:
    """`without` are the command's own files."""
    for path in paths:
        path.stat()  # A wrong name is the lecturer's slip, and must not read as a student's.
    members, named = _listed(paths, {*map(_absolute, without)})
    students, loose = sort_by_student(members)
    zips, plain = [x for x in loose if x.is_zip], [x for x in loose if not x.is_zip]
    _check(sum(each.size for each in zips) / MEBIBYTE, MOST_CLASS_MEBIBYTES, "MiB")
    known = {*map(_likeness, students)}
    for member in zips:  # A zip that is nobody's is a folder like any other.
        members += (inside := _opened(member))
        _check(len(members), MOST_ENTRIES, "files")
        found, rest = sort_by_student(inside)
        # A download often lies beside the folder that it was unpacked to.
        students += [each for each in found if _likeness(each) not in known]
        known.update(map(_likeness, found))
        plain += rest if inside else [member]
    code = sum(min(each.size, MEBIBYTE) for each in plain if is_code(each))
    _check(code / MEBIBYTE, MOST_CLASS_MEBIBYTES, "MiB")
    owned = {each.path for each in members} - {each.path for each in plain + zips}
    shared = {PurePosixPath(), *(folder for path in named | owned for folder in path.parents)}
    near = {path.parent for path in named if os.path.isfile(path)}
    others, left_over = plain_students(plain, named, shared, cache(partial(_beside, near)))
    _check(len(students + others), MOST_STUDENTS, "submissions")
    if not students + others:
        raise CommandError(
            f"{printable(str(paths[0]))} has no .py files, no notebooks, and no names such as "
            "Moodle and Canvas give."
        )
    files = {file.origin for each in students for file in each.files}
    files |= {each.origin for each in plain if each.read}
    return Class(students + others, len(files), [each.origin for each in left_over])


def _likeness(student: Student) -> object:
    return student.name, student.id, frozenset((each.path, each.size) for each in student.files)


def _listed(paths: list[Path], own: set[PurePosixPath]) -> tuple[list[Member], set[PurePosixPath]]:
    """All that is in the paths, and those of them that are parts of the class and not its whole."""
    first, *others = paths
    if not others and first.is_dir():
        if not sort_by_student([Member(PurePosixPath(_absolute(first).name), "")])[0]:
            return _folder(first, own), set()
    elif not others and first.suffix.lower() == ".zip":
        try:
            return _visible(zip_members(first, str(first))), set()
        except Unreadable as problem:
            raise CommandError(f"{printable(str(first))} {problem}.") from None
    named = {_absolute(each): each for each in paths if not others or _absolute(each) not in own}
    members = [member for path in named.values() for member in _at(path, own)]
    if not others and not any(map(is_code, members)) and not sort_by_student(members)[0]:
        # A file that is given alone is meant as code, whatever its name.
        members = [each._replace(path=each.path.with_suffix(".py")) for each in members]
    return members, {*named}


def _at(path: Path, own: set[PurePosixPath]) -> list[Member]:
    """A file, or a folder with its contents, under their whole paths."""
    top = _absolute(path)
    if not path.is_dir():
        return [file_member(path, top)]
    return [Member(top, str(path)), *(x._replace(path=top / x.path) for x in _folder(path, own))]


def _beside(folders: set[PurePosixPath], path: PurePosixPath) -> list[Member]:
    """A file that was named may use others near it, which were not."""
    is_near = not folders.isdisjoint(path.parents)
    is_there = is_near and (os.path.isfile(path) or os.path.isdir(path))
    return _at(Path(path), set()) if is_there else []


def _folder(path: Path, own: set[PurePosixPath]) -> list[Member]:
    members = [*islice(folder_members(path, is_skipped), MOST_ENTRIES + 1)]
    _check(len(members), MOST_ENTRIES, "files")
    top = _absolute(path)
    skipped = {each.relative_to(top) for each in own if top in each.parents}
    return _visible(m for m in members if skipped.isdisjoint((m.path, *m.path.parents)))


def _opened(member: Member) -> list[Member]:
    try:
        inside = _visible(inner_zip_members(member, MOST_CLASS_MEBIBYTES))
    except Unreadable:  # Its own row will say so.
        return []
    return [each._replace(path=member.path / each.path) for each in inside]


def _visible(members: Iterable[Member]) -> list[Member]:
    """Clutter leaves its folder in its place, which may be all that there is of a student."""
    visible = []
    for member in members:
        path = PurePosixPath(*takewhile(lambda part: not is_skipped(part), member.path.parts))
        if path.parts:
            visible.append(member if path == member.path else member.above(path))
    return visible


def _check(count: float, most: int, what: str) -> None:
    if count > most:
        raise CommandError(f"The class has more than {most:,} {what}. Grade it in parts.")


def _absolute(path: Path | str) -> PurePosixPath:
    return PurePosixPath(Path(os.path.abspath(path)).as_posix())
