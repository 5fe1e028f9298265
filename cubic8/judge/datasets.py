"""Datasets and their answers.

A dataset is held as eleven characters, such as "21RBWRWWEWW": a judge file can have millions, and
a string is far cheaper to make than a Puzzle.
"""

from collections.abc import Iterable

from ..model.puzzle import Puzzle, start_cell
from ..model.rules import CELLS, Cell, Target, coordinates
from ..search.sweep import fewest_rolls

Dataset = str

DATASET_LENGTH = 11
JUDGE_BATCH = 15  # the most datasets in a judge's file
OVER_LIMIT = -1

_START_CELL = {"{}{}".format(*coordinates(cell)): cell for cell in CELLS}


def dataset_from(start: Cell, target: Target) -> Dataset:
    return "{}{}{}".format(*coordinates(start), target)


def dataset_of(puzzle: Puzzle) -> Dataset:
    return dataset_from(start_cell(puzzle), puzzle.target)


def puzzle_of(dataset: Dataset) -> Puzzle:
    return Puzzle((int(dataset[0]), int(dataset[1])), dataset[2:])


def split_datasets(packed: str) -> list[Dataset]:
    return [packed[at : at + DATASET_LENGTH] for at in range(0, len(packed), DATASET_LENGTH)]


def answer(dataset: Dataset, limit: int | None = None) -> int:
    """The fewest rolls, or -1 if that is more than the limit."""
    rolls = fewest_rolls(_START_CELL[dataset[:2]], dataset[2:], limit)
    return OVER_LIMIT if rolls is None else rolls


def write_input(datasets: Iterable[Dataset]) -> str:
    return "".join(map(write_dataset, datasets)) + "0 0\n"


def write_dataset(dataset: Dataset) -> str:
    return "{} {}\n{} {} {}\n{} {} {}\n{} {} {}\n".format(*dataset)
