"""cubic8 check --all, and the short run of it that tells how long the whole would take."""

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
from .running import Runner, count_cores

_TARGETS = len(CELLS) * len(CONTEST.colours) ** 8
PUZZLES = len(CELLS) * _TARGETS
_STRIDE = 36_494  # prime to _TARGETS. In so mixed an order, the time left can be told.
_SAMPLE_STEP = 10  # Every tenth puzzle has a target of its own.
_LONGEST_LEAP = 8  # in the size of a batch
_LARGEST_BATCH = 256 * JUDGE_BATCH


def every_dataset() -> Iterator[Dataset]:
    """Each target from all starts in a row, which shows an answer kept under half of its key."""
    starts = ["{}{}".format(*coordinates(cell)) for cell in CELLS]
    colourings = list(map("".join, product(CONTEST.colours, repeat=8)))
    for number in range(_TARGETS):
        gap, colouring = divmod(number * _STRIDE % _TARGETS, len(colourings))
        colours = colourings[colouring]
        yield from (start + colours[:gap] + GAP + colours[gap:] for start in starts)


def first_failure(
    runner: Runner,
    timeout: float,
    report: Report,
    show_progress: Callable[[str], None],
    is_sample: bool = False,
) -> Trial | None:
    """Try every puzzle on all cores. Only a batch of a judge's size can fail.

    A program may spend nearly all of such a batch on tables that it fills once, so the batches grow
    until answering takes most of a run. A sample ends about there, and sets `seconds_for_all`.
    """
    assert report.slowest
    workers = 1 if is_sample else count_cores()
    datasets = islice(every_dataset(), 0, None, _SAMPLE_STEP if is_sample else 1)
    set_up, began, tested = report.set_up_seconds, monotonic(), 0
    wanted = max(2 * set_up, 1)  # seconds of answering in a run
    size, largest = round(JUDGE_BATCH / report.slowest.seconds), _LARGEST_BATCH
    again: deque[list[Dataset]] = deque()
    running: dict[Future[Run], list[Dataset]] = {}
    with ThreadPoolExecutor(workers) as pool:
        try:
            while True:
                while len(running) < workers:
                    size = min(max(size, JUDGE_BATCH), largest)
                    if not (batch := again.popleft() if again else list(islice(datasets, size))):
                        break
                    seconds = timeout + (2 * wanted if len(batch) > JUDGE_BATCH else 0)
                    running[pool.submit(runner.run, write_input(batch), seconds)] = batch
                if not running:
                    return None
                for done in wait(running, return_when=FIRST_COMPLETED).done:
                    trial = judged(batch := running.pop(done), done.result())
                    if trial.fault and len(batch) <= JUDGE_BATCH:
                        return trial
                    if trial.fault:  # It may only have no room for more than a judge gives it.
                        again += _judge_sized(trial)
                        largest = JUDGE_BATCH
                        continue
                    if len(batch) <= JUDGE_BATCH:
                        report.measure(trial)
                    answering = trial.run.spent - set_up
                    if is_sample and (answering > set_up / 2 or len(batch) == largest):
                        batches = PUZZLES / len(batch) / count_cores()
                        report.seconds_for_all = batches * trial.run.seconds
                        return None
                    size = round(len(batch) * wanted / max(answering, wanted / _LONGEST_LEAP))
                    if not is_sample:
                        report.cases = tested = tested + len(batch)
                        show_progress(_progress(tested, monotonic() - began))
        finally:
            runner.stopping.set()
            pool.shutdown()
            runner.stopping.clear()


def _judge_sized(trial: Trial) -> list[list[Dataset]]:
    """Its batch in parts, those with a wrong answer first. A fault may need a dataset's
    neighbours, so they stay together."""
    parts = [trial.batch[at : at + JUDGE_BATCH] for at in range(0, len(trial.batch), JUDGE_BATCH)]
    return sorted(parts, key=set(trial.wrong).isdisjoint)


def _progress(tested: int, seconds: float) -> str:
    left = timedelta(seconds=round(seconds / tested * (PUZZLES - tested)))
    return f"Tested {tested:,} of {PUZZLES:,} puzzles. Time left: about {left}"
