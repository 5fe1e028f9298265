"""Test a program on batches, and when it fails, find out how and on how little."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from time import monotonic

from .compare import read_output
from .datasets import Dataset, answer, write_input
from .diagnose import Diagnosis
from .shrink import easier_batches, easiest_datasets, fewest_datasets

SHRINK_SECONDS = 60  # after this, report the simplest input found so far


@dataclass(frozen=True)
class Run:
    """What a program did with one input. `fault` is "", "crash", "timeout" or "flood"."""

    output: str
    seconds: float
    fault: str = ""
    detail: str = ""
    errors: str = ""


@dataclass(frozen=True)
class Trial:
    """A run, judged. `fault` can also be "wrong", or a fault in the output's form."""

    batch: list[Dataset]
    run: Run
    fault: str
    detail: str = ""
    wrong: tuple[Dataset, ...] = ()


@dataclass
class Report:
    cases: int = 0
    slowest: float = 0.0
    failure: Trial | None = None
    mistakes: list[str] = field(default_factory=list)
    repeatable: bool = True


class Investigation:
    def __init__(self, program: Callable[[str], Run], show_progress: Callable[[str], None]) -> None:
        self._program = program
        self._show_progress = show_progress
        self._diagnosis = Diagnosis()
        self._deadline = 0.0

    def test(self, batches: Iterable[list[Dataset]], total: int) -> Report:
        report = Report()
        for batch in batches:
            self._show_progress(
                f"Testing cases {report.cases + 1}-{report.cases + len(batch)} of {total}"
            )
            trial = self._try(batch)
            if trial.fault:
                self._explain(trial, report)
                break
            report.cases += len(batch)
            report.slowest = max(report.slowest, trial.run.seconds)
        return report

    def _try(self, batch: list[Dataset]) -> Trial:
        run = self._program(write_input(batch))
        if run.fault:
            return Trial(batch, run, run.fault, run.detail)
        answers, bad_form = read_output(run.output, len(batch))
        if bad_form:
            return Trial(batch, run, bad_form.code, str(bad_form))
        cases = zip(batch, answers, strict=True)
        wrong = tuple(case[0] for case in cases if not self._diagnosis.observe(*case))
        return Trial(batch, run, "wrong" if wrong else "", wrong=wrong)

    def _explain(self, first: Trial, report: Report) -> None:
        report.failure = first
        if first.fault == "timeout":  # every try would cost the whole time-out again
            return
        self._show_progress("Found a failure. Looking for a simpler input")
        self._deadline = monotonic() + SHRINK_SECONDS
        if self._try(first.batch).fault != first.fault:
            report.repeatable = False
            return

        def fails(batch: list[Dataset]) -> bool:
            if monotonic() > self._deadline or (trial := self._try(batch)).fault != first.fault:
                return False
            report.failure = trial  # the shrinkers keep every input that fails
            return True

        wrong = sorted(first.wrong, key=answer)
        if alone := next((dataset for dataset in wrong if fails([dataset])), None):
            self._find_easier(alone, fails)
            report.mistakes = self._diagnosis.mistakes
        else:
            if wrong and not self._try(wrong[:1]).fault:
                report.mistakes = ["leftover_state"]
            easiest_datasets(fewest_datasets(first.batch, fails), fails)

    def _find_easier(self, dataset: Dataset, fails: Callable[[list[Dataset]], bool]) -> None:
        """Try easier puzzles a batch at a time, until one of them also fails alone."""
        for batch in easier_batches(than=answer(dataset)):
            if monotonic() > self._deadline:
                return
            if any(fails([each]) for each in self._try(batch).wrong):
                return
