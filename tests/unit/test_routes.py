from random import Random

import pytest

from cubic8 import Puzzle
from cubic8.model.routes import cube_routes

from .. import reference


@pytest.mark.parametrize("cube", reference.KINDS)
@pytest.mark.parametrize("length", [0, 3, 60])
def test_each_cube_stops_where_the_reference_has_it_with_the_same_top(cube, length):
    random = Random(length)
    puzzle = Puzzle(*reference.nearby_puzzle(random, cube, 5))
    moves = reference.random_walk(random, puzzle.start, length)
    routes = cube_routes(puzzle.board, moves)
    for step in range(length + 1):
        tops = ["E"] * 9
        for route in routes:
            _, cell, top = max(stop for stop in route if stop[0] <= step)
            tops[cell] = top
        assert "".join(tops) == reference.tops(
            reference.follow(reference.board_of(puzzle), moves[:step])
        )
    rolls = [[roll for roll, _, _ in route[1:]] for route in routes]
    assert sorted(roll for each in rolls for roll in each) == list(range(1, length + 1))
    assert rolls == sorted(rolls, key=lambda each: each or [length + 1])
