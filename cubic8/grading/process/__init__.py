"""Grade files in processes of their own. The browser does not get this folder."""

import json
import pickle
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path

from ...check.process.every_puzzle import count_cores
from ...check.process.running import Runner, scratch_folder
from ...decode import MEBIBYTE
from ...model.puzzle import Puzzle
from ..user_code import CodeError
from .exam import exam_of
from .limits import HELD_UP, MOST_MEBIBYTES
from .results import Result, failed, with_search

__all__ = ["SECONDS", "SECONDS_A_PROOF", "Result", "grade_files"]

SECONDS = 60
SECONDS_A_PROOF = 1800
_SECONDS_WITHOUT_PROGRESS = 5
_PACKAGE_HOME = str(Path(__file__).parents[3])
# -P keeps the working folder off the path. Ours leaves it too, or it would hide students' helpers.
_CHILD = [
    *(sys.executable, "-B", "-P", "-c"),
    f"import sys; sys.path.insert(0, {_PACKAGE_HOME!r}); import cubic8; del sys.path[0]; "
    "from cubic8.grading.process.child import main; main()",
]


def grade_files(
    files: list[Path],
    puzzles: list[Puzzle] | None,
    *,
    boards: int | None,
    every_board: bool,
    seed: int,
    timeout: float | None,
) -> Iterator[tuple[int, Result]]:
    """Yield each file's index and result, as it ends.

    None stands for the default spread and test puzzles, the default sample, and the default time
    limits. `user_code.kinds_in` says what a file with both functions gets.
    """
    if not files:
        return
    exam = exam_of(puzzles, boards, every_board, seed)
    proofs = sum(each is None for _, each in exam.plan)
    seconds = timeout or proofs * SECONDS_A_PROOF or SECONDS
    stall = None if timeout else _SECONDS_WITHOUT_PROGRESS
    # A search shows no progress within a puzzle, and a lecturer's own may be a hard one.
    stalls = {"import": stall, "heuristic": stall, "search": None if puzzles else stall}
    # The order of a set of boards follows the hash seed, and marks must come out the same again.
    environment = {"PYTHONHASHSEED": "0"}
    runner = Runner(_CHILD, MOST_MEBIBYTES, environment=environment, keeps_all_errors=True)
    with scratch_folder() as folder, ThreadPoolExecutor(count_cores()) as pool:
        (saved := Path(folder, "exam")).write_bytes(pickle.dumps(exam))
        request = {"exam": str(saved), "stall": stalls}
        try:
            jobs = {
                pool.submit(_grade, runner, file, request, seconds): index
                for index, file in enumerate(files)
            }
            for job in as_completed(jobs):
                yield jobs[job], {"file": str(files[jobs[job]])} | job.result()
        finally:
            runner.stopping.set()
            pool.shutdown(cancel_futures=True)


def _grade(runner: Runner, file: Path, request: Result, seconds: float) -> Result:
    try:
        with file.open("rb") as opened:
            if len(opened.read(MEBIBYTE + 1)) > MEBIBYTE:
                return failed("The file is larger than 1 MiB.")
    except OSError as error:
        return failed(f"The file cannot be read: {error.strerror}.")
    request = request | {"file": str(file.absolute())}
    kinds, result = _run(runner, request | {"kind": None}, seconds)
    if len(kinds) > 1:  # A process of its own keeps a broken search from spoiling the heuristic.
        return with_search(result, _run(runner, request | {"kind": "search"}, seconds)[1])
    return result


def _run(runner: Runner, request: Result, seconds: float) -> tuple[list[str], Result]:
    """The kinds of function that the file turned out to have, and the result for the first."""
    done = runner.run(json.dumps(request), seconds)
    result: Result = {}
    for line in done.output.splitlines():
        with suppress(ValueError):  # The process may have been ended in the middle of a line.
            result |= json.loads(line)
    kinds = result.pop("kinds", [])
    if done.fault == "memory":
        result = failed(str(CodeError("code_memory")))
    elif "verdict" not in result:
        is_held_up = HELD_UP in done.errors
        code = "code_timeout" if is_held_up or done.fault == "timeout" else "code_crash"
        waited = 2 * _SECONDS_WITHOUT_PROGRESS if is_held_up else seconds
        result = failed(str(CodeError(code, seconds=f"{waited:g}")))
    return kinds, result
