"""From a student's files to their one mark."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple, TypeVar

from ..assignment import KINDS, PASSES, Assignment, verdict_of_all
from ..child.results import OWN_WORK, Result, failed
from .attempts import Attempts
from .layouts import Student
from .programs import Program
from .rubric import as_number
from .submissions import Submission

Points = Callable[[Result], float | None]
Key = TypeVar("Key")

_MOST_CANDIDATES = 10


class Marker(NamedTuple):
    assignment: Assignment
    attempts: Attempts
    points: Points

    def mark(self, student: Student) -> Result:
        submission = Submission(student.files)
        parts = self._parts(submission) if submission.programs else {}
        result = _together(parts) if parts else failed(submission.lack(), "nothing_to_grade")
        remarks = submission.remarks({each.get("file") for each in parts.values()})
        if doubt := student.doubt or self._conflict(parts) or submission.doubt(result["verdict"]):
            remarks.append(doubt)
            result = result | {"verdict": "needs_review"}
        points = self.points(result)
        if self.assignment.ask == "both" and parts and points is not None:
            points = as_number(Decimal(sum(Decimal(str(x["points"])) for x in parts.values())))
        notes = " ".join([*remarks, result["notes"]])
        whole = {"points": points, "parts": parts, "remarks": remarks, "notes": notes}
        return {"file": student.origin} | result | whole

    def _parts(self, submission: Submission) -> dict[str, Result]:
        """The result for each function that was asked for, or else for each that is there."""
        ask, programs = self.assignment.ask, submission.programs
        defined = [kind for kind in KINDS if any(kind in each.defines for each in programs)]
        kinds = self.assignment.kinds if ask else defined or KINDS
        results = {kind: self._of_function(kind, submission) for kind in kinds}
        parts = {kind: each | {"points": self.points(each)} for kind, each in results.items()}
        return parts if ask else _with_work(parts)

    def _of_function(self, kind: str, submission: Submission) -> Result:
        """If several files have the function, they must earn the same."""
        candidates = _candidates(submission.programs, kind)
        if len(candidates) > _MOST_CANDIDATES:
            return _ambiguous(f"there are {len(candidates)}")
        results = {x: self.attempts.attempt(kind, submission, x) for x in candidates}
        # A starter that was left beside the work gives way to it, whatever that earns.
        likeness = {each: result.pop("likeness", OWN_WORK) for each, result in results.items()}
        least = min(likeness.values())
        tried = _with_work({each: results[each] for each in results if likeness[each] == least})
        helpers = {name for result in tried.values() for name in result.pop("helpers", ())}
        mains = [each for each in tried if str(each.path) not in helpers] or [*tried]
        if len({self.points(tried[each]) for each in mains}) == 1:
            return tried[mains[0]]
        return _ambiguous("; ".join(f"{x.member.shown} gets {self._told(tried[x])}" for x in mains))

    def _told(self, result: Result) -> str:
        points = self.points(result)
        return f"{result['verdict']}" + ("" if points is None else f" and {points} points")

    def _conflict(self, parts: dict[str, Result]) -> str:
        verdicts = [each["verdict"] for each in parts.values()]
        if self.assignment.ask or len({each in PASSES for each in verdicts}) < 2:
            return ""
        told = "Its heuristic gets {} and its search gets {}.".format(*verdicts)
        return f"{told} Say which was set, with --ask or --handout."


def _candidates(programs: list[Program], kind: str) -> list[Program]:
    """They are chosen by their text, so that a file with a syntax error is still found."""
    defining = [each for each in programs if kind in each.defines]
    return defining or [each for each in programs if kind in each.text] or programs[:1]


def _with_work(results: dict[Key, Result]) -> dict[Key, Result]:
    found = {key: each for key, each in results.items() if each["verdict"] != "nothing_to_grade"}
    return found or results


def _ambiguous(files: str) -> Result:
    reason = f"Several files could be the answer: {files}. Grade the one that was meant by itself."
    return failed(reason, "needs_review")


def _together(parts: dict[str, Result]) -> Result:
    """The heuristic gives the figures, and the search's result stands beside them."""
    if len(parts) == 1:
        return next(iter(parts.values()))
    heuristic, search = parts["heuristic"], parts["search"]
    beside = f"Its search(puzzle) gets {search['verdict']}: {search['notes']}"
    return heuristic | {
        "verdict": verdict_of_all([heuristic["verdict"], search["verdict"]]),
        "notes": f"{heuristic['notes']} {beside}",
        "search": search.get("search", search),
    }
