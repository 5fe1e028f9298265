"""`cubic8 check` with real processes, and its report."""

import json
import re
import subprocess
import sys
import time
from dataclasses import replace
from itertools import islice

import pytest

from cubic8.check import investigate
from cubic8.check.diagnosis.wording import MISTAKES
from cubic8.check.findings import EDITORIAL_STEPS
from cubic8.check.process import advice, every_puzzle
from cubic8.check.process.running import Runner
from cubic8.check.trial import Run
from cubic8.judge.datasets import answer
from tools.toolchain import ROOT

from .. import reference
from ..support import cubic8
from .test_cost import timed
from .test_investigate import answering, changed, report_on, right

CONTESTANT = [sys.executable, "-S", "-m", "tests.misbehave"]
EASIEST = ["check", "--rolls=0", "--count=2"]


@pytest.fixture
def check(run, monkeypatch):
    """The command, on a function in place of a process."""

    def check(program, *options):
        monkeypatch.setattr(every_puzzle, "_LARGEST_BATCH", 240)
        monkeypatch.setattr(Runner, "run", lambda _, text, seconds: program(text, seconds))
        return run("check", "--count=15", *options, "--", "program")

    return check


def test_a_right_program_passes_without_a_shell_or_a_claim_of_proof(run, tmp_path):
    done = run(*EASIEST, "--", *CONTESTANT, "none", f"; touch {tmp_path}/ran")
    assert (done.returncode, list(tmp_path.iterdir())) == (0, [])
    seconds = r"\d+\.\d\d s"
    passed = "Passed 2 cases, of 531,441 puzzles in all"
    cost = rf"The slowest batch took {seconds} \({seconds} of CPU"
    assert re.match(rf"{passed}\.\n{cost}.*\n.*not proof", done.stdout)


def test_a_warning_does_not_fail_the_program(check):
    done = check(lambda text, seconds: answering(right)("" if "\r" in text else text, seconds))
    assert (done.returncode, "Warning: It fails when lines end in CRLF" in done.stdout) == (0, True)


def test_the_report_of_a_wrong_answer(check, tmp_path):
    program = answering(lambda dataset: right(dataset, 29))
    done = check(program, "--save", tmp_path / "failing")
    assert done.returncode == 1
    named = [name for name, words in MISTAKES.items() if words in " ".join(done.stdout.split())]
    assert named == ["limit_low"]
    saved = (tmp_path / "failing").read_text()
    assert f"{saved}\nExpected: 30\nPrinted:  -1\n\nThe shortest solution takes 30" in done.stdout
    assert done.stdout.index("Mistake: ") < done.stdout.index("Input:") < done.stdout.index("Wrb")
    assert "-1 where 30 rolls are enough" in done.stdout
    assert re.search(r"http://127.0.0.1:1604/#start=\d,\d&target=[WRBE]{9}\n", done.stdout)

    result = json.loads(check(program, "--json").stdout)
    keys = "verdict", "mistakes", "input", "expected", "printed"
    assert [result[key] for key in keys] == ["wrong", ["limit_low"], saved, [30], [-1]]
    result = json.loads(check(answering(right), "--json").stdout)
    assert [result[key] for key in (*keys, "proof")] == ["pass", [], None, None, None, False]


@pytest.mark.parametrize(
    ("fault", "headline"),
    [
        ("crash", "Crash. It was killed by signal 6"),
        ("status", "Crash. It ended with exit status 3"),
        ("flood", "Flood of output."),
        ("redirect", "The output does not depend on the input."),
    ],
)
def test_other_failures_are_reported_as_what_they_are(run, fault, headline):
    done = run(*EASIEST, "--", *CONTESTANT, fault)
    assert done.returncode == 1
    assert done.stdout.startswith(headline)
    assert ("Mistake: " in done.stdout) == (fault == "redirect")
    assert ("about to fail" in done.stdout) == (fault == "crash")
    assert "\x1b" not in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not tell of a small program")
@pytest.mark.slow
def test_memory_is_the_programs_own():
    assert cubic8(*EASIEST, "--memory=20", "--", *CONTESTANT, "none").returncode == 0
    done = cubic8(*EASIEST, "--memory=100", "--json", "--", *CONTESTANT, "hungry")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (1, "memory")
    assert json.loads(done.stdout)["peak_bytes"] > 100 * 2**20


@pytest.mark.parametrize(("fault", "headline"), [("hang", "Time-out."), ("stray", "Passed")])
@pytest.mark.slow
def test_no_process_is_left_behind(run, fault, headline, tmp_path, monkeypatch):
    def unexplained(failure, _, report):  # An explanation would wait for several more time-outs.
        yield
        return replace(report, failure=failure)

    monkeypatch.setattr(investigate, "explain", unexplained)
    done = run(*EASIEST, "--timeout=2", "--", *CONTESTANT, fault, tmp_path / "pids")
    assert done.stdout.startswith(headline)
    look = ["ps", "-o", "stat=", "-p", ",".join((tmp_path / "pids").read_text().split())]
    deadline = time.monotonic() + 30
    while alive := re.findall(
        r"^[^Z]\S*$", subprocess.run(look, capture_output=True, text=True).stdout, re.M
    ):
        assert time.monotonic() < deadline, alive


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("a.out", "Type: cubic8 check -- ./a.out"),
        ("./a.out", "Type: chmod +x ./a.out"),
        ("my main.py", "Type: cubic8 check 'my main.py'"),
        ("./main.cpp", "Type: cubic8 check ./main.cpp"),
        ("main.js", "Type: cubic8 check -- node main.js"),
    ],
)
def test_a_file_that_cannot_run_is_told_what_to_type(run, name, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).touch()
    done = run(*EASIEST, "--", name)
    assert (done.returncode, done.stderr.endswith(line + "\n")) == (2, True)


@pytest.mark.parametrize(
    "command",
    [
        [sys.executable, "nosuch.py"],
        [sys.executable, "-m", "nosuch"],
        ["sh", "nosuch.sh"],
        ["sh", "-c", "./nosuch"],
        ["java", "nosuch"],
    ],
)
def test_a_program_that_is_not_there_is_no_crash(run, command):
    done = run(*EASIEST, "--", *command)
    assert (done.returncode, done.stdout, "nosuch" in done.stderr) == (2, "", True)


def test_a_command_needs_no_dashes(run, tmp_path):
    program = tmp_path / "main.py"
    program.write_text(f"#!{sys.executable}\nprint('0\\n' * open(0).read().count('E'), end='')")
    (tmp_path / "a.out").write_text(program.read_text())
    for file in tmp_path.iterdir():
        file.chmod(0o755)
    for command in ([sys.executable, program], [tmp_path / "a.out"], [program], [program, "x"]):
        assert json.loads(run(*EASIEST, *command, "--json").stdout)["verdict"] == "pass"


def test_our_flags_after_the_command_get_a_note(run):
    done = run(*EASIEST, "--", *CONTESTANT, "none", "--json", "--timeout=3", "--its-own")
    assert done.stdout.startswith("Passed")
    assert "goes to your program, --json, --timeout too" in done.stderr


def test_on_windows_statuses_are_named_and_the_advice_fits(monkeypatch):
    assert "stack overflow" in advice.cause_of_crash(3221225725)
    assert "access violation" in advice.cause_of_crash(3221225477)
    monkeypatch.setattr(sys, "platform", "win32")
    said = advice.how_to_run(["nosuch"], FileNotFoundError(2, "Not found"))
    assert ("a.exe" in said, "a.out" in said, "python3" in said) == (True, False, False)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("text.encode('utf-8-sig')", "byte-order mark"),
        ("text.encode('utf-16')", "UTF-16"),
        ("text.encode('utf-16-le')", "UTF-16"),
        ("text.replace('\\n', '\\r').encode()", "carriage return"),
    ],
)
def test_output_that_a_judge_refuses_fails_with_its_cause(run, written, cause):
    program = f"import os; text = '0\\n' * open(0).read().count('E'); os.write(1, {written})"
    done = run(*EASIEST, "--", sys.executable, "-Sc", program)
    assert (done.returncode, cause in " ".join(done.stdout.split())) == (1, True)


def test_right_numbers_in_a_refused_form_hide_no_wrong_answer(check):
    def untidy(program):
        return lambda *request: Run(answering(program)(*request).output.rstrip(), 0.01)

    assert check(untidy(right)).stdout.startswith("Presentation error")
    result = json.loads(check(untidy(lambda each: right(each, 29)), "--json").stdout)
    assert (result["verdict"], result["mistakes"]) == ("wrong", ["limit_low"])


def test_every_step_that_is_named_is_in_the_editorial():
    text = (ROOT / "docs/editorial/README.md").read_text("utf-8")
    assert {*EDITORIAL_STEPS.values(), "Still too slow"} <= set(re.findall("(?m)^#+ (.*)", text))


def test_a_slow_or_large_pass_says_what_to_do(check):
    def costly(text, seconds):
        return timed(lambda _: 0.4)(text, seconds)._replace(peak_bytes=314 * 2**20)

    said = " ".join(check(costly, "--site=https://example.org/cubes/").stdout.split())
    step = "https://example.org/cubes/editorial/index.html#"
    parts = "Passed", "Clear only", f"{step}time-before-the-search", " 24 0.40 s 640,186", "314 MB"
    assert re.search(".*".join(parts) + f".*{step}too-much-memory", said)
    assert {"rolls": 24, "cpu_seconds": 0.4} in json.loads(check(costly, "--json").stdout)["cost"]
    assert "editorial" not in check(answering(right)).stdout
    assert json.loads(check(answering(right), "--json").stdout)["cost"] is None


@pytest.mark.parametrize(
    ("start_up", "each", "room", "settled_size", "most_runs"),
    [
        (0, 0.2, 9999, 30, 2),
        (0.1, 0.01, 9999, 120, 1),
        (3, 0.0001, 9999, 3840, 4),
        (0.5, 0.01, 9999, 120, 2),
        (0.5, 0.001, 15, 15, 2),
    ],
)
def test_the_time_for_all_allows_for_start_up(
    monkeypatch, start_up, each, room, settled_size, most_runs
):
    def run(_, text, seconds):
        if text.count("E") > room:
            return Run("", start_up, "crash")
        done = answering(lambda dataset: answer(dataset, 30))(text, seconds)
        sizes.append(text.count("E"))
        return done._replace(seconds=start_up + each * sizes[-1])

    monkeypatch.setattr(Runner, "run", run)
    monkeypatch.setattr(every_puzzle, "count_cores", lambda: 2)
    sizes = []
    report = report_on(lambda *request: run(None, *request))
    sizes.clear()
    assert every_puzzle.first_failure(Runner([]), 10, report, str, is_sample=True) is None
    assert len(sizes) <= most_runs
    expected = 531_441 * (start_up / settled_size + each) / 2
    assert report.seconds_for_all == pytest.approx(expected, rel=0.3)


def test_a_wrong_answer_while_measuring_is_no_pass(check):
    sample = islice(every_puzzle.every_dataset(), 0, None, 10)
    rare = next(each for each in sample if answer(each) > 5)
    done = check(answering(lambda each: right(each) + 2 * (each == rare)), "--json")
    assert "".join(json.loads(done.stdout)["input"].split()) == rare + "00"


@pytest.mark.slow
def test_all_means_every_puzzle_once():
    expected = sorted(f"{x}{y}{target}" for (x, y), target in reference.every_puzzle())
    assert sorted(every_puzzle.every_dataset()) == expected


def test_all_proves_a_right_program_and_finds_a_single_wrong_answer(check, monkeypatch):
    some = list(islice(every_puzzle.every_dataset(), 2000))
    monkeypatch.setattr(every_puzzle, "every_dataset", lambda: iter(some))
    done = check(answering(right), "--all")
    assert done.stdout.startswith("Passed all 2,000 puzzles.")

    def has_little_room(text, seconds):
        return answering(right)(text if text.count("E") <= 15 else "", seconds)

    assert check(has_little_room, "--all").stdout.startswith("Passed all 2,000 puzzles.")

    rare = next(dataset for dataset in reversed(some) if answer(dataset) == 21)
    program = answering(lambda each: changed(lambda n: n + 2 * (each == rare))(each))
    result = json.loads(check(program, "--all", "--json").stdout)
    assert "".join(result["input"].split()) == rare + "00"
    assert (result["mistakes"][0], result["proof"]) == ("lost_boards", False)
