"""Roll tables with the slips that people make in them."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

from ...model.cubes import CONTEST, TOP, Pose
from ...model.rules import TRAVEL, Move

Table = dict[tuple[Pose, Move], Pose]  # It may leave out the entries that are right.

_AXES = ["LR", "UD"]


def rolled(table: Table, pose: Pose, moves: str) -> Pose:
    for move in moves:
        top, front, side = tuple(pose)
        pose = table.get((pose, move), side + front + top if move in "LR" else front + top + side)
    return pose


@cache
def roll_tables() -> list[Table]:
    """The true table, and then each wrong one once."""
    wrong = ({e: to for e, to in each.items() if to != rolled({}, *e)} for each in _wrong_tables())
    return list({frozenset(table.items()): table for table in [{}, *wrong]}.values())


def _wrong_tables() -> Iterator[Table]:
    poses, move_sets = CONTEST.poses, [*_AXES, *TRAVEL, "".join(_AXES)]
    # One entry is mistyped, or two are exchanged, or two are mistyped.
    for moves, pose, result in product(move_sets, poses, poses):
        yield {(pose, move): result for move in moves}
    for moves, (one, other) in product(move_sets, combinations(poses, 2)):
        pairs = (one, other), (other, one)
        if (one[TOP], other[TOP], len(moves)) != ("W", "W", 4):  # That only swaps red and blue.
            yield {(pose, move): rolled({}, twin, move) for pose, twin in pairs for move in moves}
    for moves, pair, results in product(_AXES, combinations(poses, 2), product(poses, poses)):
        yield {(pose, move): to for pose, to in zip(pair, results, strict=True) for move in moves}
    # Faces are copied from the wrong places. If that is so on both axes, the tops are right.
    for moves, places in product([*_AXES, *TRAVEL], product(range(3), repeat=3)):
        yield _copying(moves, *places)
    for across, along in product(product(range(3), repeat=2), repeat=2):
        yield _copying("LR", 2, *across) | _copying("UD", 1, *along)
    # The hidden faces are guessed from the top.
    for guesses in product(*CONTEST.choices(CONTEST.colours)):
        guess = {pose[TOP]: pose for pose in guesses}
        yield {entry: guess[rolled({}, *entry)[TOP]] for entry in product(poses, TRAVEL)}


def _copying(moves: str, top: int, front: int, side: int) -> Table:
    poses = map("".join, product(CONTEST.colours, repeat=3))  # It can put a colour on two faces.
    return {(old, move): old[top] + old[front] + old[side] for old, move in product(poses, moves)}
