"""What Watch shows of a user's own search is what that search was seen to do."""

import json
import sys
from textwrap import dedent

import pytest

from cubic8 import Board, Puzzle
from cubic8.bridge.recorder import MOST_BOARDS, record

from .test_textbook import SIX, SOURCES, TOY, kinds, walk

HEAP_OF_INDICES = """
    from heapq import heappop, heappush

    def search(puzzle):
        boards, paths, heap, limit = [puzzle.board], [""], [(0, 0)], 200000
        while len(boards) < limit:
            depth, at = heappop(heap)
            if boards[at].tops == puzzle.target:
                return paths[at]
            for move in boards[at].moves:
                if boards[at].roll(move) not in boards:
                    heappush(heap, (depth + 1, len(boards)))
                    boards.append(boards[at].roll(move))
                    paths.append(paths[at] + move)
"""
WITHOUT_ASKING_FOR_MOVES = """
    def search(puzzle):
        todo = [(puzzle.board, [])]
        for board, path in todo:
            for move in "UDLR":
                try:
                    child = board.roll(move)
                except Exception:
                    continue
                if child.shows(puzzle.target):
                    return path + [move]
                todo.append((child, path + [move]))
"""
DEEPENING = """
    def heuristic(board):
        return 0 * len([board.roll(move) for move in board.moves])

    def down(board, target, ceiling):
        if board.shows(target):
            return True
        if ceiling > heuristic(board):
            return any(down(board.roll(move), target, ceiling - 1) for move in board.moves)

    def search(puzzle):
        for ceiling in range(1, 9):
            if down(puzzle.board, puzzle.target, ceiling):
                return "?"
"""
THREE = Puzzle((2, 1), "RBWRWWEWW")


def search_in(source):
    names = {"__name__": "your_code"}
    exec(dedent(source), names)
    return names["search"]


def recorded(source, puzzle):
    return json.loads(json.dumps(record(search_in(source), dedent(source), puzzle)))


def values(recording, name):
    return [step[name] for step in recording["steps"] if name in step]


@pytest.mark.parametrize(
    "source", [HEAP_OF_INDICES, SOURCES["bfs"], SOURCES["astar"], SOURCES["dfs"]]
)
def test_a_board_waits_from_its_roll_until_its_moves_are_asked_for(source, monkeypatch):
    source = source.replace("int = 20", "int = 8")
    recording = recorded(source, SIX)

    reached, expanded, true = {SIX.board}, set(), []
    roll, moves = Board.roll, Board.moves.fget

    def noted_roll(board, move):
        reached.add(child := roll(board, move))
        return child

    def noted_moves(board):
        expanded.add(board)
        true.append((board, len(reached - expanded)))
        return moves(board)

    monkeypatch.setattr(Board, "roll", noted_roll)
    monkeypatch.setattr(Board, "moves", property(noted_moves))
    search_in(source)(SIX)

    told = [
        (Board(recording["nodes"][step["node"]]["board"]), step["waiting"])
        for step in recording["steps"]
        if step["kind"] == "expand"
    ]
    assert told == true != []


def test_a_cap_on_the_work_is_no_ceiling():
    assert values(recorded(HEAP_OF_INDICES, THREE), "ceiling") == []


def test_a_search_is_recorded_whatever_its_functions_are_called():
    named = HEAP_OF_INDICES.replace("def search", "def astar_with_heuristic")
    named += "\n    def search(puzzle):\n        return astar_with_heuristic(puzzle)"
    assert kinds(recorded(named, THREE)) == kinds(recorded(HEAP_OF_INDICES, THREE))


@pytest.mark.parametrize("source", [HEAP_OF_INDICES, WITHOUT_ASKING_FOR_MOVES])
def test_a_run_ends_on_the_board_of_its_answer(source):
    recording = recorded(source, THREE)
    last = recording["steps"][-1]
    assert Board(recording["nodes"][last["node"]]["board"]) == walk(THREE.board, last["answer"])
    assert {"expand", "reach", "again"} < kinds(recording).keys()


def test_the_two_names_give_estimates_and_passes():
    recording = recorded(DEEPENING, THREE)
    assert list(dict.fromkeys(values(recording, "ceiling"))) == [1, 2, 3]
    assert kinds(recording)["pass"] == 2
    assert set(values(recording, "estimate")) == {0}
    assert max(node["depth"] for node in recording["nodes"]) == 3  # not the heuristic's rolls


def test_other_names_give_neither():
    renamed = DEEPENING.replace("heuristic", "my_heuristic").replace("ceiling", "threshold")
    recording = recorded(renamed, THREE)
    assert values(recording, "ceiling") == values(recording, "estimate") == []


def test_two_sides_meet():
    recording = recorded(SOURCES["bidirectional"], TOY)
    assert [kinds(recording)[kind] for kind in ("goals", "meet", "expand")] == [1, 1, 13]


def test_moves_that_came_from_no_roll_are_not_said_to_have_cost_nothing():
    assert kinds(recorded("def search(puzzle):\n    return 'UL'", SIX)) == {"unobserved": 1}


def test_an_endless_run_is_ended():
    def dive(puzzle):
        board = puzzle.board
        while True:
            board = board.roll(board.moves[0])

    assert record(dive, "", SIX)["nodes"][-1]["depth"] == MOST_BOARDS
    spinning = recorded("def search(puzzle):\n    while True:\n        puzzle = 0", SIX)
    assert kinds(spinning) == {"full": 1}


def test_an_error_passes_through_and_tracing_stops():
    before = sys.gettrace()
    with pytest.raises(ZeroDivisionError):
        recorded("def search(puzzle):\n    return 1 / 0", SIX)
    assert sys.gettrace() is before
