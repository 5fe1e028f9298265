"""Cases whose answers tell the mistakes apart."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import chain, cycle
from math import fsum
from random import Random
from typing import NamedTuple

from .. import atlas
from ..judge.datasets import JUDGE_BATCH, OVER_LIMIT, Dataset, answer, dataset_from, dataset_of
from ..model.board import standard_board
from ..model.cubes import Pose
from ..model.rules import CELLS, OPPOSITE, SOURCES, Move
from .cases import from_another_start
from .goals import ONE_POSE_A_COLOUR, goal_with, rolls_to_goal
from .misreadings import MISREADINGS
from .trial import Pausing

DIAGNOSTIC_COUNT = 240  # enough for every mistake. A judge's 15 show misreadings and limits.

_TARGET_REPEATS_EVERY = 45  # datasets, for a program that remembers answers by the target alone
_DEEPEST_WALK = 18
# The fewest rolls and the most. They vary, so that the output for one seed fails for another.
_FIRST_DEPTHS = [(0, 0), (1, 1), (2, 3), (4, 5), (6, 8), (9, 11), (12, 14), (15, 20), (21, 21)]
_FIRST_DEPTHS += [(22, 22), (29, 29), (30, 30), (31, 31), (32, 34), (23, 28)]
# Mostly shallow, where answers are quick and a wrong one has only one explanation.
_LATER_DEPTHS = [
    *range(_DEEPEST_WALK + 1),
    1,
    1,
    2,
    2,
    *range(4, _DEEPEST_WALK),
    *range(_DEEPEST_WALK + 1, 32),
]
_PLAIN_DEPTHS = range(4, 11)
_CANDIDATES = 12
_FAVOURS = (1, 3, 9)  # how much likelier a cube is to roll, for each roll that it has made

Candidate = tuple[Dataset, set[Hashable]]  # and what its answer would put to the test


Entry = tuple[Pose, Move]  # of a roll table


class _Roll(NamedTuple):
    entry: Entry
    is_last: bool  # of this cube, so that its hidden faces never show


def diagnostic_input(
    count: int = DIAGNOSTIC_COUNT, depths: range | None = None, seed: int | None = None
) -> Pausing[list[Dataset]]:
    """One input from whose output `diagnose` can tell the most."""
    yield from atlas.survey()
    cases: list[Dataset] = []
    fresh = diagnostic_cases(seed, depths)
    for number in range(1, count + 1):
        repeats_target = number % _TARGET_REPEATS_EVERY == 0
        cases.append((repeats_target and from_another_start(cases[-1], depths)) or next(fresh))
        yield
    if count >= JUDGE_BATCH:  # left-over state shows when a dataset comes again
        cases[-1] = cases[4]
    return cases


def diagnostic_cases(seed: int | None, depths: range | None = None) -> Iterator[Dataset]:
    """Endless datasets, each the one of a few that tests what has been tested least."""
    random = Random(seed)
    first = [] if depths else [random.randint(*span) for span in _FIRST_DEPTHS]
    later = depths or _LATER_DEPTHS
    schedule = chain(first, cycle(random.sample(later, len(later))))
    tested: Counter[Hashable] = Counter()

    def novelty(tests: set[Hashable]) -> float:
        return fsum(1 / (1 + tested[test]) ** 2 for test in tests)  # the same in any order

    def plainness(tests: set[Hashable]) -> float:
        return -sum(isinstance(test, _Roll) and not test.is_last for test in tests)

    for number, rolls in enumerate(schedule):
        # Past these, a plain draw is as good and far quicker.
        if number >= 2 * DIAGNOSTIC_COUNT:
            yield dataset_of(atlas.draw(random, [rolls]))
            continue
        candidate = _walked if rolls <= _DEEPEST_WALK else _drawn
        # A wrong roll stands out only beside plain cases of the same depth that do without it.
        merit = plainness if rolls in _PLAIN_DEPTHS and tested[rolls] % 2 else novelty
        dataset, tests = max(
            (candidate(random, rolls) for _ in range(_CANDIDATES)),
            key=lambda each: (-tested[each[0]], merit(each[1])),
        )
        tested.update([rolls, dataset, *tests])
        yield dataset


def _walked(random: Random, rolls: int) -> Candidate:
    """A random walk that is a shortest solution. That is quicker than solving a drawn puzzle."""
    # Some entries show only when one cube rolls five times, which an even walk hardly ever does.
    favour = random.choice(_FAVOURS)
    while True:
        start = gap = random.choice(CELLS)
        board, back = standard_board(start), ""
        entries: list[list[Entry]] = [[] for _ in CELLS]  # that the cube in each cell has used
        for _ in range(rolls):
            moves = board.moves.replace(back, "")
            weights = [favour ** len(entries[SOURCES[gap][move]]) for move in moves]
            [move] = random.choices(moves, weights)
            cell = SOURCES[gap][move]
            entries[gap], entries[cell] = [*entries[cell], (board[cell], move)], []
            board, gap, back = board.roll(move), cell, OPPOSITE[move]
        dataset = dataset_from(start, board.tops)
        if answer(dataset) == rolls:
            tests = (
                _Roll(each, n == len(used)) for used in entries for n, each in enumerate(used, 1)
            )
            return dataset, {*tests, *_misreadings_shown(dataset, rolls)}


def _drawn(random: Random, rolls: int) -> Candidate:
    dataset = dataset_of(atlas.draw(random, [rolls]))
    rolls_to = rolls_to_goal(dataset)
    # The choices of one pose a colour with which a program still finds some solution.
    in_reach = (
        each for each in ONE_POSE_A_COLOUR if rolls_to(goal_with(each, dataset)) != OVER_LIMIT
    )
    return dataset, {*in_reach, *_misreadings_shown(dataset, rolls)}


def _misreadings_shown(dataset: Dataset, rolls: int) -> Iterator[Hashable]:
    yield dataset[:2]
    for name, misread in MISREADINGS.items():
        if answer(misread(dataset)) != rolls:
            yield name, rolls
