"""The test puzzles, held against searches that are right and searches with one slip each."""

from collections import deque
from functools import partial
from heapq import heappop, heappush
from importlib import import_module
from itertools import count

import pytest

from cubic8 import Puzzle, count_solutions
from cubic8.grading.search import TEST_PUZZLES, cases_of, failure_on, one_solution_cases
from cubic8.textbook.mismatch import heuristic as mismatch

from .. import reference

CASES = cases_of(TEST_PUZZLES)
MOST_STEPS = 100_000  # A slip must show itself as a wrong answer, and not as a time-out.


def flip(moves, pairs=("UDLR", "DURL")):
    return moves.translate(str.maketrans(*pairs))


def plain(puzzle, key=tuple, stack=False, late=False, order=1, tests_start=True, seen=None):
    seen = set() if seen is None else seen
    frontier = deque([(puzzle.board, "")])
    seen.update([] if late else [key(puzzle.board)])
    for _ in range(MOST_STEPS):
        if not frontier:
            return None
        board, path = frontier.pop() if stack else frontier.popleft()
        if late and key(board) in seen:
            continue
        seen.add(key(board))
        if board.shows(puzzle.target) and (path or tests_start):
            return path
        for move in board.moves[::order]:
            if key(child := board.roll(move)) not in seen:
                seen.update([] if late else [key(child)])
                frontier.append((child, path + move))
    raise TimeoutError


def wrong_cubes(board, target):
    return sum(top not in (wanted, "E") for top, wanted in zip(board.tops, target, strict=True))


def wrong_cells(board, target):
    return sum(top != wanted for top, wanted in zip(board.tops, target, strict=True))


def best_first(puzzle, estimate=wrong_cubes, weight=1, cost=1, marks="depth", key=tuple, tie=1):
    """A board is marked with its best depth, or for good when it is added or when it is taken."""
    frontier, depths, done = [(0, 0, "", puzzle.board)], {key(puzzle.board): 0}, set()
    numbers = count()
    while frontier:
        *_, path, board = heappop(frontier)
        if board.shows(puzzle.target):
            return path
        if marks == "taken" and key(board) in done:
            continue
        done.add(key(board))
        for move in board.moves:
            child, depth = board.roll(move), len(path) + 1
            if key(child) not in depths or (marks != "added" and depth < depths[key(child)]):
                depths[key(child)] = depth
                total = cost * depth + weight * estimate(child, puzzle.target)
                heappush(frontier, (total, tie * next(numbers), path + move, child))
    return None


def marks_too_late(puzzle):
    """Until A* takes a board, any later way to it replaces its path, even a longer one."""
    frontier, paths, done = [(0, puzzle.board)], {puzzle.board: ""}, set()
    while not (board := heappop(frontier)[1]).shows(puzzle.target):
        if board not in done:
            done.add(board)
            for move in board.moves:
                if (child := board.roll(move)) not in done:
                    paths[child] = paths[board] + move
                    heappush(frontier, (len(paths[child]) + mismatch(child, puzzle.target), child))
    return paths[board]


def deepening(puzzle, unmarks=True, order=1):
    def visit(board, path):
        if board.shows(puzzle.target):
            return path
        seen.add(board)
        for move in board.moves[::order] if len(path) < ceiling else "":
            child = board.roll(move)
            if child not in seen and (found := visit(child, path + move)) is not None:
                return found
        if unmarks:
            seen.remove(board)
        return None

    ceiling, seen = 0, set()
    while (found := visit(puzzle.board, "")) is None:
        ceiling, seen = ceiling + 1, set()
    return found


def tops(board):
    return board.tops


RIGHT = {
    "breadth-first": plain,
    "marked when taken": partial(plain, late=True, order=-1),
    "A*": best_first,
    "A* with a closed set": partial(best_first, marks="taken", tie=-1),
    "deepening": deepening,
} | {
    name: import_module(f"cubic8.textbook.{name}").search
    for name in ("bfs", "bidirectional", "dfs", "idastar", "astar")
}
SLIPS = {
    "start not tested": partial(plain, tests_start=False),
    "gap as key": partial(plain, key=lambda board: board.gap),
    "kept between calls": lambda puzzle, seen=set(): plain(puzzle, seen=seen),
    "A*, marked too late": marks_too_late,
    "fixed start": lambda puzzle: plain(Puzzle((2, 1), puzzle.target)),
    "fixed target": lambda puzzle: plain(Puzzle(puzzle.start, "WWWEWWWWW")),
    "swapped x and y": lambda puzzle: plain(Puzzle(puzzle.start[::-1], puzzle.target)),
    "the gap's moves": lambda puzzle: flip(plain(puzzle)),
    "up is down": lambda puzzle: flip(plain(puzzle), ("UD", "DU")),
    "backwards": lambda puzzle: plain(puzzle)[::-1],
    "gives up at 10": lambda puzzle: path if len(path := plain(puzzle)) <= 10 else None,
}
for way in (1, -1):
    SLIPS |= {
        f"tops as key {way}": partial(plain, key=tops, order=way),
        f"poses as key {way}": partial(plain, key=lambda board: board.poses, order=way),
        f"depth-first {way}": partial(plain, stack=True, order=way),
        f"depth-first, marked late {way}": partial(plain, stack=True, late=True, order=way),
        f"never unmarked {way}": partial(deepening, unmarks=False, order=way),
        f"A*, tops as key {way}": partial(best_first, key=tops, tie=way),
        f"A*, marked when added {way}": partial(best_first, marks="added", tie=way),
        f"A*, greedy {way}": partial(best_first, cost=0, tie=way),
        f"A*, cubes twice {way}": partial(best_first, weight=2, tie=way),
        f"A*, cubes thrice {way}": partial(best_first, weight=3, tie=way),
        f"A*, cells twice {way}": partial(best_first, estimate=wrong_cells, weight=2, tie=way),
        f"A*, mismatch, marked when added {way}": partial(
            best_first, estimate=mismatch, marks="added", tie=way
        ),
    }


def failure_of(search):
    return next(filter(None, (failure_on(case, search(case.puzzle)) for case in CASES)), None)


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_search_passes(name):
    assert failure_of(RIGHT[name]) is None


@pytest.mark.parametrize("name", SLIPS)
def test_each_slip_fails_a_puzzle(name):
    assert failure_of(SLIPS[name])


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (["right", "up", "up"], "words"),
        ("Right, Up, UP", "words"),
        ("LDD", "gap_moves"),
        ([*"LDD"], "gap_moves"),
        ("LD", "move"),
        ("RU", "no_arrival"),
    ],
)
def test_the_two_slips_of_form_are_named(answer, code):
    [case] = cases_of([Puzzle((2, 1), "RBW/RWW/EWW")])
    assert failure_on(case, answer).why.code == code


def test_the_further_puzzles_are_hundreds_with_one_solution_and_deep_ones_come_early():
    cases = [*one_solution_cases()]
    assert len({each.puzzle for each in cases}) > 490
    assert max(len(each.moves) for each in cases[:10]) == 17
    assert {count_solutions(each.puzzle) for each in cases} == {1}
    for puzzle, moves in cases[:3]:
        assert len(moves) == reference.distance(reference.board_of(puzzle), puzzle.target)


def test_the_puzzles_are_varied_and_easy_and_their_answers_true():
    assert {each.start for each in TEST_PUZZLES} == set(reference.STARTS)
    assert {each.target.index("E") for each in TEST_PUZZLES} == set(range(9))
    for puzzle, moves in CASES:
        assert len(moves) == reference.distance(reference.board_of(puzzle), puzzle.target) <= 13
