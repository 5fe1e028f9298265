"""Put the user's judge program through the investigation of `cubic8 check`."""

import atexit
import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from ...check.investigate import investigate
from ...check.report import Report
from ...check.trial import Request, Run
from ...decode import MEBIBYTE, decode_output
from ...grading.user_code import FILE_NAME, fault_of
from ...judge.datasets import answer, write_input
from ...model.rules import JUDGE_LIMIT
from ..job import Json, message_json
from ..judge import failing_json
from .outcome import fault_json, shown
from .streams import ERRORS, OUTPUT, flush, text_of
from .watchdog import Watchdog

_FAULTS = {"code_timeout": "timeout", "code_flood": "flood", "code_memory": "memory"}


def investigate_program(watchdog: Watchdog, source: str) -> Json:
    try:
        compile(source, FILE_NAME, "exec")
    except SyntaxError as error:  # no input is to blame for this
        return {"fault": fault_json(fault_of(error, source)), "printed": ""}
    outcomes: dict[Run, Json] = {}
    steps, reply = investigate(timeout=watchdog.seconds), None
    try:
        while True:
            request, reply = steps.send(reply), None
            if request:
                watchdog.progress = message_json(request.progress)
                reply, outcome = _run_once(watchdog, source, request)
                outcomes[reply] = outcome
    except StopIteration as end:
        report: Report = end.value
    result: Json = {"report": _report_json(report)}
    if failure := report.failure:
        result |= outcomes[failure.run]
        if failure.detail and failure.verdict.fault and failure.fault == failure.verdict.name:
            result["fault"] = {
                "why": message_json(failure.verdict.fault),
                "lines": [],
                "board": None,
            }
    return result


def _run_once(watchdog: Watchdog, source: str, request: Request) -> tuple[Run, Json]:
    """The run as the investigation sees it, and as the page shows it."""
    fault = None
    with watchdog.watching(source, request.input, request.seconds), _fresh_interpreter():
        try:
            module = sys.modules["__main__"] = ModuleType("__main__")
            module.__file__ = "your_code.py"
            exec(compile(source, FILE_NAME, "exec", dont_inherit=True), vars(module))
        except BaseException as error:
            watchdog.release_reserve()
            if not (isinstance(error, SystemExit) and error.code in (0, None)):
                fault = fault_of(error, source)
        atexit._run_exitfuncs()  # fast-output templates flush there
        watchdog.timer.look()
        seconds = watchdog.timer.spent
        flush()
    kind = _FAULTS.get(fault.message.code, "crash") if fault else ""
    with OUTPUT.open("rb") as file:
        output, errors = decode_output(file.read(MEBIBYTE)), text_of(ERRORS)
    outcome: Json = {"fault": fault and fault_json(fault), "printed": shown(output + errors)}
    # The investigation looks for a missing file in the last words of a crash.
    return Run(output, seconds, kind, errors=str(fault.message) if fault else ""), outcome


@contextmanager
def _fresh_interpreter() -> Iterator[None]:
    """Undo what programs are known to change outside their own module."""
    main, names, depth = sys.modules["__main__"], vars(builtins).copy(), sys.getrecursionlimit()
    try:
        yield
    finally:
        vars(builtins).update(names)
        for name in vars(builtins).keys() - names.keys():
            delattr(builtins, name)
        sys.setrecursionlimit(depth)
        vars(sys.modules["__main__"]).clear()
        sys.modules["__main__"] = main


def _report_json(report: Report) -> Json:
    result: Json = {
        "verdict": "pass",
        "cases": report.cases,
        "mistakes": report.mistakes,
        "findings": [message_json(each) for each in report.findings],
    }
    if not (failure := report.failure):
        return result
    is_form = failure.fault not in ("wrong", "crash", *_FAULTS.values())
    result["verdict"] = "form" if is_form else failure.fault
    if failure.wrong:
        result["failing"] = failing_json(failure.wrong[0], failure.answers[failure.wrong[0]])
    if not failure.wrong or len(failure.batch) > 1:
        result["input"] = write_input(failure.batch)
        result["expected"] = [answer(dataset, JUDGE_LIMIT) for dataset in failure.batch]
    return result
