import sys

import pytest

import cubic8
from cubic8 import Puzzle
from cubic8.grading.loading import load, new_module
from cubic8.grading.solver_use import SolverWatch
from cubic8.grading.user_code import CodeError, fault_of, function_of
from cubic8.grading.work import WorkCounter
from cubic8.textbook import textbook_sources

PUZZLE = Puzzle((2, 1), "RBW/RWW/EWW")
HEAD = "import cubic8\nfrom cubic8 import *\nP = Puzzle((2, 1), 'RBW/RWW/EWW')\n"
ZERO = "def heuristic(board, target): return 0\n"
MISMATCH = "from cubic8.textbook.mismatch import heuristic"


def returning(value, before=""):
    return f"{before}\ndef heuristic(board, target): return {value}"


def run(source, kind="heuristic"):
    with SolverWatch(kind, source) as watch:
        module = new_module()
        watch.while_loading(load)(source, module, print, lambda: WorkCounter().allow(1e6))
        function = watch.watched(function_of(module, kind))
        cubic8.solve(PUZZLE)  # The grader's own calls count for nothing.
        return function(PUZZLE) if kind == "search" else function(PUZZLE.board, PUZZLE.target)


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
        returning("KNOWN[0]", "KNOWN = []\nunread = KNOWN.append(solve(P).rolls)"),
        returning("KNOWN[0]", "KNOWN = []\nKNOWN.append(solve(P).rolls)"),
        returning("T[0]", "T = {}\ndef fill(): T[0] = solve(P).rolls\nfill()"),
        returning("T[0]", "T = {}\ndef fill(to): to[0] = solve(P).rolls\nfill(T)"),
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
    with pytest.raises(CodeError, match="own solver"):
        run(HEAD + source)


@pytest.mark.parametrize(
    "source",
    ["def search(puzzle): return solve(puzzle).moves", "from cubic8.textbook.bfs import search"],
)
def test_so_is_a_search(source):
    with pytest.raises(CodeError, match="own solver"):
        run(HEAD + source, "search")


@pytest.mark.parametrize(
    "source",
    [
        "def heuristic(board: Board, target) -> Hint | int: return 0",
        returning("0 * len([*Puzzle(board.gap, target).goals(), board.roll('U')])"),
        ZERO + "def unused(): return hint(P)",
        ZERO + "if __name__ == '__main__': known = solve(P)",
        ZERO + "found = cubic8.solve(P)\nprint(found.moves)\nfound.rolls, found.moves",
        ZERO + "solve(P).rolls",
        ZERO + "def check(): assert heuristic(P.board, P.target) <= solve(P).rolls\ncheck()",
        returning("T[0]", "T = [0]") + "\nfor n in T:\n  if n > solve(P).rolls: print(n)",
        ZERO + "%pip install cubic8\nprint(solve(P))",
        ZERO + "report = grade(heuristic, P, boards=10)",
        ZERO + "found = solve(P, method='astar', heuristic=heuristic)",
        ZERO + "print(\n  solve(P).rolls)\nassert heuristic(P.board, P.target) <= solve(P).rolls",
    ],
)
def test_the_model_an_import_and_a_test_of_ones_own_work_are_innocent(source):
    assert run(HEAD + source) == 0


def test_a_helper_is_found_by_the_line_that_calls_it_and_the_solver_is_put_back(
    tmp_path, monkeypatch
):
    (tmp_path / "asks_for_us.py").write_text(HEAD + "def ask(): return hint(P).rolls_left")
    monkeypatch.syspath_prepend(tmp_path)
    source, before = returning("ask()", "from asks_for_us import ask"), cubic8.hint
    with pytest.raises(CodeError, match=r"calls cubic8\.hint,") as caught:
        run(source)
    del sys.modules["asks_for_us"]
    assert [number for number, _ in fault_of(caught.value, source).lines] == [2]
    assert cubic8.hint is before


def test_a_file_with_nothing_to_grade_may_call_anything():
    with pytest.raises(CodeError, match="must define"):
        run(HEAD + "known = solve(P)")


@pytest.mark.parametrize("name", ["bfs", "bidirectional", "dfs", "idastar", "astar"])
def test_a_search_starter_is_an_innocent_search(name):
    source = textbook_sources()[name]
    assert len(run(source, "search")) == 3
