"""Grade a class, in processes of their own. The browser does not get this folder."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

from ...check.process.every_puzzle import count_cores
from ...check.process.running import scratch_folder
from ..assignment import Assignment
from ..child.results import Result, failed, needs_review
from ..exam import exam_of
from ..spread import SPREAD
from .attempts import Attempts
from .candidates import Candidates, candidates_among
from .marking import Points, mark_of_function, mark_of_student
from .staging import Submission, name_of

MOST_CANDIDATES = 10


def grade_class(
    submissions: list[Submission],
    assignment: Assignment,
    points: Points,
    *,
    boards: int | None = None,
    every_board: bool = False,
    seed: int = 0,
    timeout: float | None = None,
) -> Generator[tuple[int, Result], None, None]:
    """Yield each submission's index and result, as it ends. None stands for a default."""
    candidates = [candidates_among([*each.files], assignment) for each in submissions]
    puzzles = assignment.puzzles
    proofs = [*dict.fromkeys(puzzles or SPREAD)] if every_board else []
    exams = [
        exam_of(kind, puzzles, boards=boards, proofs=proofs, seed=seed, timeout=timeout).listed()
        for kind in {kind for each in candidates for kind in each if each[kind]}
    ]
    with scratch_folder() as folder, ThreadPoolExecutor(count_cores()) as pool:
        attempts = Attempts(exams, Path(folder))
        try:
            jobs = {
                pool.submit(_grade, attempts, *each, assignment.ask, points): index
                for index, each in enumerate(zip(submissions, candidates, strict=True))
            }
            for job in as_completed(jobs):
                yield jobs[job], job.result()
        finally:
            attempts.stop()
            pool.shutdown(cancel_futures=True)


def _grade(
    attempts: Attempts,
    submission: Submission,
    candidates: Candidates,
    ask: str | None,
    points: Points,
) -> Result:
    parts = {}
    for kind, programs in candidates.items():
        if not programs:
            untouched = failed(f"The {kind} is the starter's, unchanged.", "nothing_to_grade")
            parts[kind] = mark_of_function({"": untouched | {"file": submission.origin}}, points)
            continue
        if len(programs) > MOST_CANDIDATES:
            reason = f"{len(programs)} files could hold the {kind}. Grade the right one by itself."
            parts[kind] = needs_review(reason) | {"points": None, "file": submission.origin}
            continue
        results = {
            name_of(each): attempts.attempt(kind, submission.folder, submission.files[each])
            | {"file": each.member.origin}
            for each in programs
        }
        parts[kind] = mark_of_function(results, points)
    if graded := dict.fromkeys(name_of(each) for found in candidates.values() for each in found):
        said = [f"Graded {', '.join([*graded][:MOST_CANDIDATES])}."] * (len(submission.files) > 1)
        submission = replace(submission, notes=[*said, *submission.notes])
    return mark_of_student(submission, parts, ask, points)
