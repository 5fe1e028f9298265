"""Tell whose each file is, from the names that Moodle and Canvas give."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from .archives import Member, is_clutter
from .programs import code_in, is_code, modules_in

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
    doubt: str = ""  # why these files may not be just one student's work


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
                    student.files.append(member.named(path))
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
    folders: dict[PurePosixPath, dict[Member, re.Match[str]]] = {}
    for member in members:
        if member.read and (found := _CANVAS.fullmatch(member.path.name)):
            folders.setdefault(member.path.parent, {})[member] = found
    for files in folders.values():
        if _obey_canvas([*files.values()]) and not _may_hide_students(files):
            yield from ((member.path, found) for member, found in files.items())


def _obey_canvas(names: list[re.Match[str]]) -> bool:
    """No two files share an attachment number, and a user's number has one login."""
    attachments = [each["attachment"] for each in names if each["attachment"]]
    users = {(each["id"], each["name"]) for each in names}
    return len(set(attachments)) == len(attachments) and len(dict(users)) == len(users)


def _may_hide_students(files: dict[Member, re.Match[str]]) -> bool:
    """The names lab_2026_1103_ann.py and lab_2026_1104_bo.py obey Canvas too.

    So where all have one login, the attachments' numbers must be long, and no user may have two
    files of code that no other imports. As plain files, each is sure of a row.
    """
    logins = {each["name"] for each in files.values()}
    if len(logins) > 1 or logins == {"anon"}:
        return False
    if any(len(each["attachment"]) < 3 for each in files.values() if each["attachment"]):
        return True
    work = [
        (found["id"], _ADDED_BY_CANVAS.sub("", found["file"]).partition(".")[0])
        for member, found in files.items()
        if is_code(member) or member.is_zip
    ]
    helpers = {name for each in files for name in modules_in(code_in(each))}
    users = [user for user, name in work if name not in helpers]
    return len(set(users)) < len(users)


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
