"""Tell whose each file is, where no course system has named it.

A file of code that no other imports is a submission, with the modules that it imports and the data
that it names. If it is the only one in its folder, the whole folder is its own. A folder with no
code is a submission too. Files are looked up by name, so the time grows only as the class does.
"""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import takewhile
from pathlib import PurePosixPath

from .archives import Member
from .layouts import Student
from .programs import code_in, defined_in, is_code, modules_in

Finder = Callable[[PurePosixPath], list[Member]]  # the file at a path, or all that is below it
Work = dict[Member, list[Member]]  # the files of each submission, by its main file or its folder

_QUOTED_NAME = re.compile(r"""(?=['"](?:\./)?([\w][^'"/\\\n]{0,200}+)['"/\\])""")
_STRAY = "It has nothing to grade, but may be part of the one submission that is beside it."


def plain_students(
    members: list[Member], named: set[PurePosixPath], shared: set[PurePosixPath], beside: Finder
) -> tuple[list[Student], list[Member]]:
    """The students, and the files left over. The `shared` folders are no single student's."""
    below: dict[PurePosixPath, list[Member]] = {}
    for member in members:
        for path in (member.path, *member.path.parents):
            below.setdefault(path, []).append(member)
    mains = [x for x in members if x.read and (is_code(x) or x.is_zip or x.path in named)]
    answers = {each for each in mains if defined_in(code_in(each))}
    work = _with_helpers(mains, answers, lambda path: below.get(path) or beside(path))
    taken = {each.path for files in work.values() for each in files}
    crowd = Counter(folder for main in work for folder in main.path.parents)
    for main, files in work.items():
        if crowd[folder := main.path.parent] == 1:
            files += below[folder]
            taken.update(each.path for each in files if folder not in shared)

    with_work = taken | {each.path for each in mains}
    occupied = shared | {folder for path in with_work for folder in path.parents}
    left_over = []
    for member in (each for each in members if each.path not in taken):
        folders = [member.path] * (not member.read) + [*member.path.parents]
        if without_code := [each for each in folders if each not in occupied]:
            work.setdefault(member.above(without_code[-1]), []).append(member)
        elif member.read:
            left_over.append(member)

    answered = Counter(folder for main in answers & work.keys() for folder in main.path.parents)
    students = []
    for main, files in work.items():
        home = next((each for each in main.path.parents if answered[each]), main.path)
        is_stray = main not in answers and answered[home] == 1 and home not in shared
        students.append(_student(main, files, _STRAY if is_stray else ""))
    return sorted(students, key=lambda each: each.name), left_over


def _with_helpers(mains: list[Member], answers: set[Member], find: Finder) -> Work:
    uses = cache(lambda member: [*_used_by(member, find)])
    reach = {each: _reached_from(each, uses) for each in mains}
    work: Work = {}
    taken: set[PurePosixPath] = set()
    # A file reaches more than its helper does, so it comes first.
    for main in sorted(mains, key=lambda each: (each not in answers, -len(reach[each]), each.path)):
        # A script that only tries out submissions is not one, and they are not its helpers.
        if main.path not in taken and (main in answers or work.keys().isdisjoint(reach[main])):
            work[main] = reach[main]
            taken.update(each.path for each in reach[main])
    return work


def _reached_from(first: Member, uses: Callable[[Member], list[Member]]) -> list[Member]:
    reached, seen = [first], {first.path}
    for member in reached:
        new = {each.path: each for each in uses(member) if each.path not in seen}
        seen.update(new)
        reached += new.values()
    return reached


def _used_by(member: Member, find: Finder) -> Iterator[Member]:
    text, folders = code_in(member), member.path.parents
    for module in sorted(modules_in(text)):
        names = (f"{module}.py", f"{module}.py.txt", module)
        places = (folder / name for folder in folders for name in names)
        yield from next(filter(None, (find(each) for each in places if each not in folders)), [])
    for name in sorted({*_QUOTED_NAME.findall(text)}):
        yield from (each for each in find(folders[0] / name) if not is_code(each))


def _student(main: Member, members: list[Member], doubt: str) -> Student:
    """Its name is its path within the class, or as it was typed if several paths were."""
    files = {each.path: each for each in members if each.read}
    levels = zip(*(each.parent.parts for each in files), strict=False)
    depth = len([*takewhile(lambda names: len(set(names)) == 1, levels)])
    own = [each.named(PurePosixPath(*path.parts[depth:])) for path, each in files.items()]
    name = main.origin if os.path.isabs(main.path) else str(main.path)
    return Student(name, origin=main.origin, files=own, doubt=doubt)
