"""List the files of a folder or a zip alike, and read each only when it is wanted."""

import os
import re
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ...decode import MEBIBYTE
from ...errors import printable

MOST_ENTRIES = 100_000
_MOST_FOLDERS = 50
_ENTRY_SIGNATURE = b"PK\1\2"
_ENCRYPTED = 1
_DAMAGE = (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error)
_NAME_IS_UTF_8 = 0x800
_UNICODE_PATH_FIELD = b"\x75\x70(..)\x01%b"  # its tag, size, version and checksum, before the name


class Unreadable(Exception):
    """A file cannot be used. The message completes a sentence that begins with the file's name."""


class Member(NamedTuple):
    path: PurePosixPath  # within what was listed
    origin: str  # where a person finds it, such as class.zip/Ann/work.zip/main.py
    name: str = ""  # for the notes, such as work.zip/main.py
    size: int = 0
    read: Callable[[], bytes] | None = None  # None for a folder

    def content(self, mebibytes: int) -> bytes:
        if ".." in self.path.parts:
            raise Unreadable("has a path that leads out of its folder")
        if len(self.path.parts) > _MOST_FOLDERS + 1:  # Python removes a folder by recursion.
            raise Unreadable(f"lies more than {_MOST_FOLDERS} folders deep")
        if self.size > mebibytes * MEBIBYTE:
            raise Unreadable(f"is larger than {mebibytes} MiB")
        try:
            return self.read() if self.read else b""
        except OSError as error:
            raise Unreadable(f"cannot be read ({error.strerror})") from None

    @property
    def is_zip(self) -> bool:
        return bool(self.read) and self.path.suffix.lower() == ".zip"

    @property
    def shown(self) -> str:
        return printable(self.name, width=100)

    def named(self, path: PurePosixPath) -> "Member":
        return self._replace(path=path, name=str(path))

    def above(self, folder: PurePosixPath) -> "Member":
        """A folder that holds this."""
        levels = len(self.path.parts) - len(folder.parts)
        return Member(folder, str(Path(self.origin, "_").parents[levels]))


def is_clutter(name: str) -> bool:
    """Whether a file or a folder is hidden, or was made by a tool."""
    made_by_tools = ("__MACOSX", "__pycache__", "site-packages", "venv", "Thumbs.db", "desktop.ini")
    return (name.startswith(".") and name != "..") or name in made_by_tools


def file_member(file: Path, path: PurePosixPath) -> Member:
    return Member(path, str(file), file.name, file.stat().st_size, file.read_bytes)


def folder_members(folder: Path, is_skipped: Callable[[str], bool]) -> Iterator[Member]:
    for parent, folders, files in os.walk(folder, onerror=_stop):
        folders[:] = [name for name in folders if not is_skipped(name)]
        for name in folders + files:
            found = Path(parent, name)
            path = PurePosixPath(found.relative_to(folder).as_posix())
            yield file_member(found, path) if os.path.isfile(found) else Member(path, str(found))


def _stop(error: OSError) -> None:
    """A folder that cannot be listed must not pass for one with nothing in it."""
    raise error


def zip_members(file: Path | IO[bytes], origin: str) -> list[Member]:
    try:
        archive = ZipFile(file)
    except _DAMAGE:
        raise Unreadable("is damaged, or is not a zip") from None
    _check_entries(len(archive.infolist()))
    members = []
    for info in archive.infolist():
        name = normalize("NFC", _name_of(info)).replace("\\", "/").lstrip("/")
        read = None if name.endswith("/") else partial(_read_entry, archive, info)
        if (path := PurePosixPath(name)).parts:
            members.append(Member(path, f"{origin}/{path}", name, info.file_size, read))
    return members


def inner_zip_members(member: Member, mebibytes: int) -> list[Member]:
    content = member.content(mebibytes)
    _check_entries(content.count(_ENTRY_SIGNATURE))  # Listing a million would take seconds.
    inside = zip_members(BytesIO(content), member.origin)
    return [each._replace(name=f"{member.name}/{each.name}") for each in inside]


def _check_entries(count: int) -> None:
    if count > MOST_ENTRIES:
        raise Unreadable(f"has more than {MOST_ENTRIES:,} entries")


def _name_of(info: ZipInfo) -> str:
    """Without the flag for UTF-8, the name is bytes in the encoding of the system that zipped it.

    Windows programs may add the name in UTF-8, with the checksum of those bytes. zipfile reads that
    field only from Python 3.12, so it is read here for all.
    """
    if info.flag_bits & _NAME_IS_UTF_8:
        return info.filename
    name = info.orig_filename.encode("cp437")
    checksum = zlib.crc32(name).to_bytes(4, "little")
    if field := re.search(_UNICODE_PATH_FIELD % re.escape(checksum), info.extra, re.DOTALL):
        name = info.extra[field.end() : field.end(1) + int.from_bytes(field[1], "little")] or name
    return name_as_text(name.partition(b"\0")[0])


def name_as_text(name: bytes) -> str:
    """A byte that is not UTF-8 is spelt as in a web address, which keeps such names apart."""
    return name.decode(errors="backslashreplace").replace("\\x", "%")


def _read_entry(archive: ZipFile, info: ZipInfo) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise Unreadable("needs a password")
    # With other methods, zipfile inflates without bound before it looks at the stated size.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable("is compressed by a method other than the usual one, Deflate")
    try:
        with archive.open(info) as entry:
            return entry.read(info.file_size + 1)
    except _DAMAGE:
        raise Unreadable("is damaged") from None
