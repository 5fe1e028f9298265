"""The layers of a finished sweep, written out as one byte for each board.

A loop over millions of boards would take minutes, so whole nodes are converted at once. A depth has
at most eight binary digits, and the boards whose depth has a given digit set are a union of layers.
Spreading the bits of each such union into bytes, and adding the results by place value, writes
every board's depth. Slices then put the bytes in the order of the poses.
"""

from collections import defaultdict
from itertools import product
from operator import itemgetter

from ..model.cubes import Cube
from ..model.rules import Cell
from .bitsets import WEIGHTS, Hands, Nodes, add_nodes, names
from .layers import Layers
from .shuffles import SIZE, spread

ABSENT = 255
_NO_BOARDS = bytes([ABSENT]) * SIZE
_LESS_ONE = bytes([ABSENT, *range(ABSENT)])


def depth_table(cube: Cube, layers: Layers, gap: Cell) -> bytes:
    """The depth of each board with this gap, or ABSENT, in the order of `product` over poses."""
    place_values = WEIGHTS[gap].values()
    in_reading_order = itemgetter(*map(sum, product(*((0, one, 2 * one) for one in place_values))))
    tables = {
        hands: bytes(in_reading_order(depths)) for hands, depths in _by_node(layers, gap).items()
    }
    # The last cube's digit varies fastest in a table. Each turn joins that digit with its hand into
    # a pose, which then varies slowest, so that the next cube's digit becomes the fastest.
    empty = _NO_BOARDS
    for cell in reversed(WEIGHTS[gap]):
        named = [names(cube)[cell][pose] for pose in cube.poses]
        tables = {
            others: b"".join(
                tables.get(others | hand << cell, empty)[digit::3] for hand, digit in named
            )
            for others in {hands & ~(1 << cell) for hands in tables}
        }
        empty *= 2
    return tables[0]


def _by_node(layers: Layers, gap: Cell) -> dict[Hands, bytes]:
    """Each node's depths by bit number. They are summed as depth + 1, so that 0 means absent."""
    by_place_value: dict[int, Nodes] = defaultdict(dict)
    for depth in range(layers.deepest + 1):
        for place in range((depth + 1).bit_length()):
            if depth + 1 >> place & 1:
                add_nodes(layers.nodes(depth, gap), into=by_place_value[1 << place])
    sums: dict[Hands, int] = defaultdict(int)
    for place_value, nodes in by_place_value.items():
        for hands, bits in nodes.items():
            sums[hands] += place_value * spread(bits)
    return {
        hands: total.to_bytes(SIZE, "little").translate(_LESS_ONE) for hands, total in sums.items()
    }
