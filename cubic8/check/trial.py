"""How an investigation talks to a program: it yields a Request, and is sent back a Run."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from ..judge.datasets import Dataset, answer, write_dataset, write_input
from ..judge.output import Verdict, judge_output
from ..model.rules import JUDGE_LIMIT
from .findings import Finding


class Request(NamedTuple):
    """Start the program afresh on this input, and stop it after so many seconds."""

    input: str
    seconds: float
    progress: Finding


class Run(NamedTuple):
    """What a program did. `fault` is "", "crash", "timeout", "silent", "flood" or "memory"."""

    output: str  # all that it printed, even before a fault
    seconds: float  # on the wall
    fault: str = ""
    detail: str = ""  # a sentence about the fault
    errors: str = ""  # the end of its standard error
    cpu_seconds: float | None = None
    asleep_seconds: float = 0.0
    peak_bytes: int | None = None

    @property
    def busy(self) -> float:
        """Its CPU time. The page has a clock of its own, and gives only `seconds`."""
        return self.seconds if self.cpu_seconds is None else self.cpu_seconds

    @property
    def spent(self) -> float:
        """The seconds that count against a limit. The machine's load adds none."""
        return max(self.busy, self.asleep_seconds)


class Trial(NamedTuple):
    """A run, judged. `fault` can also be "wrong", or a fault in the output's form."""

    batch: list[Dataset]
    run: Run
    fault: str
    detail: str
    verdict: Verdict  # on its output alone

    @property
    def printed(self) -> list[int]:
        return self.verdict.printed

    @property
    def answers(self) -> dict[Dataset, int]:
        """After a crash or a stray line, the numbers may not belong to these datasets."""
        is_in_step = self.fault in ("", "wrong", "timeout")
        return dict(zip(self.batch, self.printed, strict=False)) if is_in_step else {}

    @property
    def wrong(self) -> list[Dataset]:
        return [self.batch[index] for index in self.verdict.wrong] if self.fault == "wrong" else []


T = TypeVar("T")
Pausing = Generator[None, None, T]  # work that yields every few milliseconds
Asking = Generator[Request | None, Run | None, T]  # None is a pause, and is answered with None


def judged(batch: list[Dataset], run: Run) -> Trial:
    timed_out = run.fault == "timeout"  # then the last line may be cut short
    text = run.output[: run.output.rfind("\n") + 1] if timed_out else run.output
    expected = [answer(dataset, JUDGE_LIMIT) for dataset in batch]
    verdict = judge_output(text, expected)
    if timed_out and verdict.name == "output_missing":  # it had no time for the rest
        verdict = judge_output(text, expected[: len(verdict.printed)])
    is_right = verdict.name in ("pass", "output_form")
    if verdict.name == "pass" or (run.fault and (is_right or not timed_out)):
        return Trial(batch, run, run.fault, run.detail, verdict)
    return Trial(batch, run, verdict.name, str(verdict.fault or ""), verdict)


class Program:
    """The program under test, and what its runs have cost."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.progress = Finding("explaining")
        self.seconds_spent = 0.0
        self.most_seconds = 0.0  # of one run
        self.answers: dict[Dataset, int] = {}
        self.untidy: Trial | None = None  # the first with right numbers in a form that is refused
        self._quickest: float | None = None

    @property
    def start_up(self) -> float:
        """Some programs fill a table before they read anything."""
        return self._quickest or 0.0

    @property
    def patience(self) -> float:
        """The seconds after which one dataset is slow."""
        return min(self.timeout, self.timeout / 10 + 2 * self.start_up)

    def ask(
        self,
        batch: list[Dataset],
        seconds: float | None = None,
        line_end: str = "\n",
        ending: str = write_input([]),
    ) -> Asking[Trial]:
        text = ("".join(map(write_dataset, batch)) + ending).replace("\n", line_end)
        run = yield Request(text, seconds or self.timeout, self.progress)
        assert run is not None
        trial = judged(batch, run)
        if trial.fault == "output_form":  # It is reported last, so that it hides no wrong answer.
            self.untidy, trial = self.untidy or trial, trial._replace(fault="", detail="")
        self.seconds_spent += run.spent
        self.most_seconds = max(self.most_seconds, run.spent)
        self.answers |= trial.answers
        if not run.fault:
            self._quickest = min(run.spent, self._quickest or run.spent)
        return trial
