"""One student's work, unpacked as .py files that can import each other, with their data."""

import re
from collections.abc import Container
from pathlib import Path, PurePosixPath

from ...decode import MEBIBYTE
from ..assignment import PASSES
from .archives import Member, Unreadable, inner_zip_members, is_clutter
from .programs import SUFFIXES, Program, may_hold_code, programs_in

MOST_MEBIBYTES = 64
MOST_FILES = 1000
MOST_NESTED_ZIPS = 3
_MOST_NAMED = 5


class Submission:
    def __init__(self, members: list[Member]) -> None:
        self.programs: list[Program] = []
        self._others: list[Member] = []
        self._problems: list[str] = []
        self._contents: dict[str, tuple[PurePosixPath, bytes]] = {}  # by the path in lower case
        self._bytes = self._files = 0
        self._take(members, 0)

    def write(self, folder: Path) -> None:
        for path, content in self._contents.values():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)

    def remarks(self, graded: Container[object]) -> list[str]:
        """Which of several files were graded, given their origins, and which were unusable."""
        names = [*dict.fromkeys(x.member.shown for x in self.programs if x.member.origin in graded)]
        said = [f"Graded {_few(names)}."] if names and len(self.programs) > 1 else []
        return said + [f"{_few(self._problems, '; ')}."] * bool(self._problems)

    def lack(self) -> str:
        """Why there are no programs."""
        names = _few([each.shown for each in self._others]) or "the submission"
        return f"No Python was found in {names}. Expected .py, .ipynb, .py.txt or .zip."

    def doubt(self, verdict: str) -> str:
        """Why this verdict on the programs may not be true of the student's work."""
        if self._problems and verdict not in PASSES:
            return "Not all of the submission could be used, so its mark is not known."
        if verdict == "nothing_to_grade" and (others := [*filter(may_hold_code, self._others)]):
            names = _few([each.shown for each in others])
            return f"The work may be in {names}, where the grader cannot run it."
        return ""

    def _take(self, members: list[Member], depth: int) -> None:
        for member in sorted(members, key=_precedence):
            if member.read and not any(map(is_clutter, member.path.parts)):
                try:
                    self._add(member, depth)
                except Unreadable as problem:
                    self._problems.append(f"{member.shown} {problem}")

    def _add(self, member: Member, depth: int) -> None:
        if self._files == MOST_FILES:
            raise Unreadable(f"takes the submission past {MOST_FILES:,} files")
        if self._bytes + member.size > MOST_MEBIBYTES * MEBIBYTE:
            raise Unreadable(f"takes the submission past {MOST_MEBIBYTES} MiB")
        self._files, self._bytes = self._files + 1, self._bytes + member.size
        if member.is_zip:
            if depth == MOST_NESTED_ZIPS:
                raise Unreadable(f"lies inside {MOST_NESTED_ZIPS} other zips, which is too deep")
            # Its files join those beside it, as if the student had unpacked it there.
            inside = inner_zip_members(member, MOST_MEBIBYTES)
            self._take([x._replace(path=member.path.parent / x.path) for x in inside], depth + 1)
        elif programs := programs_in(member):
            for program in programs:
                program.path = self._keep(program.path, program.source)
            self.programs += [each for each in programs if each.path.suffix == ".py"]
        else:
            self._keep(member.path, member.content(MOST_MEBIBYTES))
            self._others.append(member)

    def _keep(self, path: PurePosixPath, content: bytes) -> PurePosixPath:
        # On Windows a colon names a drive, and trailing dots and spaces are dropped.
        path = PurePosixPath(*(re.sub(r'[\\<>:"|?*\0-\x1f]|[. ]$', "_", x) for x in path.parts))
        while str(path).lower() in self._contents:
            path = path.with_stem(path.stem + "_")
        self._contents[str(path).lower()] = path, content
        return path


def _precedence(member: Member) -> tuple[list[bool], int]:
    """A .py file has first call on a name, and no film uses up the allowance before the code."""
    name = member.path.name.lower()
    return [not name.endswith(each) for each in (*SUFFIXES, ".zip")], len(member.path.parts)


def _few(names: list[str], between: str = ", ") -> str:
    more = len(names) - _MOST_NAMED
    return between.join(names[:_MOST_NAMED] + [f"and {more:,} more"] * (more > 0))
