"""Grade a class, in processes of their own. The browser does not get this folder."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial

from ...check.process.running import count_cores
from ..assignment import Assignment
from ..child.results import Result
from ..exam import exam_of
from ..spread import SPREAD
from .attempts import Attempts
from .layouts import Student
from .marking import Marker, Points
from .programs import code_in


def grade_class(
    students: list[Student],
    assignment: Assignment,
    points: Points,
    *,
    boards: int | None = None,
    every_board: bool = False,
    seed: int = 0,
    timeout: float | None = None,
) -> Generator[tuple[int, Result], None, None]:
    """Yield each student's index and result, as it ends. None stands for a default."""
    puzzles = assignment.puzzles
    proofs = [*dict.fromkeys(puzzles or SPREAD)] if every_board else []
    attempts = Attempts(
        partial(exam_of, puzzles=puzzles, boards=boards, proofs=proofs, seed=seed, timeout=timeout),
        assignment.starter,
    )
    marker = Marker(assignment, attempts, points)
    # An endless loop costs as much as a dozen students, so it must not be the last to start.
    order = sorted(enumerate(students), key=lambda each: not _may_loop(each[1]))
    with ThreadPoolExecutor(count_cores()) as pool:
        try:
            jobs = {pool.submit(marker.mark, each): index for index, each in order}
            for job in as_completed(jobs):
                yield jobs[job], job.result()
        finally:
            attempts.stop()
            pool.shutdown(cancel_futures=True)


def _may_loop(student: Student) -> bool:
    return any("while" in code_in(each) for each in student.files)
