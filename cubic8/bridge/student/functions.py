"""Grade the functions that an assignment asks for, as `cubic8 grade` does."""

from ...grading.assignment import PASSES, Assignment, verdict_of_all
from ...grading.dependence import outline
from ...grading.exam import exam_of
from ...grading.heuristic_report import HeuristicReport
from ...grading.loading import MOST_PASSED_OVER, PassedOver, new_module
from ...grading.sitting import Finding, Sitting
from ...grading.spread import measured_puzzle
from ...grading.user_code import CodeError, Fault, fault_of
from ...model.puzzle import Puzzle
from ..job import Json, PuzzleJson, message_json
from .heuristic import Baselines, grade_json
from .outcome import fault_json
from .search import check_json
from .watchdog import Watchdog, printed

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
    findings: dict[str, Finding] = {}
    with watchdog.watching(source, is_graded=True):
        for exam in exams:
            sitting = Sitting(source, exam, watchdog.timer, watchdog.tell, watchdog.release_reserve)
            findings[exam.kind] = sitting.run(new_module())
        stops = {name: stop for name, each in findings.items() if (stop := _stop_in(each))}
        faults = {name: each.fault for name, each in findings.items() if not each.report} | stops
        text = printed()
        for name, finding in findings.items():
            try:
                if isinstance(finding.report, HeuristicReport):
                    outcome["grade"] = grade_json(watchdog, finding.report, known)
                elif finding.report:
                    watched = Puzzle(**puzzle) if puzzle else None
                    outcome["check"] = check_json(watchdog, finding.report, source, watched)
            except BaseException as error:
                watchdog.release_reserve()
                faults.setdefault(name, fault_of(error, source))
    given = {name: outline(starter or "", name) for name in findings}
    untouched = [name for name, work in given.items() if work and work == outline(source, name)]
    verdicts = (
        "nothing_to_grade" if name in untouched else each.verdict for name, each in findings.items()
    )
    passed_over = findings[exams[0].kind].passed_over[:MOST_PASSED_OVER]
    return outcome | {
        "verdict": None if stops.keys() - untouched else verdict_of_all(verdicts),
        "faults": {
            name: fault_json(_without_verdict(each)) for name, each in faults.items() if each
        },
        "untouched": untouched,
        "passedOver": [*map(_passed_over_json, passed_over)],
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
