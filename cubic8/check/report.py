"""The outcome of an investigation."""

from dataclasses import dataclass, field
from math import inf

from ..errors import Message
from ..judge.datasets import answer, write_input
from ..model.rules import CELLS, JUDGE_LIMIT
from .findings import Finding
from .trial import Run, Trial

_MOST_PRINTED = 2000


@dataclass
class Report:
    cases: int = 0  # that passed
    slowest: Run | None = None
    peak_bytes: int | None = None
    failure: Trial | None = None
    mistakes: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)  # after a pass, these are warnings
    cost: dict[int, float] | None = None  # the CPU time of one dataset, by its rolls
    is_proof: bool = False
    location: str | None = None  # of an overrun, as in "main.cpp:41"
    remarks: list[Message] = field(default_factory=list)  # Only the command makes these.
    seconds_for_all: float | None = None  # what trying every puzzle would take
    set_up_seconds: float = inf  # at most this is spent once a run, on tables for all starts

    def measure(self, trial: Trial) -> None:
        run, starts = trial.run, {dataset[:2] for dataset in trial.batch}
        for_all_starts = run.spent * len(CELLS) / len(starts)
        self.set_up_seconds = min(self.set_up_seconds, for_all_starts)
        if not self.slowest or run.spent > self.slowest.spent:
            self.slowest = run
        if run.peak_bytes:
            self.peak_bytes = max(run.peak_bytes, self.peak_bytes or 0)


def report_json(report: Report) -> dict[str, object]:
    failure = report.failure
    run = failure.run if failure else report.slowest
    cost = None
    if report.cost is not None:
        cost = [{"rolls": n, "cpu_seconds": round(each, 3)} for n, each in report.cost.items()]
    return {
        "verdict": failure.fault if failure else "pass",
        "mistakes": report.mistakes,
        "location": report.location,
        "input": failure and write_input(failure.batch),
        "expected": failure and [answer(dataset, JUDGE_LIMIT) for dataset in failure.batch],
        "printed": failure and failure.printed,
        "output": failure and failure.run.output[:_MOST_PRINTED],
        "errors": failure and failure.run.errors,
        "detail": failure and failure.detail,
        "findings": [
            {"code": each.code, "values": each.values, "text": str(each)}
            for each in [*report.findings, *report.remarks]
        ],
        "cases": report.cases,
        "proof": report.is_proof,
        "seconds_for_all": report.seconds_for_all,
        "seconds": run and run.seconds,
        "cpu_seconds": run and run.cpu_seconds,
        "peak_bytes": report.peak_bytes,
        "cost": cost,
    }
