import re
from itertools import pairwise

import pytest

from cubic8 import Puzzle, solve
from tools import levels


@pytest.mark.slow
def test_the_pages_levels_are_the_tools_and_rise_smoothly_to_harriss_problem():
    puzzles = [puzzle for chapter in levels.choose_levels().values() for _, puzzle in chapter]
    in_the_page = re.findall(r'"(\d\d[^"]+)"', levels.LEVELS_FILE.read_text("utf-8"))
    assert in_the_page == list(map(levels.key_of, puzzles))
    assert len(set(puzzles)) == 48
    assert puzzles[-1] == Puzzle((2, 2), "OOO/OEO/OOO", "marked")
    rolls = [solve(puzzle).rolls for puzzle in puzzles]
    assert rolls[:8] == [1, 1, 2, 4, 4, 6, 8, 9]
    assert {later - earlier for earlier, later in pairwise(rolls[8:])} <= {0, 1, 2, 3}
