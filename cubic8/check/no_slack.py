"""The puzzles on which a search that loses a few boards has no other way to the answer.

Such a search is right whenever one shortest solution survives, so random puzzles miss it. But
what it loses is seldom random: a loop that is out by one, or a queue that is too short, loses
whatever comes last. And a search that is one roll short of the limit can make up for a board lost
on one side by going a roll deeper on the other, while at the limit it cannot. So for each order in
which a program may work, we take the puzzle at the limit whose first solution comes last.

A forward search fills each layer in the dictionary order of its paths, under the program's order of
the four directions. That holds at any depth, so one puzzle serves every split: if the end of a
layer is lost, and any puzzle at the limit from that start suffers, this one does. A backward search
fills each layer in the order of its 256 goals. Programs count through those in binary, from the
first cell or from the last, and put either pose of each colour first. In the first goal and in the
last, all cubes of a colour have the same pose, so eight puzzles with such a goal as their only
nearest one catch a count that is out by one at either end.
"""

from collections.abc import Generator, Iterable, Iterator
from functools import partial
from itertools import permutations, product
from typing import NamedTuple

from .. import atlas
from ..judge.datasets import Dataset, dataset_from
from ..model.board import Board
from ..model.cubes import CONTEST, Pose
from ..model.rules import CELLS, CENTRE, GAP, JUDGE_LIMIT, TRAVEL, Cell, Target
from ..search.sweep import kept_sweep
from ..sets.bitsets import nodes_of
from ..sets.paths import Paths, common, goals_at
from ..sets.symmetry import Symmetry, canonical
from ..sets.targets import target_at, targets_shown

_SYMMETRIES = [Symmetry(*flips) for flips in product((False, True), repeat=3)]
_KINDS_OF_CELL = sorted({canonical(cell)[0] for cell in CELLS})  # a corner, an edge, the centre
_DIRECTION_ORDERS = [str.maketrans("".join(order), "0123") for order in permutations(TRAVEL)]
# For each colour, the hand of the pose that a program lists first.
_POSE_ORDERS = [
    str.maketrans(CONTEST.colours, "".join(hands), GAP) for hands in product("01", repeat=3)
]

_kept: list[list[Dataset]] = []  # the two groups, once they are whole


class Solved(NamedTuple):
    """A puzzle with all its nearest goals and all its shortest solutions."""

    start: Cell
    target: Target
    goals: list[str]  # each cube's hand, "0" or "1", which tells the two poses of a colour apart
    solutions: list[str]

    @property
    def dataset(self) -> Dataset:
        return dataset_from(self.start, self.target)


def no_slack_groups() -> Generator[None, None, tuple[list[Dataset], list[Dataset]]]:
    """The essential cases, and the others.

    The essential ones cover every order of directions from one start of each kind, and every
    order of goals for an empty centre, where a backward search is largest.
    """
    if not _kept:
        puzzles = yield from solved_puzzles(JUDGE_LIMIT)
        essential = yield from extreme_goals()
        essential += yield from last_paths(puzzles, _KINDS_OF_CELL)
        essential += yield from last_goals(puzzles, [CENTRE])
        others = yield from last_paths(puzzles, set(CELLS) - set(_KINDS_OF_CELL))
        others += yield from last_goals(puzzles, set(_KINDS_OF_CELL) - {CENTRE})
        _kept[:] = [*dict.fromkeys(essential)], [*dict.fromkeys(others)]
    return _kept[0][:], [dataset for dataset in _kept[1] if dataset not in _kept[0]]


def extreme_goals() -> Generator[None, None, list[Dataset]]:
    """For each order of poses, a deep puzzle whose only nearest goal is the last."""
    yield from atlas.survey()
    cases = []
    for poses in product(*CONTEST.choices(CONTEST.colours)):
        for dataset in only_nearest_goal_made_of(poses):
            yield
            if dataset:
                cases.append(dataset)
                break
    return cases


def last_paths(
    puzzles: list[Solved], starts: Iterable[Cell]
) -> Generator[None, None, list[Dataset]]:
    """For each start and order of directions, the puzzle whose first solution is the latest."""
    cases = []
    for start in sorted(starts):
        alike = [each for each in puzzles if each.start == start]
        for order in _DIRECTION_ORDERS:
            cases.append(max(alike, key=partial(_first_path, order)).dataset)
            yield
    return cases


def last_goals(
    puzzles: list[Solved], kinds: Iterable[Cell]
) -> Generator[None, None, list[Dataset]]:
    """For each order of goals, the puzzle whose first nearest goal is the latest.

    There is one for each of these kinds of cell that a target leaves empty, since that sets the
    size of the backward search.
    """
    cases = []
    for kind in sorted(kinds):
        alike = [each for each in puzzles if canonical(each.target.index(GAP))[0] == kind]
        for order, step in product(_POSE_ORDERS, (1, -1)):
            cases.append(max(alike, key=partial(_first_goal, order, step)).dataset)
            yield
    return cases


def solved_puzzles(rolls: int) -> Generator[None, None, list[Solved]]:
    """Every puzzle with this answer. One is solved for each set of mirror images."""
    yield from atlas.survey()
    found: dict[tuple[Cell, Target], Solved] = {}
    for start in _KINDS_OF_CELL:
        layers = kept_sweep(start).layers
        paths = Paths(layers)
        for target in (puzzle.target for puzzle in atlas.puzzles_taking(rolls, start)):
            if (start, target) not in found:
                goals = goals_at(layers, rolls, target)
                solutions = [path for goal in goals for path in paths.to(goal, rolls)]
                for image in _images(Solved(start, target, list(map(_hands, goals)), solutions)):
                    found[image.start, image.target] = image
                yield
    return list(found.values())


def only_nearest_goal_made_of(poses: tuple[Pose, ...]) -> Iterator[Dataset | None]:
    """Such puzzles of three colours, from the limit downward. None is a pause."""
    boards = [
        nodes_of(CONTEST, tuple((GAP,) if cell == gap else poses for cell in CELLS))
        for gap in CELLS
    ]
    for rolls, start, gap in product(range(JUDGE_LIMIT, 0, -1), _KINDS_OF_CELL, CELLS):
        sweep = kept_sweep(start)
        shown = targets_shown(common(sweep.layers.nodes(rolls, gap), boards[gap]), gap)
        answers, index = sweep.answers(gap), -1
        while (index := answers.find(rolls, index + 1)) >= 0:
            if shown >> index & 1:
                target = target_at(gap, index)
                is_only = len(goals_at(sweep.layers, rolls, target)) == 1
                if is_only and set(target) >= set(CONTEST.colours):
                    yield dataset_from(start, target)
        yield None


def _hands(board: Board) -> str:
    return "".join(GAP if pose == GAP else str(CONTEST.hand_and_digit(pose)[0]) for pose in board)


def _images(puzzle: Solved) -> Iterator[Solved]:
    """No symmetry changes a hand: transposing exchanges two faces, but two colours as well."""
    for symmetry in _SYMMETRIES:
        moves = str.maketrans("".join(TRAVEL), symmetry.undo_moves("".join(TRAVEL)))
        yield Solved(
            symmetry.image.index(puzzle.start),
            symmetry.undo(puzzle.target),
            list(map(symmetry.undo, puzzle.goals)),
            [path.translate(moves) for path in puzzle.solutions],
        )


def _first_path(order: dict[int, int], puzzle: Solved) -> str:
    return min(path.translate(order) for path in puzzle.solutions)


def _first_goal(pose_order: dict[int, int | None], step: int, puzzle: Solved) -> int:
    """The lowest number among the nearest goals, with the cells read forward or backward."""
    goal_zero = int(puzzle.target.translate(pose_order)[::step], 2)
    return min(int(goal.replace(GAP, "")[::step], 2) ^ goal_zero for goal in puzzle.goals)
