import pytest

from cubic8 import Puzzle, solve
from cubic8.bridge import searches
from cubic8.search.protocol import finish


@pytest.mark.parametrize(
    ("puzzle", "goals"),
    [
        ({"start": (3, 3), "target": "WBWBRERBR"}, 2**8),
        ({"start": (2, 1), "target": "RRRXEXWWW"}, 2**6 * 6**2),
        ({"start": (2, 2), "target": "PMMMEMMPO", "cube": "marked"}, 4**2),
        ({"start": (1, 1), "target": "EWWWWWWWW"}, 2**8),
    ],
    ids=str,
)
def test_the_last_split_counts_what_breadth_first_search_expands(puzzle, goals):
    real = solve(Puzzle(**puzzle), "bfs")
    counted = finish(searches.splits(puzzle, real.rolls, "boards"))
    assert counted["goals"] == goals
    assert counted["work"][-1] == dict.fromkeys(["expanded", "forward"], real.stats.expanded)
