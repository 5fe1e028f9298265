"""cubic8 generate"""

import sys
from argparse import ArgumentParser, Namespace
from itertools import islice
from random import Random

from ..atlas import counts, depths_between
from ..check.cases import generate, spread_over
from ..errors import CommandError
from ..judge.datasets import dataset_of, write_dataset, write_input
from ..model.pack import MOST_PUZZLES, Entry, Pack
from ..model.puzzle import Puzzle
from .flags import add_case_arguments

_MOST_DATASETS = 100_000  # as in the page
_MOST_CHOSEN = 10_000  # Many puzzles are tried for each that is unique or symmetric.
_PACK_ROLLS = range(3, 18)  # A person can solve these by hand.
_LIMITS = (
    f"--count goes up to {_MOST_DATASETS:,}, or {_MOST_CHOSEN:,} with --unique or --symmetric, "
    f"or {MOST_PUZZLES} for a pack."
)


def add_arguments(parser: ArgumentParser) -> None:
    add_case_arguments(parser, count=15, seed=None)
    parser.epilog = f"{_LIMITS}\n\n{parser.epilog}"
    add = parser.add_argument
    add(
        "--pack",
        action="store_true",
        help="write a pack, easiest first, in place of judge input "
        f"(default rolls: {_PACK_ROLLS[0]}-{_PACK_ROLLS[-1]})",
    )
    add("--unique", action="store_true", help="only puzzles with one shortest solution")
    add("--symmetric", action="store_true", help="only targets that are their own mirror image")


def run(arguments: Namespace) -> int:
    if arguments.pack:
        sys.stdout.write(str(_pack(arguments)))
        return 0
    is_chosen = arguments.unique or arguments.symmetric
    if arguments.count > (_MOST_CHOSEN if is_chosen else _MOST_DATASETS):
        raise CommandError(f"{_LIMITS} For every puzzle, use cubic8 atlas --csv.")
    if is_chosen:
        cases = (dataset_of(puzzle) for _, puzzle in _chosen(arguments, range(1, len(counts()))))
    else:
        endless = generate(arguments.seed, arguments.rolls and depths_between(*arguments.rolls))
        cases = (next(endless) for _ in range(arguments.count))
    sys.stdout.writelines(map(write_dataset, cases))
    sys.stdout.write(write_input([]))
    return 0


def _pack(arguments: Namespace) -> Pack:
    if arguments.count > MOST_PUZZLES:
        raise CommandError(f"A pack holds at most {MOST_PUZZLES} puzzles. Give a lower --count.")
    easiest_first = sorted(_chosen(arguments, _PACK_ROLLS), key=lambda chosen: chosen[0])
    entries = (Entry(f"Puzzle {number}", each) for number, (_, each) in enumerate(easiest_first, 1))
    return Pack("Cubic Eight puzzles", tuple(entries))


def _chosen(arguments: Namespace, default_depths: range) -> list[tuple[int, Puzzle]]:
    depths = depths_between(*arguments.rolls) if arguments.rolls else default_depths
    puzzles = spread_over(depths, Random(arguments.seed), arguments.unique, arguments.symmetric)
    if not (chosen := list(islice(puzzles, arguments.count))):
        raise CommandError("No puzzle is of that kind. Give other --rolls.")
    if len(chosen) < arguments.count:
        raise CommandError(
            f"Puzzles of that kind number {len(chosen):,}, and {arguments.count:,} were asked "
            "for. Give a lower --count, or other --rolls."
        )
    return chosen
