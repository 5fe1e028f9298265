"""What is said of slow programs. Their times are computed, so no test here depends on a clock."""

import pytest

from cubic8.check.cost import boards_within
from cubic8.check.findings import EDITORIAL_STEPS
from cubic8.check.trial import Run
from cubic8.judge.datasets import answer, split_datasets
from tools.mutation.slow import SLOW_MUTANTS

from .test_investigate import report_on, right, said


def timed(seconds_for, once=0.0, program=right):
    """`seconds_for` gives a dataset's CPU time from its rolls."""

    def run(text, limit):
        output, used = "", once
        for dataset in split_datasets("".join(text.split()).partition("00")[0]):
            used += seconds_for(answer(dataset))
            if used > limit:
                return Run(output, 3 * limit, "timeout", cpu_seconds=limit)
            output += f"{program(dataset)}\n"
        return Run(output, 3 * used, cpu_seconds=used)

    return run


def boards(rolls):
    return boards_within(min(rolls, 30))


def paths(rolls):
    return 3 ** (min(rolls, 30) / 2)


PROGRAMS = {
    "clears": (timed(lambda _: 0.3), "slow_each_dataset"),
    "clears, and maps its memory": (timed(lambda _: 0.3, once=0.3), "slow_each_dataset"),
    "clears too long": (timed(lambda _: 2), "slow_each_dataset"),
    "fills a table": (timed(lambda _: 0.01, once=3), "slow_once"),
    "fills a large table": (timed(lambda _: 0.01, once=8), "slow_once"),
    "never gets going": (timed(lambda _: 0, once=99), "slow_when_easy"),
    "one side": (timed(lambda n: boards(n) * 2e-7), "one_sided"),
    "one side in Python": (timed(lambda n: boards(n) * 5e-6, once=0.02), "one_sided"),
    "one side in a tree": (timed(lambda n: boards(n) ** 1.4 * 4e-9), "one_sided"),
    "one side, and clears": (timed(lambda n: 0.05 + boards(n) * 1e-6), "one_sided"),
    "depth first": (timed(lambda n: paths(n) * 1e-7), "revisits"),
    "undoes rolls": (timed(lambda n: 2.8**n * 1e-9), "revisits"),
    "no limit": (timed(lambda n: 4 if n > 30 else boards(n) * 2e-8), "slow_above_limit"),
    "hangs above the limit": (timed(lambda n: 99 if n > 30 else 0.01), "slow_above_limit"),
    "two sides": (timed(lambda n: boards(n) ** 0.6 * 1e-4), None),
    "21 and 9": (timed(lambda n: (boards(min(n, 21)) + boards(n) / 30) * 5e-6), None),
    "wanders": (timed(lambda n: {0: 0, 1: 1.5, 8: 0.2}.get(n, 0.9)), None),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_only_what_the_table_shows_is_said(name):
    program, cause = PROGRAMS[name]
    report = report_on(program)
    assert report.cost is not None
    assert said(report).keys() & EDITORIAL_STEPS.keys() == {cause} - {None}
    assert (report.mistakes, 0 in report.cost) == ([], False)


def test_a_batch_within_a_fifth_of_the_limit_is_not_timed():
    assert report_on(timed(lambda _: 0.13)).cost is None
    assert report_on(timed(lambda _: 0.14)).cost[30] == 0.14


def test_a_program_that_sleeps_is_not_timed():
    report = report_on(lambda _, limit: Run("", limit, "timeout", "", "", 0.0, limit))
    assert (report.failure.fault, report.cost) == ("timeout", None)


@pytest.mark.parametrize("name", PROGRAMS)
def test_timing_adds_at_most_one_limit(name, monkeypatch):
    def total():
        runs = []
        report_on(lambda *request: runs.append(PROGRAMS[name][0](*request)) or runs[-1])
        return sum(run.spent for run in runs)

    with_timing = total()
    monkeypatch.setattr("cubic8.check.cost.SLOW_SHARE", 99)
    assert 0 < with_timing - total() <= 10


def test_a_wrong_answer_while_timing_is_no_pass():
    program = timed(lambda _: 0.3, program=lambda each: right(each) + 2 * (answer(each) == 8))
    assert report_on(program, depths=range(9, 30)).failure.fault == "wrong"


def test_timing_goes_no_deeper_than_the_chosen_depths():
    assert max(report_on(timed(lambda _: 0.3), depths=range(21)).cost) == 20


def test_every_slow_mutant_fits_its_program():
    assert all(mutant.source() for mutant in SLOW_MUTANTS)
