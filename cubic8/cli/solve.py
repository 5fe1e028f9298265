"""cubic8 solve"""

import json
from argparse import ArgumentParser, Namespace

from ..model.puzzle import Puzzle, arguments_of, is_standard
from ..model.rules import JUDGE_LIMIT
from ..render.text import draw_steps
from ..search.counting import count_solutions
from ..search.solution import Solution
from ..search.stats import Stats, stats_json
from .flags import add_cube_arguments, whole_number
from .methods import add_method_arguments, note_idle_flags, solve_as_asked
from .picture_files import picture_files, write_pictures
from .terminal import wants_colour


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "x",
        type=whole_number(1, 3),
        help="the column of the empty start cell, 1 to 3 from the left",
    )
    add("y", type=whole_number(1, 3), help="its row, 1 to 3 from the back")
    add(
        "target",
        nargs="+",
        help="the nine tops in reading order, slashes optional: W R B (or M O P for marked cubes), "
        "X for any colour, and one E for the empty cell",
    )
    add_cube_arguments(parser)
    add("--json", action="store_true", help="print one JSON object")
    add("--svg", metavar="FILE", help="also write the steps as a printable picture")
    add("--gif", metavar="FILE", help="also write the solution as a moving picture (needs Pillow)")
    add("--png", metavar="FILE", help="also write the puzzle without its answer (needs Pillow)")
    add("--stats", action="store_true", help="also print boards expanded and held, by depth")
    add("--limit", type=whole_number(0), metavar="N", help="look no further than N rolls")
    add_method_arguments(parser)


def run(arguments: Namespace) -> int:
    puzzle = Puzzle(
        (arguments.x, arguments.y), " ".join(arguments.target), arguments.cube, arguments.poses
    )
    files = picture_files(arguments)
    note_idle_flags(arguments)
    method = arguments.method or ("sweep" if arguments.stats else "patterns")
    solution = solve_as_asked(puzzle, method, arguments, arguments.limit)
    if arguments.json:
        print(json.dumps(_as_json(puzzle, solution, arguments.stats)))
    elif solution is None:
        print(f"More than {_rolls_in_words(arguments.limit)}.")
    else:
        print(count_and_moves(solution))
        print("\n".join(draw_steps(puzzle, solution.moves, wants_colour())))
        if arguments.stats:
            print(_stats_table(solution.stats))
    write_pictures(files, puzzle, solution)
    return 0


def _rolls_in_words(rolls: int) -> str:
    return "1 roll" if rolls == 1 else f"{rolls} rolls"


def count_and_moves(solution: Solution) -> str:
    text = f"{_rolls_in_words(solution.rolls)}: {solution.moves or 'already solved'}"
    if solution.rolls > JUDGE_LIMIT and is_standard(solution.puzzle):
        text += f"\nThat is more than {JUDGE_LIMIT}, so a judge expects -1."
    return text


def _as_json(puzzle: Puzzle, solution: Solution | None, with_stats: bool) -> dict[str, object]:
    result: dict[str, object] = {
        **arguments_of(puzzle),
        "rolls": solution and solution.rolls,
        "moves": solution and solution.moves,
        "solutions": solution and count_solutions(puzzle),
    }
    if with_stats:
        result["stats"] = solution and stats_json(solution.stats)
    return result


def _stats_table(stats: Stats) -> str:
    row = "{:9}{:>6}{:>14}{:>12}".format
    lines = ["", row("side", "depth", "expanded", "held")]
    for side, tally in (("forward", stats.forward), ("backward", stats.backward)):
        for depth, (expanded, held) in enumerate(zip(tally.expanded, tally.held, strict=True)):
            lines.append(row(side, depth, f"{expanded:,}", f"{held:,}"))
    return "\n".join([*lines, row("total", "", f"{stats.expanded:,}", f"{stats.most_held:,}")])
