"""The mark of each student of a class, by the processes that `cubic8 grade` starts."""

import ast
import errno
import sys

import pytest

from cubic8 import Puzzle
from cubic8.grading import exam
from cubic8.grading.assignment import Assignment
from cubic8.grading.process import attempts
from cubic8.grading.process.submissions import Submission
from cubic8.textbook import textbook_sources

from ..classes import ZERO, notebook
from ..marked import marked

BFS = textbook_sources()["bfs"]
EASY = (Puzzle((2, 1), "RBW/RWW/EWW"), Puzzle((1, 1), "RWW/BBE/WWW"))
HIGH = ZERO.replace("0", "99")
SHORT = BFS.replace("return paths[board]", "return paths[board][:2]")
USES_N = ZERO.replace("0", "N")


def graded(students, ask=None, starter=None, boards=200):
    return marked(students, Assignment(ask, EASY, starter), boards=boards)


def marks(results):
    return {name: (each["verdict"], each["points"]) for name, each in results.items()}


def test_each_kind_of_file_gets_its_verdict():
    reads = "import os\nfrom pytest import N\nassert os.path.samefile(__file__, 'a.py')\n"
    results = graded(
        {
            "helped": {"a.py": reads + USES_N, "pytest.py": "N = 0"},  # as a package is named
            "empty": "N = 0",
            "gbk": ("# coding: gbk\n零 = 0\n" + ZERO.replace("0", "零")).encode("gbk"),
            "utf16": ZERO.encode("utf-16"),
            "asks": "from cubic8.textbook.mismatch import heuristic",
            "starter": textbook_sources()["astar"],
            "short": SHORT,
            "aborts": "def search(puzzle):\n    import os; os.abort()",
            "by import": {"a.py": "from b import mine as heuristic", "b.py": "mine = lambda *_: 0"},
        }
    )
    assert {name: each["verdict"] for name, each in results.items()} == {
        "helped": "admissible",
        "empty": "nothing_to_grade",
        "gbk": "admissible",
        "utf16": "error",
        "asks": "uses_solver",
        "starter": "shortest",
        "short": "not_shortest",
        "aborts": "error",
        "by import": "admissible",
    }
    assert results["helped"]["passed_over"] == []
    assert "Save it as UTF-8" in results["utf16"]["notes"]
    for name in ("helped", "starter"):
        assert "Puzzles tried (2): 2 1 RBW/RWW/EWW; 1 1 RWW/BBE/WWW." in results[name]["notes"]
    assert "On 2 1 RBW/RWW/EWW, it returned “RU”" in results["short"]["notes"]
    assert "on the 200 boards tried" in results["helped"]["notes"]
    assert "made Python itself stop" in results["aborts"]["notes"]


REVIEW, NOTHING = ("needs_review", None), ("nothing_to_grade", 0)
GOOD, BAD = ("admissible", 6), ("overestimates", 0)
RIGHT, WRONG = ("shortest", 4), ("not_shortest", 0)


@pytest.mark.parametrize(
    ("ask", "due"),
    [
        (None, [GOOD, REVIEW, REVIEW, BAD, GOOD]),
        ("heuristic", [GOOD, GOOD, BAD, BAD, GOOD]),
        ("search", [RIGHT, WRONG, RIGHT, WRONG, NOTHING]),
        ("both", [(GOOD[0], 10), (WRONG[0], 6), (BAD[0], 4), BAD, ("error", 6)]),
    ],
)
def test_what_was_asked_is_marked(ask, due):
    sources = [BFS + ZERO, SHORT + ZERO, BFS + HIGH, SHORT + HIGH, "%pip install x\n" + ZERO]
    results = graded({str(number): each for number, each in enumerate(sources)}, ask)
    assert [*marks(results).values()] == due


def test_several_files_give_a_mark_only_if_they_agree():
    starter = '"""Fill this in."""\n' + ZERO.replace("0", "1 - 1")
    saved = starter.replace("Fill this in", "Mine").replace("\n", "  # to do\r\n")
    students = {
        "untouched": {"a.py": saved, "test.py": "from a import heuristic"},
        "leftover": {"a.py": saved, "b.py": HIGH},
        "agree": {"a.py": ZERO, "b.ipynb": notebook(ZERO)},
        "differ": {"a.py": ZERO, "b.py": HIGH},
        "helper": {"a.py": HIGH, "b.py": "import a", "c.py": "import b\n" + ZERO},
        "damaged": {"a.py": HIGH, "b.zip": "not a zip"},
        "long name": {"a" * 300 + ".py": HIGH},
    }
    results = graded(students, "heuristic", starter)
    assert [*marks(results).values()] == [NOTHING, BAD, GOOD, REVIEW, GOOD, REVIEW, REVIEW]
    assert (
        "a.py gets admissible and 6 points; b.py gets overestimates" in results["differ"]["error"]
    )
    assert marks(graded({"stock": {"bfs.py": BFS, "mine.py": SHORT}})) == {"stock": WRONG}


def test_what_fails_is_passed_over_and_noted_with_its_cell_and_line():
    cells = (
        "!pip install x\nimport colab",
        "%%capture out\n%time N = 0\ninput()",
        USES_N,
        "f(1,",
        "exit()",
    )
    students = {
        "notebook": {"a.ipynb": notebook(*cells)},
        "needs it": {"a.ipynb": notebook("x = 1\nfrom absent import N", USES_N)},
        "writes": {"a.ipynb": notebook("%%writefile p/n.py\nN = 0", "from p.n import N", USES_N)},
        "helper": {"a.py": "from n import N\n" + USES_N, "n.py": "input()\nN = 0"},
        "package": {
            "p/__init__.py": "ONE = 1",
            "p/n.py": "from . import ONE\nN = ONE - 1",
            "p/q/a.py": "from ..n import N\nimport p.n\n" + USES_N,
        },
        "switched off": {"a.ipynb": notebook(ZERO, "%%script false\n" + HIGH)},
        "broken": "x = 1\n" + ZERO.replace(":", ""),
    }
    results = graded(students, "heuristic")
    places = {
        name: [(each["file"], each["cell"], each["line"]) for each in result["passed_over"]]
        for name, result in results.items()
    }
    assert places == {
        "notebook": [(None, *each) for each in [(2, 1), (2, 2), (3, 3), (5, 1), (6, 1)]],
        "needs it": [(None, 2, 2)],
        "writes": [],
        "helper": [("n.py", None, 1)],
        "package": [],
        "switched off": [(None, 3, 1)],
        "broken": [],
    }
    assert [*marks(results).values()] == [GOOD, ("needs_review", None), *[GOOD] * 4, ("error", 0)]
    for said in ("NameError", "(cell 3, line 2)", "cell 2, line 2", "ModuleNotFoundError"):
        assert said in results["needs it"]["notes"]
    assert results["broken"]["lines"] == [[2, "def heuristic(board, target)"]]


def test_scratch_work_does_not_make_the_starter_an_answer():
    starter = "N = 0\n" + USES_N
    tried = "from cubic8 import *\np = Puzzle((2, 1), 'RBW/RWW/EWW')\nheuristic(p.board, p.target)"
    students = {
        "printed": starter + "\nprint(N)",
        "notebook": {"a.ipynb": notebook("!pip install cubic8", starter, tried)},
        "beside": {"starter.py": starter + "\nimport mine", "mine.py": HIGH},
        "changed": starter + "\nN += 99",
    }
    assert marks(graded(students, "heuristic", starter)) == {
        "printed": ("nothing_to_grade", 0),
        "notebook": ("nothing_to_grade", 0),
        "beside": ("overestimates", 0),
        "changed": ("overestimates", 0),
    }


def test_of_two_functions_the_one_that_is_still_the_starters_earns_nothing():
    results = graded({"ann": BFS + ZERO}, "both", ZERO + "\ndef search(puzzle): ...")
    assert marks(results) == {"ann": ("error", 4)}
    assert "The heuristic is the starter's" in results["ann"]["notes"]


def test_helpers_load_as_on_the_students_machine():
    tries = "from cubic8 import *\nN = 0\nprint(solve(Puzzle((2, 1), 'RBW/RWW/EWW')))"
    students = {
        "standard name": {"a.py": "from code import N\n" + USES_N, "code.py": "N = 0"},
        "run": {"a.ipynb": notebook("%run aid.py", USES_N), "aid.py": "N = 0"},
        "tries": {"a.py": "from aid import N\n" + USES_N, "aid.py": tries},
        "asks": {
            "a.py": "from aid import N\n" + USES_N,
            "aid.py": tries.replace("print", "N = "),
        },
    }
    verdicts = [each["verdict"] for each in graded(students, "heuristic").values()]
    assert verdicts == ["admissible"] * 3 + ["uses_solver"]


def test_what_is_not_here_is_no_fault_if_the_function_needs_it():
    students = {
        "module": "import absent\nT = {}\nT[0] = absent.N\n" + ZERO.replace("0", "T[0]"),
        "file": "N = int(open('/absent/n.txt').read())\n" + USES_N,
        "star": "from absent import *\n" + USES_N,
        "magic": {"a.ipynb": notebook("N = %time 0", USES_N)},
        "exec": "exec(open('absent.py').read())\n" + USES_N,
        "exported": "get_ipython().run_line_magic('store', '-r N')\n" + USES_N,
        "stored": {"a.ipynb": notebook("%store -r N", USES_N)},
        "plots": {"a.ipynb": notebook("%matplotlib inline\n%pip install x", USES_N)},
        "typo": "from google.colab import drive\n" + USES_N,
    }
    verdicts = [each["verdict"] for each in graded(students, "heuristic").values()]
    assert verdicts == ["needs_review"] * 7 + ["error"] * 2


def test_syntax_that_the_page_has_and_this_python_lacks_is_no_fault():
    newer = [
        ZERO.replace("0", 'len(f"{""}")'),
        ZERO.replace("(board", "[T](board"),
        ZERO.replace("return 0", "try: return 0\n    except KeyError, IndexError: pass"),
        "def size(): return 0 * len(t'{1}'.values)\n" + ZERO.replace("0", "size()"),
    ]
    due = [GOOD if sys.version_info >= (3, minor) else REVIEW for minor in (12, 12, 14, 14)]
    results = graded(dict(enumerate([*newer, ZERO + 'print(f"{""}")'])), "heuristic")
    assert [*marks(results).values()] == [*due, GOOD]


def test_the_heading_over_canvas_s_online_text_is_not_the_students():
    page = f"<head><title>Week 3</title></head><h1>Week 3: Ann</h1><div><pre>{ZERO}</pre></div>"
    [result] = graded({"ann": {"text.html": page}}).values()
    assert (result["verdict"], result["passed_over"]) == ("admissible", [])


def test_work_that_the_grader_cannot_open_is_left_to_the_teacher():
    students = {
        "archive": {"work.rar": "Rar!"},
        "renamed": {"answer.txt": ZERO, "plot.py": "print(1)"},
        "link": {"link.html": "<a href='https://example.org/mine'>"},
        "typed link": {"onlinetext.html": "<p>See https://example.org/mine</p>"},
        "excuse": {"onlinetext.html": "<p>I was ill.</p>"},
    }
    assert [each["points"] for each in graded(students).values()] == [None] * 4 + [0]


def test_slow_scratch_work_costs_the_function_nothing(monkeypatch):
    monkeypatch.setattr(exam, "SECONDS_A_STEP", 0.3)
    monkeypatch.setattr(exam, "SECONDS", 1)
    busy = ZERO.replace("0", "sum(0 for _ in range(600))")
    endless = "\nwhile True: pass"
    results = graded({"some": busy + endless * 3, "all": busy + endless * 4}, "heuristic")
    assert marks(results) == {"some": ("admissible", 6), "all": ("needs_review", None)}


def test_a_name_that_is_imported_makes_no_helper_of_the_file_of_that_name():
    files = {"a.py": "from b import heuristic as x\n" + HIGH, "b.py": "", "heuristic.py": ZERO}
    assert marks(graded({"ann": files}, "heuristic")) == {"ann": ("needs_review", None)}


def test_no_run_sees_what_another_wrote():
    leaves = "import os\nN = 99 * os.path.exists('cache')\nopen('cache', 'w').close()\n" + USES_N
    results = graded({"ann": {"a.py": leaves, "b.py": leaves}, "bo": leaves})
    assert marks(results) == {"ann": GOOD, "bo": GOOD}


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and SIGKILL")
def test_the_machines_fault_is_not_the_students(monkeypatch):
    students = {
        "disk": "import os\nos.write(os.open('/dev/full', os.O_WRONLY), b'0')\nN = 0\n" + USES_N,
        "killed": "import os\nos.kill(os.getpid(), 9)\n" + ZERO,
    }
    assert marks(graded(students)) == {"disk": REVIEW, "killed": REVIEW}

    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Submission, "write", no_space)
    [result] = graded({"ann": ZERO}).values()
    assert (result["verdict"], result["points"]) == REVIEW
    assert "No space left" in result["notes"]


def test_code_that_gets_nowhere_is_stopped_and_slow_code_is_not(monkeypatch):
    monkeypatch.setattr(exam, "SECONDS_A_STEP", 0.4)
    bodies = {
        "loops": "while True:\n        try: [*(0 for _ in iter(int, 1))]\n        except: pass",
        "holds": "sum(itertools.count())",
        "sleeps": "time.sleep(999)",
        "sleeps on": "while True:\n        try: time.sleep(999)\n        except: pass",
        "slow": "return time.sleep(0.0001) or 0",
    }
    head = "import itertools, time\n"
    students = {name: head + ZERO.replace("return 0", body) for name, body in bodies.items()}
    students["scratch"] = head + "time.sleep(999)\nwhile True: pass\n" + ZERO
    students["scratch holds"] = head + ZERO + "sum(itertools.count())"
    results = graded(students, boards=1200)
    assert results["scratch holds"]["verdict"] == "needs_review"
    assert results["holds"]["verdict"] == "error"
    assert [each["line"] for each in results["scratch"]["passed_over"]] == [2, 3]
    assert results.pop("slow")["verdict"] == results.pop("scratch")["verdict"] == "admissible"
    assert all("still running after" in each["error"] for each in results.values())
    assert results["sleeps"]["lines"] == [[3, "time.sleep(999)"]]


def test_a_heuristic_is_admissible_though_astar_runs_out_of_work(monkeypatch):
    monkeypatch.setattr(exam, "SECONDS", 1)
    slow = ZERO.replace("0", "min(0 for _ in range(300))")
    [result] = marked({"slow": slow}, Assignment("heuristic"), boards=100).values()
    assert (result["verdict"], result["rolls"], result["points"]) == ("admissible", None, 6)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a signal that stops a process")
def test_a_machine_that_stands_still_changes_no_verdict(monkeypatch):
    monkeypatch.setattr(exam, "SECONDS_A_STEP", 0.5)
    # This is longer than the step, and than the wait for a process that is held up.
    stall = "import os\nos.system(f'kill -STOP {os.getpid()}; sleep 3; kill -CONT {os.getpid()}')\n"
    [result] = graded({"stalled": stall + ZERO}).values()
    assert (result["verdict"], result["passed_over"]) == ("admissible", [])


@pytest.mark.skipif(sys.platform != "linux", reason="the limit is lowered from outside")
def test_the_memory_limit_holds_even_for_code_that_ends(monkeypatch):
    monkeypatch.setattr(attempts, "MOST_MEBIBYTES", 100)
    [result] = graded({"large": "kept = b'x' * 150_000_000\n" + ZERO}).values()
    assert (result["verdict"], "out of memory" in result["error"]) == ("error", True)


def test_a_students_code_is_parsed_only_under_their_own_limits(monkeypatch):
    parsed, parse = [], ast.parse
    monkeypatch.setattr(ast, "parse", lambda *given: parsed.append(given[0]) or parse(*given))
    results = graded({"open brackets": "f(1,\n" * 3 + ZERO}, "heuristic", starter=HIGH)
    assert results["open brackets"]["verdict"] == "admissible"
    assert parsed
    assert not any("f(1," in each for each in parsed)


def test_a_leftover_starter_neither_earns_points_nor_blocks_them():
    method = "class Mine:\n    def search(self, puzzle): ..."
    searches = {
        "no function": {"bfs.py": BFS, "mine.py": method},
        "imported": {"bfs.py": BFS + "\nimport mine", "mine.py": SHORT},
    }
    assert marks(graded(searches, "search")) == {
        "no function": ("nothing_to_grade", 0),
        "imported": ("not_shortest", 0),
    }
    heuristics = {
        "beside": {"mine.py": ZERO, "start.py": HIGH.encode("utf-16")},
        "alone": ("# 零\n" + HIGH).encode("gbk"),
    }
    found = graded(heuristics, "heuristic", starter=HIGH)
    assert [each["verdict"] for each in found.values()] == ["admissible", "nothing_to_grade"]
