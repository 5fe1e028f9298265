"""Runs inside Pyodide at build time: compiles package.zip, and what it uses, to bytecode.zip.

What a first answer needs goes in the folder first/, and everything else in rest/.
"""

import codecs
import encodings
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipimport import zipimporter

# The package imports hashlib only when it is first used, so nothing else would reveal it.
_FIRST_MODULES = ("cubic8.bridge", "hashlib")
_WIDE_FORMS = (f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be"))
_ENCODINGS = ("ascii", "cp437", "latin-1", "utf-8-sig", *_WIDE_FORMS)
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # "never compare with a source file"


def main() -> None:
    sys.path.append("package.zip")
    for name in _FIRST_MODULES:
        import_module(name)
    for encoding in _ENCODINGS:
        codecs.lookup(encoding)
    first = _sources_in_use()
    with open("package.txt", encoding="utf-8") as paths:
        for path in paths.read().split():
            import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    sources = _sources_in_use()

    from pkgutil import iter_modules
    from zipfile import ZipFile, ZipInfo  # only now, or it would count as being in use

    # A student's file may name any encoding.
    for path in (f"encodings/{each.name}.py" for each in iter_modules(encodings.__path__)):
        sources[path] = zipimporter(encodings.__path__[0]).get_data(path)

    with ZipFile("bytecode.zip", "w") as compiled:
        for path, source in sources.items():
            folder = "first" if path in first else "rest"
            compiled.writestr(ZipInfo(f"{folder}/{path}c"), _bytecode(path, source))


def _sources_in_use() -> dict[str, bytes]:
    """By path within their zip. Modules that are built into the interpreter need no file."""
    sources = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            path = spec.origin.removeprefix(f"{spec.loader.archive}/")
            sources[path] = spec.loader.get_data(spec.origin)
    return sources


def _bytecode(path: str, source: bytes) -> bytes:
    level = 1 if path.startswith("_pyodide/") else 2  # it reads its own docstrings
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    return _HEADER + marshal.dumps(code)


if __name__ == "__main__":
    main()
