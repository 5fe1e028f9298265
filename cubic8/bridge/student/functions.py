"""Grade the functions that an assignment asks for, as `cubic8 grade` does."""

from ...grading.assignment import PASSES, Assignment, verdict_of_all
from ...grading.exam import exam_of
from ...grading.heuristic_report import HeuristicReport
from ...grading.loading import PassedOver, new_module
from ...grading.sitting import Finding, Sitting
from ...grading.spread import measured_puzzle
from ...grading.statements import essence
from ...grading.user_code import CodeError, Fault, fault_of
from ...model.puzzle import Puzzle
from ..job import Json, PuzzleJson, message_json
from .heuristic import Baselines, grade_json
from .outcome import fault_json
from .search import check_json
from .watchdog import Watchdog, printed

_MOST_PASSED_OVER = 100
# A browser's clock runs while the machine does other work, and it has less memory than the command.
_NO_VERDICT = {"code_timeout": "code_stopped", "code_memory": "code_stopped_memory"}


def grade_functions(
    watchdog: Watchdog,
    kind: str,
    source: str,
    puzzles: list[PuzzleJson] | None = None,
    starter: str | None = None,
    puzzle: PuzzleJson | None = None,
    every_board: bool = False,
    known: Baselines | None = None,
) -> Json:
    """`puzzle` is recorded for Watch, unless the search fails another.

    `every_board` is for the puzzle of A* alone, since each target takes minutes.
    """
    assignment = Assignment(kind, tuple(Puzzle(**each) for each in puzzles or []), starter)
    proofs = [measured_puzzle(assignment.puzzles)] if every_board else []
    exams = [exam_of(each, assignment.puzzles, proofs=proofs) for each in assignment.kinds]
    outcome: Json = {}
    findings: list[Finding] = []
    with watchdog.watching(source, is_graded=True):
        for exam in exams:
            sitting = Sitting(source, exam, watchdog.timer, watchdog.tell, watchdog.release_reserve)
            findings.append(sitting.run(new_module()))
        stops = [*filter(None, map(_stop_in, findings))]
        faults = stops + [each.fault for each in findings if each.fault and not each.report]
        text = printed()
        for finding in findings:
            try:
                if isinstance(finding.report, HeuristicReport):
                    outcome["grade"] = grade_json(watchdog, finding.report, known)
                elif finding.report:
                    watched = Puzzle(**puzzle) if puzzle else None
                    outcome["check"] = check_json(watchdog, finding.report, source, watched)
            except BaseException as error:
                watchdog.release_reserve()
                faults.append(fault_of(error, source))
    if faults:
        outcome["fault"] = fault_json(_without_verdict(faults[0]))
    is_untouched = starter is not None and essence(source) == essence(starter)
    verdict = None if stops else verdict_of_all(each.verdict for each in findings)
    return outcome | {
        "verdict": "nothing_to_grade" if is_untouched else verdict,
        "stopped": bool(stops),
        "untouched": is_untouched,
        "passedOver": [*map(_passed_over_json, findings[0].passed_over[:_MOST_PASSED_OVER])],
        "printed": text,
    }


def _stop_in(finding: Finding) -> Fault | None:
    """Where a limit of this browser stopped the code, if the command's verdict could differ."""
    faults = [finding.fault] if finding.fault else []
    if finding.verdict not in PASSES:
        faults += [each.fault for each in finding.passed_over]
    return next((each for each in faults if each.message.code in _NO_VERDICT), None)


def _without_verdict(fault: Fault) -> Fault:
    code = _NO_VERDICT.get(fault.message.code)
    return fault._replace(message=CodeError(code, **fault.message.values)) if code else fault


def _passed_over_json(passed: PassedOver) -> Json:
    line, text = passed.line
    return {"line": line, "text": text, "why": message_json(_without_verdict(passed.fault).message)}
