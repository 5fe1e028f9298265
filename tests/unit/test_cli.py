import json
import os
import pty
import signal
import subprocess
import sys
from itertools import count

import pytest

import cubic8 as package
from cubic8 import Puzzle, solve
from cubic8.cli import terminal
from tools.toolchain import ROOT

from .. import figures, reference
from ..support import CUBIC8, cubic8

DATASET = reference.dataset((2, 1), "RBWRWWEWW").encode()


def start(*arguments, **streams):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*CUBIC8, *arguments], cwd=ROOT, bufsize=0, **pipes | streams)


def on_a_terminal(*arguments, **environment):
    """All that the command writes, to either stream."""
    ours, theirs = pty.openpty()
    environment = {"PATH": os.environ["PATH"], "TERM": "xterm", **environment}
    with (
        start(*arguments, stdout=theirs, stderr=theirs, env=environment),
        open(ours, "rb", 0) as screen,
    ):
        os.close(theirs)
        shown = b""
        try:
            while chunk := screen.read(4096):
                shown += chunk
        except OSError:  # how Linux says that the other end has closed
            pass
    return shown.decode()


def generated(run, *arguments):
    words = run("generate", *arguments).stdout.split()
    assert words[-2:] == ["0", "0"]
    return [
        Puzzle((int(words[at]), int(words[at + 1])), "".join(words[at + 2 : at + 11]))
        for at in range(0, len(words) - 2, 11)
    ]


def test_solve_prints_the_count_the_moves_and_the_boards(run):
    assert run("solve", 2, 1, "RBW/RWW/EWW").stdout.splitlines() == [
        "3 rolls: RUU",
        "",
        " start       1: R        2: U        3: U",
        " W  .  W     .  B  W     R  B  W     R  B  W",
        " W  W  W     W  W  W     .  W  W     R  W  W",
        " W  W  W     W  W  W     W  W  W     .  W  W",
    ]
    assert "a judge expects -1" in run("solve", 2, 1, "BRB", "BEB", "BRB").stdout


def test_solve_as_json_with_stats_and_a_picture(run, tmp_path):
    picture = tmp_path / "steps.svg"
    done = run(
        "solve", 2, 1, "rbwrwweww", "--json", "--stats", "--method=bidirectional", "--svg", picture
    )
    result = json.loads(done.stdout)
    assert (result["rolls"], result["moves"]) == (3, "RUU")
    assert result["stats"]["forward"]["held"] == [1, 3, 5, 10]
    assert picture.read_text(encoding="utf-8") == solve(Puzzle((2, 1), "RBWRWWEWW")).svg()
    assert (
        json.loads(run("solve", 2, 1, "RBWRWWEWW", "--json", "--limit=2").stdout)["rolls"] is None
    )


def test_a_flag_of_another_method_is_pointed_out(run):
    done = run("solve", 2, 1, "RBWRWWEWW", "--split=5")
    assert "--split applies only to --method bidirectional" in done.stderr
    assert run("solve", 2, 1, "RBWRWWEWW", "--split=5", "--method=bidirectional").stderr == ""


def test_colour_only_on_a_terminal_that_wants_it():
    assert "\x1b[" in on_a_terminal("solve", "2", "1", "RBWRWWEWW")
    for setting in ({"NO_COLOR": "1"}, {"TERM": "dumb"}):
        assert " W  .  W " in on_a_terminal("solve", "2", "1", "RBWRWWEWW", **setting)


def test_a_long_search_shows_progress_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(terminal, "monotonic", count().__next__)
    search = "solve", 2, 1, "BRBBEBBRB", "--method=dfs", "--budget=200000"
    assert "\r" not in run(*search).stderr
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\r2 1 BRB/BEB/BRB: " in run(*search).stderr


def test_judge_on_the_sample():
    done = cubic8("judge", given=reference.SAMPLE_INPUT)
    assert (done.stdout, done.stderr, done.returncode) == (reference.SAMPLE_OUTPUT, "", 0)


@pytest.mark.parametrize("method", ["sweep", "bidirectional", "dfs", "idastar"])
def test_judge_by_each_method(run, method, tmp_path):
    puzzles = [((x, y), target) for x, y, target, rolls in reference.SAMPLE if rolls in (0, 13, 31)]
    (tmp_path / "in").write_text(reference.judge_input(puzzles))
    done = run("judge", "--method", method, tmp_path / "in")
    assert (done.stdout, done.stderr, done.returncode) == ("0\n13\n-1\n", "", 0)


def test_judge_a_file_without_the_limit_and_with_a_note(run, tmp_path):
    (tmp_path / "in").write_text("Sample Input\n" + reference.SAMPLE_INPUT, encoding="utf-16")
    done = run("judge", tmp_path / "in", "--no-limit")
    assert done.stdout.split()[-2:] == ["31", "35"]
    assert "Passed over the title" in done.stderr


def test_a_budget_is_never_reported_as_minus_one():
    done = cubic8(
        "judge", "--method=dfs", "--budget=100000", given=reference.dataset((2, 1), "BRBBEBBRB")
    )
    assert (done.stdout, done.returncode) == ("", 2)
    assert "budget of 100,000" in done.stderr


def test_judge_streams_and_stops_at_the_terminator():
    with start("judge") as process:
        process.stdin.write(DATASET)
        assert process.stdout.readline() == b"3\n"
        process.stdin.write(b"0 0\n")
        assert process.wait(60) == 0


def test_datasets_after_the_terminator_on_a_pipe_get_a_note():
    done = cubic8("judge", given=f"{DATASET.decode()}0 0{chr(10) * 100_000}{DATASET.decode()}")
    assert (done.stdout, done.returncode) == ("3\n", 0)
    assert "More datasets follow" in done.stderr


def test_ctrl_c_and_a_closed_pipe_are_quiet():
    # A shell has its background jobs ignore Ctrl-C, and the command would inherit that.
    with start("judge", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        process.stdin.write(DATASET)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            # CPython holds a signal that lands just before it starts to read, until the next one.
            process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")
    with start("generate", "--count=100000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize("filler", ["x", " "])
def test_one_endless_line_is_refused(filler):
    done = cubic8("judge", given=filler * (64 * 2**20 + 1))
    assert done.returncode == 2
    assert "larger than 64 MiB" in done.stderr


def test_a_large_file_is_refused_before_any_answer(run, tmp_path):
    with (tmp_path / "in").open("wb") as file:
        file.write(DATASET)
        file.truncate(64 * 2**20 + 1)
    done = run("judge", tmp_path / "in")
    assert (done.stdout, done.returncode) == ("", 2)
    assert "larger than 64 MiB" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("", "usage: cubic8"),
        ("frobnicate", "invalid choice"),
        ("solve 0 1 RBWRWWEWW", "from 1 to 3"),
        ("solve 1 1 RBWRWWEW", "three rows"),
        ("solve 2 1 RBWRWWEWW --svg no/such/folder.svg", "no/such/folder.svg"),
        (f"judge {os.devnull}", "The input is empty"),
        ("judge no-such-file", "no-such-file"),
        ("judge tests", "tests"),
        ("generate --rolls 38", "from 0 to 37"),
        ("generate --rolls 9-3", "such as 20-25"),
        ("check -- ./no-such-program", "Cannot run"),
        ("check --timeout 0 -- x", "above 0"),
        ("serve --port 70000", "to 65535"),
    ],
)
def test_bad_usage(run, arguments, complaint):
    done = run(*arguments.split())
    assert done.returncode == 2
    assert complaint in done.stderr


def test_version(run):
    assert run("--version").stdout == f"cubic8 {package.__version__}\n"


@pytest.mark.parametrize("seed", range(4))
def test_generate_covers_what_breaks_programs(run, seed):
    puzzles = generated(run, "--seed", seed)
    assert len(puzzles) == 15
    assert {puzzle.start for puzzle in puzzles} == set(reference.STARTS)
    assert {solve(puzzle).rolls for puzzle in puzzles} >= {0, 1, 15, 16, 20, 21, 22, 29, 30, 31, 37}
    assert sum(solve(Puzzle(p.start[::-1], p.target)).rolls != solve(p).rolls for p in puzzles) >= 6


def test_generate_is_repeatable_and_keeps_to_a_range(run):
    puzzles = generated(run, "--seed=5", "--count=40", "--rolls=33-37")
    assert puzzles == generated(run, "--seed=5", "--count=40", "--rolls=33-37")
    assert puzzles != generated(run, "--seed=6", "--count=40", "--rolls=33-37")
    assert {solve(puzzle).rolls for puzzle in puzzles} == {33, 34, 35, 36, 37}
    assert {solve(puzzle).rolls for puzzle in generated(run, "--rolls=0")} == {0}


def test_atlas(run):
    result = json.loads(run("atlas", "--json").stdout)
    assert (result["total"], result["counts"]) == (531_441, figures.PUZZLES_BY_ANSWER)
    assert {"start": [2, 1], "target": "BRBBEBBRB", "rolls": 37} in result["hardest"]
    text = run("atlas").stdout
    assert "   20   55,358  ###" in text
    assert "cubic8 solve 2 1 BRB/BEB/BRB" in text
