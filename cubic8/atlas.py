"""Questions about all 531,441 puzzles."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, count, product, zip_longest
from random import Random

from .errors import PuzzleError, bad_option
from .model.cubes import CONTEST
from .model.notation import integer
from .model.puzzle import Puzzle
from .model.rules import CELLS, GAP, Cell, Target, coordinates
from .search.counting import has_one_solution
from .search.sweep import fewest_rolls, kept_sweep
from .sets.shuffles import SIZE
from .sets.symmetry import canonical, is_symmetric
from .sets.targets import target_at, target_index

__all__ = ["counts", "hardest", "random_puzzle"]

DIFFICULTIES = {"easy": (1, 8), "medium": (9, 16), "hard": (17, 24), "expert": (25, None)}
_DAILY_ROLLS = range(8, 15)  # long enough to need thought, short enough to solve by hand


def counts() -> list[int]:
    """How many puzzles take 0 rolls, 1 roll, and so on up to the hardest."""
    by_start = [_counts_from(canonical(start)[0]) for start in CELLS]
    return list(map(sum, zip_longest(*by_start, fillvalue=0)))


def hardest() -> list[Puzzle]:
    """The puzzles that take the most rolls."""
    rolls = len(counts()) - 1
    return [puzzle for start in CELLS for puzzle in puzzles_taking(rolls, start)]


def every_answer() -> Iterator[tuple[Cell, Target, int]]:
    """Each puzzle's start, target and fewest rolls: by start, then by gap, then by colours."""
    colourings = ["".join(each) for each in product(CONTEST.colours, repeat=len(CELLS) - 1)]
    targets = [each[:gap] + GAP + each[gap:] for gap in CELLS for each in colourings]
    numbers = {target: target.index(GAP) * SIZE + target_index(target) for target in targets}
    for start in CELLS:
        canonical_start, symmetry = canonical(start)
        answers = _answers(canonical_start)
        for target in targets:
            yield start, target, answers[numbers[symmetry.apply(target)]]


def random_puzzle(
    *,
    rolls: int | None = None,
    difficulty: str | None = None,
    seed: int | None = None,
    unique: bool = False,
    symmetric: bool = False,
) -> Puzzle:
    """A puzzle drawn uniformly from all, or from those with these rolls or this difficulty.

    With `unique` it has only one shortest solution, and with `symmetric` its target is its own
    mirror image.
    """
    depths = range(len(counts()))
    if difficulty is not None:
        if rolls is not None:
            raise bad_option("difficulty", "left out when rolls is given", difficulty)
        if not isinstance(difficulty, str) or difficulty not in DIFFICULTIES:
            raise bad_option("difficulty", "one of " + ", ".join(DIFFICULTIES), difficulty)
        fewest, most = DIFFICULTIES[difficulty]
        depths = depths[fewest : most and most + 1]
    elif rolls is not None:
        rolls = _whole_number("rolls", rolls)
        depths = depths_between(rolls, rolls)
    if not isinstance(seed, int | float | str | bytes | None):  # Random takes no other integers
        seed = _whole_number("seed", seed)
    for puzzle in distinct_puzzles(Random(seed), depths, unique, symmetric):
        return puzzle
    raise PuzzleError("none_qualifies")


def distinct_puzzles(
    random: Random, depths: Sequence[int], unique: bool = False, symmetric: bool = False
) -> Iterator[Puzzle]:
    """Each puzzle that has one of these answers and the wanted qualities, in random order."""
    seen: set[tuple[Cell, int]] = set()
    total = sum(map(counts().__getitem__, depths))
    draws = _draws(random, depths, CELLS)
    while len(seen) < total:
        if (drawn := next(draws)) in seen:
            continue
        seen.add(drawn)
        puzzle = _puzzle(*drawn)
        if symmetric and not is_symmetric(puzzle.target):
            continue
        if not unique or has_one_solution(puzzle):
            yield puzzle


def depths_between(fewest: int, most: int) -> range:
    deepest = len(counts()) - 1
    for rolls in (fewest, most):
        if not 0 <= rolls <= deepest:
            raise PuzzleError("no_such_puzzle", rolls=rolls, most=deepest)
    return range(fewest, most + 1)


def draw(random: Random, depths: Iterable[int], starts: Iterable[Cell] = CELLS) -> Puzzle:
    """One of the puzzles with these answers and starts, each as likely as any other."""
    return _puzzle(*next(_draws(random, depths, starts)))


def puzzles_taking(rolls: int, start: Cell) -> Iterator[Puzzle]:
    return (_puzzle(start, number) for number in _numbers(canonical(start)[0], rolls))


def daily(date: str) -> Puzzle:
    """The puzzle of a day, given as YYYY-MM-DD.

    It must be the same in every release, so it depends on the rules and SHA-256 alone.
    """
    from hashlib import sha256  # slow to import, and only the page needs it

    for attempt in count():
        start, gap, *colours = sha256(f"{date}/{attempt}".encode()).digest()[:11]
        tops = [CONTEST.colours[colour % 3] for colour in colours]
        tops[gap % 9] = GAP
        target = "".join(tops)
        if fewest_rolls(start % 9, target, limit=_DAILY_ROLLS[-1]) in _DAILY_ROLLS:
            break
    return Puzzle(coordinates(start % 9), target)


def survey() -> Iterator[None]:
    """Do the sweeps that everything above needs, pausing after each small step."""
    for start in CELLS:
        yield from kept_sweep(canonical(start)[0]).read_all()


def _whole_number(name: str, value: object) -> int:
    if (number := integer(value)) is None:
        raise bad_option(name, "a whole number", value)
    return number


@cache
def _answers(start: Cell) -> bytes:
    """Every answer from a canonical start. A target's number is gap × SIZE + its index."""
    return b"".join(map(kept_sweep(start).answers, CELLS))


@cache
def _counts_from(start: Cell) -> list[int]:
    answers = _answers(start)
    return [answers.count(rolls) for rolls in range(max(answers) + 1)]


@cache
def _numbers(start: Cell, rolls: int) -> "array[int]":
    answers, numbers, number = _answers(start), array("H"), -1
    while (number := answers.find(rolls, number + 1)) >= 0:
        numbers.append(number)
    return numbers


def _draws(
    random: Random, depths: Iterable[int], starts: Iterable[Cell]
) -> Iterator[tuple[Cell, int]]:
    """Starts and targets' numbers without end. Most are repeats when few puzzles are left."""
    pools = [(start, _numbers(canonical(start)[0], rolls)) for rolls in depths for start in starts]
    totals = list(accumulate(len(numbers) for _, numbers in pools))
    while True:
        [(start, numbers)] = random.choices(pools, cum_weights=totals)
        yield start, random.choice(numbers)


def _puzzle(start: Cell, number: int) -> Puzzle:
    _, symmetry = canonical(start)
    return Puzzle(coordinates(start), symmetry.undo(target_at(*divmod(number, SIZE))))
