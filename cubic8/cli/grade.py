"""cubic8 grade"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from textwrap import indent

from ..errors import CommandError, printable
from ..grading.process import SECONDS, SECONDS_A_PROOF, grade_files
from ..grading.process.marks import Row, is_marks_file, marks_file, row_of
from ..grading.process.rubric import Rubric
from ..grading.process.staging import Submission
from ..grading.process.submissions import staged
from ..model.cubes import DEFAULT_CUBE
from ..model.puzzle import Puzzle, spell
from .flags import add_cube_arguments, seconds, whole_number
from .grade_report import describe_result, summary
from .output_file import OutputFile
from .pack_file import read_pack
from .signals import unwind_when_terminated
from .streams import finish_output
from .terminal import StatusLine, columns_of, progress_bar, say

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
    add("--csv", metavar="FILE", help="write the marks here; replaces only a file of marks")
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
    puzzles, rubric = _puzzles(arguments), Rubric(arguments.rubric)
    marks = None
    if arguments.csv is not None:
        inputs = [*arguments.paths, *arguments.pack]
        marks = OutputFile("--csv", arguments.csv, ".csv", "marks", is_marks_file, inputs)
    with staged([*map(Path, arguments.paths)]) as (submissions, _, _):
        about = summary(puzzles)
        baselines = about["baselines"]
        is_class = marks or len(submissions) > 1
        tiers = rubric.tiers(baselines["none"])
        if is_class and any(most < baselines["patterns"] for most in tiers):
            say(
                "cubic8: note: some of the rubric's points need fewer boards than the "
                f"{baselines['patterns']:,} of `patterns`. Set a longer puzzle, or a --rubric."
            )
        rows = _grade_all(submissions, puzzles, arguments)
    for row in rows:
        row["points"] = rubric.points(row, baselines["none"])
    try:
        if arguments.json:
            finish_output(json.dumps(about | {"files": rows}) + "\n")
        else:
            counted_on = f"A* was run on {spell(Puzzle(**about['puzzle']))}."
            finish_output(f"{_table(rows, about)}\n\n{counted_on}\n")
    finally:  # If either output fails, the other still saves the run.
        if marks:
            marks.write(marks_file(rows))
    return 0 if all(row["verdict"] in ("admissible", "shortest") for row in rows) else 1


def _puzzles(arguments: Namespace) -> list[Puzzle] | None:
    if not arguments.puzzle and (arguments.poses or arguments.cube != DEFAULT_CUBE):
        raise CommandError("--cube and --poses describe a puzzle. Give --puzzle X Y TARGET too.")
    puzzles = []
    for *cell, target in arguments.puzzle:
        x, y = (int(each) if each in ("1", "2", "3") else each for each in cell)
        puzzles.append(Puzzle((x, y), target, arguments.cube, arguments.poses))
    puzzles += [entry.puzzle for name in arguments.pack for entry in read_pack(name).entries]
    return [*dict.fromkeys(puzzles)] or None


def _grade_all(
    submissions: list[Submission], puzzles: list[Puzzle] | None, arguments: Namespace
) -> list[Row]:
    """Files end in any order. Each is reported as soon as all before it have been."""
    waiting: dict[int, Row | None] = {}
    rows: list[Row] = []
    with StatusLine() as status, closing(_results(submissions, puzzles, arguments)) as results:
        status.show_on_terminal(progress_bar(0, len(submissions)))
        for done, (index, result) in enumerate(results, 1):
            waiting[index] = result
            while len(rows) in waiting:
                submission, result = submissions[len(rows)], waiting.pop(len(rows))
                rows.append(row_of(submission, result))
                if not arguments.json:
                    status.clear()
                    finish_output(_report(rows[-1], submission, result, len(submissions) == 1))
            status.show_on_terminal(progress_bar(done, len(submissions)))
    return rows


def _results(
    submissions: list[Submission], puzzles: list[Puzzle] | None, arguments: Namespace
) -> Generator[tuple[int, Row | None], None, None]:
    files = {index: each.main for index, each in enumerate(submissions) if each.main}
    yield from ((index, None) for index in range(len(submissions)) if index not in files)
    indexes = [*files]
    for number, result in grade_files(
        [*files.values()],
        puzzles,
        boards=arguments.boards,
        every_board=arguments.all,
        seed=arguments.seed,
        timeout=arguments.timeout,
    ):
        yield indexes[number], result


def _report(row: Row, submission: Submission, result: Row | None, is_alone: bool) -> str:
    """A class's report leaves out the errors by distance, which take forty lines a file."""
    lines = [
        *submission.notes,
        *([describe_result(result, with_errors=is_alone)] if result else []),
    ]
    return "\n".join([_label(row), *(indent(line, "  ") for line in lines)]) + "\n\n"


def _table(rows: list[Row], about: Row) -> str:
    lines = [("student", "verdict", "consistent", "points", "A* expands")]
    for row in rows:
        so_far = "" if row.get("proof") else " so far"
        verdict = row["verdict"] + so_far * (row["verdict"] == "admissible")
        consistent = expanded = ""
        if row["verdict"] in ("admissible", "overestimates"):
            consistent = "yes" + so_far if row["consistent"] else "no"
            if row["expanded"] is not None:
                expanded = f"{'over ' * (row['rolls'] is None)}{row['expanded']:,}"
        lines.append((_label(row), verdict, consistent, str(row["points"]), expanded))
    for name, boards in about["baselines"].items():
        over = "over " * (name in about["baselines_stopped"])
        lines.append((f"({name})", "", "", "", f"{over}{boards:,}"))
    width = max(columns_of(line[0]) for line in lines)
    return "\n".join(
        f"{a}{' ' * (width - columns_of(a))}  {b:19}{c:11}{d:>6}{e:>16}".rstrip()
        for a, b, c, d, e in lines
    )


def _label(row: Row) -> str:
    """The course system's number tells two students of one name apart."""
    name = f"{row['student']} ({row['id']})" if row["id"] else row["student"]
    return printable(name, width=300)
