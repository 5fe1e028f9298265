"""The mistakes that leave the moves right."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice, product

from ...judge.datasets import OVER_LIMIT, Dataset
from ...model.board import Board
from ...model.cubes import CONTEST, Pose
from ...model.rules import CELLS, GAP, JUDGE_LIMIT, Cell
from ..findings import Finding
from ..goals import ONE_POSE_A_COLOUR, POSE_PAIRS, rolls_to_goal
from ..misreadings import MISREADINGS
from ..no_slack import only_nearest_goal_made_of
from .model import NEVER, Counts, Slip, Solver, Stage, between, each_count, every_depth, stop_after

GoalTest = Callable[[Board], bool]


def simple_slips() -> Iterator[Slip]:
    for code, misread in MISREADINGS.items():
        yield Slip(code, Stage.READING, partial(_misreading, misread))
    yield Slip("zero_case", Stage.SOLVED_CASE, _start_untested)

    # A search that stops far short of 30 may have lost its backward side, so it is not among these.
    for code, limit in ("limit_low", 28), ("limit_low", 29), ("limit_high", 31), ("limit_high", 32):
        yield Slip(code, Stage.LIMIT, stop_after(limit), Finding("stops_at", rolls=limit))
    yield Slip("no_limit", Stage.LIMIT, stop_after(NEVER - 1))

    # A count may go wrong before it is compared with the limit, or only when it is printed.
    for stage in (Stage.COUNTING, Stage.PRINTING):
        yield _off_by_one(stage, lambda rolls: rolls + 1, "one_too_many")
        yield _off_by_one(stage, lambda rolls: rolls - 1, "one_too_few")
        yield _off_by_one(stage, lambda rolls: rolls and rolls - 1, "one_too_few")
    yield _off_by_one(Stage.PRINTING, lambda rolls: rolls and rolls + 1, "one_too_many")

    # One roll from the target, two cells are wrong. A bound of two there takes one more deepening.
    one_deeper = each_count(lambda rolls: rolls and rolls + 1)
    yield Slip("not_shortest", Stage.COUNTING, one_deeper, Finding("bound_too_high"))

    # A backward side begins from whole goals, so the slip may end where the forward side does.
    for cell, forward in product(CELLS, (NEVER, 21, 20)):
        detail = Finding("skipped_cell", x=cell % 3 + 1, y=cell // 3 + 1)
        yield Slip("skips_cell", Stage.GOAL_TEST, partial(_skipping, cell, forward), detail, 4)


def _misreading(misread: Callable[[Dataset], Dataset], solve: Solver) -> Solver:
    return lambda dataset: solve(misread(dataset))


def _off_by_one(stage: Stage, miscount: Callable[[int], int], detail: str) -> Slip:
    change = each_count(lambda rolls: rolls if rolls == OVER_LIMIT else miscount(rolls))
    return Slip("off_by_one", stage, change, Finding(detail))


def _start_untested(solve: Solver) -> Solver:
    """A solved puzzle gets -1, the first depth that is tried, or the length of some way back."""
    printed = between(2, JUDGE_LIMIT, 2) | {OVER_LIMIT, 1}
    return lambda dataset: printed if solve(dataset) == {0} else solve(dataset)


def _skipping(cell: Cell, forward: int, solve: Solver) -> Solver:
    """Any colour will do in the cell that the goal test leaves out."""

    def skipping(dataset: Dataset) -> Counts:
        before, top, after = dataset[: 2 + cell], dataset[2 + cell], dataset[3 + cell :]
        found = [solve(before + each + after) for each in (GAP if top == GAP else CONTEST.colours)]
        fewest = min(map(min, found))
        return between(fewest, min(map(max, found))) if fewest <= forward else solve(dataset)

    return skipping


def too_few_goals_slips() -> Iterator[Slip]:
    """Only some of a target's 256 boards are taken for the target."""
    choices = product(*([[one], [other], [one, other]] for one, other in POSE_PAIRS))
    # Some colours lack their second pose.
    tests: list[GoalTest] = [frozenset([GAP]).union(*poses).issuperset for poses in choices]
    for first, second in zip(ONE_POSE_A_COLOUR, reversed(ONE_POSE_A_COLOUR), strict=True):
        tests += _short_loops(first, second)
    # Up to such a depth, a forward side may have compared the tops alone, and so be right.
    for test, depth in product(tests, (-1, 0, 15, 18, 20, 21, 22)):
        yield Slip("too_few_goals", Stage.SEARCH, partial(_taking, test, depth), None, 4, _suggest)


def _short_loops(first: frozenset[Pose], second: frozenset[Pose]) -> Iterator[GoalTest]:
    yield lambda goal: not first.issuperset(goal)  # 255 goals
    yield lambda goal: first.issuperset(goal) or second.issuperset(goal)  # 2 goals
    # The first cell or the last, or the first few cubes or the last few, keep their first pose.
    yield from (lambda goal: goal[0] in first, lambda goal: goal[-1] in first)
    for cubes in (each for count in range(1, 8) for each in (slice(count), slice(-count, None))):
        yield partial(lambda cubes, goal: first.issuperset(goal.poses[cubes]), cubes)


def _taking(accepts: GoalTest, forward: int, right: Solver) -> Solver:
    @lru_cache(maxsize=1024)
    def nearest(dataset: Dataset) -> Counts:
        return frozenset([next((rolls for rolls, goal in _goals(dataset) if accepts(goal)), NEVER)])

    return lambda each: right(each) if min(right(each)) <= forward else nearest(each)


@lru_cache(maxsize=1024)
def _goals(dataset: Dataset) -> list[tuple[int, Board]]:
    """The boards that show the target and can be reached, the nearest first."""
    rolls_to = rolls_to_goal(dataset, 42)  # No board is deeper.
    goals = map(Board, product(*CONTEST.choices(dataset[2:])))
    return sorted((rolls, goal) for goal in goals if (rolls := rolls_to(goal)) != OVER_LIMIT)


def _suggest() -> Iterator[Dataset]:
    yield from every_depth()
    for poses in product(*POSE_PAIRS):  # Few other puzzles show that one goal is missing.
        yield from islice(filter(None, only_nearest_goal_made_of(tuple(poses))), 8)
