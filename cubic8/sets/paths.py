"""Every nearest goal, and every shortest path to it, read off the layers of a sweep."""

from itertools import count

from ..model.board import Board
from ..model.cubes import CONTEST
from ..model.rules import GAP, OPPOSITE, Target
from .bitsets import Nodes, nodes_of
from .layers import Layers
from .members import boards_at


def common(nodes: Nodes, others: Nodes) -> Nodes:
    return {hands: both for hands, bits in nodes.items() if (both := bits & others.get(hands, 0))}


def goals_at(layers: Layers, depth: int, target: Target) -> list[Board]:
    """The contest boards of this depth that show the target."""
    gap = target.index(GAP)
    held = common(layers.nodes(depth, gap), nodes_of(CONTEST, CONTEST.choices(target)))
    return list(boards_at(CONTEST, Layers(CONTEST, gap, held), 0, count()))


class Paths:
    """The shortest paths from the seeds. They merge near the seeds, so each board's are kept."""

    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self._known: dict[Board, list[str]] = {}

    def to(self, board: Board, depth: int) -> list[str]:
        """All the shortest paths to a board of this depth."""
        if not depth:
            return [""]
        if board not in self._known:
            self._known[board] = [
                path + OPPOSITE[move]
                for move, nearer in self._layers.steps_nearer(board, depth)
                for path in self.to(nearer, depth - 1)
            ]
        return self._known[board]
