"""What every file of a class is held against. It is worked out once, and sent to each process."""

from typing import NamedTuple

from ...model.puzzle import Puzzle
from ..samples import Sample, sample_of
from ..search import TEST_PUZZLES, Case, cases_of
from ..spread import Plan, measured_puzzle, plan_for

_MOST_SENT = 300_000  # boards; each process makes a larger sample itself, as it reads it


class Exam(NamedTuple):
    plan: Plan
    measured: Puzzle
    seed: int
    samples: dict[tuple[Puzzle, int | None], Sample]
    cases: list[Case]

    def sample(self, puzzle: Puzzle, boards: int | None) -> Sample:
        return self.samples.get((puzzle, boards)) or sample_of(puzzle, boards, self.seed)


def exam_of(puzzles: list[Puzzle] | None, boards: int | None, every_board: bool, seed: int) -> Exam:
    plan = plan_for(puzzles, boards)
    sent = plan if sum(boards or 0 for _, boards in plan) <= _MOST_SENT else []
    samples = {each: sample_of(*each, seed).listed() for each in sent}
    proofs: Plan = [(puzzle, None) for puzzle, _ in plan if every_board]
    cases = cases_of(puzzles or TEST_PUZZLES)
    return Exam(plan + proofs, measured_puzzle(puzzles), seed, samples, cases)
