"""The textbook searches, and the recorder that Watch shows them with."""

import json
import random
from collections import Counter
from importlib import import_module

import pytest

from cubic8 import Board, Puzzle, solve
from cubic8.bridge.recorder import MOST_BOARDS
from cubic8.bridge.watch import record_source
from cubic8.model.puzzle import arguments_of
from cubic8.textbook import textbook_sources
from cubic8.textbook.mismatch import heuristic

SOURCES = textbook_sources()
METHODS = ["bfs", "bidirectional", "dfs", "idastar", "astar"]
SIX = Puzzle((1, 1), "RBWBEWWWW")
TOY = Puzzle((3, 3), "EMMMMMMMM", "marked", "PPO,POP,MPP,POP,PPM,MPP,PPO,PPO")


def textbook(method):
    return import_module(f"cubic8.textbook.{method}").search


def settings(method):
    return {"ceiling": 10} if method == "dfs" else {}


def walk(board, moves):
    for move in moves:
        board = board.roll(move)
    return board


def puzzles():
    """Up to 8 rolls from their start, with both cubes and some open cells."""
    chance = random.Random(12)
    for start in (SIX, TOY, Puzzle((2, 1), "EWWWWWWWW")):
        for rolls in range(9):
            trail = [start.board]
            for _ in range(rolls):
                trail.append(chance.choice(list(onward(trail))))
            target = list(trail[-1].tops)
            if rolls % 2 and target[cell := chance.randrange(9)] != "E":
                target[cell] = "X"
            yield Puzzle(start.start, "".join(target), start.cube, start.poses)


def onward(trail):
    return (board for board in map(trail[-1].roll, trail[-1].moves) if board not in trail)


def recorded(source, puzzle):
    """As the page asks for it, with a first ceiling of 10."""
    job = record_source(source.replace("int = 20", "int = 10"), arguments_of(puzzle))
    next(job)
    with pytest.raises(StopIteration) as ended:
        next(job)
    return json.loads(json.dumps(ended.value.value))


def kinds(recording):
    return Counter(step["kind"] for step in recording["steps"])


def code_at(recording, kind):
    lines = recording["source"].splitlines()
    return {lines[step["line"] - 1].strip() for step in recording["steps"] if step["kind"] == kind}


@pytest.mark.parametrize("method", METHODS)
def test_each_search_agrees_with_the_sweep(method):
    for puzzle in puzzles():
        moves = textbook(method)(puzzle, **settings(method))
        assert len(moves) == len(solve(puzzle).moves), puzzle
        assert walk(puzzle.board, moves).shows(puzzle.target), puzzle


def test_the_mismatch_bound_counts_wrong_cells_but_not_open_ones():
    board = SIX.board
    assert [heuristic(board, each) for each in ("EWWWWWWWW", "RBWBEWWWW", "XXXXEXXXX")] == [0, 3, 1]


@pytest.mark.parametrize("method", METHODS)
def test_each_search_fits_a_slide(method):
    lines = SOURCES[method][SOURCES[method].index("def search") :].splitlines()
    assert len(lines) <= 20
    assert max(map(len, lines)) <= 62


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("puzzle", [SIX, TOY], ids=["contest", "marked"])
def test_a_recording_counts_what_the_function_does_alone(method, puzzle, monkeypatch):
    recording = recorded(SOURCES[method], puzzle)

    rolled, expanded = [], []
    roll, moves = Board.roll, Board.moves.fget
    monkeypatch.setattr(Board, "roll", lambda *it: rolled.append(roll(*it)) or rolled[-1])
    monkeypatch.setattr(Board, "moves", property(lambda it: expanded.append(it) or moves(it)))
    answer = textbook(method)(puzzle, **settings(method))

    nodes, steps = recording["nodes"], recording["steps"]
    boards = [
        (step["kind"], Board(nodes[step["node"]]["board"])) for step in steps[:-1] if "node" in step
    ]
    assert [board for kind, board in boards if kind == "expand"] == expanded
    if method in ("dfs", "idastar"):  # they deal with each board as soon as it is rolled
        assert [board for _, board in boards if board != puzzle.board] == rolled
    else:
        assert [board for kind, board in boards if kind in ("add", "seen", "meet")] == rolled
    assert steps[-1]["answer"] == answer
    for node in nodes:
        if node["parent"] is not None:
            assert roll(Board(nodes[node["parent"]]["board"]), node["move"]) == Board(node["board"])


@pytest.mark.parametrize(
    ("method", "kind", "code"),
    [
        ("bfs", "add", "frontier.append(child)"),
        ("bfs", "seen", "continue  # reached before"),
        ("bfs", "found", "return paths[board]"),
        ("astar", "add", "heappush(frontier, (total, path + move, child))"),
        ("astar", "seen", "continue  # reached before"),
        ("bidirectional", "seen", "continue  # reached before"),
        ("bidirectional", "meet", "return forward[child] + rest[::-1]"),
        ("dfs", "cut", "return  # cut the branch"),
        ("dfs", "found", "best = path"),
        ("dfs", "lower", "ceiling = len(path) - 1"),
        ("idastar", "cut", "return None  # cut the branch"),
        ("idastar", "pass", "ceiling += 1"),
    ],
)
def test_a_step_is_what_its_line_did(method, kind, code):
    recordings = [recorded(SOURCES[method], each) for each in list(puzzles())[::3]]
    assert set().union(*(code_at(recording, kind) for recording in recordings)) == {code}


def test_passes_share_their_tree():
    recording = recorded(SOURCES["idastar"], SIX)
    assert [step["ceiling"] for step in recording["steps"] if step["kind"] == "pass"] == [4, 5, 6]
    places = [(node["parent"], node["move"]) for node in recording["nodes"]]
    assert len(set(places)) == len(places)


@pytest.mark.parametrize("method", METHODS)
def test_a_long_run_is_ended(method):
    recording = recorded(
        SOURCES[method].replace("int = 20", "int = 19"),
        Puzzle((2, 1), "WWWWEWRRR" if method == "dfs" else "BRBBEBBRB"),
    )
    assert recording["steps"][-1]["kind"] == "full"
    assert MOST_BOARDS // 3 < len(recording["nodes"]) <= MOST_BOARDS + 256 + 1


def test_a_run_with_a_million_goals_is_ended():
    open_target = recorded(SOURCES["bidirectional"], Puzzle((1, 1), "XXXXEXXXX"))
    assert [step["kind"] for step in open_target["steps"]] == ["start", "full"]


def test_a_frontier_is_the_boards_that_were_added_and_not_taken():
    change = {"start": 1, "add": 1, "expand": -1, "found": -1}
    for method in ("bfs", "astar", "bidirectional"):
        for puzzle in (SIX, TOY):
            size = 0
            for step in recorded(SOURCES[method], puzzle)["steps"]:
                size += change.get(step["kind"], step.get("count", 0))
                assert step["frontier"] == size, (method, step)


def test_branch_and_bound_ends_on_its_solutions_board():
    steps = recorded(SOURCES["dfs"], Puzzle((1, 1), "BRWWERWRB"))["steps"]
    found = [step["node"] for step in steps if step["kind"] == "found"]
    assert steps[-1]["node"] == found[-1] != steps[-2]["node"]
