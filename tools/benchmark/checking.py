"""`cubic8 check` on a right program in C++, with its usual cases and with ten times as many."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import CUBIC8

from ..mutation.mutants import Mutant
from .report import HEADINGS, print_table, row_of
from .stopwatch import timed

RUNS = 3


def measure(_arguments: Namespace) -> None:
    with TemporaryDirectory() as folder:
        source = Path(folder, "main.cpp")
        source.write_text(Mutant("two_sided", ()).source())
        print_table(HEADINGS, _rows([*CUBIC8, "check", "--json", str(source)]))


def _rows(command: list[str]) -> Iterator[list[str]]:
    runs = [timed(command) for _ in range(RUNS)]
    cases = json.loads(runs[0].output)["cases"]
    yield row_of(f"`cubic8 check main.cpp`, {cases:,} cases", runs)
    yield row_of(f"The same, {10 * cases:,} cases", [timed([*command, "--count", str(10 * cases)])])
