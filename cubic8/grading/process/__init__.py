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
from ..timer import SECONDS, SECONDS_A_PROOF, SECONDS_A_STEP, Timer
from ..user_code import CodeError
from .exam import exam_of
from .limits import HELD_UP, MOST_MEBIBYTES
from .results import Result, failed, with_search

__all__ = ["SECONDS", "SECONDS_A_PROOF", "Result", "grade_files"]

# The runner wants a limit on the wall. It is met only by code that has switched its timer off.
_WALL_ALLOWANCE = 20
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
    step = timeout or SECONDS_A_STEP
    # A search is a single step, and a lecturer's own puzzle may be a hard one.
    steps = {"import": step, "heuristic": step, "search": seconds if puzzles else step}
    # The order of a set of boards follows the hash seed, and marks must come out the same again.
    environment = {"PYTHONHASHSEED": "0"}
    runner = Runner(_CHILD, MOST_MEBIBYTES, environment=environment, keeps_all_errors=True)
    with scratch_folder() as folder, ThreadPoolExecutor(count_cores()) as pool:
        (saved := Path(folder, "exam")).write_bytes(pickle.dumps(exam))
        request = {"exam": str(saved), "seconds": seconds, "steps": steps}
        try:
            jobs = {
                pool.submit(_grade, runner, file, request): index
                for index, file in enumerate(files)
            }
            for job in as_completed(jobs):
                yield jobs[job], {"file": str(files[jobs[job]])} | job.result()
        finally:
            runner.stopping.set()
            pool.shutdown(cancel_futures=True)


def _grade(runner: Runner, file: Path, request: Result) -> Result:
    try:
        with file.open("rb") as opened:
            if len(opened.read(MEBIBYTE + 1)) > MEBIBYTE:
                return failed("The file is larger than 1 MiB.")
    except OSError as error:
        return failed(f"The file cannot be read: {error.strerror}.")
    request = request | {"file": str(file.absolute())}
    kinds, result = _run(runner, request | {"kind": None})
    if len(kinds) > 1:  # A process of its own keeps a broken search from spoiling the heuristic.
        return with_search(result, _run(runner, request | {"kind": "search"})[1])
    return result


def _run(runner: Runner, request: Result) -> tuple[list[str], Result]:
    """The kinds of function that the file turned out to have, and the result for the first."""
    done = runner.run(json.dumps(request), _WALL_ALLOWANCE * max(request["seconds"], SECONDS))
    result: Result = {}
    for line in done.output.splitlines():
        with suppress(ValueError):  # The process may have been ended in the middle of a line.
            result |= json.loads(line)
    kinds = result.pop("kinds", [])
    if done.fault == "memory":
        result = failed(str(CodeError("code_memory")))
    elif "verdict" not in result:
        is_held_up = HELD_UP in done.errors or done.fault == "timeout"
        timer = Timer(request["steps"][kinds[0] if kinds else "import"], request["seconds"])
        result = failed(str(timer.held_up_error if is_held_up else CodeError("code_crash")))
    return kinds, result
