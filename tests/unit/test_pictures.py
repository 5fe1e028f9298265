"""What the pictures show is read back from their geometry, and compared with the reference."""

import json
import re
from random import Random
from xml.etree import ElementTree

import pytest

from cubic8 import Puzzle, solve
from cubic8.render.faces import draw_faces
from cubic8.render.text import draw_steps

from .. import reference
from ..diagrams import cubes_in, direction, place, seen_from_above, tops_in
from ..support import cubic8

PUZZLES = [Puzzle((3, 3), "WBWBRERBR"), Puzzle((2, 2), "OXX/XEX/XXO", "marked")]


def boards_of(solution):
    start = reference.board_of(solution.puzzle)
    return [reference.follow(start, solution.moves[:made]) for made in range(solution.rolls + 1)]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.cube)
def test_the_svg_shows_every_cube_and_roll(puzzle):
    solution = solve(puzzle)
    assert set(solution.moves) == set("UDLR")
    assert solution._repr_svg_() == solution.svg()
    panels = ElementTree.fromstring(solution.svg()).findall("{*}g")
    for panel, board, move in zip(panels, boards_of(solution), [*solution.moves, ""], strict=True):
        assert cubes_in(panel) == seen_from_above(board)
        arrows = [(place(path), direction(path)) for path in panel.findall("{*}path")]
        mover = move and reference.STARTS[reference.neighbours(board)[move].index(None)]
        assert arrows == ([(mover, reference.STEPS[move])] if move else [])
        assert panel.findtext("{*}text").endswith(move or str(solution.rolls))


@pytest.mark.parametrize("cube", reference.KINDS)
def test_a_puzzle_and_a_board_draw_themselves_in_a_notebook(cube):
    puzzle = Puzzle(*reference.nearby_puzzle(Random(3), cube, 9, open_cells=2))
    start, target = ElementTree.fromstring(puzzle._repr_svg_()).findall("{*}g")
    board = ElementTree.fromstring(puzzle.board._repr_svg_())
    assert cubes_in(start) == cubes_in(board) == seen_from_above(reference.board_of(puzzle))
    assert tops_in(target) == puzzle.target


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.cube)
def test_the_text_shows_every_top_and_points_to_marks_on_sides(puzzle):
    def cell(cube):
        sides = {cube.back: "^", cube.front: "v", cube.left: "<", cube.right: ">"}
        return cube.top + sides.get("M", "")

    solution = solve(puzzle)
    lines = draw_steps(puzzle, solution.moves, coloured=False)
    for step, board in enumerate(boards_of(solution)):
        row, column = divmod(step, 6)
        drawn = " ".join(line[12 * column :][:9] for line in lines[5 * row + 2 :][:3])
        assert drawn.split() == [cell(cube) if cube else "." for cube in board]
    coloured = " ".join(draw_steps(puzzle, solution.moves, coloured=True))
    assert "\x1b" in coloured
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured).split() == " ".join(lines).split()


def test_the_command_takes_a_cube_and_poses(tmp_path):
    poses, file = "PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP", tmp_path / "steps.svg"
    command = ["solve", 1, 1, "MMM/MEM/MMM", "--cube", "marked", "--poses"]
    solution = solve(Puzzle((1, 1), "MMMMEMMMM", "marked", poses))
    assert json.loads(cubic8(*command, poses.lower(), "--json", "--svg", file).stdout) == {
        "start": [1, 1],
        "target": "MMMMEMMMM",
        "cube": "marked",
        "poses": poses,
        "rolls": 26,
        "moves": solution.moves,
        "solutions": 2,
    }
    assert file.read_text(encoding="utf-8") == solution.svg()
    refused = cubic8(*command, poses.replace("POP", "WRB"))
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "(1, 2) cannot have the pose “WRB”" in refused.stderr


def test_only_a_standard_puzzle_is_measured_against_the_judges_limit():
    harris = cubic8("solve", 2, 2, "OOO/OEO/OOO", "--cube", "marked").stdout
    assert harris.startswith("36 rolls: ")
    assert "judge" not in harris


def test_the_picture_shows_every_hidden_face():
    moves = reference.random_walk(Random(1), (2, 1), 4)
    _, _, *rows = draw_faces(Puzzle((2, 1), "RBWRWWEWW"), moves)
    for step in range(5):
        shown = [cell for row in rows for cell in row[15 * step :][:12].replace("*", " ").split()]
        board = reference.play((2, 1), moves[:step])
        assert shown == [c.top + (c.front + c.right).lower() if c else "." for c in board]
    assert "".join(rows).count("*") == 4
