"""A model of a wrong program: a right one, with a slip or two put into it."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from ...judge.datasets import OVER_LIMIT, Dataset, answer
from ...model.rules import JUDGE_LIMIT
from ..cases import generate
from ..findings import Finding
from ..misreadings import MISREADINGS

# What a program may give for a dataset. Mostly that is one count, but a search cannot be simulated
# to any depth, and past that depth its model allows every larger count.
Counts = frozenset[int]
Solver = Callable[[Dataset], Counts]
Change = Callable[[Solver], Solver]  # from the stages inside one, to those with it

NEVER = 60  # more than any count, for a search that finds nothing
# The parts of a program, from the inside out.
Stage = IntEnum("Stage", "SEARCH GOAL_TEST COUNTING LIMIT PRINTING SOLVED_CASE READING")


class Answer(NamedTuple):
    rolls: int  # the true count, first so that answers sort from the easiest
    dataset: Dataset
    printed: int

    @property
    def error(self) -> str:
        """The way in which it is wrong, or nothing."""
        if self.printed == OVER_LIMIT:
            return "missed" if self.rolls <= JUDGE_LIMIT else ""
        if self.printed < self.rolls:
            return "too_short"
        if self.rolls > JUDGE_LIMIT:
            return "past_limit"
        return "too_long" if self.printed > self.rolls else ""


@cache
def every_depth() -> list[Dataset]:
    """The easiest come first, since a slow program answers them soonest."""
    return sorted(islice(generate(1, range(JUDGE_LIMIT + 5)), 400), key=answer)


class Slip(NamedTuple):
    code: str  # "" for a search that `search_faults.py` names by a test of its own
    stage: Stage
    change: Change
    detail: Finding | None = None
    # How many answers must show it. The more forms a mistake has, the likelier one fits by luck.
    evidence: int = 2
    suggest: Callable[[], Iterable[Dataset]] = every_depth  # puzzles that may show it


class Model:
    def __init__(self, *slips: Slip) -> None:
        self.slips = slips
        self.misread = next((MISREADINGS[s.code] for s in slips if s.code in MISREADINGS), str)
        self.allows: Solver = _right_search
        changes = {Stage.LIMIT: stop_after(JUDGE_LIMIT)} | {s.stage: s.change for s in slips}
        for stage in sorted(changes):
            self.allows = changes[stage](self.allows)

    def without(self, slip: Slip) -> "Model":
        return Model(*(each for each in self.slips if each is not slip))

    def explains(self, seen: Answer) -> bool:
        return seen.printed in self.allows(seen.dataset)

    def differs(self, other: "Model", dataset: Dataset) -> bool:
        return self.allows(dataset).isdisjoint(other.allows(dataset))


def each_count(change: Callable[[int], int]) -> Change:
    changed = cache(lambda counts: frozenset(map(change, counts)))
    return lambda solve: lambda dataset: changed(solve(dataset))


@cache
def stop_after(limit: int) -> Change:
    return each_count(lambda rolls: rolls if rolls <= limit else OVER_LIMIT)


@cache
def between(fewest: int, most: int, step: int = 1) -> Counts:
    return frozenset([*range(fewest, most, step), most])


@lru_cache(maxsize=1 << 14)
def _right_search(dataset: Dataset) -> Counts:
    return frozenset([answer(dataset)])
