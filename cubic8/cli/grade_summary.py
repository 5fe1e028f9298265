"""What `cubic8 grade` says of the whole class."""

from collections import Counter
from typing import Any

from ..errors import printable
from ..grading.assignment import Assignment
from ..grading.heuristic import baselines
from ..grading.process.classes import Class
from ..grading.process.marks import Row
from ..grading.spread import measured_puzzle
from ..model.puzzle import Puzzle, arguments_of, spell
from .grade_report import label
from .terminal import columns_of

_MOST_FILES_NAMED = 20


def measure(assignment: Assignment) -> dict[str, Any]:
    """The puzzle on which A*'s work is counted, and its work with the built-in heuristics."""
    puzzle = measured_puzzle(assignment.puzzles)
    work = baselines(puzzle)
    return {
        "puzzle": arguments_of(puzzle),
        "baselines": {name: each.expanded for name, each in work.items()},
        "baselines_stopped": [name for name, each in work.items() if each.rolls is None],
    }


def table(rows: list[Row], about: dict[str, Any]) -> list[str]:
    lines = [("student", "verdict", "consistent", "points", "A* expands"), *map(_line, rows)]
    has_heuristics = any(row["expanded"] is not None for row in rows)
    if has_heuristics:
        for name, boards in about["baselines"].items():
            over = "over " * (name in about["baselines_stopped"])
            lines.append((f"({name})", "", "", "", f"{over}{boards:,}"))
    width = max(columns_of(line[0]) for line in lines)
    return [
        f"{a}{' ' * (width - columns_of(a))}  {b:19}{c:11}{d:>6}{e:>16}".rstrip()
        for a, b, c, d, e in lines
    ] + ["", f"A* was run on {spell(Puzzle(**about['puzzle']))}."] * has_heuristics


def _line(row: Row) -> tuple[str, str, str, str, str]:
    so_far = "" if row.get("proof") else " so far"
    verdict = row["verdict"] + so_far * (row["verdict"] == "admissible")
    consistent = {True: "yes" + so_far, False: "no", None: ""}[row.get("consistent")]
    expanded = ""
    if row["expanded"] is not None:
        expanded = f"{'over ' * (row.get('rolls') is None)}{row['expanded']:,}"
    points = "" if row["points"] is None else str(row["points"])
    return label(row), verdict, consistent, points, expanded


def class_summary(found: Class, rows: list[Row]) -> list[str]:
    layouts = dict.fromkeys(each.layout for each in found.students)
    verdicts = Counter(row["verdict"] for row in rows)
    unclaimed = [printable(each) for each in found.unclaimed[:_MOST_FILES_NAMED]]
    if more := len(found.unclaimed) - len(unclaimed):
        unclaimed.append(f"and {more:,} more")
    return [
        f"Read {' and '.join(layouts)}: {_count(found.files, 'file')} from "
        f"{_count(len(rows), 'student')}.",
        *listed("Not part of any submission", unclaimed),
        f"Verdicts: {', '.join(f'{count:,} {name}' for name, count in verdicts.most_common())}.",
        *listed("Needs your review", [label(row) for row in rows if row["points"] is None]),
    ]


def listed(heading: str, names: list[str]) -> list[str]:
    """A name may have a comma in it, so semicolons part them."""
    return [f"{heading}: {'; '.join(names)}."] if names else []


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
