"""cubic8 check --all"""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from datetime import timedelta
from itertools import islice, product
from time import monotonic

from ...judge.datasets import JUDGE_BATCH, Dataset, write_input
from ...model.cubes import CONTEST
from ...model.rules import CELLS, GAP, coordinates
from ..report import Report
from ..trial import Run, Trial, judged
from .running import Runner

_TARGETS = len(CELLS) * len(CONTEST.colours) ** 8
PUZZLES = len(CELLS) * _TARGETS
_STRIDE = 36_494  # prime to _TARGETS. In so mixed an order, the time left can be told.
_SLACK = 4  # the time-outs that a batch beyond a judge's size is allowed
LARGEST_BATCH = 256 * JUDGE_BATCH


def every_dataset() -> Iterator[Dataset]:
    """Each target from all starts in a row, which shows an answer kept under half of its key."""
    starts = ["{}{}".format(*coordinates(cell)) for cell in CELLS]
    colourings = list(map("".join, product(CONTEST.colours, repeat=8)))
    for number in range(_TARGETS):
        gap, colouring = divmod(number * _STRIDE % _TARGETS, len(colourings))
        colours = colourings[colouring]
        yield from (start + colours[:gap] + GAP + colours[gap:] for start in starts)


def count_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def judge_sized(trial: Trial) -> list[list[Dataset]]:
    """Its batch in parts, those with a wrong answer first. A fault may need a dataset's
    neighbours, so they stay together."""
    parts = [trial.batch[at : at + JUDGE_BATCH] for at in range(0, len(trial.batch), JUDGE_BATCH)]
    return sorted(parts, key=set(trial.wrong).isdisjoint)


def first_failure(
    runner: Runner,
    timeout: float,
    report: Report,
    show_progress: Callable[[str], None],
) -> Trial | None:
    """Try every puzzle on all cores. Only a batch of a judge's size can fail."""
    cores = count_cores()
    datasets = every_dataset()
    began = monotonic()
    lately = deque([(began, 0)])
    again: deque[list[Dataset]] = deque()
    running: dict[Future[Run], list[Dataset]] = {}
    size, largest, quickest = JUDGE_BATCH, LARGEST_BATCH, timeout
    report.cases = 0
    with ThreadPoolExecutor(cores) as pool:
        try:
            while True:
                while len(running) < cores:
                    if not (batch := again.popleft() if again else list(islice(datasets, size))):
                        break
                    seconds = timeout * (1 if len(batch) <= JUDGE_BATCH else _SLACK)
                    running[pool.submit(runner.run, write_input(batch), seconds)] = batch
                if not running:
                    return None
                for done in wait(running, return_when=FIRST_COMPLETED).done:
                    trial = judged(running.pop(done), done.result())
                    is_large = len(trial.batch) > JUDGE_BATCH
                    if trial.fault and not is_large:
                        return trial
                    if trial.fault:  # it may only have no room for more than a judge gives it
                        again += judge_sized(trial)
                        size = largest = JUDGE_BATCH
                        continue
                    if not is_large:
                        report.measure(trial)
                    report.cases += len(trial.batch)
                    quickest = min(quickest, trial.run.seconds)
                    if trial.run.seconds < max(1, 2 * quickest):  # Larger batches spare start-ups.
                        size = min(2 * len(trial.batch), largest)
                    # The first batches are small, so the pace is that of the later half.
                    while len(lately) > 2 * cores and lately[1][0] < (began + monotonic()) / 2:
                        lately.popleft()
                    then, cases = lately[0]
                    left = (monotonic() - then) / (report.cases - cases) * (PUZZLES - report.cases)
                    lately.append((monotonic(), report.cases))
                    show_progress(
                        f"Tested {report.cases:,} of {PUZZLES:,} puzzles. "
                        f"Time left: about {timedelta(seconds=round(left))}"
                    )
        finally:
            runner.stopping.set()
