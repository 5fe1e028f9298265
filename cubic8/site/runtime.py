"""Get the pinned Pyodide."""

from pathlib import Path

from ..errors import CommandError
from .download import Pinned
from .files import Files

VERSION = "314.0.8"
_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_DIGEST = "39ca40f2c33b8d71d65b2261dcfae5a895b824b799c17c4d1d9a70d0baa8c1eb"
_PYODIDE = Pinned(f"Pyodide {VERSION}", "6 MB", {f"pyodide@{VERSION}": _FILES}, _DIGEST)


def find_runtime(local: Path | None = None) -> Files:
    """The five checked files: from `local`, or else from the cache, which is filled if need be."""
    files = _cached() if local is None else _from_folder(local)
    return {path.rpartition("/")[2]: content for path, content in files.items()}


def _cached() -> Files:
    try:
        return _PYODIDE.find()
    except CommandError as error:
        advice = "Check the connection, or give a local copy with --pyodide DIR."
        raise CommandError(f"{error}\n{advice}") from None


def _from_folder(folder: Path) -> Files:
    try:
        files = {path: (folder / Path(path).name).read_bytes() for path in _PYODIDE.names}
        return _PYODIDE.checked(files)
    except (OSError, CommandError) as error:
        raise CommandError(f"{folder} is not a copy of Pyodide {VERSION}: {error}") from None
