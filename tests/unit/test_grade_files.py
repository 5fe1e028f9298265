"""The verdict on each file of a class, by the processes that `cubic8 grade` starts."""

import sys

import pytest

from cubic8 import Puzzle
from cubic8.cli.grade_report import describe_result
from cubic8.grading import process
from cubic8.textbook import textbook_sources

ZERO = "def heuristic(board, target):\n    return 0\n"
BFS = textbook_sources()["bfs"]
EASY = [Puzzle((2, 1), "RBW/RWW/EWW"), Puzzle((1, 1), "RWW/BBE/WWW")]


def graded(folder, sources, puzzles=EASY, boards=200):
    for name, source in sources.items():
        (folder / f"{name}.py").write_bytes(
            source if isinstance(source, bytes) else source.encode()
        )
    files = [folder / f"{name}.py" for name in sources]
    settings = {"boards": boards, "every_board": False, "seed": 0, "timeout": None}
    return {files[at].stem: each for at, each in process.grade_files(files, puzzles, **settings)}


def test_each_kind_of_file_gets_its_verdict(tmp_path):
    reads = "import os\nfrom pytest import N\nassert os.path.samefile(__file__, 'helped.py')\n"
    results = graded(
        tmp_path,
        {
            "pytest": "N = 0",  # a helper with the name of an installed package
            "helped": reads + ZERO.replace("0", "N"),
            "gbk": ("# coding: gbk\n零 = 0\n" + ZERO.replace("0", "零")).encode("gbk"),
            "utf16": ZERO.encode("utf-16"),
            "asks": "from cubic8.textbook.mismatch import heuristic",
            "starter": textbook_sources()["astar"],
            "short": BFS.replace("return paths[board]", "return paths[board][:2]"),
            "both": ZERO + "def search(puzzle):\n    import os; os.abort()",
        },
    )
    assert {name: each["verdict"] for name, each in results.items()} == {
        "pytest": "nothing_to_grade",
        "helped": "admissible",
        "gbk": "admissible",
        "utf16": "error",
        "asks": "uses_solver",
        "starter": "shortest",
        "short": "not_shortest",
        "both": "admissible",
    }
    assert "Save it as UTF-8" in results["utf16"]["notes"]
    for name in ("helped", "starter"):
        for text in (results[name]["notes"], describe_result(results[name], with_errors=False)):
            assert "Puzzles tried (2): 2 1 RBW/RWW/EWW; 1 1 RWW/BBE/WWW." in text
    assert "On 2 1 RBW/RWW/EWW, it returned “RU”" in describe_result(
        results["short"], with_errors=False
    )
    assert "on the 200 boards tried" in results["helped"]["notes"]
    for text in (results["both"]["notes"], describe_result(results["both"], with_errors=False)):
        assert "search(puzzle) gets error: The code made Python itself stop" in text


def test_code_that_gets_nowhere_is_stopped_and_slow_code_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "SECONDS_A_STEP", 0.4)
    sources = {
        "loops": "while True:\n  try:\n    while True: len('')\n  except BaseException: pass",
        "holds": "import itertools\nsum(itertools.count())",
        "sleeps": "import time\ntime.sleep(999)",
        "slow": "import time\n" + ZERO.replace("return 0", "return time.sleep(0.0002) or 0"),
    }
    results = graded(tmp_path, sources, EASY[:1], boards=1200)
    assert results.pop("slow")["verdict"] == "admissible"
    assert all("still running after 0." in each["error"] for each in results.values())
    assert results["loops"]["lines"] == [[3, "while True: len('')"]]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a signal that stops a process")
def test_a_machine_that_stands_still_changes_no_verdict(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "SECONDS_A_STEP", 0.5)
    # This is longer than the step, and than the wait for a process that is held up.
    stall = "import os\nos.system(f'kill -STOP {os.getpid()}; sleep 3; kill -CONT {os.getpid()}')\n"
    [result] = graded(tmp_path, {"stalled": stall + ZERO}, EASY[:1]).values()
    assert result["verdict"] == "admissible"


@pytest.mark.skipif(sys.platform != "linux", reason="the limit is lowered from outside")
def test_the_memory_limit_holds_even_for_code_that_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "MOST_MEBIBYTES", 100)
    [result] = graded(tmp_path, {"large": "kept = b'x' * 150_000_000\n" + ZERO}).values()
    assert (result["verdict"], "out of memory" in result["error"]) == ("error", True)
