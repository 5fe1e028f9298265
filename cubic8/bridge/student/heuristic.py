"""A heuristic's grade, as the page shows it."""

from typing import TypedDict

from ...grading.heuristic import baselines
from ...grading.heuristic_report import HeuristicReport, heuristic_report_json, verdicts
from ...grading.spread import BUDGET
from ...model.puzzle import Puzzle
from ..job import Json, PuzzleJson, message_json
from .watchdog import Watchdog


class Baselines(TypedDict):
    puzzle: PuzzleJson
    baselines: Json


def grade_json(watchdog: Watchdog, report: HeuristicReport, known: Baselines | None) -> Json:
    """`known` comes from an earlier run, as baselines take longer than the rest."""
    given = report.puzzle
    if known and Puzzle(**known["puzzle"]) == given:
        others = known["baselines"]
    else:
        work = baselines(given, BUDGET, lambda _: watchdog.advance("solving", watchdog.seconds))
        others = {name: each._asdict() for name, each in work.items()}
    unproved = (each.total for each in report.grades if each.puzzle == given and not each.proof)
    return heuristic_report_json(report) | {
        "verdicts": {name: [*map(message_json, said)] for name, said in verdicts(report).items()},
        "baselines": others,
        "toProve": next(unproved, None),
    }
