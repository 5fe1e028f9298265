"""Measure how long --all would take, mostly by one short run of its first puzzles.

The cases of a check say too little about that. They are far deeper than most puzzles, and a program
may spend nearly all of a judge's batch on tables that it fills once, which --all spares by batches
of thousands. But they do bound the time for such tables, and a run that is well over it has
about the pace of --all. Only a program that answers far more quickly than it starts needs another.
"""

from itertools import islice
from time import monotonic

from ...judge.datasets import JUDGE_BATCH, write_input
from ..report import Report
from ..trial import Trial, judged
from .every_puzzle import LARGEST_BATCH, PUZZLES, count_cores, every_dataset, judge_sized
from .running import Runner

_LONGEST_LEAP = 8


def measure_pace(runner: Runner, timeout: float, report: Report) -> Trial | None:
    """Set `report.seconds_for_all`. Returns a failure, if these puzzles happen to show one."""
    assert report.slowest
    datasets = islice(every_dataset(), 0, None, 10)  # Every tenth has a target of its own.
    set_up, largest = report.set_up_seconds, LARGEST_BATCH
    in_a_second = round(JUDGE_BATCH / report.slowest.seconds)
    size = min(largest, max(JUDGE_BATCH, in_a_second))
    while True:
        began, batch = monotonic(), list(islice(datasets, size))
        trial = judged(batch, runner.run(write_input(batch), timeout + 3 * set_up))
        if trial.fault:
            if (failure := _confirmed(trial, runner, timeout)) or size == JUDGE_BATCH:
                return failure
            size = largest = JUDGE_BATCH  # It may only have no room for more.
            continue
        seconds = trial.run.seconds
        ours = max(0, monotonic() - began - seconds)
        # The runs share out among the cores, but one thread writes and judges them all.
        report.seconds_for_all = max((seconds + ours) / count_cores(), ours) * PUZZLES / size
        answering = trial.run.spent - set_up
        if answering > set_up / 2 or size == largest:
            return None
        leap = set_up / answering if answering > set_up / _LONGEST_LEAP else _LONGEST_LEAP
        size = min(largest, round(size * leap))


def _confirmed(trial: Trial, runner: Runner, timeout: float) -> Trial | None:
    """An outsize batch is no fair test, so try again as a judge would."""
    batch = judge_sized(trial)[0]
    again = judged(batch, runner.run(write_input(batch), timeout))
    return again if again.fault else None
