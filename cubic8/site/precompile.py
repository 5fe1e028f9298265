"""Runs inside Pyodide at build time: compiles package.zip, and what it uses, to bytecode.zip."""

import codecs
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# Imported only when first used, so that importing the package does not reveal them.
_LAZY_MODULES = ("hashlib", "unicodedata")
# Imported at start-up only if they are there, and never used.
_OPTIONAL_FILES = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")
_WIDE_FORMS = (f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be"))
_ENCODINGS = ("ascii", "cp437", "latin-1", "utf-8-sig", *_WIDE_FORMS)
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # "never compare with a source file"


def main() -> None:
    [library_path] = [path for path in sys.path if path.startswith("/lib/") and ".zip" in path]
    sys.path.insert(0, "package.zip")
    with ZipFile("package.zip") as package, ZipFile(library_path) as library:
        _import_all(package.namelist())
        # By origin, not by __file__: modules that are frozen into the interpreter need no file.
        specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
        origins = {spec.origin for spec in specs if spec}
        used = [(package, name) for name in package.namelist()] + [
            (library, name)
            for name in library.namelist()
            if f"{library_path}/{name}" in origins
            and name.endswith(".py")
            and not name.startswith(_OPTIONAL_FILES)
        ]
        with ZipFile("bytecode.zip", "w") as compiled:
            for archive, name in used:
                compiled.writestr(ZipInfo(name + "c"), _bytecode(archive, name))


def _import_all(files: list[str]) -> None:
    for name in (*files, *_LAZY_MODULES):
        import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for encoding in _ENCODINGS:
        codecs.lookup(encoding)


def _bytecode(archive: ZipFile, name: str) -> bytes:
    level = 1 if name.startswith("_pyodide/") else 2  # it reads its own docstrings
    code = compile(archive.read(name), name, "exec", dont_inherit=True, optimize=level)
    return _HEADER + marshal.dumps(code)


if __name__ == "__main__":
    main()
