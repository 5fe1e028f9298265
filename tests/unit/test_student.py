"""The code that runs a user's code, here in a process of its own, with a timer for the worker's."""

import signal

import pytest

from cubic8.check.investigate import COUNTS
from cubic8.grading.starters import starter_sources
from cubic8.textbook import textbook_sources

from ..page_python import page_python

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")

PUZZLE = {"start": [3, 3], "target": "WBWBRERBR"}
BFS = textbook_sources()["bfs"]
# Right and quick, by using the library.
PROGRAM = """
from cubic8.judge.datasets import answer
words = READ.split()
while words[0] != "0":
    print(answer("".join(words[:11]), 30))
    del words[:11]
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with page_python(tmp_path_factory.mktemp("worker")) as run:
        yield run


def grade(run, source, **more):
    return run("heuristic", source, puzzle=PUZZLE, puzzles=[PUZZLE], every_board=False, **more)


@pytest.mark.parametrize(
    ("body", "code", "lines"),
    [
        ("return helper(board)", "code_error", [4, 2]),
        ("return (", "code_error", [4]),
        ("return 'far'", "heuristic_value", []),
        ("raise SystemExit", "code_exit", [4]),
        ("return heuristic(board, target)", "code_recursion", [4]),
        ("return len(bytes(2**60))", "code_stopped_memory", [4]),
    ],
)
def test_a_fault_is_told_by_the_users_own_lines(run, body, code, lines):
    source = (
        f"def helper(board):\n    return board.roll('?')\ndef heuristic(board, target):\n    {body}"
    )
    fault = grade(run, source)["faults"]["heuristic"]
    assert fault["why"]["key"] == f"error.{code}"
    assert fault["lines"] == [[line, source.split("\n")[line - 1].strip()] for line in lines]


@pytest.mark.parametrize("catching", ["Exception", "BaseException"])
def test_what_only_the_clock_stops_gets_no_verdict(run, catching):
    source = f"""import time
print('begun')
def heuristic(board, target):
    try: time.sleep(9)
    except {catching}: return 99"""
    outcome = run("heuristic", source, puzzles=[PUZZLE], seconds=0.6)
    assert (outcome["verdict"], "grade" in outcome) == (None, False)
    fault = outcome["faults"]["heuristic"]
    assert (fault["why"]["key"], outcome["printed"]) == ("error.code_stopped", "begun\n")
    last = outcome["reports"][-1]
    assert last["progress"]["printed"] == "begun\n"
    assert last["progress"]["lines"][0] in (
        [4, "try: time.sleep(9)"],
        [5, source.split("\n")[4].strip()],
    )
    assert last["silence"]["why"]["key"] == "error.code_stopped"


def test_a_line_that_was_passed_over_is_told_beside_the_fault_that_follows(run):
    outcome = grade(run, "import absent\ndef heuristic(board, target):\n    return absent.N")
    [passed] = outcome["passedOver"]
    assert (passed["line"], passed["text"]) == (1, "import absent")
    assert "ModuleNotFoundError" in passed["why"]["values"]["text"]
    assert (outcome["verdict"], outcome["faults"]["heuristic"]["lines"]) == (
        "needs_review",
        [[3, "return absent.N"]],
    )


def test_an_untouched_starter_earns_nothing_but_its_flaws_are_shown(run):
    source = starter_sources()["both"]
    outcome = run("both", f"# Mine\n{source}", starter=source)
    assert (outcome["verdict"], outcome["untouched"]) == (
        "nothing_to_grade",
        ["heuristic", "search"],
    )
    assert outcome["grade"]["counterexample"]
    assert outcome["check"]["failure"]


def test_each_function_has_its_own_fault(run):
    source = "def heuristic(board, target): 1 / 0\ndef search(puzzle): [][0]"
    faults = run("both", source, puzzles=[PUZZLE])["faults"]
    assert {kind: each["lines"][0][0] for kind, each in faults.items()} == {
        "heuristic": 1,
        "search": 2,
    }


def test_a_heuristic_is_tried_on_the_spread_unless_puzzles_are_given(run):
    source = "def heuristic(board, target):\n    return int(board.gap != (3, 2))"
    assert grade(run, source)["grade"]["admissible"]
    found = run("heuristic", source, puzzle=PUZZLE, every_board=False)["grade"]
    assert [each["admissible"] for each in found["puzzles"]] == [False]


def test_a_pack_is_measured_on_the_puzzle_nearest_to_19_rolls(run):
    solved = {"start": [1, 1], "target": "EWWWWWWWW"}
    known = {"puzzle": solved, "baselines": {"none": {"expanded": 0, "rolls": 0}}}
    request = {"puzzle": solved, "puzzles": [solved, PUZZLE], "known": known, "every_board": False}
    found = run("heuristic", "def heuristic(board, target):\n    return 0", **request)["grade"]
    assert found["expanded"] == found["baselines"]["none"]["expanded"] > 0


@pytest.mark.parametrize("kind", ["heuristic", "search"])
def test_code_that_asks_the_solver_is_not_graded(run, kind):
    source = f"import cubic8\ndef {kind}(*_):\n    return cubic8.solve(None)"
    more = {"every_board": False} if kind == "heuristic" else {}
    fault = run(kind, source, puzzle=PUZZLE, **more)["faults"][kind]
    assert fault["why"] == {"key": "error.code_uses_solver", "values": {"name": "cubic8.solve"}}
    assert fault["lines"] == [[3, "return cubic8.solve(None)"]]


def test_a_print_at_every_call_is_no_flood(run):
    outcome = grade(run, "def heuristic(board, target):\n    print(board)\n    return 0")
    assert outcome["grade"]["expanded"] == outcome["grade"]["baselines"]["none"]["expanded"]
    assert outcome["printed"].startswith("<Board")
    assert len(outcome["printed"]) < 5000


@pytest.mark.parametrize(
    ("answer", "key", "passed"),
    [
        ("paths[board]", None, 38),
        ("list(paths[board])", None, 38),
        ("len(paths[board])", "path.not_moves", 0),
        ("paths[board][:4]", "path.no_arrival", 3),
        ("paths[board].lower()", "error.move", 1),
        ("paths[board] or 'UD'", "path.not_shortest", 0),
    ],
)
def test_a_search_must_give_legal_and_shortest_paths(run, answer, key, passed):
    check = run("search", BFS.replace("return paths[board]", f"return {answer}"), puzzle=PUZZLE)[
        "check"
    ]
    assert (check["passed"], check["failure"] and check["verdicts"][0]["key"]) == (passed, key)
    assert check["recording"]["puzzle"] == (check["failure"] or {"puzzle": PUZZLE})["puzzle"]


@pytest.mark.parametrize(
    "read",
    [
        "open(0).read()",
        "__import__('sys').stdin.buffer.read().decode()",
        "' '.join([*iter(lambda: input().strip(), '0 0'), '0'])",
    ],
)
def test_a_judge_program_starts_afresh_however_it_reads(run, read):
    marks = "import builtins\nassert not {'seen', 'words'} & {*dir(builtins), *dir()}\n"
    marks += "builtins.seen = 1"
    report = run("judge", marks + PROGRAM.replace("READ", read) + "exit()")["report"]
    assert (report["verdict"], report["findings"]) == ("pass", [])
    assert report["cases"] in COUNTS


def test_the_judge_starter_has_its_slip_named(run):
    report = run("judge", starter_sources()["judge"])["report"]
    assert (report["verdict"], report["mistakes"]) == ("wrong", ["swapped_xy"])
    assert report["failing"]["printed"] != report["failing"]["expected"]


@pytest.mark.parametrize(
    ("end", "fault"), [(r"\r", "bare_cr"), (r"\n\n", "blank_line"), (".0\\n", "spelling")]
)
def test_a_judge_program_is_told_what_is_wrong_with_its_form(run, end, fault):
    source = PROGRAM.replace("READ", "open(0).read()").replace("30))", f"30), end='{end}')")
    outcome = run("judge", source)
    assert outcome["report"]["verdict"] == "form"
    assert outcome["fault"]["why"]["key"] == f"error.output_{fault}"


def test_a_judge_programs_crash_and_time_out(run):
    crash = run("judge", PROGRAM.replace("READ", "input()[:1]"))
    assert crash["report"]["input"].endswith("0 0\n")
    assert (crash["report"]["verdict"], crash["fault"]["lines"][0][0]) == ("crash", 5)
    slow = run("judge", PROGRAM.replace("READ", "open(0).read()") + "while True: pass", seconds=0.3)
    assert (slow["report"]["verdict"], slow["fault"]["lines"]) == (
        "timeout",
        [[7, "while True: pass"]],
    )
    assert slow["report"]["findings"][0]["key"] == "finding.never_ends"
    assert run("judge", "open('input.txt')")["report"]["mistakes"] == ["file_redirect"]
