"""`cubic8 grade` on classes of 25 heuristics and of 25 searches, and on ten times as many."""

import json
import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from cubic8.textbook import textbook_sources
from tests.support import CUBIC8

from .report import HEADINGS, print_table, row_of
from .stopwatch import timed

RUNS = 3
HEAD = "def heuristic(board, target):\n    "
WRONG_CUBES = 'sum(top not in (wanted, "E") for top, wanted in zip(board.tops, target))'
GAP_TO_ITS_CELL = """y, x = divmod(target.index("E"), 3)
    return max(abs(board.gap[0] - 1 - x) + abs(board.gap[1] - 1 - y), wrong(board, target))
def wrong(board, target):
    return """
ASKS = "from cubic8 import Puzzle, solve\n" + HEAD
ASKS += "return solve(Puzzle(board.gap, target, poses=board.poses)).rolls"
# How many students hand each in, and the verdict that it is due. A sound heuristic costs the most.
HEURISTICS = [
    (10, "admissible", f"{HEAD}return {WRONG_CUBES}"),
    (4, "admissible", HEAD + GAP_TO_ITS_CELL + WRONG_CUBES),
    (3, "admissible", textbook_sources()["mismatch"]),
    (1, "admissible", HEAD + "return 0"),
    (2, "overestimates", f"{HEAD}return 2 * {WRONG_CUBES}"),
    (1, "overestimates", HEAD + "return int(board.gap != (2, 2))"),
    (1, "uses_solver", ASKS),
    (1, "error", HEAD + "return board.colours"),
    (1, "error", HEAD + "while not board.shows(target): pass\n    return 0"),
    (1, "nothing_to_grade", "# to do"),
]
ASTAR, BFS = textbook_sources()["astar"], textbook_sources()["bfs"]
SEARCHES = [
    (8, "shortest", ASTAR),
    (5, "shortest", BFS),
    *((2, "shortest", textbook_sources()[name]) for name in ("bidirectional", "idastar", "dfs")),
    (2, "not_shortest", ASTAR.replace("depth + heuristic", "depth + 1.5 * heuristic")),
    (1, "not_shortest", BFS.replace("popleft", "pop")),
    (1, "error", "def search(puzzle):\n    while True: pass"),
    (1, "uses_solver", "from cubic8 import solve\nsearch = lambda puzzle: solve(puzzle).moves"),
    (1, "nothing_to_grade", "# to do"),
]
CLASSES = {"heuristic": HEURISTICS, "search": SEARCHES}


def measure(_arguments: Namespace) -> None:
    print_table(HEADINGS, (_row(ask, copies) for ask in CLASSES for copies in (1, 10)))


def _row(ask: str, copies: int) -> list[str]:
    students = [
        (verdict, source) for count, verdict, source in CLASSES[ask] for _ in range(count)
    ] * copies
    with TemporaryDirectory() as folder:
        for number, (_, source) in enumerate(students):
            Path(folder, f"student{number:03}.py").write_text(source, "utf-8")
        command = [*CUBIC8, "grade", "--json", "--ask", ask, folder]
        runs = [timed(command, status=1) for _ in range(RUNS if copies == 1 else 1)]
    due = Counter(verdict for verdict, _ in students)
    for run in runs:
        given = Counter(each["verdict"] for each in json.loads(run.output)["files"])
        if given != due:
            sys.exit(f"The verdicts were {dict(given)}, where {dict(due)} are due.")
    return row_of(f"`cubic8 grade --ask {ask}`, {len(students)} students", runs)
