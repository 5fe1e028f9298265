"""Why a right program is slow: the CPU time of single datasets of rising depth, and its shape.

A search that visits each board once, from one side, takes a time in proportion to the boards within
the answer's depth. Two sides take about the square root of that. A time that grows much faster
means that boards are met again, as in a depth-first search: its paths go on multiplying at depths
where few new boards are left. What even an easy dataset takes is no search, and is taken off first.
"""

from itertools import combinations
from math import log
from random import Random
from statistics import linear_regression, median_low
from typing import NamedTuple

from .. import atlas
from ..judge.datasets import Dataset, answer, dataset_of
from ..model.rules import JUDGE_LIMIT
from ..search.sweep import kept_sweep
from .findings import Finding
from .report import Report
from .trial import Asking, Program, Trial

SLOW_SHARE = 1 / 5  # of the time-out

# One start serves all, since a program may keep a table for each. An edge has the deepest puzzles.
_START = 1
_DEPTHS = (1, 8, 12, 16, 20, 24, 28, JUDGE_LIMIT, 36)
_BUDGET_SHARE = 0.95  # of the time-out. A run is stopped a little after its limit.
_EASY = 12  # No search needs long for so few rolls.
_NOISE_SECONDS = 0.005
_NOISE_SHARE = 0.25  # Two timings of the same work can differ by this much.
_MUCH_MORE = 4  # times, which neither noise nor a cache explains
_NEAR_ROLLS = 6  # From 24 rolls to 30, paths multiply by 27 and boards by under 4.
_CACHE_SLOWDOWN = 3.3  # Within so many rolls, a board can get this much dearer as a table grows.
_LEAST_ONE_SIDED_POWER = 0.8
_LEAST_SPAN = 15  # A fit needs so many times as many boards at its end as at its start.


class Timing(NamedTuple):
    rolls: int
    seconds: float
    is_whole: bool = True  # Otherwise it was stopped, and would have taken longer.


def is_slow(trial: Trial, timeout: float) -> bool:
    return trial.run.busy > SLOW_SHARE * timeout


def explain_cost(
    slow: Trial, program: Program, report: Report, depths: range | None = None
) -> Asking[Trial | None]:
    """Add the table and what it shows to the report. Returns a failure, if one happens to show."""
    program.progress = Finding("timing")
    deadline = program.seconds_spent + _BUDGET_SHARE * program.timeout
    table: list[Timing] = []
    three_easy = None
    for batch in _batches(depths):
        left, last = deadline - program.seconds_spent, table[-1].seconds if table else 0
        if len(batch) > 1 and last * len(slow.batch) < slow.run.busy / 2:
            continue  # Too little goes before the search for it to matter where.
        if left <= last:
            break
        trial = yield from program.ask(batch, left)
        if trial.fault not in ("", "timeout"):
            return trial
        seconds = trial.run.spent if trial.fault else trial.run.busy
        timing = Timing(answer(batch[0]), seconds, is_whole=not trial.fault)
        if len(batch) > 1:
            three_easy = timing
        else:
            table.append(timing)
        if trial.fault:
            break
    report.cost = {each.rolls: each.seconds for each in table if each.is_whole}
    if table and (cause := _cause(table, three_easy, slow, program.start_up)):
        report.findings.append(cause)
    if report.cost and not table[-1].is_whole:
        rolls, seconds, _ = table[-1]
        report.findings.append(Finding("unfinished", rolls=rolls, seconds=round(seconds, 1)))
    return None


def _batches(depths: range | None) -> list[list[Dataset]]:
    """The single datasets. After the first come three easy ones, to tell what is done only once."""

    def taking(rolls: int) -> Dataset:
        return dataset_of(atlas.draw(Random(0), [rolls], [_START]))

    singles = [[taking(rolls)] for rolls in _DEPTHS if not depths or rolls < depths.stop]
    return singles and [singles[0], [taking(1), taking(2), taking(3)], *singles[1:]]


def _cause(
    table: list[Timing], three_easy: Timing | None, slow: Trial, quickest: float
) -> Finding | None:
    easy = [each.seconds for each in table if each.rolls <= _EASY and each.is_whole]
    base = median_low(easy or [table[0].seconds])
    noise = max(_NOISE_SHARE * base, _NOISE_SECONDS)
    searching = [each._replace(seconds=max(0, each.seconds - base)) for each in table]
    # A depth-first search can wander for long on an easy dataset, but not equally long on each.
    is_flat = max(easy) < 3 * min(easy) if len(easy) > 1 else not 0 < quickest < base / 2
    if is_flat and (finding := _before_search(base, three_easy, slow, searching, noise)):
        return finding
    if table[-1].is_whole and table[-1].seconds * len(slow.batch) < slow.run.busy / 2:
        return None  # The batch was slow for a reason that these datasets do not show.
    within = [each for each in searching if each.rolls <= JUDGE_LIMIT]
    slowest_within = base + max(each.seconds for each in within)
    if table[-1].seconds > _MUCH_MORE * slowest_within:
        is_over = any(answer(dataset) > JUDGE_LIMIT for dataset in slow.batch)
        return Finding("slow_above_limit") if is_over else None
    whole = [each for each in within if each.is_whole]  # What was stopped may be an endless loop.
    if (excess := _excess_growth(whole, noise)) > _MUCH_MORE:
        return Finding("revisits")
    measured = [each for each in whole if each.seconds > 2 * noise]
    is_one_sided = excess < _CACHE_SLOWDOWN and _power(measured) > _LEAST_ONE_SIDED_POWER
    return Finding("one_sided") if is_one_sided else None


def _before_search(
    base: float, three_easy: Timing | None, slow: Trial, searching: list[Timing], noise: float
) -> Finding | None:
    """`base` is the time of one easy dataset. It is named if it makes most of the slow batch's."""
    count, most = len(slow.batch), slow.run.busy / 2
    if slow.fault:  # The batch was stopped, so only the table can tell how long its searches take.
        rows = ([row for row in searching if row.rolls <= answer(each)] for each in slow.batch)
        most = max(most, sum(max(0, each[-1].seconds - noise) for each in rows if each))
    elif count > 2 and base > most:  # The batch had no time to do it again.
        return Finding("slow_once", seconds=round(base, 2))
    if three_easy and (again := min(base, (three_easy.seconds - base) / 2)) > noise:
        is_most = base + (count - 1) * again > most
        return Finding("slow_each_dataset", seconds=round(again, 2)) if is_most else None
    code = "slow_once" if three_easy and three_easy.is_whole else "slow_when_easy"
    return Finding(code, seconds=round(base, 2)) if base > most else None


def _excess_growth(table: list[Timing], noise: float) -> float:
    """The most that the time for one board is multiplied within a few rolls."""
    factors = (
        (later.seconds / boards_within(later.rolls))
        / ((earlier.seconds + noise) / boards_within(earlier.rolls))
        for earlier, later in combinations(table, 2)
        if later.rolls - earlier.rolls <= _NEAR_ROLLS
    )
    return max(factors, default=0)


def _power(table: list[Timing]) -> float:
    """The power of the boards that fits the times best, or 0 if the rows are too few to tell."""
    boards = [boards_within(each.rolls) for each in table]
    if not table or boards[-1] < _LEAST_SPAN * boards[0]:
        return 0
    return linear_regression(list(map(log, boards)), [log(each.seconds) for each in table]).slope


def boards_within(rolls: int) -> int:
    return sum(map(kept_sweep(_START).layers.size, range(rolls + 1)))
