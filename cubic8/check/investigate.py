"""Test a program from easy cases upward."""

from collections.abc import Iterator
from itertools import chain

from .. import atlas
from ..judge.datasets import JUDGE_BATCH, Dataset, answer
from .cases import OPENING, planned_cases
from .cost import explain_cost, is_slow
from .explain import explain
from .findings import Finding
from .report import Report
from .trial import Asking, Program, Trial

# The first count holds the essential puzzles with no slack, and the second all of them. A program
# goes on to the next count if, at its slowest pace so far, all its cases fit in these seconds.
COUNTS = (90, 225, 600, 1500)
_SECONDS_FOR_CASES = 3.0
DEFAULT_TIMEOUT = 10.0

_SINGLES = 4
_STAGES = (10, 20)  # after the singles, one batch up to each of these depths
_STAGE_SIZE = 8
_UNTIDY_LINE_ENDS = {"misreads_crlf": "\r\n", "misreads_spaces": " \n"}


def investigate(
    seed: int = 0,
    depths: range | None = None,
    count: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Asking[Report]:
    """Test a program, allowing `timeout` seconds for each judge-sized batch.

    The seed and the depths fix the order of the cases. It tries the first `count` of them, or by
    default as many as the program's speed allows, so `count=report.cases` repeats any run.
    """
    yield from atlas.survey()
    program, report = Program(timeout), Report()
    puzzles = sum(n for rolls, n in enumerate(atlas.counts()) if not depths or rolls in depths)
    totals = [min(total, puzzles) for total in ([count] if count else COUNTS)]
    cases = planned_cases(seed, depths)
    opening = yield from _take(cases, min(OPENING, totals[0]))

    program.progress = Finding("testing_easy")
    for easy in _easy_batches(opening):
        if (trial := (yield from program.ask(easy))).fault:
            return (yield from explain(trial, program, report))
        report.measure(trial)
    cases = chain(opening, cases)
    passed: list[Trial] = []
    for total in totals:
        batches_left = (total - report.cases) / JUDGE_BATCH
        seconds = [trial.run.spent for trial in passed]
        if seconds and sum(seconds) + batches_left * max(seconds) > _SECONDS_FOR_CASES:
            break
        while batch := (yield from _take(cases, min(JUDGE_BATCH, total - report.cases))):
            last = report.cases + len(batch)
            program.progress = Finding("testing", first=report.cases + 1, last=last, total=total)
            if (trial := (yield from program.ask(batch))).fault:
                return (yield from explain(trial, program, report))
            report.measure(trial)
            report.cases = last
            passed.append(trial)
    untidy = program.untidy  # An input with other line ends must not be what is shown.
    for code, line_end in _UNTIDY_LINE_ENDS.items():
        if (yield from program.ask(easy[:2], line_end=line_end)).fault:
            report.findings.append(Finding(code))
    slowest = max(passed, key=lambda trial: trial.run.busy)
    if is_slow(slowest, timeout) and (
        failure := (yield from explain_cost(slowest, program, report, depths))
    ):
        return (yield from explain(failure, program, report))
    if untidy:
        report.failure = untidy
        report.findings.append(Finding("none_wrong", count=report.cases))
    return report


def _take(cases: Iterator[Dataset | None], count: int) -> Asking[list[Dataset]]:
    taken: list[Dataset] = []
    while len(taken) < count:
        if dataset := next(cases):
            taken.append(dataset)
        yield None
    return taken


def _easy_batches(cases: list[Dataset]) -> Iterator[list[Dataset]]:
    by_depth = list({answer(dataset): dataset for dataset in sorted(cases, key=answer)}.values())
    yield from ([dataset] for dataset in by_depth[:_SINGLES])
    for deepest in _STAGES:
        if batch := [dataset for dataset in by_depth if answer(dataset) <= deepest]:
            yield batch[-_STAGE_SIZE:]
