"""The work that bidirectional search would do at every split, counted on bit sets.

Running it once for each split would take minutes. Sweeping the same layers gives the same counts.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator

from ..model.cubes import CUBES, Choices, Cube
from ..model.puzzle import Puzzle, goal_choices, is_standard, start_cell
from ..model.rules import CELLS, GAP, SOURCES, Cell
from ..sets.bitsets import Nodes, add_nodes, count_boards, nodes_of, roll_nodes, with_poses, without
from ..sets.layers import layers_from
from ..sets.symmetry import canonical
from .sweep import kept_sweep

# As in bidirectional.py: by gap and by undecided cubes (here a bit a cell), whose names are kept 0.
Groups = dict[tuple[Cell, int], Nodes]
Counting = Generator[None, None, list[int]]


def work_by_split(
    puzzle: Puzzle, rolls: int, colours_only: bool
) -> Generator[None, None, list[tuple[int, int]]]:
    """Boards expanded to search `rolls` deep, in all and forward, for each split up to `rolls`."""
    forward = yield from _forward_sizes(puzzle, rolls)
    backward = yield from _backward_sizes(puzzle, rolls, colours_only)
    return [
        (sum(forward[:split]) + sum(backward[: rolls - split]), sum(forward[:split]))
        for split in range(rolls + 1)
    ]


def _forward_sizes(puzzle: Puzzle, depths: int) -> Counting:
    if is_standard(puzzle):
        layers = kept_sweep(canonical(start_cell(puzzle))[0]).layers
    else:
        layers = layers_from(CUBES[puzzle.cube], puzzle.board)
    sizes = []
    for depth in range(depths):
        yield from layers.grow(depth)
        sizes.append(layers.size(depth))
        yield
    return sizes


def _backward_sizes(puzzle: Puzzle, depths: int, colours_only: bool) -> Counting:
    cube, goals, gap = CUBES[puzzle.cube], goal_choices(puzzle), puzzle.target.index(GAP)
    undecided = sum(1 << cell for cell in CELLS if colours_only and cell != gap)
    frontier: Groups = {(gap, undecided): {0: 1} if colours_only else nodes_of(cube, goals)}
    seen: Groups = defaultdict(dict)
    sizes = [0] * depths
    for depth in range(depths):
        for group, nodes in frontier.items():
            sizes[depth] += count_boards(nodes)
            add_nodes(nodes, into=seen[group])
            yield
        reached: Groups = defaultdict(dict)
        yield from _roll_groups(cube, goals, frontier, seen, into=reached)
        frontier = {group: nodes for group, nodes in reached.items() if nodes}
    return sizes


def _roll_groups(
    cube: Cube, goals: Choices, frontier: Groups, seen: Groups, into: Groups
) -> Iterator[None]:
    for (gap, undecided), nodes in frontier.items():
        for move, source in SOURCES[gap].items():
            rolled: Nodes = {}
            if undecided >> source & 1:
                decided = with_poses(cube, nodes, gap, source, goals[source])
                roll_nodes(cube, decided, gap, move, into=rolled)
            else:
                roll_nodes(cube, nodes, gap, move, into=rolled)
                if covered := seen.get((source, undecided | 1 << gap)):
                    rolled = without(rolled, with_poses(cube, covered, source, gap, goals[gap]))
            group = source, undecided & ~(1 << source)
            add_nodes(without(rolled, seen[group]), into=into[group])
            yield
