from zlib import crc32

import pytest

from cubic8 import Puzzle, PuzzleError, grade, solve
from cubic8.grading.heuristic import CLASS_PUZZLE, baselines
from cubic8.grading.samples import choose
from cubic8.model.cubes import CUBES
from cubic8.search.patterns import tables_to_target
from cubic8.search.sweep import layers_to_target
from cubic8.sets.members import boards_at
from cubic8.textbook.mismatch import heuristic as mismatch

from .. import reference

PUZZLE = Puzzle((3, 3), "WBWBRERBR")
FEW = 3000


def wrong_cubes(board, target):
    return sum(top not in (wanted, "E") for top, wanted in zip(board.tops, target, strict=True))


def true_distance(board):
    return layers_to_target(PUZZLE).depth_of(board)


def reference_distance(board):
    cubes = (
        None if pose == "E" else reference.Cube(*(2 * pose[0] + 2 * pose[1] + 2 * pose[2]))
        for pose in board
    )
    return reference.distance(tuple(cubes), PUZZLE.target)


@pytest.mark.parametrize("puzzle", [PUZZLE, Puzzle((2, 2), "OOO/OEO/OOM", "marked")])
def test_a_layer_is_listed_whole_and_in_one_order(puzzle):
    layers, cube = layers_to_target(puzzle), CUBES[puzzle.cube]
    boards = list(boards_at(cube, layers, 5, range(layers.size(5))))
    assert len(set(boards)) == layers.size(5)
    assert all(layers.holds(board, 5) for board in boards)
    assert list(boards_at(cube, layers, 5, range(3, len(boards), 7))) == boards[3::7]


def test_near_boards_come_first_and_every_distance_gets_a_share():
    sizes = [1, 10, 100, 10_000, 100_000, 5]
    assert [len(each) for each in choose(sizes, 716, 0)] == [1, 10, 100, 300, 300, 5]
    assert [len(each) for each in choose(sizes, sum(sizes), 0)] == sizes
    assert [*choose(sizes, 999, 1)] == [*choose(sizes, 999, 1)] != [*choose(sizes, 999, 2)]


@pytest.mark.parametrize(
    "heuristic",
    [
        wrong_cubes,
        lambda board, target: 0,
        lambda board, target: tables_to_target(PUZZLE).bound(board),
        lambda board, target: true_distance(board) * 0.1 * 10,
    ],
)
def test_a_sound_heuristic_passes_without_a_claim_of_proof(heuristic):
    report = grade(heuristic, PUZZLE, boards=FEW)
    assert (report.admissible, report.consistent, report.counterexample) == (True, True, None)
    assert report.expanded == solve(PUZZLE, "astar", heuristic=heuristic).stats.expanded
    assert not report.proof
    assert f"the {report.tried:,} boards tried, of {report.total:,}" in str(report)


def test_the_simplest_overestimate_is_shown_with_its_path():
    report = grade(lambda board, target: 2 * mismatch(board, target), PUZZLE, boards=FEW)
    board, estimate, moves = report.overestimate
    assert (report.admissible, report.consistent, estimate, len(moves)) == (False, False, 2, 1)
    assert board.roll(moves).shows(PUZZLE.target)
    assert reference_distance(board) == 1


def test_one_overestimate_in_ten_thousand_is_caught():
    def rare(board, target):
        return 50 * (crc32("".join(board).encode()) % 10_000 == 0)

    report = grade(rare, PUZZLE)
    assert rare(report.counterexample, PUZZLE.target) == 50
    assert true_distance(report.counterexample) == len(report.overestimate.moves)


def test_a_single_near_board_and_the_farthest_boards_are_caught():
    near = next(board for board in PUZZLE.goals() if layers_to_target(PUZZLE).holds(board, 0))
    for _ in range(3):
        near = near.roll(max(near.moves, key=lambda move: true_distance(near.roll(move))))
    assert grade(lambda board, _: 4 * (board == near), PUZZLE, boards=FEW).counterexample == near
    farthest = len(grade(mismatch, PUZZLE, boards=FEW).errors) - 1
    report = grade(lambda board, _: 99 * (true_distance(board) == farthest), PUZZLE, boards=FEW)
    assert len(report.overestimate.moves) == farthest


def test_the_report_gives_the_error_by_true_distance():
    def uneven(board, _):
        return true_distance(board) + 1.5 * (board[0] == "WRB")

    report = grade(uneven, PUZZLE, boards=FEW)
    errors = report.errors[20]
    assert (errors.lowest, errors.highest) == (0, 1.5)
    assert 0 < errors.too_high < errors.boards
    assert errors.mean == pytest.approx(1.5 * errors.too_high / errors.boards)
    assert sum(each.boards for each in report.errors.values()) == report.tried
    row = f"20 {errors.boards} +{errors.mean:.2f} +0.00 +1.50 {errors.too_high}"
    assert row.split() in map(str.split, str(report).splitlines())


def test_a_longer_path_never_stands_beside_admissible():
    on_the_way = PUZZLE.board.roll(solve(PUZZLE).moves[0])
    report = grade(lambda board, _: 99 * (board == on_the_way), PUZZLE, boards=10)
    assert report.counterexample == on_the_way
    assert "where 13 will do" in str(report)


def test_an_admissible_heuristic_can_be_inconsistent():
    report = grade(mismatch, PUZZLE, boards=FEW)
    board, move, before, after = report.drop
    assert (report.admissible, report.consistent) == (True, False)
    assert before == mismatch(board, PUZZLE.target) == after + 2
    assert after == mismatch(board.roll(move), PUZZLE.target)


def test_only_every_board_is_proof():
    # With these hands, few boards can be reached.
    puzzle = Puzzle((1, 1), "EWWWWWWWW", poses="WBR,WRB,WBR,WRB,WBR,WRB,WBR,WRB")
    report = grade(lambda board, target: 0, puzzle, boards=None)
    assert (report.proof, report.tried) == (True, 9 * 3**8)
    assert "proved on all 59,049" in str(report)


def test_the_built_in_heuristics_are_there_to_compare_with():
    none, bound, patterns = baselines(PUZZLE).values()
    assert none.expanded > bound.expanded > patterns.expanded
    assert baselines(CLASS_PUZZLE, budget=500)["none"].rolls is None


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [((None, PUZZLE), "a function"), ((mismatch, "x"), "a Puzzle"), ((max, PUZZLE), "TypeError")],
)
def test_bad_arguments(arguments, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        grade(*arguments)
