"""Tell whose each file is, from the names that Moodle and Canvas give."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from .archives import Member, is_clutter
from .programs import is_code

MOODLE, CANVAS, PLAIN = "Moodle's download", "Canvas's download", "plain files"

# This names a folder or, in a download without folders, begins a file's name. The number of group
# work is the group's, and the default group has none.
_MOODLE = re.compile(
    r"(?!\._)(?P<own>(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?)(?P<file>.*)",
    re.DOTALL,
)
# Anonymous work has "anon" for the login, after any LATE_, and letters among its digits.
_CANVAS = re.compile(
    r"(?!\.)(?P<own>(?P<late_anonymous>LATE_(?=anon_))?(?P<name>.*?)_(?P<late>(?i:LATE)_)?"
    r"(?P<id>[1-9]\d*|(?<=anon_)[0-9A-Za-z]+)_"
    r"(?:(?P<attachment>[1-9]\d*)_|(?=(?:text|link)\.html$)))"
    r"(?P<file>.+)"
)
_ADDED_BY_CANVAS = re.compile(
    r"(?<=.)-(?:\d{1,3}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(?:\.\w+)*$)"
)


@dataclass
class Student:
    name: str
    id: str = ""
    origin: str = ""
    late: bool = False
    files: list[Member] = field(default_factory=list)  # under the names that the student gave
    layout: str = PLAIN
    prefix: str = ""  # A file whose name begins so goes back to this student.


def is_skipped(name: str) -> bool:
    """Moodle writes "." for a missing first name, which must not hide that student."""
    return is_clutter(name) and not _MOODLE.fullmatch(name)


def sort_by_student(members: list[Member]) -> tuple[list[Student], list[Member]]:
    """The students that a course system named, and the other files and folders."""
    # The folders around a class are in the key, since two downloads may hold the same student.
    students: dict[tuple[str, str, tuple[str, ...]], Student] = {}
    loose = []
    canvas = dict(_canvas_files(members))
    for member in sorted(members, key=lambda each: each.path):
        parts = member.path.parts
        for depth, part in enumerate(parts):
            is_file = bool(member.read) and depth == len(parts) - 1
            if found := _MOODLE.fullmatch(part) or (is_file and canvas.get(member.path)):
                key = (found["name"], found["id"] or "", parts[:depth])
                student = students.setdefault(key, _student(found, is_file, member.origin))
                if member.read:
                    path = PurePosixPath(found["file"] if is_file else "", *parts[depth + 1 :])
                    student.files.append(member._replace(path=path, name=str(path)))
                break
        else:
            loose.append(member)
    for student in students.values():
        if student.layout == CANVAS:
            student.files = [*_under_own_names(student.files)]
    return [students[key] for key in sorted(students)], loose


def _student(found: re.Match[str], is_file: bool, origin: str) -> Student:
    student = Student(found["name"], found["id"] or "", origin, prefix=found["own"])
    if found.re is _CANVAS:
        student.layout, student.late = CANVAS, bool(found["late"] or found["late_anonymous"])
    else:
        student.layout = MOODLE
        student.prefix += "" if is_file else "/"
    return student


def _canvas_files(members: list[Member]) -> Iterator[tuple[PurePosixPath, re.Match[str]]]:
    folders: dict[PurePosixPath, dict[PurePosixPath, re.Match[str]]] = {}
    for member in members:
        if member.read and (found := _CANVAS.fullmatch(member.path.name)):
            folders.setdefault(member.path.parent, {})[member.path] = found
    for files in folders.values():
        if _obey_canvas([*files.values()]):
            yield from files.items()


def _obey_canvas(names: list[re.Match[str]]) -> bool:
    """People name files in the same form: CS_188_2026_ann.py and CS_188_2026_bo.py are two's.

    In Canvas no two files share an attachment number, and a user's number has one login. A lone
    user is little evidence, so hw_1_2_ann.py and hw_1_3_bo.py are two's as well.
    """
    attachments = [each["attachment"] for each in names if each["attachment"]]
    users = {(each["id"], each["name"]) for each in names}
    return (
        len(set(attachments)) == len(attachments)
        and len(dict(users)) == len(users)
        and (len(users) > 1 or all(len(each) > 2 for each in attachments))
    )


def _under_own_names(files: list[Member]) -> Iterator[Member]:
    """Canvas may have made helpers.py into helpers-1.py, but table-1.txt may be a name as given.

    So a file loses that ending only if it then has the name to itself, and data keeps both names.
    """
    bare = [PurePosixPath(_ADDED_BY_CANVAS.sub("", each.path.name)) for each in files]
    claims = Counter(bare) + Counter(
        each.path for each, path in zip(files, bare, strict=True) if each.path != path
    )
    for member, path in zip(files, bare, strict=True):
        is_renamed = path != member.path and claims[path] == 1
        if is_renamed:
            yield member._replace(path=path)
        if not is_renamed or not (is_code(member) or member.is_zip):
            yield member
