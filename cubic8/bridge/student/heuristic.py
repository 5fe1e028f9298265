"""Grade the user's heuristic."""

from typing import TypedDict

from ...grading.heuristic import baselines
from ...grading.heuristic_report import heuristic_report_json, verdicts
from ...grading.solver_use import SolverWatch
from ...grading.spread import BOARDS_EACH, QUICK_BUDGET, grade_by_plan, measured_puzzle, plan_for
from ...grading.user_code import function_of
from ...model.puzzle import Puzzle
from ..job import Json, PuzzleJson, message_json
from .outcome import attempt
from .watchdog import Watchdog


class Baselines(TypedDict):
    puzzle: PuzzleJson
    baselines: Json


def grade_heuristic(
    watchdog: Watchdog,
    source: str,
    puzzle: PuzzleJson,
    every_board: bool,
    known: Baselines | None = None,
    puzzles: list[PuzzleJson] | None = None,
) -> Json:
    """Try `puzzles`, or else the spread and `puzzle`. A* is run on one of those given.

    `every_board` is for that one alone, since each target takes minutes. `known` comes from an
    earlier run, as baselines take longer than the rest.
    """
    chosen = [Puzzle(**each) for each in puzzles or []]
    given = measured_puzzle(chosen) if chosen else Puzzle(**puzzle)
    plan = plan_for(chosen)
    if not puzzles and given not in dict(plan):
        plan.insert(0, (given, BOARDS_EACH))
    if every_board:
        plan.append((given, None))

    def advance(tried: int, planned: int) -> None:
        watchdog.advance("trying" if tried < planned else "solving", done=tried, total=planned)

    def compare() -> Json:
        if known and Puzzle(**known["puzzle"]) == given:
            return known["baselines"]
        others = baselines(given, QUICK_BUDGET, lambda _: watchdog.advance("solving"))
        return {name: each._asdict() for name, each in others.items()}

    def work() -> Json:
        with SolverWatch() as watch:
            heuristic = watch.watched(function_of(watch.imported(source), "heuristic"), "heuristic")
            report = grade_by_plan(heuristic, plan, given, advance, QUICK_BUDGET)
        # The chart shows the flaw, which is in the last grade, or else the puzzle's own.
        own = next((each for each in report.grades if each.puzzle == given), report.grades[0])
        charted = report.grades[-1] if report.overestimate else own
        more: Json = {
            "verdicts": {
                name: [message_json(each, "verdict") for each in group]
                for name, group in verdicts(report).items()
            },
            "baselines": compare(),
            "profile": [
                (distance + each.mean, distance + each.highest)
                for distance, each in charted.errors.items()
            ],
            "toProve": own.total if own.puzzle == given and not own.proof else None,
        }
        return {"grade": heuristic_report_json(report) | more}

    return attempt(watchdog, source, work)
