"""One function sits its exam. The page and the command both reach their verdict here."""

import random
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from ..errors import BudgetError
from ..model.puzzle import Puzzle
from .assignment import PASSES
from .dependence import places_behind
from .exam import Exam, HeuristicExam, SearchExam
from .heuristic_report import HeuristicReport
from .loading import MISSING, PassedOver, load
from .search import MOST_FURTHER, Case, SearchReport, failure_on
from .solver_use import SolverWatch
from .spread import BUDGET, grade_by_plan
from .timer import Timer, out_of_time
from .user_code import FILE_NAME, CodeError, Fault, fault_of, function_of
from .work import WorkCounter

WORK_A_SECOND = 10_000_000
WORK_FOR_FURTHER_PUZZLES = 8_000_000
_NEVER_TRIED = "The code met a limit as it was loaded, so the function was never tried."
_MAY_ASK = "The function may depend on a statement that calls the solver."
_LACKS = "The function may need a module, a file, a magic or a newer Python that the grader lacks."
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
    doubt: str = ""  # why no mark can be given

    @property
    def verdict(self) -> str:
        if self.doubt:
            return "needs_review"
        if isinstance(self.report, HeuristicReport):
            return "overestimates" if self.report.overestimate else "admissible"
        if isinstance(self.report, SearchReport):
            return "not_shortest" if self.report.failure else "shortest"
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
        self._work, self._watch = WorkCounter(), SolverWatch()
        self.sources: dict[str, str] = {}  # by the name that each is compiled under
        self._passed_over: list[PassedOver] = []
        self._solved: list[Puzzle] = []
        self._has_passed = False

    def run(self, module: ModuleType) -> Finding:
        """Load the source into the module, and grade the function that results."""
        kind, questions, _ = self._exam
        random.seed(0)
        try:
            with self._watch:
                self._watch.watched(self.load)(self._source, module)
                # The function's allowance is its own, however much the scratch work took.
                self._began, self._work_of_loading = self._timer.spent, self._work.done
                function = self._watch.watched(function_of(module, kind), kind)
                if finding := self._early_use():
                    return finding
                if isinstance(questions, SearchExam):
                    return self._found(self._check(function, questions), None)
                return self._found(self._grade(function, questions), None)
        except BaseException as error:
            self._free_memory()
            return self.ended_by(error)

    def load(self, source: str, module: ModuleType, name: str = FILE_NAME) -> None:
        def begin_statement() -> None:
            self._check_total()
            self._begin(self._exam.limits.a_statement)

        self.sources[name] = source
        load(source, module, self._passed_over.append, begin_statement, name)
        begin_statement()

    def ended_by(self, error: BaseException) -> Finding:
        fault = fault_of(error, self._source)
        if fault.message.code == "code_no_function":
            # If its definition was passed over, then that is the fault.
            for each in self._needed([x for x in self._passed_over if x.file == FILE_NAME]):
                others = [other for other in self._passed_over if other is not each]
                return self._found(None, each.fault)._replace(passed_over=others)
        elif fault.message.code in CodeError.LIMITS:
            if self._has_passed:
                return self._found(SearchReport(self._solved, None), fault)
            if self._work_of_loading is None:
                return Finding(None, fault, self._passed_over, _NEVER_TRIED)
        return self._found(None, fault)

    def _early_use(self) -> Finding | None:
        if not self._watch.early_uses:
            return None
        for surely, doubt in ((True, ""), (False, _MAY_ASK)):
            behind = places_behind(self.sources, self._exam.kind, surely)
            for places, use in self._watch.early_uses.items():
                if places & behind:
                    return Finding(None, fault_of(use, self._source), self._passed_over, doubt)
        return None

    def _found(self, report: HeuristicReport | SearchReport | None, fault: Fault | None) -> Finding:
        """The code is not to blame if it fails for lack of something on this machine."""
        finding = Finding(report, fault, self._passed_over)
        if finding.verdict in (*PASSES, "uses_solver"):
            return finding
        lost = self._needed([each for each in self._passed_over if each.is_beyond_this_machine])
        if fault and fault.raised is NameError:
            lost += [each for each in self._passed_over if each.may_set_any_name]
        is_lacking = lost or (fault and fault.raised in MISSING)
        return finding._replace(doubt=_LACKS) if is_lacking else finding

    def _needed(self, passed_over: list[PassedOver]) -> list[PassedOver]:
        behind = places_behind(self.sources, self._exam.kind) if passed_over else set()
        return [each for each in passed_over if (each.file, each.statement.line) in behind]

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
