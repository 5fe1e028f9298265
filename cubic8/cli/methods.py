"""Run the search that the command line asks for, with progress on a terminal."""

from argparse import ArgumentParser, Namespace

from ..errors import BudgetError, CommandError
from ..model.puzzle import Puzzle, spell
from ..search import METHODS, solve
from ..search.protocol import (
    BACKWARD_SIDES,
    DEFAULT_BACKWARD,
    DEFAULT_SPLIT,
    HEURISTICS,
    INFORMED_METHODS,
)
from ..search.solution import Solution
from ..search.stats import Stats
from .flags import whole_number
from .terminal import StatusLine, say


def add_method_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("search method").add_argument
    add("--method", choices=METHODS, help="(default: patterns for a few puzzles, sweep for many)")
    add(
        "--split",
        type=whole_number(0),
        default=DEFAULT_SPLIT,
        metavar="N",
        help="bidirectional: search forward to depth N (default: %(default)s)",
    )
    add(
        "--backward",
        choices=BACKWARD_SIDES,
        default=DEFAULT_BACKWARD,
        help="bidirectional: begin from the target's 256 boards, or from its colours "
        "(default: %(default)s)",
    )
    add("--allow-undo", action="store_true", help="dfs, idastar: switch off the no-undo rule")
    add(
        "--no-bound", action="store_true", help="dfs, astar, idastar: switch off the mismatch bound"
    )
    add("--heuristic", choices=HEURISTICS, help="astar, idastar: the estimate (default: mismatch)")
    add(
        "--budget",
        type=whole_number(0),
        metavar="N",
        help="give up after N boards held (bidirectional, bfs, astar) or expanded (dfs, idastar)",
    )


def note_idle_flags(arguments: Namespace) -> None:
    """A flag for another method would otherwise seem to have had an effect."""
    for flag, is_given, methods in (
        ("--split", arguments.split != DEFAULT_SPLIT, ["bidirectional"]),
        ("--backward", arguments.backward != DEFAULT_BACKWARD, ["bidirectional"]),
        ("--allow-undo", arguments.allow_undo, ["dfs", "idastar"]),
        ("--no-bound", arguments.no_bound, ["dfs", *INFORMED_METHODS]),
        ("--heuristic", arguments.heuristic, INFORMED_METHODS),
        (
            "--budget",
            arguments.budget is not None,
            ["bidirectional", "dfs", "bfs", *INFORMED_METHODS],
        ),
    ):
        if is_given and arguments.method not in methods:
            say(f"cubic8: note: {flag} applies only to --method {' or '.join(methods)}.")


def solve_as_asked(
    puzzle: Puzzle, method: str, arguments: Namespace, limit: int | None
) -> Solution | None:
    status = StatusLine()

    def show(stats: Stats) -> None:
        if status.due:
            status.show(f"{spell(puzzle)}: {stats.expanded:,} boards expanded")

    try:
        with status:
            return solve(
                puzzle,
                method,
                limit,
                split=arguments.split,
                backward=arguments.backward,
                no_undo=not arguments.allow_undo,
                bound=not arguments.no_bound,
                heuristic=arguments.heuristic if method in INFORMED_METHODS else None,
                budget=arguments.budget,
                progress=show,
            )
    except BudgetError as error:
        raise CommandError(f"{spell(puzzle)}: {error} Or raise --budget.") from None
