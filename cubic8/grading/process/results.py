"""The result for one file, as `cubic8 grade --json` prints it. docs/marking.md has the keys."""

from collections.abc import Sequence
from typing import Any

from ..heuristic_report import HeuristicReport, heuristic_report_json, verdicts
from ..search import SearchReport, search_report_json, sentences

Result = dict[str, Any]

_OF_A_HEURISTIC = (
    *("admissible", "consistent", "proof", "tried", "total", "counterexample", "drop"),
    *("expanded", "rolls", "fewest", "errors"),
)


def heuristic_result(report: HeuristicReport) -> Result:
    said = {name: [*map(str, group)] for name, group in verdicts(report).items()}
    return heuristic_report_json(report) | {
        "error": None,
        "verdict": "overestimates" if report.overestimate else "admissible",
        "verdicts": said,
        "notes": " ".join(said["admissible"]),
    }


def search_result(check: SearchReport) -> Result:
    said = [*map(str, sentences(check))]
    verdict = "not_shortest" if check.failure else "shortest"
    common = {"error": None, "verdict": verdict, "notes": " ".join(said)}
    search = common | search_report_json(check)
    return (
        dict.fromkeys(_OF_A_HEURISTIC) | common | {"verdicts": {"search": said}, "search": search}
    )


def failed(error: str, lines: Sequence[tuple[int, str]] = (), verdict: str = "error") -> Result:
    notes = f"{error} (line {lines[-1][0]})" if lines else error
    return {"error": error, "lines": lines, "verdict": verdict, "expanded": None, "notes": notes}


def with_search(heuristic: Result, search: Result) -> Result:
    """The heuristic gives the verdict, and the search's stands beside it."""
    notes = f"{heuristic['notes']} {search_note(search)}"
    return heuristic | {"notes": notes, "search": search.get("search", search)}


def search_note(search: Result) -> str:
    return f"Its search(puzzle) gets {search['verdict']}: {search['notes']}"
