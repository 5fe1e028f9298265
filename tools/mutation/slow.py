"""Test what `cubic8 check` says of slow programs: python -m tools.mutation.slow

Each is a right C++ program, edited to waste time in one way. It is run first to see how long a
batch takes, and then checked with a --timeout of three times that, and of half, so that it is slow
on any machine. It is truly named if its own cause is stated, falsely named if another is, and
otherwise unnamed. That is the right result where no statement covers the waste.

An argument is a regular expression for the programs' names.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cubic8 import atlas
from cubic8.check.cases import planned_cases
from cubic8.check.findings import EDITORIAL_STEPS
from cubic8.check.process.building import build
from cubic8.check.process.running import Runner
from cubic8.judge.datasets import JUDGE_BATCH, write_input

from .mutants import Mutant
from .scoring import FALSE, NAMED, UNNAMED
from .slips import UNCOVERED, Slip

_LONGEST_SECONDS = 3
_SPLIT = "FORWARD = 21, BACKWARD = 9"
_SOLVE = "int solve(int start) {\n"
_BEGIN = "  int x, y;\n"
_DECLARE = "int solve(int start);"
_NEIGHBOUR = "int neighbour(int cell, int direction) {\n"
_BOUND = " || depth + wrong - 1 > ceiling"
_TURN = "ahead.size - ahead.head <= behind.size - behind.head"
_DAWDLE = {_NEIGHBOUR: _NEIGHBOUR + "  for (volatile int i = 0; i < 300; i = i + 1) {}\n"}
_CLEAR = {
    _DECLARE: "volatile int marks[1 << 24];\n"
    "void clear(int times) { while (times--) for (int i = 0; i < 1 << 24; i++) marks[i] = 0; }\n"
    + _DECLARE
}
_FORWARD_ONLY = {_SPLIT: "FORWARD = 30, BACKWARD = 0"}
_TREE = {
    "#include <cstdio>": "#include <cstdio>\n#include <set>\nstd::set<int> tree;",
    _SOLVE: _SOLVE + "  tree.clear();\n",
    "  ahead[ahead_size++]": "  tree.insert(board);\n  ahead[ahead_size++]",
}
_STARTS_AGAIN = {
    _SOLVE: "int bounded(int start);\n" + _SOLVE + "  int rolls = bounded(start);\n"
    "  for (int again = 0; rolls < 0 && again < 20; again++) bounded(start);\n"
    "  return rolls;\n}\nint bounded(int start) {\n"
}
_CUT_AFTERWARDS = {"LIMIT = 30": "LIMIT = 40", "return found;": "return found > 30 ? -1 : found;"}
_FALLING_CEILING = {
    "  if (wrong == 0) return true;\n": "  if (wrong == 0) ceiling = depth - 1;\n",
    "  for (ceiling = 0; ceiling <= LIMIT; ceiling++)\n    if (search(start, 0)) return found;\n"
    "  return -1;": "  ceiling = LIMIT;\n  search(start, 0);\n"
    "  return ceiling < LIMIT ? ceiling + 1 : -1;",
}
_EACH = _CLEAR | {_SOLVE: _SOLVE + "  clear(20);\n"}
_ONCE = _CLEAR | {_BEGIN: _BEGIN + "  clear(150);\n"}
_WHOLE_TABLE = _FORWARD_ONLY | {
    _SOLVE: _SOLVE + "  int best = -1;\n",
    "if (shows_target(board)) return depth;": "if (best < 0 && shows_target(board)) best = depth;",
    "  for (int goal = 0;": "  return best;\n  for (int goal = 0;",
}

_WASTES = [
    ("two_sided", Slip("slow_each_dataset", "clears", _EACH)),
    ("table", Slip("slow_each_dataset", "whole_table", _WHOLE_TABLE)),
    ("two_sided", Slip("slow_once", "clears", _ONCE)),
    ("table", Slip("one_sided", "array", _FORWARD_ONLY)),
    ("table", Slip("one_sided", "tree", _FORWARD_ONLY | _TREE)),
    ("table", Slip("one_sided", "slow_language", _FORWARD_ONLY | _DAWDLE)),
    ("deepening", Slip("revisits", "slow_language", _DAWDLE)),
    ("deepening", Slip("revisits", "no_bound", {_BOUND: ""})),
    ("deepening", Slip("revisits", "undoes", {" || (depth > 0 && from == gaps[depth - 1])": ""})),
    ("deepening", Slip("revisits", "falling_ceiling", _FALLING_CEILING | _DAWDLE)),
    ("deepening", Slip("slow_above_limit", "cut_afterwards", _CUT_AFTERWARDS, ("revisits",))),
    ("two_sided", Slip("slow_above_limit", "starts_again", _STARTS_AGAIN)),
    ("two_sided", Slip(UNCOVERED, "slow_language", _DAWDLE)),
    ("table", Slip(UNCOVERED, "slow_language", _DAWDLE)),
    ("two_sided", Slip(UNCOVERED, "even_turns", _DAWDLE | {_TURN: "rolls % 2"})),
    (
        "table",
        Slip("one_sided", "deep_backward", _DAWDLE | {_SPLIT: "FORWARD = 15, BACKWARD = 15"}),
    ),
]
SLOW_MUTANTS = [Mutant(style, (slip,)) for style, slip in _WASTES]


def main(pattern: str = "") -> None:
    tally: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for mutant in (each for each in SLOW_MUTANTS if re.search(pattern, str(each))):
        for report in _reports(mutant):
            causes = {each["code"] for each in report["findings"]} & EDITORIAL_STEPS.keys()
            outcome = _naming(mutant, causes - {"high_memory"})
            tally[mutant.slips[0].code != UNCOVERED][outcome] += 1
            times = " ".join(f"{row['cpu_seconds']:.3f}" for row in report["cost"] or [])
            print(f"{outcome:13} {mutant}  ->  {report['verdict']}", *causes, times, flush=True)
    print("\n| Programs | Runs | Truly named | Unnamed | Falsely named |\n|---|---|---|---|---|")
    for is_covered, counts in tally.items():
        row = "A waste that a statement covers" if is_covered else "Any other waste"
        cells = row, counts.total(), counts[NAMED], counts[UNNAMED], counts[FALSE]
        print(f"| {' | '.join(map(str, cells))} |")


def _reports(mutant: Mutant) -> Iterator[dict[str, Any]]:
    """It is built once and given one batch, since only its time is in question."""
    depths = range(len(atlas.counts()))
    batch = list(islice(filter(None, planned_cases(0, depths)), JUDGE_BATCH))
    check = [sys.executable, "-m", "cubic8", "check", "--json", f"--count={JUDGE_BATCH}"]
    with TemporaryDirectory() as folder:
        (source := Path(folder, "main.cpp")).write_text(mutant.source())
        command = build(str(source), Path(folder)).command
        seconds = Runner(command).run(write_input(batch), _LONGEST_SECONDS).busy
        for timeout in (3 * seconds, seconds / 2):
            flags = [f"--rolls=0-{depths[-1]}", f"--timeout={timeout:.2f}", "--", *command]
            yield json.loads(subprocess.run([*check, *flags], capture_output=True).stdout)


def _naming(mutant: Mutant, causes: set[str]) -> str:
    [slip] = mutant.slips
    true = {slip.code, *slip.also}
    if slip.code in ("slow_each_dataset", "slow_once"):
        true.add("slow_when_easy")  # This says that it is one of the two.
    return FALSE if causes - true else NAMED if causes else UNNAMED


if __name__ == "__main__":
    main(*sys.argv[1:2])
