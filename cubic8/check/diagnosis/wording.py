"""What is said of a program: its mistakes, what was seen, and what to check."""

from collections.abc import Iterator

from ..findings import Finding
from .model import Answer

MISTAKES = {
    "swapped_xy": "x and y are swapped. The first number is the column, and the second the row.",
    "swapped_colours": "Red and blue are swapped, at the start or in the rolls. At the start, red "
    "faces the front and back, and blue the left and right.",
    "transposed": "The target is transposed, or else both x and y and red and blue are swapped. "
    "Each line of the target is a row.",
    "limit_low": "The limit is too low. An answer of exactly 30 must be printed. A bound that is "
    "one too high can have the same effect.",
    "limit_high": "The limit is too high. An answer of 31 must be printed as -1.",
    "no_limit": "There is no limit. Any answer above 30 must be printed as -1.",
    "off_by_one": "The count is off by one. Count rolls, not boards: the start is at depth 0, and "
    "two sides that meet add their depths.",
    "zero_case": "A puzzle that is already solved does not get 0. Test the start before any roll.",
    "wraps_edge": "A roll wraps round the edge of the tray. Test the row and the column of a "
    "neighbour, and not only its number.",
    "skips_cell": "The goal test leaves out a cell. It must compare all nine.",
    "not_shortest": "The search passes over the shortest solution. It prunes too much, or stops at "
    "its first find.",
    "leftover_state": "State is left over between datasets: one dataset gets different answers "
    "after different ones. Reset everything for each dataset, and remember an answer only under "
    "both its start and its target.",
    "wrong_roll": "A roll leaves a cube with the wrong faces. Check each entry of the roll table: "
    "left or right swaps the top with the side, and up or down swaps it with the front.",
    "too_few_goals": "Too few boards count as the target. A target is 256 boards, since each top "
    "colour has two poses. The goal test, and a backward search, must take them all.",
    "lost_boards": "The search loses boards, or takes two for one. Check the size of each queue "
    "and table, that the visited key has room for every cube's hidden faces and the empty cell, "
    "that a hash compares whole keys, and that the visited set allows for depth.",
    "file_redirect": "The output is empty, or the same for any input. A judge uses standard input "
    "and output, so remove any freopen. If that stands under #ifndef ONLINE_JUDGE, build with "
    "-DONLINE_JUDGE, as judges do.",
}


def what_was_seen(answers: list[Answer]) -> Iterator[Finding]:
    """How many answers are wrong in each way, by how much, and from which depth."""
    wrong = [each for each in answers if each.error]
    for error in ("too_short", "too_long", "missed", "past_limit"):
        if found := [each for each in wrong if each.error == error]:
            amounts = sorted({abs(each.printed - each.rolls) for each in found})
            by = "–".join(map(str, dict.fromkeys([amounts[0], amounts[-1]])))
            values = {"count": len(found), "total": len(answers), "rolls": min(found).rolls}
            yield Finding(error, **values, **({"by": by} if error.startswith("too") else {}))
    if all(each.error != "too_short" for each in wrong):
        yield Finding("none_short")


def checklist(answers: list[Answer]) -> list[Finding]:
    """What to look at when no mistake could be shown. None of it is said to be the cause."""
    errors = {each.error for each in answers}
    is_odd = any(each.printed >= 0 and (each.printed - each.rolls) % 2 for each in answers)
    checks = ["check_short"] * ("too_short" in errors)
    checks += ["check_long"] * bool(errors & {"too_long", "missed"})
    checks += ["check_count"] * (is_odd or "past_limit" in errors)
    return list(map(Finding, ["check_arrays", *checks, "check_rolls"]))
