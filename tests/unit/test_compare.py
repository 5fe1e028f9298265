import pytest

from cubic8 import BudgetError, Puzzle, solve
from cubic8.bridge import searches

from ..support import finish


@pytest.mark.parametrize("backward", ["boards", "colours"])
def test_the_splits_that_are_marked_are_those_that_stop_at_the_budget(backward, monkeypatch):
    arguments, budget = {"start": (3, 3), "target": "WBWBRERBR"}, 5_000
    monkeypatch.setattr(searches, "MOST_HELD", budget)

    def fits(split):
        try:
            solve(
                Puzzle(**arguments), "bidirectional", split=split, backward=backward, budget=budget
            )
        except BudgetError:
            return False
        return True

    marks = [each["fits"] for each in finish(searches.splits(arguments, 13, backward))]
    assert marks == list(map(fits, range(14)))
    assert set(marks) == {True, False}
