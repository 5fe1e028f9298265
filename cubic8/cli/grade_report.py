"""What `cubic8 grade` says of one file, and of the puzzle on which A* is run."""

from typing import Any

from ..grading.accuracy import errors_table
from ..grading.heuristic import baselines
from ..grading.process.results import search_note
from ..grading.spread import measured_puzzle
from ..model.board import Board
from ..model.puzzle import Puzzle, arguments_of
from ..render.text import draw_steps
from .terminal import wants_colour


def summary(puzzles: list[Puzzle] | None) -> dict[str, Any]:
    """The puzzle on which A*'s work is counted, and its work with the built-in heuristics."""
    puzzle = measured_puzzle(puzzles)
    work = baselines(puzzle)
    return {
        "puzzle": arguments_of(puzzle),
        "baselines": {name: each.expanded for name, each in work.items()},
        "baselines_stopped": [name for name, each in work.items() if each.rolls is None],
    }


def describe_result(result: dict[str, Any], with_errors: bool) -> str:
    lines = [_describe(result)]
    if result.get("search") and "search" not in result.get("verdicts", ()):
        lines.append(search_note(result["search"]))
    if with_errors and result.get("errors"):
        lines += errors_table(result["errors"])
    return "\n".join(lines)


def _describe(result: dict[str, Any]) -> str:
    if result["error"]:
        lines = [f"Line {number}: {text}" for number, text in result.get("lines", [])]
        return "\n".join([*lines, result["error"]])
    verdicts = result["verdicts"]
    if "search" in verdicts:
        return "\n".join(verdicts["search"] + _shortest_path(result["search"]))
    headline, *coverage = verdicts["admissible"]
    lines = [headline]
    if flaw := result["counterexample"]:
        lines += _steps(flaw, flaw["moves"])
    lines += coverage + verdicts["consistent"]
    if drop := result["drop"]:
        lines += _steps(drop, drop["move"])
    return "\n".join(lines + verdicts["shortest"])


def _shortest_path(search: dict[str, Any]) -> list[str]:
    if not (failure := search["failure"]):
        return []
    steps = draw_steps(Puzzle(**failure["puzzle"]), failure["moves"], wants_colour())
    return ["A shortest path is:", *steps]


def _steps(flaw: dict[str, Any], moves: str) -> list[str]:
    board, puzzle = Board(flaw["board"]), Puzzle(**flaw["puzzle"])
    from_there = Puzzle(board.gap, puzzle.target, puzzle.cube, board.poses)
    poses = ",".join(board.poses)
    return [*draw_steps(from_there, moves, wants_colour()), f" Poses at the start: {poses}", ""]
