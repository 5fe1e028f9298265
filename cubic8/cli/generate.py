"""cubic8 generate"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ..atlas import depths_between
from ..check.cases import generate
from ..judge.datasets import Dataset, write_dataset, write_input
from .flags import add_case_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_case_arguments(parser, count=15, seed=None)


def run(arguments: Namespace) -> int:
    sys.stdout.writelines(map(write_dataset, requested_cases(arguments)))
    sys.stdout.write(write_input([]))
    return 0


def requested_cases(arguments: Namespace) -> Iterator[Dataset]:
    cases = generate(arguments.seed, arguments.rolls and depths_between(*arguments.rolls))
    return (next(cases) for _ in range(arguments.count))
