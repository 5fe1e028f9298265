"""Which split, and which backward side, make bidirectional search do least work."""

from statistics import mean
from time import perf_counter

from cubic8 import atlas, solve
from cubic8.model.rules import JUDGE_LIMIT
from cubic8.search.protocol import BACKWARD_SIDES, finish
from cubic8.search.splits import work_by_split

from .report import duration, print_table

PUZZLES_A_DEPTH = 10
SPLITS_SHOWN = (15, 17, 18, 19, 20, 21, 22, 24, JUDGE_LIMIT)


def measure(_arguments):
    curves = {
        (rolls, side): _mean_work(rolls, side)
        for rolls in (20, 25, JUDGE_LIMIT, 35)
        for side in BACKWARD_SIDES
    }
    print_table(
        ["Split, at 30 rolls", *(f"Expanded, {side}" for side in BACKWARD_SIDES)]
        + [f"Time, {side}" for side in BACKWARD_SIDES],
        (
            [str(split), *(f"{curves[JUDGE_LIMIT, side][split]:,.0f}" for side in BACKWARD_SIDES)]
            + [duration(_mean_seconds(split, side)) for side in BACKWARD_SIDES]
            for split in SPLITS_SHOWN
        ),
    )
    print_table(
        ["Rolls", "Backward side", "Best split", "Expanded"],
        (
            [str(rolls), side, str(curve.index(min(curve))), f"{min(curve):,.0f}"]
            for (rolls, side), curve in curves.items()
        ),
    )


def _puzzles(rolls):
    return [atlas.random_puzzle(rolls=rolls, seed=seed) for seed in range(PUZZLES_A_DEPTH)]


def _mean_work(rolls, side):
    curves = [finish(work_by_split(each, rolls, side == "colours")) for each in _puzzles(rolls)]
    return [mean(expanded for expanded, _ in at_split) for at_split in zip(*curves, strict=True)]


def _mean_seconds(split, side):
    puzzles = _puzzles(JUDGE_LIMIT)
    began = perf_counter()
    for puzzle in puzzles:
        solve(puzzle, "bidirectional", split=split, backward=side)
    return (perf_counter() - began) / len(puzzles)
