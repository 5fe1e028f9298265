"""The sweep: breadth-first search on bit sets, a whole layer at a time.

Mirroring a puzzle keeps its answer, and so does transposing it while exchanging red and blue. The
standard puzzles therefore have three starts between them, and are swept from the start. Reading a
layer gives the targets that it shows, and the first layer to show a target is its answer. A path
steps back through the layers from the first of the target's goals in that layer.

Any other puzzle, or a run of hints, is swept from its target's goals. Rolls can be undone, so that
gives the distance of every board, and a path steps forward. Either way a step is the first of U, D,
L and R that leads nearer, which makes the moves repeatable.

A sweep does not take half its sets as mirror images of the others. Most of its time goes into one
exchange of digits for each roll along the rim. An image costs three such exchanges, which is as
much as the rolls that it would save.

A sweep goes only as deep as a question needs, and is kept for the next: up to 9 MB for each start,
and up to 28 MB for the latest target.
"""

from collections.abc import Generator, Iterator
from functools import cache, lru_cache
from itertools import count, product

from ..model.board import Board, standard_board
from ..model.cubes import CONTEST, CUBES, Cube
from ..model.puzzle import Puzzle, is_standard, start_cell
from ..model.rules import CELLS, GAP, Cell, Target, reverse
from ..sets.bitsets import family, nodes_of
from ..sets.layers import Layers, layers_from
from ..sets.shuffles import SIZE, spread
from ..sets.symmetry import canonical
from ..sets.targets import target_index, targets_shown
from .protocol import Options, Search
from .stats import Stats, Tally

_EVERY_TARGET = (1 << SIZE) - 1
_UNSEEN = 255


class Sweep:
    """The layers from one standard start, and the answers read off them so far."""

    def __init__(self, start: Cell) -> None:
        self.layers = layers_from(CONTEST, standard_board(start))
        # For each gap: the next depth to read, the targets not yet seen, and each target's answer.
        # A gap occurs at every other depth. An entry is replaced whole, for the sake of threads.
        self._read = [((start + gap) % 2, _EVERY_TARGET, bytes([_UNSEEN]) * SIZE) for gap in CELLS]

    def rolls(self, target: Target, limit: int | None = None) -> int | None:
        """The fewest rolls to a target, or None if that is more than the limit."""
        gap, index = target.index(GAP), target_index(target)
        while True:
            depth, _, answers = self._read[gap]
            if (rolls := answers[index]) != _UNSEEN:
                return rolls if limit is None or rolls <= limit else None
            if limit is not None and depth > limit:
                return None
            self._read_layer(gap)

    def has_read(self, target: Target) -> bool:
        return self._read[target.index(GAP)][2][target_index(target)] != _UNSEEN

    def read_all(self) -> Iterator[None]:
        """Find every answer, pausing after each small step."""
        while gaps := [gap for gap in CELLS if self._read[gap][1]]:
            self._read_layer(min(gaps, key=lambda gap: self._read[gap][0]))
            yield

    def answers(self, gap: Cell) -> bytes:
        """The answer for every target with this gap, by `target_index`."""
        while (read := self._read[gap])[1]:
            self._read_layer(gap)
        return read[2]

    def path(self, target: Target, rolls: int) -> str:
        goals = map(Board, product(*CONTEST.choices(target)))
        goal = next(goal for goal in goals if self.layers.holds(goal, rolls))
        return reverse(self.layers.path_to_seeds(goal, rolls))

    def _read_layer(self, gap: Cell) -> None:
        depth, unseen, answers = self._read[gap]
        if fresh := unseen & targets_shown(self.layers.nodes(depth, gap), gap):
            # One subtraction writes the depth into all the fresh targets' bytes.
            table = int.from_bytes(answers, "little") - spread(fresh) * (_UNSEEN - depth)
            answers = table.to_bytes(SIZE, "little")
        self._read[gap] = depth + 2, unseen ^ fresh, answers


kept_sweep = cache(Sweep)


def fewest_rolls(start: Cell, target: Target, limit: int | None = None) -> int | None:
    """The count alone, with no path and no pauses."""
    start, symmetry = canonical(start)
    return kept_sweep(start).rolls(symmetry.apply(target), limit)


def fewest_rolls_with_pauses(start: Cell, target: Target) -> Generator[None, None, int]:
    """The count alone, pausing after each depth."""
    limit = 0
    while (rolls := fewest_rolls(start, target, limit)) is None:
        limit += 1
        yield
    return rolls


def already_knows(puzzle: Puzzle) -> bool:
    """Whether the answer to a standard puzzle is a look-up by now."""
    start, symmetry = canonical(start_cell(puzzle))
    return kept_sweep(start).has_read(symmetry.apply(puzzle.target))


def layers_to_target(puzzle: Puzzle) -> Layers:
    """Every board that the puzzle can reach, by its distance to the target."""
    return _kept_layers_to(*destination(puzzle))


def search(puzzle: Puzzle, options: Options, stats: Stats, *, fresh: bool = False) -> Search:
    """With `fresh`, nothing is reused or kept: the fair way to compare with other methods."""
    if is_standard(puzzle):
        start, symmetry = canonical(start_cell(puzzle))
        sweep = Sweep(start) if fresh else kept_sweep(start)
        target = symmetry.apply(puzzle.target)
        for depth in _depths(sweep.layers, options.limit, stats.forward):
            yield
            if depth is not None and sweep.rolls(target, limit=depth) is not None:
                return symmetry.undo_moves(sweep.path(target, depth))
    else:
        layers = _layers_to(*destination(puzzle)) if fresh else layers_to_target(puzzle)
        for depth in _depths(layers, options.limit, stats.backward):
            yield
            if depth is not None and layers.holds(puzzle.board, depth):
                return layers.path_to_seeds(puzzle.board, depth)
    return None


def _depths(layers: Layers, limit: int | None, tally: Tally) -> Iterator[int | None]:
    """Each depth once its layer is complete and counted, and None at the pauses between."""
    already_swept = layers.deepest
    for depth in count() if limit is None else range(limit + 1):
        yield from layers.grow(depth)
        tally.add(depth, held=layers.size(depth))
        if depth > already_swept:
            tally.add(depth - 1, expanded=layers.size(depth - 1))
        yield depth


def destination(puzzle: Puzzle) -> tuple[Cube, Target, int | None]:
    """Puzzles with the same destination share a sweep from their target."""
    cube = CUBES[puzzle.cube]
    return cube, puzzle.target, family(puzzle.board) if cube is CONTEST else None


def _layers_to(cube: Cube, target: Target, of_family: int | None) -> Layers:
    goals = nodes_of(cube, cube.choices(target))
    reachable = {hands: goals[hands] for hands in goals if of_family in (None, hands.bit_count())}
    return Layers(cube, target.index(GAP), reachable)


_kept_layers_to = lru_cache(maxsize=1)(_layers_to)  # A person has one target at a time.
