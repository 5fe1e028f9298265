"""Turn a source file into a command, as a judge would, and write only into a given folder."""

import os
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from ...decode import decode_whole
from ...errors import CommandError, printable, quote
from ..trial import Run
from .advice import no_such_file
from .remarks import Remark
from .running import Runner
from .stack import JAVA_FLAG, LINKER_FLAGS

_SECONDS_TO_BUILD = 120
_MOST_LINES = 40
_MOST_WARNINGS = 10
_AS_A_JUDGE = ["-O2", "-DONLINE_JUDGE"]
# Newest first. A later standard takes more names, such as `hash` in C++11 and `size` in C++17.
_STANDARDS = {
    "c": {"C11": "-std=gnu11", "C89": "-std=gnu89"},
    "c++": {"C++17": "-std=gnu++17", "C++11": "-std=gnu++11", "C++98": "-std=gnu++98"},
}
_WARNINGS = ["-Wuninitialized", "-Wreturn-type"]
_WANTED_WARNING = re.compile(r"^.*\[-W(?:[a-z]+-)?(?:uninitialized|return-type)\]", re.MULTILINE)
_SANITIZED = [
    "-O1",
    "-g",
    "-w",
    "-DONLINE_JUDGE",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=bounds",
    "-fno-omit-frame-pointer",
    "-U_FORTIFY_SOURCE",  # It would abort with no word of where.
    "-D_GLIBCXX_ASSERTIONS",  # The address sanitizer cannot see past a vector's size.
]
_CHECK_SYNTAX = """import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")"""
_COMMENT_OR_TEXT = r'''(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*\''''
_LANDMARK = (
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?"
    r"\b(?:class|interface|enum|record)\s+(?P<name>[\w$]+)|(?P<main>\bvoid\s+main\s*\()|[{}]"
)


class Build(NamedTuple):
    source: Path
    command: list[str]
    warnings: list[Remark]
    standard: str | None = None  # the compiler's flag, for C and C++


def build(name: str, folder: Path) -> Build:
    if not os.path.isfile(name):
        raise CommandError(no_such_file(name))
    source = Path(os.path.abspath(name))
    if source.suffix.lower() == ".java":
        return Build(source, _build_java(source, folder), [])
    if source.suffix.lower() == ".py":
        return Build(source, _python_command(source, folder), [])
    return _build_native(source, folder)


def build_sanitized(built: Build) -> list[str] | None:
    program = Path(built.command[0]).with_stem("sanitized")
    command = _compiler_command(built.source, [str(built.standard), *_SANITIZED], program)
    return None if _run_tool(command, program.parent).fault else [str(program)]


def _build_native(source: Path, folder: Path) -> Build:
    program = folder / "program.exe"  # Windows needs the suffix, and no other system minds it.
    standards, refused = _STANDARDS[_language(source)], {}
    for name, flag in standards.items():
        flags = [flag, *_AS_A_JUDGE, *_WARNINGS]
        run = _run_tool(_compiler_command(source, flags, program), folder)
        if run.fault != "crash":
            break
        refused[name] = run
    else:
        name, run = next(iter(refused.items()))
    words = _require_success(run, source, source, f" as {name}, or an older standard")
    lines = list(dict.fromkeys(_WANTED_WARNING.findall(words)))[:_MOST_WARNINGS]
    warnings = [Remark("compiler_warning", text=printable(line)) for line in lines]
    if refused:
        warnings.insert(0, Remark("older_standard", standard=name, newer=" or ".join(refused)))
    return Build(source, [str(program)], warnings, flag)


def _language(source: Path) -> str:
    return "c" if source.suffix == ".c" else "c++"


def _compiler_command(source: Path, flags: list[str], program: Path) -> list[str]:
    language = _language(source)
    names = ("gcc", "clang", "cc") if language == "c" else ("g++", "clang++", "c++")
    compiler = _find(names, "GCC or Clang (MinGW on Windows)", source)
    files = ["-o", str(program), "-x", language, str(source)]
    return [compiler, *flags, *files, "-lm", *LINKER_FLAGS]


def _build_java(source: Path, folder: Path) -> list[str]:
    javac, java = (_find((name,), "a JDK", source) for name in ("javac", "java"))
    text = decode_whole(source.read_bytes())
    public, main = classes_in(text)
    copy = folder / f"{public or 'Main'}.java"  # javac demands the name of the public class.
    copy.write_text(text, encoding="utf-8")
    places = ["-cp", str(folder), "-d", str(folder)]
    run = _run_tool([javac, "-encoding", "UTF-8", *places, str(copy)], folder)
    _require_success(run, source, copy)
    if not main:
        raise CommandError(
            f"{quote(source.name)} has no method to start from. "
            "Give its class a public static void main(String[] args)."
        )
    return [java, JAVA_FLAG, "-DONLINE_JUDGE=true", "-cp", str(folder), main]


def _python_command(source: Path, folder: Path) -> list[str]:
    # On Windows, python3 is often a stand-in that only opens the Microsoft Store.
    found = sys.platform != "win32" and shutil.which("python3")
    python = os.path.abspath(found or sys.executable)
    _require_success(_run_tool([python, "-c", _CHECK_SYNTAX, str(source)], folder), source, source)
    return [python, str(source)]


def _find(names: tuple[str, ...], package: str, source: Path) -> str:
    for name in names:
        if path := shutil.which(name):
            return os.path.abspath(path)
    raise CommandError(
        f"Cannot build {quote(source.name)}: there is no {names[0]} on the PATH. Install "
        f"{package}, or build it yourself and type: cubic8 check -- COMMAND"
    )


def _run_tool(command: list[str], folder: Path) -> Run:
    environment = {"TMPDIR": str(folder)}  # A compiler that is interrupted leaves its files.
    runner = Runner(command, in_empty_folder=True, environment=environment, keeps_all_errors=True)
    return runner.run("", _SECONDS_TO_BUILD)


def _require_success(run: Run, source: Path, compiled: Path, how: str = "") -> str:
    """The compiler's words, with the file called by the name that its author knows."""
    words = (run.output + run.errors).replace(str(compiled), source.name)
    if run.fault == "timeout":
        raise CommandError(f"{quote(source.name)} was still compiling after {_SECONDS_TO_BUILD} s.")
    if run.fault:
        lines = [printable(line) for line in words.splitlines()] or [run.detail]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES:] = [f"… and {len(lines) - _MOST_LINES} more lines."]
        raise CommandError("\n".join([f"{quote(source.name)} does not compile{how}:", *lines]))
    return words


def classes_in(source: str) -> tuple[str | None, str | None]:
    """The public class, and the full name of the class that has `main`."""
    code = re.sub(_COMMENT_OR_TEXT, " ", source)
    public, declared = None, ""
    blocks: list[str] = []  # For each open brace, this holds the class that it begins, if any.
    mains = []
    for found in re.finditer(_LANDMARK, code):
        if found["name"]:
            declared = found["name"]
            if found["public"] and not blocks:
                public = declared
        elif found["main"]:
            mains.append("$".join(blocks) or "Main")  # A class with no name takes its file's.
        elif found[0] == "{":
            blocks.append(declared)
            declared = ""
        else:
            del blocks[-1:]
    main = next((name for name in (public, "Main", *mains) if name in mains), None)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return public, f"{package[1]}.{main}" if package and main else main
