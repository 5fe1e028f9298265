"""Every flag that writes a file replaces only one of the same kind, and whole or not at all.

Make an OutputFile before the long work, so that a refusal costs the user nothing.
"""

import os
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from shutil import copymode

from ..errors import CommandError, printable, quote
from ..site.whole_file import write_whole
from .signals import unwind_when_terminated
from .terminal import say

_MOST_BYTES = 64 << 20  # Of a larger file, only so much is looked at.
# A program that opens a file goes by its ending, so these promise a format.
_FORMATS = {".csv", ".docx", ".gif", ".html", ".jpg", ".mp4", ".pdf", ".png", ".svg", ".xlsx"}


class OutputFile:
    def __init__(
        self,
        flag: str,
        name: str,
        ending: str,
        kind: str,
        is_of_kind: Callable[[bytes], object],
        inputs: Iterable[str] = (),
    ) -> None:
        """`kind` completes "a file that holds ...". `inputs` are never replaced, even if empty."""
        self._path, self._kind, self._is_of_kind = Path(name), kind, is_of_kind
        if self._path.suffix.lower() in _FORMATS - {ending}:
            raise CommandError(
                f"{flag} will not write {quote(name, width=200)}: it cannot make a "
                f"{self._path.suffix} file. Give a name that ends in {ending}."
            )
        self._had_content = self._path.is_file() and self._path.stat().st_size > 0
        is_input = self._path.is_file() and any(
            os.path.exists(each) and self._path.samefile(each) for each in inputs
        )
        if objection := "the command itself uses it" if is_input else self._objection(self._path):
            raise CommandError(
                f"{flag} will not write {quote(name, width=200)}: {objection}. Give another name."
            )

    def __str__(self) -> str:
        return printable(str(self._path))

    def write(self, content: bytes) -> None:
        if not (file := _file_behind(self._path)):
            self._path.write_bytes(content)
            return
        unwind_when_terminated()
        try:
            write_whole(file, content)
        except OSError as error:
            raise CommandError(
                f"{quote(str(self._path), width=200)} could not be written, and is as it was: "
                f"{error.strerror}. Make room, or give another name."
            ) from None

    def keep_earlier(self, content: bytes) -> Path | None:
        """Copy a file that the user may have edited to a free name, unless it holds just this."""
        if not self._path.is_file() or (earlier := self._path.read_bytes()) in (content, b""):
            return None
        names = (self._path.with_stem(f"{self._path.stem}.old{number}") for number in count(1))
        copy = next(each for each in names if not os.path.lexists(each))
        write_whole(copy, earlier)
        copymode(self._path, copy)
        return copy

    def set_aside(self) -> None:
        """With nothing to write, an earlier result must neither look current nor be lost."""
        if not self._had_content or not self._path.is_file():
            return
        old = self._path.with_name(self._path.name + ".old")
        if self._objection(old):
            say(f"cubic8: note: {self._path} is not from this run, which had nothing to write.")
        else:
            self._path.replace(old)
            say(f"cubic8: note: {self._path} is not from this run, so it is now {old}.")

    def _objection(self, path: Path) -> str | None:
        if path.is_dir():
            return "it is a folder"
        if path.exists() and not os.access(path, os.W_OK):
            return "it cannot be written"
        if not (file := _file_behind(path)):
            return None
        if not file.parent.is_dir():
            return "its folder does not exist"
        if not os.access(file.parent, os.W_OK):
            return "its folder cannot be written"
        if file.exists():
            with file.open("rb") as opened:
                if (content := opened.read(_MOST_BYTES)) and not self._is_of_kind(content):
                    return f"it holds something other than {self._kind}"
        return None


def _file_behind(path: Path) -> Path | None:
    """Where any links lead. None for a device or a pipe, which has nothing to lose."""
    file = Path(os.path.realpath(path))
    return file if file.is_file() or not path.exists() else None
