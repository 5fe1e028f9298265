"""Ask more of a program that has failed: the diagnostic cases, and ever simpler inputs."""

from itertools import islice

from ..judge.datasets import JUDGE_BATCH, Dataset, answer
from .cases import case_taking
from .diagnostic_cases import DIAGNOSTIC_COUNT, diagnostic_cases
from .trial import Asking, Program, Trial

_ROUNDS = (JUDGE_BATCH, 45, 90, DIAGNOSTIC_COUNT - 150)  # each from its easiest case upward
_SLOW_IN_A_ROW = 3  # then the rest of a round is too deep


class Prober:
    def __init__(self, program: Program, largest_batch: int = JUDGE_BATCH) -> None:
        self.wrong_trials: list[Trial] = []
        self.slow: set[Dataset] = set()  # each when run alone
        self._program = program
        self._cases = diagnostic_cases(seed=0)
        self._rounds = list(_ROUNDS)
        self._waiting: list[Dataset] = []
        self._batch_size = 1
        self._largest_batch = largest_batch
        self._slow_in_a_row = 0

    def ask_diagnostic_cases(self, seconds: float, rounds: int = len(_ROUNDS)) -> Asking[None]:
        program = self._program
        deadline, spared = program.seconds_spent + seconds, len(_ROUNDS) - rounds
        while (self._waiting or len(self._rounds) > spared) and program.seconds_spent < deadline:
            yield from self._step() if self._waiting else self._begin_round()

    def ask(self, datasets: list[Dataset], deadline: float) -> Asking[dict[Dataset, int]]:
        """The answers to as many of these as the program gives before it has run for so long."""
        program = self._program
        self._waiting = [each for each in dict.fromkeys(datasets) if each not in program.answers]
        self._slow_in_a_row = 0
        while self._waiting and program.seconds_spent < deadline:
            # Once it has answered a dataset slowly, it is given the time to answer others so.
            yield from self._step(wait_long=not self.slow.isdisjoint(program.answers))
        return {each: program.answers[each] for each in datasets if each in program.answers}

    def _begin_round(self) -> Asking[None]:
        for dataset in islice(self._cases, self._rounds.pop(0)):
            if dataset not in (*self._program.answers, *self.slow, *self._waiting):
                self._waiting.append(dataset)
            yield None
        self._waiting.sort(key=answer)
        self._slow_in_a_row = 0

    def _step(self, wait_long: bool = False) -> Asking[None]:
        program, batch = self._program, self._waiting[: self._batch_size]
        del self._waiting[: len(batch)]
        is_alone = len(batch) == 1
        trial = yield from program.ask(batch, None if is_alone and wait_long else program.patience)
        self.note(trial)
        if not is_alone:
            self._waiting[:0] = [dataset for dataset in batch if dataset not in trial.answers]
        if self._slow_in_a_row == _SLOW_IN_A_ROW:
            self._waiting.clear()

    def note(self, trial: Trial) -> None:
        program, run = self._program, trial.run
        is_slow = run.fault == "timeout" or run.spent > program.patience
        is_quick = run.spent - program.start_up < (program.patience - program.start_up) / 3
        if trial.wrong:
            self.wrong_trials.append(trial)
        if is_slow and len(trial.batch) == 1:
            self.slow.add(trial.batch[0])
        self._slow_in_a_row = self._slow_in_a_row + 1 if is_slow and len(trial.batch) == 1 else 0
        if is_slow or not trial.answers:
            self._batch_size = 1
        elif is_quick:
            self._batch_size = min(2 * self._batch_size, self._largest_batch)


def shrunk(failure: Trial, program: Program, seconds: float) -> Asking[Trial]:
    """The same fault on the fewest and easiest datasets that so much running time finds."""
    deadline = program.seconds_spent + seconds

    def fails(batch: list[Dataset]) -> Asking[bool]:
        nonlocal failure
        if not batch or program.seconds_spent > deadline:
            return False
        trial = yield from program.ask(batch)
        if trial.fault == failure.fault:
            failure = trial
        return failure is trial

    size = len(failure.batch)
    while size := size // 2:
        at = 0
        while at < len(batch := failure.batch):
            if not (yield from fails(batch[:at] + batch[at + size :])):
                at += size

    # From the end, because it is the last that goes wrong, and the earlier ones that upset it.
    for at in reversed(range(len(failure.batch))):
        batch = failure.batch
        for rolls in range(answer(batch[at])):
            if (yield from fails([*batch[:at], case_taking(rolls), *batch[at + 1 :]])):
                break
    return failure
