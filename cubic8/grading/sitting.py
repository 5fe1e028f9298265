"""One function sits its exam. The page and the command both reach their verdict here."""

import random
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from ..errors import BudgetError
from ..model.puzzle import Puzzle
from .dependence import lines_behind
from .exam import Exam, HeuristicExam, SearchExam
from .heuristic_report import HeuristicReport
from .loading import PassedOver, load
from .search import MOST_FURTHER, Case, SearchReport, failure_on
from .solver_use import SolverWatch
from .spread import BUDGET, grade_by_plan
from .timer import Timer, out_of_time
from .user_code import FILE_NAME, CodeError, Fault, fault_of, function_of
from .work import WorkCounter

WORK_A_SECOND = 10_000_000
WORK_FOR_FURTHER_PUZZLES = 8_000_000
_MISSING = (ModuleNotFoundError, FileNotFoundError)
_VERDICTS = {
    "code_uses_solver": "uses_solver",
    "code_no_function": "nothing_to_grade",
    "code_disk": "needs_review",
}


class Finding(NamedTuple):
    """Beside a report, a fault is the limit at which a search's further puzzles ended."""

    report: HeuristicReport | SearchReport | None
    fault: Fault | None
    passed_over: list[PassedOver]
    is_in_doubt: bool = False  # whether the fault is the function's own

    @property
    def verdict(self) -> str:
        if isinstance(self.report, HeuristicReport):
            return "overestimates" if self.report.overestimate else "admissible"
        if isinstance(self.report, SearchReport):
            return "not_shortest" if self.report.failure else "shortest"
        if self.is_in_doubt:
            return "needs_review"
        return _VERDICTS.get(self.fault.message.code, "error") if self.fault else "error"


class Sitting:
    """Whoever makes the timer must have it look, and stop the code with the error that it gives."""

    def __init__(
        self,
        source: str,
        exam: Exam,
        timer: Timer,
        progress: Callable[..., object] = lambda *_, **__: None,
        free_memory: Callable[[], object] = lambda: None,
    ) -> None:
        """`free_memory` is called before a fault is put into words, as none may be left."""
        self._free_memory = free_memory
        self.solving: Puzzle | None = None
        self._source, self._exam, self._timer, self._progress = source, exam, timer, progress
        self._began = timer.spent
        self._work_of_loading: int | None = None  # until the loading has ended
        self._work, self._watch = WorkCounter(), SolverWatch(exam.kind, source)
        self._passed_over: list[PassedOver] = []
        self._solved: list[Puzzle] = []
        self._has_passed = False

    def run(self, module: ModuleType) -> Finding:
        """Load the source into the module, and grade the function that results."""
        kind, questions, _ = self._exam
        random.seed(0)
        try:
            with self._watch:
                self._watch.while_loading(self.load)(self._source, module)
                # The function's allowance is its own, however much the scratch work took.
                self._began, self._work_of_loading = self._timer.spent, self._work.done
                function = self._watch.watched(function_of(module, kind))
                if isinstance(questions, SearchExam):
                    return Finding(self._check(function, questions), None, self._passed_over)
                return Finding(self._grade(function, questions), None, self._passed_over)
        except BaseException as error:
            self._free_memory()
            return self.ended_by(error)

    def load(self, source: str, module: ModuleType, helper: str | None = None) -> None:
        def begin_statement() -> None:
            self._check_total()
            self._begin(self._exam.limits.a_statement)

        self._watch.sources[helper or FILE_NAME] = source
        load(source, module, self._passed_over.append, begin_statement, helper)
        begin_statement()

    def ended_by(self, error: BaseException) -> Finding:
        fault, passed_over = fault_of(error, self._source), self._passed_over
        if fault.message.code == "code_no_function":
            # If its definition was passed over, then that is the fault.
            for each in passed_over:
                if not each.helper and each.mentions(self._exam.kind):
                    return self._failed(each.fault, [x for x in passed_over if x is not each])
        elif self._watch.use:
            return Finding(None, fault_of(self._watch.use, self._source), passed_over)
        elif self._has_passed and fault.message.code in CodeError.LIMITS:
            return Finding(SearchReport(self._solved, None), fault, passed_over)
        elif self._work_of_loading is None and fault.message.code in CodeError.LIMITS:
            return Finding(None, fault, passed_over, is_in_doubt=True)  # It was never tried.
        return self._failed(fault, passed_over)

    def _failed(self, fault: Fault, passed_over: list[PassedOver]) -> Finding:
        """The code is not to blame if the function needs a module or a file that is not here."""
        missing = [each for each in passed_over if each.fault.raised in _MISSING]
        needed = lines_behind(self._source, [self._exam.kind]) if missing else set()
        lacks = any(each.helper or each.statement.line in needed for each in missing)
        return Finding(None, fault, passed_over, lacks or fault.raised in _MISSING)

    def _grade(self, heuristic: Callable[..., Any], exam: HeuristicExam) -> HeuristicReport:
        def advance(tried: int, planned: int) -> None:
            self._progress("trying", done=tried, total=planned)
            self._next_step()

        def advance_astar() -> None:
            self._progress("solving")
            self._check_step()
            try:
                self._next_step()
            except CodeError:  # The verdict is known, and A* only measures.
                raise BudgetError("budget_frontier", budget=BUDGET) from None

        report = grade_by_plan(
            heuristic, exam.plan, exam.measured, advance, advance_astar, exam.sample
        )
        self._check_step()
        return report

    def _check(self, search: Callable[..., Any], exam: SearchExam) -> SearchReport:
        def fails(case: Case, total: int) -> SearchReport | None:
            self._progress("checking", done=len(self._solved), total=total)
            self.solving = case.puzzle
            answer = search(case.puzzle)
            self._check_step()
            if failure := failure_on(case, answer):
                return SearchReport([*self._solved, case.puzzle], failure)
            self._solved.append(case.puzzle)
            return None

        for case in exam.cases:
            self._next_step()
            if report := fails(case, len(exam.cases)):
                return report
        # The rest are one step. It is no fault to reach its limits.
        self._has_passed = True
        self._timer.advance(self._exam.limits.in_all / 2)
        self._work.allow(WORK_FOR_FURTHER_PUZZLES)
        for case in exam.further:
            if report := fails(case, len(exam.cases) + MOST_FURTHER):
                return report
        return SearchReport(self._solved, None)

    def _next_step(self) -> None:
        self._check_step()
        self._check_total()
        self._begin(self._exam.limits.a_step)

    def _begin(self, seconds: float) -> None:
        self._timer.advance(seconds)
        self._work.allow(seconds * WORK_A_SECOND)

    def _check_step(self) -> None:
        if excess := self._work.excess or self._timer.excess:
            raise excess

    def _check_total(self) -> None:
        seconds = self._exam.limits.in_all
        if self._work.done - (self._work_of_loading or 0) > seconds * WORK_A_SECOND:
            raise CodeError("code_endless", work=int(seconds * WORK_A_SECOND))
        if self._timer.spent - self._began > seconds:
            raise out_of_time(seconds)
