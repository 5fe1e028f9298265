"""Try one function of one file, in a process of its own and a private copy of the files."""

import json
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock

from ...check.process.advice import cause_of_crash
from ...check.process.running import Runner, scratch_folder
from ...check.trial import Run
from ...errors import CommandError
from ...textbook import textbook_sources
from ..child.limits import ALIVE, CANNOT_REPORT, STARTED
from ..child.results import Result, failed
from ..dependence import outline
from ..exam import Exam, Limits
from ..starters import starter_sources
from ..timer import SECONDS, SPARE_SECONDS, out_of_time
from ..user_code import CodeError
from .programs import Program
from .submissions import Submission

MOST_MEBIBYTES = 2048
# The runner's own limit is met only by code that has switched its timer off.
_ALLOWANCE = 20
_FROM_OUTSIDE = (-9, -15) * (sys.platform != "win32")  # SIGKILL and SIGTERM
_HELD_UP = "One long operation held the code up outside the test of its function."
_PACKAGE_HOME = str(Path(__file__).parents[3])
# -P keeps the working folder off the path. Ours leaves it too, or it would hide students' helpers.
_CHILD = [
    *(sys.executable, "-B", "-P", "-c"),
    f"import sys; sys.path.insert(0, {_PACKAGE_HOME!r}); import cubic8; del sys.path[0]; "
    "from cubic8.grading.child import main; main()",
]


class Attempts:
    """Any number of threads can use this."""

    def __init__(self, exam_of: Callable[[str], Exam], starter: str | None) -> None:
        @cache
        def prepared(kind: str) -> tuple[Limits, bytes]:
            exam = exam_of(kind).listed()
            stock = [outline(x, kind) for x in (starter_sources() | textbook_sources()).values()]
            return exam.limits, pickle.dumps((exam, outline(starter or "", kind), stock))

        self._prepared, self._preparing = prepared, Lock()
        # The order of a set of boards follows the hash seed, and marks must come out the same.
        environment = {"PYTHONHASHSEED": "0"}
        self._runner = Runner(_CHILD, MOST_MEBIBYTES, environment=environment)

    def stop(self) -> None:
        self._runner.stopping.set()

    def attempt(self, kind: str, submission: Submission, program: Program) -> Result:
        with self._preparing:
            limits, exam = self._prepared(kind)
        try:
            with scratch_folder() as private:
                submission.write(folder := Path(private, "submission").resolve())
                (saved := Path(private, "exam")).write_bytes(exam)
                request = json.dumps([str(saved), str(folder), str(program.path)])
                in_all = _ALLOWANCE * max(limits.in_all, SECONDS)
                done = self._runner.run(request, in_all, limits.a_step + SPARE_SECONDS)
            result = _result_of(done, limits.a_step)
        except (OSError, ValueError, RecursionError, CommandError) as error:
            cause = getattr(error, "strerror", None) or "the files or the process could not be made"
            result = failed(f"The grader could not run the code: {cause}.", "needs_review")
        return result | {"file": program.member.origin}


def _result_of(done: Run, seconds: float) -> Result:
    if done.fault == "memory":
        return failed(str(CodeError("code_memory")))
    with suppress(ValueError):  # The process may have been ended before it had written all.
        result: Result = json.loads(done.output.removeprefix(STARTED))
        return result
    if done.fault == "silent":
        if done.errors.rstrip(ALIVE).endswith(("trying", "checking")):
            return failed(str(out_of_time(seconds)))
        return failed(f"{_HELD_UP} {out_of_time(seconds)}", "needs_review")
    is_interrupted = done.detail in map(cause_of_crash, (CANNOT_REPORT, *_FROM_OUTSIDE))
    if is_interrupted or done.fault == "timeout" or not done.output.startswith(STARTED):
        return failed(
            "The grading was ended before it had a result, perhaps because the machine had no "
            "disk space or memory left. Grade it again.",
            "needs_review",
        )
    return failed(str(CodeError("code_crash")))
