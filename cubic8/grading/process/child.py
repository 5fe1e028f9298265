"""Grade one function of one file, in a process that the file is free to ruin."""

import json
import os
import pickle
import site
import sys
from pathlib import Path
from threading import Lock, Thread
from types import FrameType
from typing import NoReturn

from ...model.puzzle import spell
from ..search import check_cases
from ..solver_use import SolverWatch
from ..spread import grade_by_plan
from ..timer import Timer
from ..user_code import (
    SIGNATURES,
    CodeError,
    fault_of,
    function_of,
    kinds_in,
    source_of,
    users_lines,
)
from .exam import Exam
from .limits import enforce, is_over_memory
from .results import Result, failed, heuristic_result, search_result

_VERDICTS = {"code_uses_solver": "uses_solver", "code_no_function": "nothing_to_grade"}
_UNREADABLE = (
    "Python cannot read this file as text. Save it as UTF-8, or name its encoding in the first "
    "line, as in # coding: gbk"
)


def main() -> None:
    """Read the request from standard input. Write JSON: the kinds to grade, then the result."""
    request = json.load(sys.stdin)
    exam = pickle.loads(Path(request["exam"]).read_bytes())
    _Grading(Path(request["file"]), exam, request["seconds"], request["steps"]).run(request["kind"])


class _Grading:
    def __init__(self, path: Path, exam: Exam, seconds: float, steps: dict[str, float]) -> None:
        """`steps` has the seconds for the import, and for one step of each kind."""
        self._path, self._exam, self._steps = path, exam, steps
        self._timer = Timer(steps["import"], seconds)
        self._source = ""
        self._doing = ""
        self._ending = Lock()
        self._watch = SolverWatch()
        self._results, errors = (os.fdopen(os.dup(stream), "w") for stream in (1, 2))
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        Thread(target=enforce, args=(self._timer, self._stop, errors), daemon=True).start()

    def run(self, kind: str | None) -> NoReturn:
        if (source := source_of(self._path.read_bytes())) is None:
            self._end(failed(_UNREADABLE))
        self._source = source
        try:
            with self._watch:
                result = self._grade(kind)
            if is_over_memory():
                raise CodeError("code_memory")
        except BaseException as error:
            result = self._failed(error)
        self._end(result)

    def _grade(self, kind: str | None) -> Result:
        exam, timer = self._exam, self._timer
        os.chdir(self._path.parent)  # where the student's own data files are
        _let_helpers_import(self._path.parent)
        timer.advance()
        module = self._watch.imported(self._source, str(self._path))
        if not (kinds := [kind] if kind else kinds_in(module)):
            raise CodeError("code_no_function", signature=" or ".join(SIGNATURES.values()))
        self._write({"kinds": kinds})
        timer.advance()
        timer.a_step = self._steps[kinds[0]]
        function = self._watch.watched(function_of(module, kinds[0]), kinds[0])
        if kinds[0] == "search":
            return search_result(check_cases(function, exam.cases, self._begin_case))
        report = grade_by_plan(
            function, exam.plan, exam.measured, timer.advance, sample=exam.sample
        )
        return heuristic_result(report)

    def _begin_case(self, number: int, _total: int) -> None:
        self._doing = f" It was solving {spell(self._exam.cases[number].puzzle)}."
        self._timer.advance()

    def _stop(self, error: CodeError, frame: FrameType) -> None:
        error.numbers = users_lines(frame)
        self._end(self._failed(self._watch.use or error))

    def _failed(self, error: BaseException) -> Result:
        message, lines, _ = fault_of(error, self._source)
        if verdict := _VERDICTS.get(message.code):
            return failed(str(message), lines, verdict)
        return failed(f"{message}{self._doing}", lines)

    def _write(self, part: Result) -> None:
        print(json.dumps(part), file=self._results, flush=True)

    def _end(self, result: Result) -> NoReturn:
        with self._ending:
            self._write(result)
            os._exit(0)  # without waiting for any thread that the file began


def _let_helpers_import(folder: Path) -> None:
    """A helper comes before an installed package of its name, but after the standard library.

    In a folder that a whole class shares, one student's random.py must not harm the rest.
    """
    installed = {*site.getsitepackages(), site.getusersitepackages()}
    places = (place for place, each in enumerate(sys.path) if each in installed)
    sys.path.insert(next(places, len(sys.path)), str(folder))
