"""Inside a grading process: let a student's file import their other files, by the same rule."""

import sys
from collections.abc import Callable
from importlib.machinery import FileFinder, SourceFileLoader
from itertools import takewhile
from pathlib import Path
from types import ModuleType


def let_helpers_import(
    folder: Path, file: Path, load: Callable[[str, ModuleType, str], None]
) -> str:
    """Returns the package of the file. The folder is one, so that relative imports work."""

    class Loader(SourceFileLoader):
        def exec_module(self, module: ModuleType) -> None:
            name = Path(self.path).relative_to(folder).as_posix()
            load(self.get_source(self.name) or "", module, name)

    def finder(path: str) -> FileFinder:
        if not Path(path).is_relative_to(folder.parent):
            raise ImportError  # This leaves the path to Python's own hooks.
        return FileFinder(path, (Loader, [".py"]))

    sys.path_hooks.insert(0, finder)
    above = [each for each in file.parents if each.is_relative_to(folder.parent)]
    sys.path[:0] = map(str, above)  # as when the student runs the file
    packages = [*takewhile(lambda name: "." not in name, (each.name for each in above[:-1]))]
    return ".".join(reversed(packages))
