"""Contestants' programs, right and wrong, as functions from a dataset to what they print.

The searches share no code with the product. To keep the tests quick they count their work, and
give up like a program that runs out of time.
"""

from functools import cache
from itertools import product

from . import reference

POSES = ["WRB", "WBR", "RWB", "RBW", "BWR", "BRW"]  # top, front and side
SOURCES = [
    {
        move: reference.STARTS.index((x - dx, y - dy))
        for move, (dx, dy) in reference.STEPS.items()
        if (x - dx, y - dy) in reference.STARTS
    }
    for x, y in reference.STARTS
]


class TooSlow(Exception):
    pass


def true_roll(pose, move):
    return pose[::-1] if move in "LR" else pose[1] + pose[0] + pose[2]


def with_entries(**results):
    """with_entries(RWB_LR="RBW") has that result for rolling RWB left or right."""
    wrong = {(name[:3], move): pose for name, pose in results.items() for move in name[4:]}
    return lambda pose, move: wrong.get((pose, move)) or true_roll(pose, move)


def start_of(dataset):
    gap = reference.STARTS.index((int(dataset[0]), int(dataset[1])))
    return "".join("EEE" if cell == gap else "WRB" for cell in range(9))


def goals_of(dataset, poses=POSES):
    choices = ([pose for pose in [*poses, "EEE"] if pose[0] == top] for top in dataset[2:])
    return set(map("".join, product(*choices)))


def neighbours(board, roll):
    gap = board.index("E")
    for move, cell in SOURCES[gap // 3].items():
        rest = board[: 3 * cell] + "EEE" + board[3 * cell + 3 :]
        yield rest[:gap] + roll(board[3 * cell : 3 * cell + 3], move) + rest[gap + 3 :]


def levels(first, roll, key=str, keep=list):
    level, seen = sorted(first), set(map(key, first))
    while True:
        yield level
        fresh = []
        for board in keep(level):
            for each in neighbours(board, roll):
                if key(each) not in seen:
                    seen.add(key(each))
                    fresh.append(each)
        level = fresh


def breadth_first(roll=true_roll, poses=None, deepest=14, **faults):
    """Keeps a table for each start."""

    @cache
    def table(start):
        found = {}
        for depth, level in zip(range(deepest + 1), levels([start], roll, **faults), strict=False):
            for board in level:
                if not poses or all(
                    board[at : at + 3] in [*poses, "EEE"] for at in range(0, 27, 3)
                ):
                    found.setdefault(board[::3], depth)
        return found

    def program(dataset):
        if dataset[2:] not in table(start_of(dataset)):
            raise TooSlow
        return table(start_of(dataset))[dataset[2:]]

    return program


def two_sided(roll=true_roll, poses=POSES, deepest=8, key=str):
    """The sides take turns."""

    @cache
    def program(dataset):
        sides = levels([start_of(dataset)], roll), levels(goals_of(dataset, poses), roll)
        ends = list(map(next, sides))
        for depth in range(deepest + 1):
            if not set(map(key, ends[0])).isdisjoint(map(key, ends[1])):
                return depth
            if depth < deepest:
                ends[depth % 2] = next(sides[depth % 2])
        return None

    def or_too_slow(dataset):
        if program(dataset) is None:
            raise TooSlow
        return program(dataset)

    return or_too_slow


def deepening(roll=true_roll, weight=1, has_visited_set=False, step=1, deepest=15):
    """IDA* that never undoes a roll."""

    def search(board, before, depth, limit, target, seen):
        wrong = sum(map(str.__ne__, board[::3], target))
        if not wrong:
            return depth
        if depth + weight * (wrong - 1) > limit or (has_visited_set and board in seen):
            return None
        seen.add(board)
        for each in neighbours(board, roll):
            if each.index("E") != before and (
                found := search(each, board.index("E"), depth + 1, limit, target, seen)
            ):
                return found
        return None

    def program(dataset):
        for limit in range(0, deepest + 1, step):
            if (found := search(start_of(dataset), -1, 0, limit, dataset[2:], set())) is not None:
                return found
        raise TooSlow

    return program


def taking_back_the_top_alone(dataset):
    """IDA* on one list of cubes, which leaves the hidden faces as the roll made them."""
    cubes = [start_of(dataset)[at : at + 3] for at in range(0, 27, 3)]

    def search(before, left):
        gap = cubes.index("EEE")
        wrong = sum(cube[0] != top for cube, top in zip(cubes, dataset[2:], strict=True))
        if not wrong or not left or wrong - 1 > left:
            return not wrong
        for move, cell in SOURCES[gap].items():
            if cell != before:
                was = cubes[cell]
                cubes[gap], cubes[cell] = true_roll(was, move), "EEE"
                if search(gap, left - 1):
                    return True
                cubes[gap], cubes[cell] = "EEE", was[0] + cubes[gap][1:]
        return False

    return next((limit for limit in range(11) if search(None, limit)), -1)
