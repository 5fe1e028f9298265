"""Flags and kinds of value that several subcommands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from ..errors import quote
from ..model.cubes import CUBES, DEFAULT_CUBE

DEFAULT_PORT = 1604
OWN_SITE = f"http://127.0.0.1:{DEFAULT_PORT}/"


def add_cube_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--cube",
        choices=CUBES,
        default=DEFAULT_CUBE,
        help="marked: one face M, its opposite O, and four plain faces P (default: %(default)s)",
    )
    add(
        "--poses",
        metavar="MPP,PPO,...",
        help="the start: each cube's top, front and right, in reading order "
        "(default: all WRB, or all MPP)",
    )


def add_case_arguments(parser: ArgumentParser, count: int | None, seed: int | None) -> None:
    add = parser.add_argument
    add(
        "--count",
        type=whole_number(1),
        default=count,
        metavar="N",
        help=f"datasets (default: {count or 'more for a quicker program'})",
    )
    add("--seed", type=int, default=seed, metavar="S", help="the same seed gives the same datasets")
    add("--rolls", type=roll_range, metavar="N|A-B", help="only puzzles with these answers")


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def convert(text: str) -> int:
        number = int(text) if text.isdecimal() and len(text) < 100 else -1
        if number >= least and (most is None or number <= most):
            return number
        span = "up" if most is None else f"to {most}"
        raise ArgumentTypeError(f"expected a whole number from {least} {span}, not {quote(text)}")

    return convert


def roll_range(text: str) -> tuple[int, int]:
    fewest, dash, most = text.partition("-")
    most = most if dash else fewest
    if not (fewest.isdecimal() and most.isdecimal() and int(fewest) <= int(most)):
        raise ArgumentTypeError(
            f"expected a count such as 30, or a range such as 20-25, not {quote(text)}"
        )
    return int(fewest), int(most)


def seconds(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and float(text) > 0):
        raise ArgumentTypeError(f"expected a number of seconds above 0, not {quote(text)}")
    return float(text)
