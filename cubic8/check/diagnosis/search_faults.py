"""Two faults whose answers depend on a program's own order and tables.

Their models give only ranges, so they come last, and have a test of their own. A puzzle and its
mirror images have one answer. A search that prunes too much, or stops at its first find, fails on
nearly all of them alike. One that loses boards, to a full queue or a colliding key, fails on those
that happen to need these boards. A search that lacks some move can look like the first kind, and is
told apart by the moves in its right answers.
"""

from itertools import accumulate

from ...judge.datasets import OVER_LIMIT, Dataset, answer, dataset_from, puzzle_of
from ...model.puzzle import start_cell
from ...model.rules import JUDGE_LIMIT, SOURCES, Cell
from ...search import solve
from ...search.counting import has_one_solution
from ...sets.symmetry import Symmetry
from ..trial import Pausing
from .model import NEVER, Answer, Counts, Model, Slip, Stage, between

_MIRRORS = [Symmetry(False, *flips) for flips in ((True, False), (False, True), (True, True))]
_SHALLOW = 5  # Below this depth, a search has too few boards to lose any.
_DETOUR = 4  # So near to the limit, a longer solution may be printed as -1.


def _unsure(depth: int, finds_real_solutions: bool) -> Slip:
    """A search that is right below a depth. Real solutions differ by even numbers of rolls."""

    def counts(dataset: Dataset) -> Counts:
        if (rolls := answer(dataset)) < depth:
            return between(rolls, rolls)
        return between(rolls, NEVER, 2) if finds_real_solutions else between(depth, NEVER)

    return Slip("", Stage.SEARCH, lambda _: counts, evidence=0)


ANY_SEARCH = _unsure(1, finds_real_solutions=False)
_COLLIDES = _unsure(_SHALLOW, finds_real_solutions=False)  # Its two sides take two boards for one.
FAULTY_SEARCHES = [_unsure(1, finds_real_solutions=True), _COLLIDES]


def mirror_images(dataset: Dataset) -> list[Dataset]:
    start = start_cell(puzzle_of(dataset))
    images = {dataset_from(each.image[start], each.apply(dataset[2:])) for each in _MIRRORS}
    return sorted(images - {dataset})


def search_fault(search: Slip, rest: Model, wrong: list[Answer], right: list[bool]) -> str:
    """`rest` has the other slips, and `right` says which mirror images of `wrong` they explain."""
    if any(slip.code == "skips_cell" for slip in rest.slips):
        return ""  # To such a program, the images are other puzzles.
    due = [(max(rest.allows(each.dataset)), each.printed) for each in wrong]
    errors = {printed - rolls for rolls, printed in due if OVER_LIMIT not in (rolls, printed)}
    if search is _COLLIDES:  # It meets too soon by odd and even amounts, as no wrong roll does.
        return "lost_boards" if any(right) and {e % 2 for e in errors if e < 0} == {0, 1} else ""
    if all(not 0 <= rolls < _SHALLOW for rolls, _ in due) and sum(right) > len(right) / 4:
        return "lost_boards"
    gives_up = any(printed == OVER_LIMIT and n + _DETOUR <= JUDGE_LIMIT for n, printed in due)
    return "not_shortest" if right and errors and not gives_up else ""


def has_every_move(rest: Model, answers: list[Answer]) -> Pausing[bool]:
    """Whether it missed some solution although it has been seen to make every step of that one."""
    made: set[tuple[Cell, Cell, Cell]] = set()
    missed = []
    for each in sorted(answers):
        yield None
        dataset = rest.misread(each.dataset)
        if not rest.explains(each):
            missed += [_steps(dataset)] if answer(dataset) else []
        elif each.printed > 0 and has_one_solution(puzzle_of(dataset)):
            made |= _steps(dataset)
        if any(steps <= made for steps in missed):
            return True
    return False


def _steps(dataset: Dataset) -> set[tuple[Cell, Cell, Cell]]:
    """For each roll of a shortest solution: where the gap was before, where it is, and where it
    goes. These are all that a rule against undoing a roll looks at."""
    puzzle = puzzle_of(dataset)
    start, moves = start_cell(puzzle), solve(puzzle).moves
    gaps = [start, *accumulate(moves, lambda gap, move: SOURCES[gap][move], initial=start)]
    return set(zip(gaps, gaps[1:], gaps[2:], strict=False))
