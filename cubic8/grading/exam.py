"""What a function is held against, and its limits. The page and the command both use this."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.puzzle import Puzzle
from .samples import Sample, sample_of
from .search import TEST_PUZZLES, Case, cases_of, one_solution_cases
from .spread import Plan, measured_puzzle, plan_for
from .timer import SECONDS, SECONDS_A_PROOF, SECONDS_A_STEP

_MOST_SENT = 300_000  # boards; each process makes a larger sample itself, as it reads it


class HeuristicExam(NamedTuple):
    plan: Plan
    measured: Puzzle
    seed: int
    samples: dict[tuple[Puzzle, int | None], Sample]

    def sample(self, puzzle: Puzzle, boards: int | None) -> Sample:
        return self.samples.get((puzzle, boards)) or sample_of(puzzle, boards, self.seed)

    def listed(self) -> "HeuristicExam":
        sent = [(puzzle, boards) for puzzle, boards in self.plan if boards]
        if sum(boards for _, boards in sent) > _MOST_SENT:
            return self
        return self._replace(samples={each: self.sample(*each).listed() for each in sent})


class SearchExam(NamedTuple):
    cases: list[Case]
    further: Iterable[Case]  # of which as many are tried as a fixed amount of work allows

    def listed(self) -> "SearchExam":
        return self._replace(further=[*self.further])


class Limits(NamedTuple):
    """In seconds, each of which also stands for an amount of work."""

    a_statement: float
    a_step: float
    in_all: float


class Exam(NamedTuple):
    kind: str
    questions: HeuristicExam | SearchExam
    limits: Limits

    def listed(self) -> "Exam":
        """For a class, the boards and puzzles are worked out once, and sent to each process."""
        return self._replace(questions=self.questions.listed())


def exam_of(
    kind: str,
    puzzles: Sequence[Puzzle],
    *,
    boards: int | None = None,
    proofs: Sequence[Puzzle] = (),
    seed: int = 0,
    timeout: float | None = None,
) -> Exam:
    """Without puzzles, it has the usual ones. For those in `proofs`, every board is tried."""
    step = timeout or SECONDS_A_STEP
    if kind == "heuristic":
        plan: Plan = [*plan_for(puzzles, boards), *((each, None) for each in proofs)]
        limits = Limits(step, step, timeout or len(proofs) * SECONDS_A_PROOF or SECONDS)
        return Exam(kind, HeuristicExam(plan, measured_puzzle(puzzles), seed, {}), limits)
    in_all = timeout or SECONDS
    if puzzles:  # A search is a single step, and a teacher's own puzzle may be a hard one.
        return Exam(kind, SearchExam(cases_of(puzzles), []), Limits(step, in_all, in_all))
    questions = SearchExam(cases_of(TEST_PUZZLES), one_solution_cases())
    return Exam(kind, questions, Limits(step, step, in_all))
