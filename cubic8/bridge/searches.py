"""Requests from the Compare part of the Searches view."""

from math import prod
from time import perf_counter
from typing import Any

from ..errors import BudgetError
from ..model.puzzle import Puzzle, goal_choices
from ..search import find_method, sweep
from ..search.protocol import Options
from ..search.splits import work_by_split
from ..search.stats import Stats, stats_json
from .job import Job, Json, PuzzleJson, message_json

_SECONDS_BETWEEN_REPORTS = 0.1


def search(puzzle: PuzzleJson, method: str, options: dict[str, Any]) -> Job:
    """Run one method from nothing. Its time leaves out whatever ran during its pauses."""
    stats = Stats()
    arguments = Puzzle(**puzzle), Options(**options), stats
    steps = (
        sweep.search(*arguments, fresh=True)
        if method == "sweep"
        else find_method(method)(*arguments)
    )
    seconds = reported = 0.0
    outcome: Json = {}
    while not outcome:
        began = perf_counter()
        try:
            next(steps)
        except StopIteration as end:
            outcome = {"moves": end.value}
        except BudgetError as error:
            outcome = {"problem": message_json(error)}
        seconds += perf_counter() - began
        if not outcome and seconds >= reported + _SECONDS_BETWEEN_REPORTS:
            reported = seconds
            yield {**stats_json(stats), "seconds": seconds}
        elif not outcome:
            yield None
    return {**stats_json(stats), "seconds": seconds, **outcome}


def splits(puzzle: PuzzleJson, rolls: int, backward: str) -> Job:
    """The goals, and the work at each split. The last split is plain breadth-first search."""
    asked = Puzzle(**puzzle)
    work = yield from work_by_split(asked, rolls, backward == "colours")
    return {
        "goals": prod(map(len, goal_choices(asked))),
        "work": [{"expanded": expanded, "forward": forward} for expanded, forward in work],
    }
