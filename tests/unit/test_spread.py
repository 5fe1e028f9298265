from functools import cache

import pytest

from cubic8 import Puzzle
from cubic8.grading.heuristic_report import heuristic_report_json, verdicts
from cubic8.grading.samples import sample_of
from cubic8.grading.spread import SPREAD, grade_by_plan, plan_for

from .. import reference

EASY = Puzzle((2, 1), "RBW/RWW/EWW")
# With these hands, few boards can be reached.
SMALL = Puzzle((1, 1), "EWWWWWWWW", poses="WBR,WRB,WBR,WRB,WBR,WRB,WBR,WRB")


@cache
def sample(puzzle, boards):
    return sample_of(puzzle, boards).listed()


def judged(heuristic, plan=None):
    plan = plan or plan_for(None, 1500)
    report = grade_by_plan(heuristic, plan, EASY, lambda *_: None, sample=sample)
    return heuristic_report_json(report), " ".join(map(str, verdicts(report)["admissible"]))


def wrong_cubes(tops, target):
    return sum(top not in (wanted, "E") for top, wanted in zip(tops, target, strict=True))


def test_the_spread_has_every_start_gap_and_number_of_colours():
    assert {each.start for each in SPREAD} == set(reference.STARTS)
    assert {each.target.index("E") for each in SPREAD} == set(range(9))
    assert {len(set(each.target)) - 1 for each in SPREAD} == {1, 2, 3}


@pytest.mark.parametrize(
    "heuristic",
    [
        lambda board, _: abs(board.gap[0] - 2) + abs(board.gap[1] - 2),
        lambda board, _: wrong_cubes(board.tops, SPREAD[0].target),
        lambda board, target: wrong_cubes(board.tops, target[::-1]),
        lambda board, target: sum(colour not in board.tops for colour in "WRB"),
        lambda board, target: int(target[8] == "E"),
    ],
)
def test_what_suits_only_some_targets_fails_at_the_goal_of_another(heuristic):
    result, said = judged(heuristic)
    flaw = result["counterexample"]
    target = flaw["puzzle"]["target"]
    assert flaw["board"].tops == target != SPREAD[0].target
    assert heuristic(flaw["board"], target) == flaw["estimate"] > 0
    assert f"for the target {target[:3]}/" in said
    assert result["puzzles"][-1]["puzzle"] == flaw["puzzle"]


def test_a_verdict_says_what_it_covers():
    result, said = judged(lambda board, target: wrong_cubes(board.tops, target))
    assert (result["admissible"], result["proof"], result["tried"]) == (True, False, 1500)
    assert "on the 1,500 boards tried" in said
    assert "Puzzles tried (10): 2 1 WRW/BEB/WRW; 2 1 RBW/RWW/EWW; " in said
    assert "proved" not in said


def test_it_is_proved_only_where_every_board_was_tried():
    result, said = judged(lambda *_: 0, [(SMALL, 150), (EASY, 150), (SMALL, None)])
    assert [each["proof"] for each in result["puzzles"]] == [True, False]
    assert (result["proof"], result["tried"]) == (False, 59_049 + 150)
    assert "proved only for 1 1 EWW/WWW/WWW --poses" in said
