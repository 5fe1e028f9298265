"""A breadth-first sweep that grows on demand and is kept between questions."""

from collections.abc import Iterator
from itertools import count
from operator import indexOf

from ..model.board import Board
from ..model.cubes import Cube
from ..model.rules import CELLS, OPPOSITE, SOURCES, Cell, Move
from .bitsets import Nodes, count_boards, locate, roll_nodes, without


class Layers:
    """All boards by their distance from some seeds, which share a gap."""

    def __init__(self, cube: Cube, gap: Cell, seeds: Nodes) -> None:
        self._cube = cube
        # A part is the boards of one depth and gap. It is stored only when whole, and never
        # changes. So an interrupt leaves nothing half done, and two threads at worst compute the
        # same part twice: no lock is needed.
        self._parts: dict[tuple[int, Cell], Nodes] = {
            (depth, cell): {} for depth in (-1, 0) for cell in CELLS
        }
        self._parts[0, gap] = seeds
        self._sizes: dict[int, int] = {}

    @property
    def deepest(self) -> int:
        """The last depth that is complete."""
        return len(self._parts) // len(CELLS) - 2

    def nodes(self, depth: int, gap: Cell) -> Nodes:
        while (depth, gap) not in self._parts:
            self._add_part()
        return self._parts[depth, gap]

    def grow(self, depth: int) -> Iterator[None]:
        """Complete the layers up to this depth, pausing after each small step."""
        while self.deepest < depth:
            self._add_part()
            yield

    def grow_to(self, board: Board) -> Iterator[None]:
        """Complete the layers up to this board's, pausing after each small step."""
        depth, held = 0, self._held_by_depth(board)
        while not next(held):
            depth += 1
            yield from self.grow(depth)

    def grow_to_the_end(self) -> Iterator[None]:
        while any(self.nodes(self.deepest, gap) for gap in CELLS):
            yield from self.grow(self.deepest + 1)

    def size(self, depth: int) -> int:
        if depth not in self._sizes:
            self._sizes[depth] = sum(count_boards(self.nodes(depth, gap)) for gap in CELLS)
        return self._sizes[depth]

    def holds(self, board: Board, depth: int) -> bool:
        gap, hands, index = locate(self._cube, board)
        return bool(self.nodes(depth, gap).get(hands, 0) >> index & 1)

    def depth_of(self, board: Board) -> int:
        """The distance of a board, which must be one that the seeds can reach."""
        return indexOf(self._held_by_depth(board), True)

    def steps_nearer(self, board: Board, depth: int) -> Iterator[tuple[Move, Board]]:
        """Each move that takes a board of this depth nearer to the seeds, with its result."""
        for move in board.moves:
            if self.holds(nearer := board.roll(move), depth - 1):
                yield move, nearer

    def path_to_seeds(self, board: Board, depth: int) -> str:
        moves = ""
        for remaining in range(depth, 0, -1):
            move, board = next(self.steps_nearer(board, remaining))
            moves += move
        return moves

    def _held_by_depth(self, board: Board) -> Iterator[int]:
        gap, hands, index = locate(self._cube, board)
        return (self.nodes(depth, gap).get(hands, 0) >> index & 1 for depth in count())

    def _add_part(self) -> None:
        """A roll moves the gap to the other colour of a chessboard and can be undone, so the only
        boards met again are those of two layers back."""
        parts = self._parts
        depth, gap = divmod(len(parts) - len(CELLS), len(CELLS))
        reached: Nodes = {}
        for move, neighbour in SOURCES[gap].items():
            if nodes := parts[depth - 1, neighbour]:
                roll_nodes(self._cube, nodes, neighbour, OPPOSITE[move], into=reached)
        parts[depth, gap] = reached and without(reached, parts[depth - 2, gap])


def layers_from(cube: Cube, board: Board) -> Layers:
    gap, hands, index = locate(cube, board)
    return Layers(cube, gap, {hands: 1 << index})
