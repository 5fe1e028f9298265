"""The editorial's listings on one file of deep puzzles: boards expanded, CPU time and memory."""

import shlex
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cubic8 import atlas
from tests import reference

from ..toolchain import ROOT
from .report import duration, megabytes, print_table

FOLDER = ROOT / "docs/editorial"
LISTINGS = (
    "bfs.cpp",
    "two_sides.cpp",
    "branch_and_bound.cpp",
    "ida_star.cpp",
    "fastest.cpp",
    "fastest.py",
)
RUNS = 7
# A child's peak memory starts at its parent's, and Python's own would hide that of a listing.
_STOPWATCH = r"""
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
int main(int, char** command) {
  if (!fork()) return execvp(command[1], command + 1);
  int status;
  rusage used;
  wait3(&status, 0, &used);
  timeval user = used.ru_utime, system = used.ru_stime;
  double seconds = user.tv_sec + system.tv_sec + (user.tv_usec + system.tv_usec) / 1e6;
  printf("%f %ld\n", seconds, used.ru_maxrss);
  return status != 0;
}
"""
_MEMORY_UNIT = 1 if sys.platform == "darwin" else 1024
# What goes before a listing, in place of its comment, and after it, to print the boards last.
_COUNTERS = {
    ".cpp": (
        "long expanded;\n",
        {"// Expand one board.": "expanded++;"},
        "struct Last { ~Last() { cout << expanded; } } last;\n",
    ),
    ".py": ("expanded = [0]\n", {"# Expand one board.": "expanded[0] += 1"}, "print(*expanded)\n"),
}


def measure(arguments):
    inputs = {"15 puzzles of 28 to 32 rolls": deep_input()}
    inputs |= {path.name: path.read_text("utf-8") for path in arguments.input}
    with TemporaryDirectory() as folder:
        stopwatch = _command(Path(folder, "stopwatch.cpp"), _STOPWATCH)
        commands = {name: _command(Path(folder, name), _source(name)) for name in LISTINGS}
        commands |= {Path(peer[-1]).name: peer for peer in map(shlex.split, arguments.peer)}
        for title, given in inputs.items():
            print(f"\n{title}")
            headings = ["Listing", "Boards", "Time", "Memory"]
            print_table(headings, _rows(stopwatch, commands, given))


def deep_input():
    puzzles = (atlas.random_puzzle(rolls=28 + seed % 5, seed=seed) for seed in range(15))
    return reference.judge_input((each.start, each.target) for each in puzzles)


def boards_expanded(name, given, edits=()):
    before, counting, after = _COUNTERS[Path(name).suffix]
    source = _source(name)
    for old, new in [*counting.items(), *edits]:
        assert source.count(old) == 1
        source = source.replace(old, new)
    with TemporaryDirectory() as folder:
        return int(_words(_command(Path(folder, name), before + source + after), given)[-1])


def _rows(stopwatch, commands, given):
    """The programs take turns, so that all meet the same noise."""
    turns = [
        {name: _words(stopwatch + command, given) for name, command in commands.items()}
        for _ in range(RUNS)
    ]
    if len({tuple(words[:-2]) for turn in turns for words in turn.values()}) > 1:
        sys.exit("The programs' answers differ.")
    for name in commands:
        seconds = median(float(turn[name][-2]) for turn in turns)
        peak = max(int(turn[name][-1]) for turn in turns) * _MEMORY_UNIT
        boards = f"{boards_expanded(name, given):,}" if name in LISTINGS else "–"
        yield [f"`{name}`", boards, duration(seconds), megabytes(peak)]


def _source(name):
    return (FOLDER / name).read_text("utf-8")


def _command(path, source):
    path.write_text(source, "utf-8")
    if path.suffix == ".py":
        return [sys.executable, str(path)]
    subprocess.run(["g++", "-O2", path, "-o", path.with_suffix("")], check=True)
    return [str(path.with_suffix(""))]


def _words(command, given):
    return subprocess.check_output(command, input=given, text=True).split()
