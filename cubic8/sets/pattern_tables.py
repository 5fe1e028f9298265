"""Pattern tables: a lower bound on a contest board's distance from some seeds.

Forget two of the three colours, and a cube has three poses: the remaining colour is on top, in
front or at the side. A board seen in that way is a pattern. There are only 59,049 patterns, so
sweeping them takes a millisecond or two. Any rolls that take a board to a seed also take its
pattern to that seed's pattern, so no board is nearer to the seeds than its pattern is. That holds
for each of the three colours, and the largest of the three distances is seldom far below the truth.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count
from operator import lshift, or_

from ..model.board import Board
from ..model.cubes import CONTEST, Choices, Cube, Pose, only
from ..model.rules import CELLS, CENTRE, GAP, SOURCES, Cell, Move
from .bitsets import WEIGHTS, names
from .layers import Layers
from .shuffles import SIZE, WIDEST, Bits

# A board, as the bit numbers of its white, red and blue patterns. The three colours lie side by
# side in one set, so that one sweep serves them all.
Patterns = tuple[int, int, int]

# By bit number, its mask within its byte. In Pyodide, looking it up is quicker than shifting.
MASKS = [1 << bit for bit in range(8)] * (WIDEST // 8 + 1)

_PATTERN = Cube("CC....")
_FIRST_BITS = (0, SIZE, 2 * SIZE)


class PatternTables:
    """The seeds are the boards of one family that have an allowed pose in each cell."""

    def __init__(self, seeds: Choices, of_family: int) -> None:
        self.gap = seeds.index((GAP,))
        self.family = of_family
        self._layers = Layers(_PATTERN, self.gap, {0: _seed_bits(seeds, of_family)})
        # By rolls and gap, the patterns from which that many rolls can end at a seed. Reading a
        # bit of an integer would copy it, so they are bytes too. An entry is stored whole.
        self.within: dict[int, dict[Cell, bytes]] = {}
        self._within_bits: dict[tuple[int, Cell], Bits] = {}

    def grow(self, rolls: int) -> Iterator[None]:
        """Fill `within` up to this many rolls, pausing after each."""
        while (depth := len(self.within)) <= rolls:
            by_gap = {}
            for gap in CELLS[(self.gap + depth) % 2 :: 2]:
                bits = self._within_bits.get((depth - 2, gap), 0)
                bits |= self._layers.nodes(depth, gap).get(0, 0)
                self._within_bits[depth, gap] = bits
                by_gap[gap] = bits.to_bytes(WIDEST // 8 + 1, "little")
            self.within[depth] = by_gap
            yield

    def grow_to_the_end(self) -> Iterator[None]:
        yield from self._layers.grow_to_the_end()
        yield from self.grow(self._layers.deepest)

    def bound(self, board: Board) -> int:
        """The largest of the three patterns' distances, for a board of the seeds' family."""
        gap, [patterns] = board.index(GAP), patterns_of(only(board), self.family)
        for rolls in count((gap + self.gap) % 2, 2):
            if rolls not in self.within:
                list(self.grow(rolls))
            near = self.within[rolls][gap]
            if all(near[bit >> 3] & MASKS[bit] for bit in patterns):
                break
        return rolls


def patterns_of(choices: Choices, of_family: int) -> list[Patterns]:
    """The boards of a family that have an allowed pose in each cell, in the order of `product`."""
    boards = [(0, *_FIRST_BITS)]
    for cell, weight in WEIGHTS[choices.index((GAP,))].items():
        shares = [_share(cell, pose, weight) for pose in choices[cell]]
        boards = [
            (hands + hand, white + more_white, red + more_red, blue + more_blue)
            for hands, white, red, blue in boards
            for hand, more_white, more_red, more_blue in shares
        ]
    return [(white, red, blue) for hands, white, red, blue in boards if hands == of_family]


def pattern_roll(gap: Cell, move: Move) -> list[int]:
    """What a roll adds to each bit number, from 0 until the amounts repeat."""
    source = SOURCES[gap][move]
    weight = WEIGHTS[gap][source]
    if CENTRE not in (gap, source):
        return _amounts_to_exchange(*sorted((weight, WEIGHTS[gap][CENTRE])))
    change_by_digit = [0, 0, 0]
    for pose, (_, digit) in names(_PATTERN)[source].items():
        _, new_digit = names(_PATTERN)[gap][_PATTERN.rolls[pose][move]]
        change_by_digit[digit] = (new_digit - digit) * weight
    return _amounts_by_digit(change_by_digit, weight)


def _amounts_to_exchange(low_weight: int, high_weight: int) -> list[int]:
    """What exchanging the digits at two place values adds to each number."""
    amounts: list[int] = []
    for high_digit in range(3):
        changes = [(low_digit - high_digit) * (high_weight - low_weight) for low_digit in range(3)]
        period = _amounts_by_digit(changes, low_weight)
        amounts += period * (high_weight // len(period))
    return amounts


def _amounts_by_digit(amounts: list[int], weight: int) -> list[int]:
    """The amount for each number, given one for each value of the digit at this place value."""
    for_zero, for_one, for_two = amounts
    return [for_zero] * weight + [for_one] * weight + [for_two] * weight


def _seed_bits(seeds: Choices, of_family: int) -> Bits:
    """The seeds' patterns as a set. Leaving out other families makes the bound far stronger.

    An open target can have millions of seeds, so they are not listed. Each cube in turn shifts the
    sets of white, red and blue patterns, which are kept apart by the number of hands so far.
    """
    by_hands = {0: tuple(1 << first for first in _FIRST_BITS)}
    for cell, weight in WEIGHTS[seeds.index((GAP,))].items():
        without_this_cube, by_hands = by_hands, {}
        for pose in seeds[cell]:
            hand, *shifts = _share(cell, pose, weight)
            for hands, colour_sets in without_this_cube.items():
                shifted = map(lshift, colour_sets, shifts)
                by_hands[hands + hand] = tuple(
                    map(or_, by_hands.get(hands + hand, (0, 0, 0)), shifted)
                )
    white, red, blue = by_hands[of_family]
    return white | red | blue


@cache
def _share(cell: Cell, pose: Pose, weight: int) -> tuple[int, ...]:
    """What a cube adds to its board's count of hands, and to each of the three bit numbers."""
    hand, _ = names(CONTEST)[cell][pose]
    amounts = []
    for colour in CONTEST.colours:
        pattern_pose = "".join("C" if face == colour else "." for face in pose)
        _, digit = names(_PATTERN)[cell][pattern_pose]
        amounts.append(digit * weight)
    return hand, *amounts
