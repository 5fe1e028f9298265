"""Judge input that is likely to break a wrong program."""

from collections.abc import Iterator
from itertools import chain, islice, repeat, zip_longest
from random import Random

from .. import atlas
from ..judge.datasets import JUDGE_BATCH, Dataset, answer, dataset_from, dataset_of, puzzle_of
from ..model.puzzle import Puzzle, start_cell
from ..model.rules import CELLS, JUDGE_LIMIT, Cell
from ..search.protocol import DEFAULT_SPLIT
from .misreadings import MISREADINGS
from .no_slack import no_slack_groups

OPENING = 2 * JUDGE_BATCH  # Most wrong programs fail these, before the costly cases are computed.

_CANDIDATES = 20
_TRICKY_BATCHES = 10


def generate(seed: int | None, depths: range | None = None) -> Iterator[Dataset]:
    """Endless datasets: spread evenly over `depths`, or by default over what breaks programs."""
    random = Random(seed)
    while True:
        if depths is None:
            yield from _tricky_batch(random)
        else:
            for rolls in random.sample(depths, len(depths)):
                yield dataset_of(atlas.draw(random, [rolls]))


def spread_over(
    depths: range, random: Random, unique: bool = False, symmetric: bool = False
) -> Iterator[tuple[int, Puzzle]]:
    """Each such puzzle once, with its answer. The answers that have any left take turns."""
    supplies = [
        zip(repeat(rolls), atlas.distinct_puzzles(random, [rolls], unique, symmetric))
        for rolls in random.sample(depths, len(depths))
    ]
    return filter(None, chain.from_iterable(zip_longest(*supplies)))


def case_taking(rolls: int) -> Dataset:
    """Always the same one."""
    return next(generate(0, range(rolls, rolls + 1)))


def planned_cases(seed: int, depths: range | None = None) -> Iterator[Dataset | None]:
    """Every puzzle of these depths once, in the order in which to try them. None is a pause."""
    ordinary, seen = _ordinary_cases(seed, depths), set()
    for dataset in chain(_opening(ordinary, depths), _aimed_cases(seed, depths), ordinary):
        if dataset is None or dataset not in seen:
            seen.add(dataset)
            yield dataset


def from_another_start(dataset: Dataset, depths: range | None) -> Dataset | None:
    """The easiest puzzle of these depths with the same target, and another answer to print."""
    printed = answer(dataset, JUDGE_LIMIT)
    others = (dataset_from(start, dataset[2:]) for start in CELLS)
    allowed = (each for each in others if not depths or answer(each) in depths)
    differing = (each for each in allowed if answer(each, JUDGE_LIMIT) != printed)
    return min(differing, key=answer, default=None)


def _opening(ordinary: Iterator[Dataset], depths: range | None) -> Iterator[Dataset]:
    """Each batch repeats a target, for a program that remembers answers by the target alone. It
    cannot help repeating a start."""
    for _ in range(OPENING // JUDGE_BATCH):
        batch = list(islice(ordinary, JUDGE_BATCH - 1))
        for dataset in sorted(filter(answer, batch), key=answer):  # The easiest is best to debug.
            if (other := from_another_start(dataset, depths)) and other not in batch:
                batch.insert(batch.index(dataset) + 1, other)
                break
        yield from batch


def _aimed_cases(seed: int, depths: range | None) -> Iterator[Dataset | None]:
    """The puzzles with no slack. Unless depths are chosen, every fourth case is an easier one, so
    that a batch is not much more work than any other."""
    if depths and JUDGE_LIMIT not in depths:
        return
    random = Random(seed)
    essential, others = yield from no_slack_groups()
    for number, dataset in enumerate(essential + others):
        if not depths or answer(dataset) in depths:
            yield dataset
        if not depths and number % 3 == 2:
            start = start_cell(puzzle_of(dataset))  # A program may fill a table for each start.
            yield dataset_of(atlas.draw(random, [random.randrange(2, DEFAULT_SPLIT)], [start]))


def _ordinary_cases(seed: int, depths: range | None) -> Iterator[Dataset]:
    """Without `depths`, it begins with what breaks programs, and goes on to all depths."""
    random = Random(seed)
    for _ in range(0 if depths else _TRICKY_BATCHES):
        yield from _tricky_batch(random)
    for _, puzzle in spread_over(depths or range(len(atlas.counts())), random):
        yield dataset_of(puzzle)


def _tricky_batch(random: Random) -> list[Dataset]:
    """One judge's file with all nine starts, and every depth at which programs change behaviour."""
    edges = [edge + offset for edge in (DEFAULT_SPLIT, JUDGE_LIMIT) for offset in (-1, 0, 1)]
    half = JUDGE_LIMIT // 2  # where an even split turns round
    depths = [0, 1, half, half + 1, *edges]
    depths += [random.randint(2, JUDGE_LIMIT) for _ in range(JUDGE_BATCH - 1 - len(depths))]
    starts = random.sample(CELLS, len(CELLS)) * 2
    batch = [
        _easily_misread(random, rolls, start) for rolls, start in zip(depths, starts, strict=False)
    ]
    batch.append(dataset_of(random.choice(atlas.hardest())))
    random.shuffle(batch)  # left-over state shows when an easy case follows a hard one
    return batch


def _easily_misread(random: Random, rolls: int, start: Cell) -> Dataset:
    """Of a few such puzzles, the one whose answer changes under the most misreadings."""
    best, most = "", -1
    for puzzle in [atlas.draw(random, [rolls], [start]) for _ in range(_CANDIDATES)]:
        dataset = dataset_of(puzzle)
        changes = sum(answer(misread(dataset)) != rolls for misread in MISREADINGS.values())
        if changes == len(MISREADINGS):
            return dataset
        if changes > most:
            best, most = dataset, changes
    return best
