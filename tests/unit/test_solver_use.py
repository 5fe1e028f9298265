import sys
from functools import cache

import pytest

import cubic8
from cubic8 import Puzzle
from cubic8.grading.exam import exam_of
from cubic8.grading.loading import new_module
from cubic8.grading.sitting import Sitting
from cubic8.grading.timer import Timer
from cubic8.textbook import textbook_sources

PUZZLE = Puzzle((2, 1), "RBW/RWW/EWW")
HEAD = "import cubic8\nfrom cubic8 import *\nP = Puzzle((2, 1), 'RBW/RWW/EWW')\n"
ZERO = "def heuristic(board, target): return 0\n"
MISMATCH = "from cubic8.textbook.mismatch import heuristic"


def returning(value, before=""):
    return f"{before}\ndef heuristic(board, target): return {value}"


@cache
def exam(kind):
    return exam_of(kind, [PUZZLE], boards=10).listed()


def run(source, kind="heuristic"):
    return Sitting(source, exam(kind), Timer(10)).run(new_module())


@pytest.mark.parametrize(
    "source",
    [
        returning("hint(P).rolls_left"),
        returning("cubic8.solve(P, 'bfs').rolls"),
        returning("getattr(cubic8, 'hi' + 'nt')(P).rolls_left"),
        returning("solve(P, 'astar', heuristic=lambda *_: 0).rolls"),
        returning("ask(P).rolls_left", "import functools\nask = functools.cache(hint)"),
        returning("KNOWN", "KNOWN = solve(P).rolls"),
        returning("KNOWN", "found = solve(P)\nprint(found)\nKNOWN = found.rolls"),
        returning("heuristic.known") + "\nheuristic.known = solve(P).rolls",
        returning("N", "def fill():\n  global N\n  N = solve(P).rolls\nfill()"),
        returning("TABLE[board]", "TABLE = distances(P)"),
        returning("count_solutions(P)"),
        returning("t(P).bound(board)", "from cubic8.search.patterns import tables_to_target as t"),
        returning("answer('21' + target)", "from cubic8.judge.datasets import answer"),
        returning("theirs(board, target)", f"{MISMATCH} as theirs"),
        returning("len(search(P))", "from cubic8.textbook.bfs import search"),
        MISMATCH,
        "def heuristic(board, target):\n  try: return hint(P).rolls_left\n  except: return 0",
    ],
)
def test_a_heuristic_that_asks_the_solver_is_found(source):
    assert run(HEAD + source).verdict == "uses_solver"


@pytest.mark.parametrize(
    "statements",
    [
        "T.update(n=solve(P).rolls)",
        "found = solve(P)\nT['n'] = found.rolls",
        "def fill(): T['n'] = solve(P).rolls\nfill()",
        "def fill(to): to['n'] = solve(P).rolls\nfill(T)",
        "def put(n): T['n'] = n\nput(solve(P).rolls)",
        "for n in [*T, 0]:\n  if n > solve(P).rolls: print(n)",
    ],
)
def test_a_call_that_the_function_may_depend_on_is_left_to_the_teacher(statements):
    finding = run(HEAD + returning("T.get('n', 0)", "T = {}\n" + statements))
    assert (finding.verdict, finding.fault.message.code) == ("needs_review", "code_uses_solver")


@pytest.mark.parametrize(
    "source",
    ["def search(puzzle): return solve(puzzle).moves", "from cubic8.textbook.bfs import search"],
)
def test_so_is_a_search(source):
    assert run(HEAD + source, "search").verdict == "uses_solver"


@pytest.mark.parametrize(
    "source",
    [
        "def heuristic(board: Board, target) -> Hint | int: return 0",
        returning("0 * len([*Puzzle(board.gap, target).goals()])"),
        ZERO + "def unused(): return hint(P)",
        ZERO + "if __name__ == '__main__': known = solve(P)",
        ZERO + "found = cubic8.solve(P)\nprint(found.moves)\nfound.rolls, found.moves",
        ZERO + "solve(P).rolls",
        ZERO + "def check(): assert heuristic(P.board, P.target) <= solve(P).rolls\ncheck()",
        returning("N", "N = 0") + "\nprint(N, solve(P))",
        ZERO + "%pip install cubic8\nprint(solve(P))",
        ZERO + "report = grade(heuristic, P, boards=10)",
        ZERO + "found = solve(P, method='astar', heuristic=heuristic)",
        ZERO + "print(\n  solve(P).rolls)\nassert heuristic(P.board, P.target) <= solve(P).rolls",
    ],
)
def test_the_model_an_import_and_a_test_of_ones_own_work_are_innocent(source):
    assert run(HEAD + source).verdict == "admissible"


def test_a_helper_is_found_by_the_line_that_calls_it_and_the_solver_is_put_back(
    tmp_path, monkeypatch
):
    (tmp_path / "asks_for_us.py").write_text(HEAD + "def ask(): return hint(P).rolls_left")
    monkeypatch.syspath_prepend(tmp_path)
    source, before = returning("ask()", "from asks_for_us import ask"), cubic8.hint
    fault = run(source).fault
    assert "calls cubic8.hint," in str(fault.message)
    del sys.modules["asks_for_us"]
    assert [number for number, _ in fault.lines] == [2]
    assert cubic8.hint is before


def test_a_file_with_nothing_to_grade_may_call_anything():
    assert run(HEAD + "known = solve(P)").verdict == "nothing_to_grade"


@pytest.mark.parametrize("name", ["bfs", "bidirectional", "dfs", "idastar", "astar"])
def test_a_search_starter_is_an_innocent_search(name):
    source = textbook_sources()[name]
    assert run(source, "search").verdict == "shortest"
