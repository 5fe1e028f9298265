"""Write a file whole or not at all."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from shutil import copymode

PARTIAL_FILES = ".cubic8-*.part"  # One is left only by a process that is killed outright.


def write_whole(path: Path, content: bytes) -> None:
    """Write beside the path and then rename, so that it has its old content or all of the new."""
    partial = path.with_name(PARTIAL_FILES.replace("*", os.urandom(6).hex()))
    try:
        with partial.open("xb") as file:
            if path.exists():
                _copy_rights(path, partial)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # Some file systems report a full disk only now.
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _copy_rights(old: Path, new: Path) -> None:
    """As far as the user may, and the file system has them."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(new, -1, old.stat().st_gid)
            os.chown(new, old.stat().st_uid, -1)
    with suppress(OSError):
        copymode(old, new)
