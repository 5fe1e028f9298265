"""Put a site into a folder, so that the folder holds a whole site at every moment."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..errors import CommandError
from .files import Files
from .whole_file import PARTIAL_FILES, write_whole

_FILE_LIST = ".cubic8-files"  # lists what builds wrote here: nothing else is ever removed


def publish(files: Files, folder: Path) -> None:
    """Write the files in order, then remove those that only earlier builds wrote."""
    file_list = folder / _FILE_LIST
    if file_list.is_file():
        earlier = set(file_list.read_text(encoding="utf-8").splitlines())
    elif folder.is_file() or set(folder.glob("*")) - set(folder.glob(PARTIAL_FILES)):
        raise CommandError(f"{folder} was not made by this build. Move it away, and build again.")
    else:
        earlier = set()

    folder.mkdir(parents=True, exist_ok=True)
    for partial in folder.rglob(PARTIAL_FILES):
        partial.unlink()
    _record(file_list, earlier | files.keys())
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, content)
    for name in earlier - files.keys():
        _remove(folder.resolve(), name)
    _record(file_list, files)


def _record(file_list: Path, names: Iterable[str]) -> None:
    write_whole(file_list, "\n".join(sorted(names)).encode())


def _remove(folder: Path, name: str) -> None:
    path = (folder / name).resolve()
    if not path.is_relative_to(folder) or path.is_dir():
        return
    path.unlink(missing_ok=True)
    with suppress(OSError):  # a folder that still holds something stays
        os.removedirs(path.parent)
