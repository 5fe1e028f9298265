import json
import pickle
from collections import Counter
from itertools import islice
from random import Random

import pytest

from cubic8 import Puzzle, PuzzleError, count_solutions, distances

from .. import reference
from ..support import cubic8

EXAMPLE = Puzzle((2, 1), "RBW/RWW/EWW")


def listed_solutions(puzzle):
    """Count all move strings of each length by their last board, until some show the target."""
    ends = Counter([reference.board_of(puzzle)])
    while not (shown := [each for each in ends if not reference.wrong_cells(each, puzzle.target)]):
        before, ends = ends, Counter()
        for board, strings in before.items():
            ends.update(dict.fromkeys(reference.neighbours(board).values(), strings))
    return sum(ends[each] for each in shown)


def test_counts_agree_with_the_reference():
    random = Random(1)
    puzzles = [Puzzle(*reference.nearby_puzzle(random, "contest", 11, 5)) for _ in range(6)]
    puzzles += [Puzzle(*reference.nearby_puzzle(random, "marked", 9, 5)) for _ in range(4)]
    for start in reference.STARTS * 2:
        end = reference.play(start, reference.random_walk(random, start, 12))
        puzzles.append(Puzzle(start, reference.tops(end)))
    puzzles += [Puzzle((2, 2), "WWW/WEW/WWW"), Puzzle((1, 1), "XXX/XXX/XXE")]
    counts = [count_solutions(puzzle) for puzzle in puzzles]
    assert counts == [listed_solutions(puzzle) for puzzle in puzzles]
    assert counts[-2:] == [1, 6]
    assert len(set(counts)) > 3


def test_the_command_gives_the_count_only_with_a_solution():
    command = ["solve", 1, 1, "XXX/XXX/XXE", "--json"]
    assert json.loads(cubic8(*command).stdout)["solutions"] == 6
    assert json.loads(cubic8(*command, "--limit", 3).stdout)["solutions"] is None


@pytest.mark.parametrize(
    ("puzzle", "boards"),
    [(EXAMPLE, 3_306_744), (Puzzle((1, 1), "OXP/MOO/MME", "marked"), 15_116_544)],
)
def test_every_distance_is_one_more_than_its_nearest_neighbours(puzzle, boards):
    """That rule, with 0 at the goals alone, holds for the true distances and for no others."""
    table, random = distances(puzzle), Random(2)
    assert len(table) == boards
    poses = table.poses

    def index(board):
        digits = "".join(str(poses.index(cube.pose)) for cube in board if cube)
        return board.index(None) * 6**8 + int(digits, 6)

    board, seen = reference.board_of(puzzle), set()
    for step in range(3000):
        onward = list(reference.neighbours(board).values())
        nearest = min(onward, key=lambda each: table.array[index(each)])
        distance = table.array[index(board)]
        is_goal = not reference.wrong_cells(board, puzzle.target)
        assert distance == (0 if is_goal else table.array[index(nearest)] + 1)
        ours = table.board(index(board))
        assert list(ours) == [cube.pose if cube else "E" for cube in board]
        assert (table.index(ours), table[ours]) == (index(board), distance)
        seen.add(distance)
        board = nearest if step % 200 > 160 else random.choice(onward)
    assert seen >= set(range(20))


def test_the_table_is_a_read_only_mapping():
    table = distances(EXAMPLE)
    first = list(islice(table, 500))
    present = (index for index, byte in enumerate(table.array) if byte != 255)
    assert [table.index(board) for board in first] == list(islice(present, 500))
    assert sum(1 for _ in table) == len(table)
    unreachable = table.board(bytes(table.array).index(255))
    other_cubes = Puzzle((1, 1), "MMM/MMM/MME", "marked").board
    assert not any(each in table for each in (unreachable, other_cubes, "E", None))
    with pytest.raises(KeyError):
        table[unreachable]
    for index in (-1, len(table.array), 1.0):
        with pytest.raises(PuzzleError, match="index must be"):
            table.board(index)
    assert table.array.readonly
    assert table.array.obj is table.array.obj
    assert pickle.loads(pickle.dumps(table))[EXAMPLE.board] == 3
