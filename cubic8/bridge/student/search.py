"""Check the user's search, and record it for Watch."""

from ...errors import Message
from ...grading.heuristic_report import GradeMessage
from ...grading.search import (
    TEST_PUZZLES,
    PathMessage,
    cases_of,
    check_cases,
    search_report_json,
    sentences,
)
from ...grading.solver_use import SolverWatch
from ...grading.user_code import function_of, imported, kinds_in
from ...model.puzzle import Puzzle
from ..job import Json, PuzzleJson, message_json
from ..recorder import record
from .outcome import attempt
from .watchdog import Watchdog

_RECORDING_ALLOWANCE = 6  # Tracing is slow, and that must not time out a right search.
_GROUPS: dict[type[Message], str] = {PathMessage: "path", GradeMessage: "verdict"}


def check_search(
    watchdog: Watchdog, source: str, puzzle: PuzzleJson, puzzles: list[PuzzleJson] | None = None
) -> Json:
    """Try `puzzles`, or else the test puzzles and `puzzle`. Record the one that fails, or that."""
    watched = Puzzle(**puzzle)
    cases = cases_of([Puzzle(**each) for each in puzzles] if puzzles else [*TEST_PUZZLES, watched])

    def advance(done: int, total: int) -> None:
        watchdog.advance("checking", done=done, total=total)

    def work() -> Json:
        with SolverWatch() as watch:
            module = watch.imported(source)
            search = watch.watched(function_of(module, "search"), "search")
            check = check_cases(search, cases, advance)
        said = [message_json(each, _GROUPS.get(type(each), "error")) for each in sentences(check)]
        watchdog.timer.a_step *= _RECORDING_ALLOWANCE
        watchdog.advance("recording")
        # From a fresh module, since the first may have remembered its answers.
        fresh = function_of(imported(source), "search")
        recording = record(fresh, source, check.failure.case.puzzle if check.failure else watched)
        more = {"verdicts": said, "hasHeuristic": "heuristic" in kinds_in(module)}
        return {"check": search_report_json(check) | more | {"recording": recording}}

    return attempt(watchdog, source, work)
