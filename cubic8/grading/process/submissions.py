"""From the paths that a lecturer gives to one submission for each student."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import compress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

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
from .layouts import Student, is_skipped, named_after_students, sort_by_student
from .programs import StudentProgram, is_code, programs_in
from .staging import MOST_MEBIBYTES, StagingFolder, Submission, check_class_size

MOST_STUDENTS = 5000
_HAS_NOTHING = "has no .py files, no notebooks, and no names such as Moodle and Canvas give"


@contextmanager
def staged(paths: list[Path]) -> Iterator[list[Submission]]:
    """The submissions, whose files last until the block ends."""
    with TemporaryDirectory(prefix="cubic8-class-", ignore_cleanup_errors=True) as folder:
        with ExitStack() as open_zips:
            submissions = list(_submissions(paths, StagingFolder(Path(folder)), open_zips))
        yield submissions


def _submissions(
    paths: list[Path], stage: StagingFolder, open_zips: ExitStack
) -> Iterator[Submission]:
    for path in paths:
        path.stat()  # A wrong name is the lecturer's slip, and must not read as a student's.
    # The shell's `submissions/*` gives the parts of each student's work as separate paths.
    parts = [*compress(paths, named_after_students([*map(_as_member, paths)]))]
    yield from _of_class([member for path in parts for member in _with_contents(path)], stage)
    for path in paths:
        if path in parts:
            continue
        if not path.is_dir() and path.suffix.lower() != ".zip":
            yield _of_named_file(path, stage)
        elif len(paths) == 1:
            yield from _of_only_path(path, stage, open_zips)
        else:
            yield from _of_one_among_paths(path, stage, open_zips)


def _of_only_path(path: Path, stage: StagingFolder, open_zips: ExitStack) -> list[Submission]:
    try:
        found = list(_of_class(_listing(path, open_zips), stage))
    except Unreadable as problem:
        raise CommandError(f"{_shown(path)} {problem}.") from None
    if not found:
        raise CommandError(f"{_shown(path)} {_HAS_NOTHING}.")
    return found


def _of_one_among_paths(path: Path, stage: StagingFolder, open_zips: ExitStack) -> list[Submission]:
    """As in `cubic8 grade *.zip`, it may be one student's, and must not stop the others."""
    student = Student(str(path))
    try:
        found = list(_of_class(_listing(path, open_zips), stage))
    except Unreadable as problem:
        return [Submission(student, str(path), None, [f"{_shown(path)} {problem}."], True)]
    for each in found:
        if not each.student.id:
            each.student.name = str(path / each.student.name)
    return found or [Submission(student, str(path), None, [f"{_shown(path)} {_HAS_NOTHING}."])]


def _listing(path: Path, open_zips: ExitStack) -> list[Member]:
    if path.is_dir():
        return _folder(path)
    return zip_members(open_zips.enter_context(path.open("rb")), str(path))


def _as_member(path: Path) -> Member:
    """A path under its own name alone, in a folder that stands for where it is."""
    whole = Path(os.path.abspath(path))
    name = PurePosixPath(os.fsencode(whole.parent).hex(), whole.name)
    return Member(name, str(path)) if path.is_dir() else file_member(path, name)


def _with_contents(path: Path) -> list[Member]:
    top = _as_member(path)
    inside = [] if top.read else _folder(path)
    return [top, *(each._replace(path=top.path / each.path) for each in inside)]


def _folder(path: Path) -> list[Member]:
    members = []
    for member in folder_members(path, is_skipped):
        members.append(member)
        if len(members) > MOST_ENTRIES:
            raise CommandError(f"{_shown(path)} has more than {MOST_ENTRIES:,} entries.")
    return members


def _of_class(members: list[Member], stage: StagingFolder) -> Iterator[Submission]:
    students, loose = sort_by_student(members)
    zips = [each for each in loose if each.is_zip]
    _check_count(len(students) + sum(map(is_code, loose)) + len(zips))
    yield from map(stage.add, students)
    yield from _of_plain_files(loose, stage)
    known = {(student.name, student.id) for student in students}
    for member in zips:
        # A download often lies beside the folder that it was unpacked to.
        inside: list[Student] = []
        with suppress(Unreadable):  # Its own row will say so.
            inside, _ = sort_by_student(inner_zip_members(member, MOST_MEBIBYTES))
        _check_count(len(known) + len(inside))
        yield from (stage.add(each) for each in inside if (each.name, each.id) not in known)
        known |= {(student.name, student.id) for student in inside}
        if not inside:
            yield stage.add(Student(str(member.path), origin=member.origin, files=[member]))


def _check_count(submissions: int) -> None:
    if submissions > MOST_STUDENTS:
        raise CommandError(
            f"There are more than {MOST_STUDENTS:,} submissions. Grade them in parts."
        )


def _of_plain_files(members: list[Member], stage: StagingFolder) -> Iterator[Submission]:
    """Each file of code is a submission, unless another imports it and it has nothing to grade."""
    code = [each for each in members if is_code(each)]
    check_class_size(sum(min(member.size, MEBIBYTE) for member in code))
    programs = {member: _programs(member) for member in code}
    everything = [program for each in programs.values() for program in each]
    for member, own in programs.items():
        has_function = any(each.defines for each in own)
        if not has_function and any(other.imports(each) for each in own for other in everything):
            continue
        student = Student(str(member.path), origin=member.origin)
        if member.on_disk and member.path.suffix.lower() == ".py":
            yield Submission(student, member.origin, member.on_disk)  # It is read where it lies.
        else:
            student.files = _with_what_it_uses(member, everything, members)
            yield stage.add(student, member)


def _of_named_file(path: Path, stage: StagingFolder) -> Submission:
    student = Student(str(path), origin=str(path))
    if path.suffix.lower() != ".ipynb":
        return Submission(student, str(path), path)
    member = file_member(path, PurePosixPath(path.name))
    files = filter(os.path.isfile, path.parent.iterdir())
    beside = [file_member(file, PurePosixPath(file.name)) for file in files]
    modules = [each for file in beside if file.path.suffix == ".py" for each in _programs(file)]
    student.files = _with_what_it_uses(member, modules, beside)
    return stage.add(student, member)


def _with_what_it_uses(
    main: Member, modules: list[StudentProgram], files: list[Member]
) -> list[Member]:
    """Among files that are nobody's, the modules that it imports and the data that it names."""
    needed = _programs(main)
    for program in needed:
        needed += [each for each in modules if program.imports(each) and each not in needed]
    text = "".join(program.text for program in needed)
    data = [each for each in files if each.path.name in text and not is_code(each)]
    return [*dict.fromkeys([main, *(each.member for each in needed), *data])]


def _programs(member: Member) -> list[StudentProgram]:
    try:
        return programs_in(member)
    except Unreadable:  # Its own row will say so.
        return []


def _shown(path: Path) -> str:
    return printable(str(path), width=300)
