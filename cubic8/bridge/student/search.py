"""A search's check, as the page shows it, with a recording for Watch."""

from ...grading.loading import load, new_module
from ...grading.search import SearchReport, search_report_json, sentences
from ...grading.sitting import WORK_A_SECOND
from ...grading.timer import SECONDS
from ...grading.user_code import function_of
from ...grading.work import WorkCounter
from ...model.puzzle import Puzzle
from ..job import Json, message_json
from ..recorder import record
from .watchdog import Watchdog


def check_json(
    watchdog: Watchdog, check: SearchReport, source: str, watched: Puzzle | None
) -> Json:
    said = [message_json(each) for each in sentences(check)]
    watchdog.advance("recording", SECONDS)  # Tracing is slow.
    # From a fresh module, since the first may have remembered its answers.
    work, module = WorkCounter(), new_module()
    load(source, module, lambda _: None, lambda: work.allow(watchdog.seconds * WORK_A_SECOND))
    work.allow(SECONDS * WORK_A_SECOND)
    puzzle = watched if watched and not check.failure else check.tried[-1]
    recording = record(function_of(module, "search"), source, puzzle)
    return search_report_json(check) | {"verdicts": said, "recording": recording}
