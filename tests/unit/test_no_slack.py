"""The puzzles with no slack, and their place among the cases of `check`."""

from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from cubic8 import Board
from cubic8.check.investigate import COUNTS, investigate
from cubic8.check.no_slack import (
    extreme_goals,
    last_goals,
    last_paths,
    no_slack_groups,
    solved_puzzles,
)
from cubic8.check.trial import Run
from cubic8.judge.datasets import answer, split_datasets
from cubic8.search.protocol import finish
from cubic8.search.sweep import kept_sweep

from .. import figures, reference

SHALLOW = 9  # The reference can follow every path this far, and the reasoning holds at any depth.
POSE_ORDERS = list(product(*map(permutations, [("WRB", "WBR"), ("RWB", "RBW"), ("BWR", "BRW")])))


@cache
def solved(rolls):
    return finish(solved_puzzles(rolls))


def start_of(dataset):
    return int(dataset[0]), int(dataset[1])


@cache
def reference_solutions(start):
    """For each target that takes SHALLOW rolls: its shortest solutions, each with its goal."""
    walks, seen = {"": reference.start_board(start)}, set()
    for _ in range(SHALLOW):
        seen |= set(map(reference.tops, walks.values()))
        walks = {
            path + move: onward
            for path, board in walks.items()
            for move, onward in reference.neighbours(board).items()
            if path[-1:] + move not in ("UD", "DU", "LR", "RL")
        }
    found = {}
    for path, board in walks.items():
        if (target := reference.tops(board)) not in seen:
            found.setdefault("{}{}{}".format(*start, target), {})[path] = board
    return found


def test_the_solutions_are_those_of_the_reference():
    assert {each.dataset: sorted(each.solutions) for each in solved(SHALLOW)} == {
        dataset: sorted(paths)
        for start in reference.STARTS
        for dataset, paths in reference_solutions(start).items()
    }


def test_the_puzzles_at_the_limit_have_the_known_figures():
    assert len(solved(30)) == figures.PUZZLES_BY_ANSWER[30]
    assert sum(len(each.solutions) == 1 for each in solved(30)) == 144
    for each in Random(0).sample(solved(30), 40):
        for path in each.solutions:
            assert len(path) == 30
            assert reference.tops(reference.play(start_of(each.dataset), path)) == each.target


@pytest.mark.parametrize("cell", [0, 4, 5])
def test_a_last_path_is_to_the_target_that_a_queue_reaches_last(cell):
    start, expected = reference.STARTS[cell], set()
    for order in permutations("UDLR"):
        queue = [reference.start_board(start)]
        for _ in range(SHALLOW):
            onward = map(reference.neighbours, queue)
            queue = dict.fromkeys(each[move] for each in onward for move in order if move in each)
        targets = dict.fromkeys("{}{}{}".format(*start, reference.tops(each)) for each in queue)
        expected.add([each for each in targets if each in reference_solutions(start)][-1])
    assert set(finish(last_paths(solved(SHALLOW), [cell]))) == expected


def test_some_last_goal_is_as_late_as_any_in_each_order_of_goals():
    puzzles = {
        each.dataset: {reference.play(start_of(each.dataset), path) for path in each.solutions}
        for each in solved(30)
        if each.target[4] == "E"
    }
    cases = finish(last_goals(solved(30), [4]))
    for poses, step in product(POSE_ORDERS, (1, -1)):
        digit = {pose: index for pair in poses for index, pose in enumerate(pair)}
        first_goal = {
            dataset: min([digit[cube.pose] for cube in goal[::step] if cube] for goal in goals)
            for dataset, goals in puzzles.items()
        }
        assert max(map(first_goal.get, cases)) == max(first_goal.values())


def test_each_order_of_poses_has_a_deep_puzzle_with_only_its_last_goal():
    forms = set()
    for dataset in finish(extreme_goals()):
        assert 27 <= answer(dataset) <= 30
        forms.add(frozenset(nearest_poses(dataset)))
    assert forms == {frozenset(last for _, last in poses) for poses in POSE_ORDERS}


def nearest_poses(dataset):
    """The poses in all the nearest goals, from the product's layers and the reference's goals."""
    cell = reference.STARTS.index(start_of(dataset))
    layers = kept_sweep(cell).layers
    choices = reference.goal_choices(reference.start_board(start_of(dataset)), dataset[2:])
    goals = product(*({cube.pose if cube else "E" for cube in cubes} for cubes in choices))
    return {
        pose for goal in goals if layers.holds(Board(goal), answer(dataset)) for pose in goal
    } - {"E"}


def tried(seconds, **options):
    """The report on a right program of this pace, and the puzzles that it was given."""
    steps, run, given = investigate(**options), None, set()
    while True:
        try:
            request = steps.send(run)
        except StopIteration as end:
            return end.value, given
        if run := request:
            batch = split_datasets("".join(request.input.split()[:-2]))
            given.update(batch)
            run = Run("".join(f"{answer(each, 30)}\n" for each in batch), seconds)


def test_a_quicker_program_gets_more_cases_and_a_count_repeats_its_run():
    essential, others = finish(no_slack_groups())
    runs = [tried(seconds) for seconds in (2, 0.15, 0.05, 0.01)]
    assert tuple(report.cases for report, _ in runs) == COUNTS
    assert tuple(len(given) for _, given in runs) == COUNTS
    assert runs[0][1] >= set(essential)
    assert runs[1][1] >= {*essential, *others}
    assert tried(2, count=COUNTS[1])[1] == runs[1][1]


@pytest.mark.parametrize(
    ("depths", "count", "cases"),
    [(range(1), None, 9), (range(36, 38), 50, 10), (range(29, 31), 77, 77), (None, 1, 1)],
)
def test_no_puzzle_counts_twice_or_lies_outside_the_depths(depths, count, cases):
    report, given = tried(0.01, depths=depths, count=count)
    assert report.cases == len(given) == cases
    assert set(map(answer, given)) <= set(depths or range(38))
