"""The Python that the browser loads: the standard library and this package, as three archives.

Most of Pyodide's start-up is compiling its library. Bytecode is tied to the Python version, so
Pyodide itself, under Node, compiles the modules in use, and the others are left out.

The first answer waits only for library.data and solver.data, which hold what `cubic8.bridge`
imports. package.data comes afterwards and takes the place of solver.data, because Python looks
for all the modules of a package in one zip. It also brings the library's modules that only the
rest of the package uses.
"""

import gzip
import io
import sys
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from ..bridge.pyodide_patches import STAND_INS
from .files import Files, cache_folder, fingerprint, keep
from .node import run_node
from .runtime import VERSION

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_NOT_SHIPPED = {"cli", "site", "process", "child", "__main__.py", "starters"}
_WITHOUT_NODE = (
    "Node is missing or cannot run Pyodide, so Python is shipped uncompiled. The site works, but "
    "will start more slowly. Install Node 20 or later and build again to speed it up."
)


def python_archives(runtime: Files) -> Files:
    """The three archives by name: compiled if Node can do it, and as source if not."""
    library, package = _unzip(runtime["python_stdlib.zip"]) | STAND_INS, _package_source()
    if compiled := _compile(runtime, library, package):
        library, solver, package = _divide(compiled)
    else:
        print(_WITHOUT_NODE, file=sys.stderr)
        solver = package
    parts = {"library.data": library, "solver.data": solver, "package.data": package}
    return {name: _archive(files) for name, files in parts.items()}


def _divide(compiled: Files) -> tuple[Files, Files, Files]:
    """The files of library.data, solver.data and package.data."""
    first, rest = (
        {path.removeprefix(top): code for path, code in compiled.items() if path.startswith(top)}
        for top in ("first/", "rest/")
    )
    solver = {path: code for path, code in first.items() if path.startswith("cubic8/")}
    library = {path: code for path, code in first.items() if path not in solver}
    # A module of the library goes wherever its package has gone. The further encodings are too
    # large for that, and web/python/loader.js tells Python where they are.
    in_library = {path.partition("/")[0] for path in library} - {"encodings"}
    package = solver.copy()
    for path, code in rest.items():
        (library if path.partition("/")[0] in in_library else package)[path] = code
    return library, solver, package


def _package_source() -> Files:
    paths = {path.relative_to(_PACKAGE.parent): path for path in _PACKAGE.rglob("*.py")}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if _NOT_SHIPPED.isdisjoint(name.parts)
    }


def _compile(runtime: Files, library: Files, package: Files) -> Files | None:
    """The bytecode of the package, and of each source in the library that it or Pyodide uses."""
    inputs = {name: (_HERE / name).read_bytes() for name in ("precompile.mjs", "precompile.py")}
    inputs |= {"python_stdlib.zip": _zip(library), "package.zip": _zip(package)}
    inputs["package.txt"] = "\n".join(sorted(package)).encode()
    cached = cache_folder() / "bytecode" / fingerprint([VERSION.encode(), *inputs.values()])
    with suppress(OSError, BadZipFile):
        return _unzip(cached.read_bytes())
    if not (archive := run_node("precompile.mjs", runtime | inputs)):
        return None
    keep(cached, archive)
    return _unzip(archive)


def _archive(files: Files) -> bytes:
    """Modules have much in common, so a zip is smaller compressed whole than file by file."""
    return gzip.compress(_zip(files), mtime=0)


def _zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            # ZipInfo's fixed date makes equal sources give equal bytes.
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def _unzip(content: bytes) -> Files:
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
