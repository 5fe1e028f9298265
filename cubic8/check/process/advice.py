"""Why a command did not start, or ended badly, and what to type in its place."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

from ...errors import printable, quote
from ..trial import Run

SOURCE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".java", ".py")
_INTERPRETERS = {".js": "node", ".rb": "ruby", ".sh": "sh"}
_WINDOWS_STATUSES = {
    0xC0000005: "an access violation",
    0xC000001D: "an illegal instruction",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
    0xC0000135: "a DLL was not found",
    0xC0000139: "a DLL is of the wrong version",
    0xC0000374: "a corrupted heap",
    0xC0000409: "an abort, or an overrun of a buffer on the stack",
}
# What Python, Java, the Microsoft Store's stand-in for Python, and a shell say.
_NOTHING_TO_RUN = re.compile(
    r"\A\S.*: can't (open file|find '__main__')|\A\S+: No module named|\APython was not found"
    r"|^Error: (Could not find or load main class|Unable to access jarfile)"
    r"|\A\S*sh: .*: (not found|command not found|No such file)",
    re.MULTILINE,
)


def is_source(name: str) -> bool:
    return Path(name).suffix.lower() in SOURCE_SUFFIXES


def cause_of_crash(status: int) -> str:
    if status in _WINDOWS_STATUSES:
        return f"It ended with exit status {status} (0x{status:X}: {_WINDOWS_STATUSES[status]})."
    if status > 0:
        return f"It ended with exit status {status}."
    return f"It was killed by signal {-status} ({signal.strsignal(-status)})."


def how_to_run(command: list[str], error: OSError) -> str:
    name, *arguments = command
    cannot, suffix = f"Cannot run {quote(name)}", Path(name).suffix.lower()
    is_file = os.path.isfile(name)
    built, python = (r".\a.exe", "py") if sys.platform == "win32" else ("./a.out", "python3")
    if is_file or " " not in name:
        if is_source(name):
            return f"{cannot} as a command. Give one source file. Type: {_line('check', name)}"
        if suffix in _INTERPRETERS:
            line = _line("check", "--", _INTERPRETERS[suffix], *command)
            return f"{cannot} by itself. Type: {line}"
        if suffix == ".rs":
            return f"{cannot}, which must be compiled first. Then type: cubic8 check -- {built}"
    if is_file and not os.path.dirname(name) and sys.platform != "win32":
        return f"{cannot} without its folder. Type: {_line('check', '--', f'./{name}', *arguments)}"
    if is_file and isinstance(error, PermissionError) and sys.platform != "win32":
        return f"{cannot}, which is not marked as a program. Type: chmod +x {shlex.quote(name)}"
    cause = "this system cannot start it, or its #! line is wrong" if is_file else error.strerror
    return (
        f"{cannot}: {cause}. No shell is used, so give the program and each argument apart, as "
        f"in: -- {built} or -- {python} main.py"
    )


def never_started(command: list[str], run: Run) -> str | None:
    """The complaint, if an interpreter ended because it found no program to run."""
    if run.fault != "crash" or run.output:
        return None
    for name in command[1:]:
        is_program = is_source(name) or Path(name).suffix in _INTERPRETERS
        if is_program and name in run.errors and not os.path.exists(name):
            return no_such_file(name)
    if found := _NOTHING_TO_RUN.search(run.errors):
        words = printable(run.errors[found.start() :].splitlines()[0])
        return f"The program never started. Check the command, and the current folder:\n  {words}"
    return None


def no_such_file(name: str) -> str:
    return f"There is no file {quote(name, width=200)}. Check its name, and the current folder."


def _line(*words: str) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["cubic8", *words])
