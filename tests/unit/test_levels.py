from itertools import pairwise

import pytest

from cubic8 import Puzzle, solve
from tools import levels


@pytest.mark.slow
def test_the_pages_levels_are_the_tools_and_rise_smoothly_to_harriss_problem():
    pack = levels.choose_levels()
    assert str(pack) == levels.LEVELS_FILE.read_text("utf-8")
    puzzles = [puzzle for _, puzzle in pack.entries]
    assert len(set(puzzles)) == 48
    assert puzzles[-1] == Puzzle((2, 2), "OOO/OEO/OOO", "marked")
    rolls = [solve(puzzle).rolls for puzzle in puzzles]
    assert rolls[:8] == [1, 1, 2, 4, 4, 6, 8, 9]
    assert {later - earlier for earlier, later in pairwise(rolls[8:])} <= {0, 1, 2, 3}
