"""Sets of boards as big integers, for any kind of cube.
A loop over boards is slow in Python, but arithmetic on big integers runs in the interpreter's own
C code. So a set of boards is an integer with one bit for each, and a roll moves them all at once.

A cube has six poses, which are written as one bit, its hand, and one base-3 digit. A board is then
a gap, eight hands and eight digits. The gap and the hands name a node, and the digits name one bit
of that node's 6,561-bit integer. Within a node, a roll changes a board's number by an amount that
depends on one or two digits, so it is a few terms of the form (bits & mask) << distance.

Each rim cell owns a digit, and the centre cube borrows the digit of the gap. A roll along the rim
therefore exchanges two digits, and a roll to or from the centre rewrites one. A contest cube keeps
its hand through every roll, so only 630 of the 9 × 256 nodes occur in one sweep.
"""

from collections.abc import Iterable
from functools import cache

from ..model.board import Board
from ..model.cubes import CONTEST, Choices, Cube, Pose
from ..model.rules import CELLS, CENTRE, GAP, SOURCES, Cell, Move
from .shuffles import Bits, Shuffle, exchange, rewrite, shuffled

Hands = int  # bit c is the hand of the cube on cell c
Nodes = dict[Hands, Bits]  # a set of boards that share a gap

_RIM = (0, 1, 2, 5, 8, 7, 6, 3)
# WEIGHTS[gap][cell] is the place value of a cell's digit. The centre borrows the gap's.
WEIGHTS: list[dict[Cell, int]] = [
    {cell: 3 ** _RIM.index(gap if cell == CENTRE else cell) for cell in CELLS if cell != gap}
    for gap in CELLS
]
# A cube is named after the pose that it would have if rolled along the rim to the first cell. A
# whole lap leaves any cube as it was, so no roll along the rim changes a name.
_TO_FIRST_CELL = ("", "L", "LL", "U", "UL", "ULL", "UU", "LUU", "UULL")


@cache
def names(cube: Cube) -> list[dict[Pose, tuple[int, int]]]:
    """For each cell, the hand and the digit that stand for each pose."""

    def name(pose: Pose, moves: str) -> tuple[int, int]:
        return name(cube.rolls[pose][moves[0]], moves[1:]) if moves else cube.hand_and_digit(pose)

    return [{pose: name(pose, moves) for pose in cube.poses} for moves in _TO_FIRST_CELL]


def locate(cube: Cube, board: Board) -> tuple[Cell, Hands, int]:
    """A board's gap, hands and bit number."""
    gap, named = board.index(GAP), names(cube)
    hands = index = 0
    for cell, weight in WEIGHTS[gap].items():
        hand, digit = named[cell][board[cell]]
        hands |= hand << cell
        index += weight * digit
    return gap, hands, index


def family(board: Board) -> int:
    """How many cubes of a contest board have hand 1, which no roll changes."""
    return locate(CONTEST, board)[1].bit_count()


def nodes_of(cube: Cube, choices: Choices) -> Nodes:
    """Every board that has one of the allowed poses in each cell."""
    gap, nodes = choices.index((GAP,)), {0: 1}
    for cell in WEIGHTS[gap]:
        nodes = with_poses(cube, nodes, gap, cell, choices[cell])
    return nodes


def with_poses(cube: Cube, nodes: Nodes, gap: Cell, cell: Cell, poses: Iterable[Pose]) -> Nodes:
    """Put each of these poses on a cell whose hand and digit are 0 so far."""
    result: Nodes = {}
    for hand, digit in map(names(cube)[cell].__getitem__, poses):
        shift = digit * WEIGHTS[gap][cell]
        add_nodes({hands | hand << cell: bits << shift for hands, bits in nodes.items()}, result)
    return result


def roll_nodes(cube: Cube, nodes: Nodes, gap: Cell, move: Move, into: Nodes) -> None:
    """Make one move on every board of `nodes`, and add the results to `into`."""
    source = SOURCES[gap][move]
    outcomes = _outcomes(cube, gap, move)
    for hands, bits in nodes.items():
        for flips, shuffle in outcomes[hands >> source & 1]:
            rolled, node = shuffled(bits, shuffle), hands ^ flips
            into[node] = into[node] | rolled if node in into else rolled


def without(nodes: Nodes, unwanted: Nodes) -> Nodes:
    return {
        hands: rest
        for hands, bits in nodes.items()
        if (rest := bits ^ (bits & unwanted.get(hands, 0)))
    }


def add_nodes(nodes: Nodes, into: Nodes) -> None:
    for hands, bits in nodes.items():
        into[hands] = into[hands] | bits if hands in into else bits


def count_boards(nodes: Nodes) -> int:
    return sum(map(int.bit_count, nodes.values()))


@cache
def _outcomes(cube: Cube, gap: Cell, move: Move) -> list[list[tuple[Hands, Shuffle]]]:
    """For each hand of the cube that rolls: the changes to the hands, each with its shuffle."""
    source = SOURCES[gap][move]
    weight, both = WEIGHTS[gap][source], 1 << source | 1 << gap
    if CENTRE not in (gap, source):  # the cube and the centre's trade places among the digits
        shuffle = exchange(weight, WEIGHTS[gap][CENTRE])
        return [[(0, shuffle)], [(both, shuffle)]]
    changes: list[dict[Hands, list[tuple[int, int]]]] = [{}, {}]
    for pose, (hand, digit) in names(cube)[source].items():
        new_hand, new_digit = names(cube)[gap][cube.rolls[pose][move]]
        changes[hand].setdefault(hand << source | new_hand << gap, []).append((digit, new_digit))
    return [
        [(flips, rewrite(weight, tuple(digits))) for flips, digits in by_flips.items()]
        for by_flips in changes
    ]
