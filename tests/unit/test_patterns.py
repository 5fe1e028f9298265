from math import comb
from random import Random

import pytest

from cubic8 import Puzzle, atlas, count_solutions, hint, solve
from cubic8.cli import judge
from cubic8.cli.arguments import parse
from cubic8.search import patterns, sweep
from cubic8.search.protocol import finish
from cubic8.sets.layers import Layers

from .. import reference
from ..support import assert_solves


def assert_agrees_with_the_sweep(puzzle):
    expected, solution = solve(puzzle, "sweep"), solve(puzzle, "patterns")
    assert solution == expected
    assert_solves(solution, expected.rolls)
    assert not expected.rolls or solve(puzzle, "patterns", limit=expected.rolls - 1) is None


@pytest.mark.parametrize("rolls", range(38))
def test_standard_puzzles_at_every_depth(rolls):
    for seed in range(6):
        assert_agrees_with_the_sweep(atlas.random_puzzle(rolls=rolls, seed=seed))


@pytest.mark.parametrize("rolls", [0, 1, 14, 29, 37])
def test_the_tables_count_the_solutions_that_the_sweep_counts(rolls):
    puzzle = atlas.random_puzzle(rolls=rolls, seed=3)
    assert finish(patterns.count_paths(puzzle, rolls)) == count_solutions(puzzle)


@pytest.mark.parametrize("odd_cubes", range(9))
@pytest.mark.parametrize("target", ["RWBBEWRRB", "RXBEWXXRB"])
def test_positions_of_every_family(odd_cubes, target):
    """On every other cell, as on a chessboard, the two kinds of pose change places."""
    random, kinds = Random(odd_cubes), [["WRB", "RBW", "BWR"], ["WBR", "RWB", "BRW"]]
    for gap in (0, 4, 5):
        cells = [cell for cell in range(9) if cell != gap]
        odd = random.sample(cells, odd_cubes)
        poses = [random.choice(kinds[(cell + (cell in odd)) % 2]) for cell in cells]
        puzzle = Puzzle(reference.STARTS[gap], target, poses=poses)
        assert_agrees_with_the_sweep(puzzle)
        # Both methods leave out the goals of other families. In the smallest, the bound is exact.
        assert "X" in target or sweep.layers_to_target(puzzle).size(0) == comb(8, odd_cubes)
        if odd_cubes in (0, 8) and "X" not in target:
            solution = solve(puzzle, "patterns")
            assert solution.stats.expanded == solution.rolls


def test_without_a_method_only_contest_puzzles_are_swept():
    contest, other = Puzzle((3, 3), "WBWBRERBR"), Puzzle((3, 3), "WBWBRERBX")
    assert solve(contest).stats.most_held == solve(contest, "sweep").stats.most_held
    assert solve(other).stats == solve(other, "patterns").stats


def test_a_run_of_hints_goes_over_to_the_sweep_and_stays_the_same(monkeypatch):
    puzzle = Puzzle((3, 1), "BWR/REW/WBB")
    with monkeypatch.context() as without_sweep:
        without_sweep.delattr(Layers, "depth_of")
        [first] = {hint(puzzle, "RU") for _ in range(patterns.FEW_BOARDS)}
    monkeypatch.delattr(patterns, "_deepen")
    assert hint(puzzle, "RU") == first


def test_the_bound_is_close_to_the_distance_and_never_above_it():
    puzzle = Puzzle((1, 1), "RRR/WWW/RRE")
    tables, board, moves, shortfalls = patterns.tables_to_target(puzzle), puzzle.board, "", []
    for move in reference.random_walk(Random(4), puzzle.start, 100):
        board, moves = board.roll(move), moves + move
        shortfalls.append(hint(puzzle, moves).rolls_left - tables.bound(board))
    assert min(shortfalls) == 0
    assert sum(shortfalls) / len(shortfalls) < 6


def test_the_tables_keep_the_search_small():
    stats = solve(Puzzle((1, 1), "RRR/WWW/RRE"), "patterns").stats
    assert 30 <= stats.most_held <= stats.expanded < 400


def test_prepared_tables_are_deep_enough_for_the_hardest_puzzle(monkeypatch):
    patterns._tables_to_start.cache_clear()
    list(patterns.prepare())
    monkeypatch.delattr(Layers, "nodes")
    assert solve(Puzzle((2, 1), "BRB/BEB/BRB"), "patterns").rolls == 37


@pytest.mark.parametrize(("count", "swept"), [(8, False), (patterns.FEW_PUZZLES + 1, True)])
def test_judge_goes_over_to_the_sweep_for_many_puzzles(count, swept, tmp_path, capsys):
    sweep.kept_sweep.cache_clear()
    file = tmp_path / "input"
    file.write_text(reference.judge_input([((3, 3), "WBWBRERBR")] * count))
    judge.run(parse(["judge", str(file)]))
    assert capsys.readouterr().out == "13\n" * count
    assert bool(sweep.kept_sweep.cache_info().currsize) == swept
