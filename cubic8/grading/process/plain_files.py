"""Tell whose each file is, where no course system has named it.

A file of code that no other imports is a submission, with the modules that it imports and the data
that it names. If it is the only one in its folder, the whole folder is its own. A folder with no
code is a submission too. Files are looked up by name, so the time grows only as the class does.
"""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import takewhile
from pathlib import PurePosixPath

from .archives import Member, Unreadable
from .layouts import Student
from .programs import StudentProgram, is_code, programs_in

Finder = Callable[[PurePosixPath], list[Member]]  # the file at a path, or all that is below it

_QUOTED_NAME = re.compile(r"""(?=['"](?:\./)?([\w][^'"/\\\n]{0,200}+)['"/\\])""")


def students_of_code(members: list[Member], find_beside: Finder) -> tuple[list[Student], set[str]]:
    """The submissions, and the origins of all their files."""
    below: dict[PurePosixPath, list[Member]] = {}
    for member in members:
        for path in (member.path, *member.path.parents):
            below.setdefault(path, []).append(member)

    programs = cache(_programs)

    @cache
    def uses(member: Member) -> list[Member]:
        return [*_used_by(member, programs(member), lambda at: below.get(at) or find_beside(at))]

    code = [each for each in members if each.read and is_code(each)]
    scripts = {each for each in code if not any(program.defines for program in programs(each))}
    imported = {used for each in code for used in uses(each) if used != each}
    helpers = set(
        _reached_from([u for each in code if each not in scripts for u in uses(each)], uses)
    )
    work: dict[Member, list[Member]] = {}
    taken: set[str] = set()
    # Of files that import each other, the first is the submission.
    for main in sorted(code, key=lambda m: (m in scripts, m in helpers, m in imported, m.path)):
        if main.origin in taken:
            continue
        files = _reached_from([main], uses)
        # A script that only tries out submissions is not one, and they are not its helpers.
        if main not in scripts or work.keys().isdisjoint(files):
            work[main] = files
            taken.update(each.origin for each in files)
    crowd = Counter(folder for main in work for folder in main.path.parents)
    for main, files in work.items():
        if crowd[folder := main.path.parent] == 1:
            files += below[folder]
            if folder.parts:  # At the top of a class, the rest may be another student's.
                taken.update(each.origin for each in files)
    return [student_of(main.path, main.origin, files) for main, files in work.items()], taken


def students_without_code(files: list[Member], occupied: set[PurePosixPath]) -> list[Student]:
    """One for each outermost folder that is not among the `occupied`."""
    folders: dict[PurePosixPath, tuple[str, list[Member]]] = {}
    for member in files:
        origin, outermost = member.origin, None
        for path in (member.path, *member.path.parents):
            if path in occupied:
                break
            if path != member.path or not member.read:
                outermost = path, origin
            origin = os.path.dirname(origin)
        if outermost:
            folders.setdefault(outermost[0], (outermost[1], []))[1].append(member)
    return [student_of(path, *found) for path, found in folders.items()]


def student_of(path: PurePosixPath, origin: str, members: Iterable[Member]) -> Student:
    """Its name is its path within the class, or as it was typed if several paths were."""
    files = {each.path: each for each in members if each.read}
    levels = zip(*(each.parent.parts for each in files), strict=False)
    depth = len([*takewhile(lambda names: len(set(names)) == 1, levels)])
    own = {PurePosixPath(*path.parts[depth:]): each for path, each in files.items()}
    return Student(
        origin if os.path.isabs(path) else str(path),
        origin=origin,
        files=[each._replace(path=path, name=str(path)) for path, each in own.items()],
    )


def _reached_from(first: list[Member], uses: Callable[[Member], list[Member]]) -> list[Member]:
    reached, seen = [*dict.fromkeys(first)], {each.path for each in first}
    for member in reached:
        for used in uses(member):
            if used.path not in seen:
                seen.add(used.path)
                reached.append(used)
    return reached


def _programs(member: Member) -> list[StudentProgram]:
    try:
        return programs_in(member) if member.read and is_code(member) else []
    except Unreadable:  # Its own row will say so.
        return []


def _used_by(member: Member, programs: list[StudentProgram], find: Finder) -> Iterator[Member]:
    folders = member.path.parents
    for module in sorted({parts[0] for each in programs for parts in each.modules}):
        names = (f"{module}.py", f"{module}.py.txt", module)
        places = (folder / name for folder in folders for name in names)
        yield from next(filter(None, (find(each) for each in places if each not in folders)), [])
    for name in sorted({name for each in programs for name in _QUOTED_NAME.findall(each.text)}):
        yield from (each for each in find(folders[0] / name) if not is_code(each))
