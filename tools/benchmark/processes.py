"""Whole processes, start-up included, taking turns so that all meet the same noise."""

import compileall
import shlex
from pathlib import Path
from random import Random
from statistics import median

from tests import reference
from tests.support import CUBIC8

from ..toolchain import ROOT
from .report import duration, megabytes, print_table
from .stopwatch import timed

MOST_RUNS = 21
SECONDS_A_PROGRAM = 6  # a slow program gets fewer runs


def measure(arguments):
    compileall.compile_dir(ROOT / "cubic8", quiet=1)  # as pip does when it installs
    peers = [shlex.split(peer) for peer in arguments.peer]
    headings = ["Work", "cubic8", "Peak memory"]
    for peer in peers:
        headings += [Path(peer[-1]).name, "Ratio"]
    print_table(headings, (_row(*work, peers) for work in _works(arguments.input)))


def _works(extra_inputs):
    """A name, cubic8's arguments, its input, and whether the peers can do the same work."""
    random = Random(1604)
    sample = reference.SAMPLE_INPUT.encode()
    deep = timed([*CUBIC8, "generate", "--rolls", "28-37", "--seed", "1604"]).output
    puzzles = (reference.random_puzzle(random) for _ in range(1000))
    thousand = reference.judge_input(puzzles).encode()
    every = reference.judge_input(reference.every_puzzle()).encode()
    yield "The judges' sample", ["judge"], sample, True
    yield "15 puzzles of 28 rolls or more", ["judge"], deep, True
    yield from ((path.name, ["judge"], path.read_bytes(), True) for path in extra_inputs)
    yield "1,000 random puzzles", ["judge"], thousand, True
    yield "All 531,441 puzzles", ["judge"], every, False
    yield "`cubic8 atlas`", ["atlas"], sample, False
    harris = ["solve", "2", "2", "OOO/OEO/OOO", "--cube", "marked"]
    yield "Harris's problem (peers: the sample)", harris, sample, True
    toy = ["solve", "3", "2", "BWR/REW/WBB", "--poses", "RWB,BRW,WBR,RBW,BWR,WRB,RWB,BRW"]
    yield "`cubic8 solve --poses --json`", [*toy, "--json"], sample, False
    for method in ("sweep", "bidirectional", "dfs", "idastar"):
        yield f"The sample, `--method {method}`", ["judge", "--method", method], sample, True


def _row(name, our_arguments, given, is_for_peers, peers):
    programs = [([*CUBIC8, *our_arguments], ROOT)]
    programs += [(peer, None) for peer in peers if is_for_peers]
    runs = [[] for _ in programs]
    for _ in range(MOST_RUNS):
        for (command, folder), so_far in zip(programs, runs, strict=True):
            if sum(seconds for seconds, _, _ in so_far) < SECONDS_A_PROGRAM:
                so_far.append(timed(command, given, folder=folder))
    ours, *theirs = [median(seconds for seconds, _, _ in each) for each in runs]
    _, peak, our_answers = runs[0][0]
    is_other_work = our_arguments[0] != "judge"
    row = [name, duration(ours), megabytes(peak)]
    for seconds, [(_, _, answers), *_] in zip(theirs, runs[1:], strict=True):
        ratio = (
            f"{ours / seconds:.2g}"
            if answers.split() == our_answers.split() or is_other_work
            else "answers differ"
        )
        row += [duration(seconds), ratio]
    return row + ["", ""] * (len(peers) - len(theirs))
