"""What `cubic8 grade` says of one student's work, to the teacher and to the student alike."""

from typing import Any

from ..errors import printable
from ..grading.accuracy import errors_table
from ..grading.child.results import Result
from ..grading.process.marks import Row
from ..model.board import Board
from ..model.puzzle import Puzzle
from ..render.text import draw_steps


def label(row: Row) -> str:
    """The course system's number tells two students of one name apart."""
    name = f"{row['student']} ({row['id']})" if row["id"] else row["student"]
    return printable(name)


def describe(row: Row, colour: bool = False, with_errors: bool = False) -> str:
    parts = row["parts"]
    lines = [*row["remarks"], *(each["note"] for each in row["passed_over"])]
    lines += [] if parts else [row["error"]]
    for function, result in parts.items():
        lines += [f"The {function}:"] * (len(parts) > 1) + [*filter(None, [result["doubt"]])]
        lines += _of_function(result, colour)
        if with_errors and result.get("errors"):
            lines += errors_table(result["errors"])
    return "\n".join(lines)


def _of_function(result: Result, colour: bool) -> list[str]:
    if result["error"]:
        lines = [f"Line {number}: {text}" for number, text in result.get("lines", [])]
        return [*lines, result["error"]]
    verdicts = result["verdicts"]
    if "search" in verdicts:
        if not (failure := result["search"]["failure"]):
            return [*verdicts["search"]]
        steps = draw_steps(Puzzle(**failure["puzzle"]), failure["moves"], colour)
        return [*verdicts["search"], "A shortest path is:", *steps]
    headline, *coverage = verdicts["admissible"]
    lines = [headline]
    if flaw := result["counterexample"]:
        lines += _steps(flaw, flaw["moves"], colour)
    lines += coverage + verdicts["consistent"]
    if drop := result["drop"]:
        lines += _steps(drop, drop["move"], colour)
    return [*lines, *verdicts["shortest"]]


def _steps(flaw: dict[str, Any], moves: str, colour: bool) -> list[str]:
    board, puzzle = Board(flaw["board"]), Puzzle(**flaw["puzzle"])
    from_there = Puzzle(board.gap, puzzle.target, puzzle.cube, board.poses)
    poses = ",".join(board.poses)
    return [*draw_steps(from_there, moves, colour), f" Poses at the start: {poses}", ""]
