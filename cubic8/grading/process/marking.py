"""From the results of a student's files and functions to their one mark."""

from collections.abc import Callable
from decimal import Decimal

from ..assignment import PASSES, verdict_of_all
from ..child.results import Result, failed, needs_review, search_note
from .rubric import as_number
from .staging import Submission

Points = Callable[[Result], float]


def mark_of_function(results: dict[str, Result], points: Points) -> Result:
    """From the result of each candidate file, by its name. They must earn the same."""
    having = {name: each for name, each in results.items() if each["verdict"] != "nothing_to_grade"}
    marks = {name: _with_points(each, points) for name, each in (having or results).items()}
    first = next(iter(marks.values()))
    if len({each["points"] for each in marks.values()}) == 1:
        return first
    told = "; ".join(
        f"{name} gets {each['verdict']}"
        + ("" if each["points"] is None else f" and {each['points']} points")
        for name, each in marks.items()
    )
    reason = f"Several files could be the answer: {told}. Grade the one that was meant by itself."
    return needs_review(reason) | {"points": None, "file": first["file"]}


def mark_of_student(
    submission: Submission, parts: dict[str, Result], ask: str | None, points: Points
) -> Result:
    """`parts` has the mark of each function."""
    if not ask:
        found = {
            kind: each for kind, each in parts.items() if each["verdict"] != "nothing_to_grade"
        }
        parts = found or parts
    remarks = submission.notes
    if parts:
        result = _together(parts, ask)
    elif submission.files:
        result = failed("The code is the starter, unchanged.", "nothing_to_grade")
    else:
        result, remarks = failed(" ".join(remarks), "nothing_to_grade"), []
    if submission.has_problems and result["verdict"] not in (*PASSES, "needs_review"):
        reason = "Not all of the submission could be used, so its mark is not known."
        result = _in_review(result, reason if submission.files else result["notes"])
    elif submission.unopened and result["verdict"] == "nothing_to_grade":
        reason = f"The work may be in {submission.unopened}, where the grader cannot run it."
        result = _in_review(result, reason)
    return (
        {"file": submission.origin}
        | (result if "points" in result else _with_points(result, points))
        | {"parts": parts, "remarks": remarks, "notes": " ".join([*remarks, result["notes"]])}
    )


def _together(parts: dict[str, Result], ask: str | None) -> Result:
    if len(parts) == 1:
        return next(iter(parts.values()))
    heuristic, search = parts["heuristic"], parts["search"]
    beside = search.get("search", search)
    notes = f"{heuristic['notes']} {search_note(beside)}"
    result = heuristic | {"notes": notes, "search": beside}
    verdicts = [each["verdict"] for each in parts.values()]
    if "needs_review" in verdicts:
        return _in_review(result, parts[[*parts][verdicts.index("needs_review")]]["error"])
    if ask:
        total = sum(Decimal(str(each["points"])) for each in parts.values())
        return result | {"verdict": verdict_of_all(verdicts), "points": as_number(Decimal(total))}
    if len({verdict in PASSES for verdict in verdicts}) == 1:
        return result
    return _in_review(
        result,
        "Its heuristic gets {} and its search gets {}. ".format(*verdicts)
        + "Say which was set, with --ask or --handout.",
    )


def _in_review(result: Result, reason: str) -> Result:
    notes = result["notes"] if reason in result["notes"] else f"{reason} {result['notes']}"
    return result | {"verdict": "needs_review", "error": reason, "points": None, "notes": notes}


def _with_points(result: Result, points: Points) -> Result:
    return result | {"points": None if result["verdict"] == "needs_review" else points(result)}
