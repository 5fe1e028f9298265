"""cubic8 grade"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Generator
from contextlib import closing
from functools import partial
from pathlib import Path
from textwrap import indent

from ..errors import CommandError
from ..grading.assignment import ASKS, PASSES, Assignment
from ..grading.child.results import Result
from ..grading.process import grade_class
from ..grading.process.classes import read_class
from ..grading.process.handout import read_handout
from ..grading.process.layouts import Student
from ..grading.process.marks import Row, row_of
from ..grading.process.rubric import Rubric
from ..grading.starters import starter_sources
from ..grading.timer import SECONDS, SECONDS_A_PROOF
from ..model.cubes import DEFAULT_CUBE
from ..model.puzzle import Puzzle
from .flags import add_cube_arguments, seconds, whole_number
from .grade_report import describe, label
from .grade_results import Results, own_files
from .grade_summary import class_summary, measure, table
from .pack_file import read_pack
from .signals import unwind_when_terminated
from .streams import finish_output
from .terminal import StatusLine, progress_bar, say, wants_colour

DEFAULT_RUBRIC = "admissible=6,50%=7,10%=8,5%=9,1%=10,shortest=6"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a file that defines heuristic(board, target) or search(puzzle); or a folder or a "
        "zip of them, as Moodle or Canvas gives it",
    )
    add("--ask", choices=ASKS, help="what was set; any other function is a helper")
    add(
        "--handout",
        metavar="LINK",
        help="take what was set, the puzzles and the starter code from the students' link",
    )
    add("--results", metavar="DIR", help="write marks.csv and feedback.zip here")
    add("--sheet", metavar="FILE", help="also write a filled copy of Moodle's or Canvas's sheet")
    add("--column", metavar="NAME", help="the sheet's column to fill (default: Grade)")
    add("--csv", metavar="FILE", help="write only the marks, here")
    add(
        "--rubric",
        default=DEFAULT_RUBRIC,
        metavar="RULES",
        help="points by verdict, and by the boards that A* expands: a number, or a share of those "
        "with no heuristic (default: %(default)s)",
    )
    add("--json", action="store_true", help="print one JSON object")
    extent = parser.add_mutually_exclusive_group().add_argument
    extent("--all", action="store_true", help="try every board, which alone is proof")
    extent(
        "--boards",
        type=whole_number(1),
        metavar="N",
        help="boards to try, shared among the targets",
    )
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same sample")
    add(
        "--timeout",
        type=seconds,
        metavar="SECONDS",
        help=f"for each file (default: {SECONDS}, or {SECONDS_A_PROOF} a target with --all)",
    )
    add(
        "--puzzle",
        nargs=3,
        action="append",
        default=[],
        metavar=("X", "Y", "TARGET"),
        help="grade on this puzzle; can be repeated (default: a spread of targets)",
    )
    add("--pack", action="append", default=[], metavar="FILE", help="grade on this file's puzzles")
    add_cube_arguments(parser)


def run(arguments: Namespace) -> int:
    unwind_when_terminated()
    assignment, rubric = _assignment(arguments), Rubric(arguments.rubric)
    found = read_class([*map(Path, arguments.paths)], own_files(arguments))
    results = Results(arguments, found.students, rubric.most(assignment.ask))
    about = measure(assignment)
    baselines = about["baselines"]
    is_class = bool(len(found.students) > 1 or arguments.csv or arguments.results)
    tiers = rubric.tiers(baselines["none"]) if assignment.ask != "search" else {}
    if is_class and any(most < baselines["patterns"] for most in tiers):
        say(
            "cubic8: note: some of the rubric's points need fewer boards than the "
            f"{baselines['patterns']:,} of `patterns`. Set a longer puzzle, or a --rubric."
        )
    graded = grade_class(
        found.students,
        assignment,
        partial(rubric.points, unguided=baselines["none"]),
        boards=arguments.boards,
        every_board=arguments.all,
        seed=arguments.seed,
        timeout=arguments.timeout,
    )
    rows = _collect(found.students, graded, is_printed=not arguments.json)
    summary = class_summary(found, rows) if is_class or found.unclaimed else []
    try:
        summary += results.write(rows)
    finally:  # If either output fails, the other still saves the run.
        if arguments.json:
            finish_output(json.dumps(about | {"files": rows, "summary": summary}) + "\n")
        else:
            finish_output("\n".join([*table(rows, about), *[""] * bool(summary), *summary, ""]))
    return 0 if all(row["verdict"] in PASSES for row in rows) else 1


def _assignment(arguments: Namespace) -> Assignment:
    puzzles = _puzzles(arguments)
    if arguments.handout is None:
        # Write's starters for a search are whole answers, so only a handout can set one of those.
        return Assignment(arguments.ask, puzzles, starter_sources().get(arguments.ask))
    if arguments.ask or puzzles:
        raise CommandError(
            "--handout says what was asked, and on which puzzles. "
            "Leave out --ask, --puzzle and --pack."
        )
    return read_handout(arguments.handout)


def _puzzles(arguments: Namespace) -> tuple[Puzzle, ...]:
    if not arguments.puzzle and (arguments.poses or arguments.cube != DEFAULT_CUBE):
        raise CommandError("--cube and --poses describe a puzzle. Give --puzzle X Y TARGET too.")
    puzzles = []
    for *cell, target in arguments.puzzle:
        x, y = (int(each) if each in ("1", "2", "3") else each for each in cell)
        puzzles.append(Puzzle((x, y), target, arguments.cube, arguments.poses))
    puzzles += [entry.puzzle for name in arguments.pack for entry in read_pack(name).entries]
    return tuple(dict.fromkeys(puzzles))


def _collect(
    students: list[Student], graded: Generator[tuple[int, Result], None, None], is_printed: bool
) -> list[Row]:
    """Students end in any order. Each is reported as soon as all before them have been."""
    waiting: dict[int, Result] = {}
    rows: list[Row] = []
    with StatusLine() as status, closing(graded):
        status.show_on_terminal(progress_bar(0, len(students)))
        for done, (index, result) in enumerate(graded, 1):
            waiting[index] = result
            while len(rows) in waiting:
                row = row_of(students[len(rows)], waiting.pop(len(rows)))
                rows.append(row)
                if is_printed:
                    # A class's report leaves out the errors by distance, forty lines a student.
                    details = describe(row, wants_colour(), with_errors=len(students) == 1)
                    status.clear()
                    finish_output(f"{label(row)}\n{indent(details, '  ')}\n\n")
            status.show_on_terminal(progress_bar(done, len(students)))
    return rows
