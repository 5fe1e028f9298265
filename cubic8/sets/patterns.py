"""Pattern tables: a lower bound on a contest board's distance from some seeds.

Forget two of the three colours, and a cube has three poses. That smaller puzzle has 59,049 boards,
so its sweep is quick, and no board is nearer to the seeds than any of its three patterns is.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count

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
        terms = [_terms(cell, pose, weight) for pose in choices[cell]]
        boards = [(h + i, w + x, r + y, b + z) for h, w, r, b in boards for i, x, y, z in terms]
    return [(white, red, blue) for hands, white, red, blue in boards if hands == of_family]


def pattern_roll(gap: Cell, move: Move) -> list[int]:
    """What a roll adds to each bit number, from 0 until the amounts repeat."""
    source = SOURCES[gap][move]
    weight, digits = WEIGHTS[gap][source], range(3)
    if CENTRE not in (gap, source):  # two digits trade places
        low, high = sorted((weight, WEIGHTS[gap][CENTRE]))
        adds: list[int] = []
        for upper in digits:
            adds += _runs([(lower - upper) * (high - low) for lower in digits], low) * (
                high // low // 3
            )
        return adds
    named = names(_PATTERN)
    new = {
        old: named[gap][_PATTERN.rolls[pose][move]][1] for pose, (_, old) in named[source].items()
    }
    return _runs([(new[old] - old) * weight for old in digits], weight)


def _runs(amounts: list[int], length: int) -> list[int]:
    first, second, third = amounts
    return [first] * length + [second] * length + [third] * length


def _seed_bits(seeds: Choices, of_family: int) -> Bits:
    """Leaving out the seeds of other families makes the bound far stronger in the small ones."""
    by_family = {0: (1, 1, 1)}
    for cell, weight in WEIGHTS[seeds.index((GAP,))].items():
        so_far, by_family = by_family, {}
        for hand, x, y, z in (_terms(cell, pose, weight) for pose in seeds[cell]):
            for hands, (white, red, blue) in so_far.items():
                w, r, b = by_family.get(hands + hand, (0, 0, 0))
                by_family[hands + hand] = w | white << x, r | red << y, b | blue << z
    return sum(map(int.__lshift__, by_family[of_family], _FIRST_BITS))


@cache
def _terms(cell: Cell, pose: Pose, weight: int) -> tuple[int, ...]:
    """What a cube adds to its board's family, and to each of the three bit numbers."""
    patterns = (
        "".join("C" if face == colour else "." for face in pose) for colour in CONTEST.colours
    )
    digits = (names(_PATTERN)[cell][pattern][1] for pattern in patterns)
    return names(CONTEST)[cell][pose][0], *(digit * weight for digit in digits)
