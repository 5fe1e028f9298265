"""Grade a heuristic against the exact distances, which the sweep knows for every board."""

from collections.abc import Callable

from ..errors import BudgetError, bad_option
from ..model.board import Board, replay
from ..model.puzzle import Puzzle, check_puzzle
from ..model.rules import OPPOSITE
from ..search import solve
from ..search.heuristics import checked
from ..search.protocol import HEURISTICS, Heuristic, natural
from ..search.stats import Stats
from ..search.sweep import layers_to_target
from .heuristic_report import Drop, Grade, Overestimate, Work
from .samples import Sample, sample_of

DEFAULT_BOARDS = 50_000
CLASS_PUZZLE = Puzzle((2, 1), "WRW/BEB/WRW")  # 19 rolls: heuristics differ, and A* takes a moment
_BOARDS_BETWEEN_REPORTS = 128
_ROUNDING = 1e-6  # 2.1 - 1.1 is a little over 1

Progress = Callable[[int, int], object]


def grade(
    heuristic: Heuristic,
    puzzle: Puzzle,
    *,
    boards: int | None = DEFAULT_BOARDS,
    seed: int = 0,
    budget: int | None = None,
    progress: Progress | None = None,
) -> Grade:
    """Test `heuristic(board, target)` on boards that the puzzle can reach, then run A* with it.

    About half of `boards` are the nearest to the target, and the rest a sample of each distance,
    drawn by `seed`. With None, every board is tried. `budget` is that of A*. `progress` is called
    with the boards tried and planned, during A* too, and can cancel by raising.
    """
    if not callable(heuristic):
        raise bad_option("heuristic", "a function", heuristic)
    check_puzzle(puzzle)
    report = progress or (lambda *_: None)
    sample = sample_of(puzzle, None if boards is None else natural("boards", boards), seed)
    result = examine(heuristic, sample, report)
    result.work = work_of(puzzle, heuristic, budget, lambda _: report(sample.size, sample.size))
    return result


def examine(heuristic: Heuristic, sample: Sample, progress: Progress) -> Grade:
    """Try the sample, from the target outward. The grade has no `work` yet."""
    examiner = _Examiner(heuristic, sample)
    result = examiner.result
    for distance, boards in enumerate(sample.by_distance):
        for board in boards:
            if result.tried % _BOARDS_BETWEEN_REPORTS == 0:
                progress(result.tried, sample.size)
            examiner.try_board(board, distance)
    # If A* is going to miss the shortest path, this finds out why.
    examiner.follow(sample.puzzle.board, sample.moves)
    if flaw := result.overestimate:
        examiner.follow(flaw.board, flaw.moves)
    return result


def baselines(
    puzzle: Puzzle, budget: int | None = None, progress: Callable[[Stats], object] | None = None
) -> dict[str, Work]:
    """What A* does with each of the built-in heuristics."""
    return {name: work_of(puzzle, name, budget, progress) for name in HEURISTICS}


def work_of(
    puzzle: Puzzle,
    heuristic: str | Heuristic,
    budget: int | None,
    progress: Callable[[Stats], object] | None,
) -> Work:
    latest = Stats()

    def watch(stats: Stats) -> None:
        nonlocal latest
        latest = stats
        if progress:
            progress(stats)

    try:
        rolls = solve(puzzle, "astar", heuristic=heuristic, budget=budget, progress=watch).rolls
    except BudgetError:
        rolls = None
    return Work(latest.expanded, rolls)


class _Examiner:
    def __init__(self, heuristic: Heuristic, sample: Sample) -> None:
        self.result = Grade(sample.puzzle, len(sample.moves), sample.total)
        self._estimate = checked(heuristic, sample.puzzle.target)

    def try_board(self, board: Board, distance: int) -> None:
        estimate = self._estimate(board)
        self.result.count(distance, estimate)
        # Every roll is a U or an L from one of its ends, so these two cover them all.
        self._check(board, distance, estimate, "UL")

    def follow(self, board: Board, moves: str) -> None:
        """Look along a shortest path, from its end: a flaw often has a simpler form there."""
        for distance, each in enumerate([*replay(board, moves)][::-1]):
            self._check(each, distance, self._estimate(each), "UDLR")

    def _check(self, board: Board, distance: int, estimate: float, moves: str) -> None:
        result = self.result
        if estimate > distance and (
            not result.overestimate or distance < len(result.overestimate.moves)
        ):
            path = layers_to_target(result.puzzle).path_to_seeds(board, distance)
            result.overestimate = Overestimate(board, estimate, path)
        for move in board.moves:
            if move in moves and not result.drop:
                after = self._estimate(rolled := board.roll(move))
                if estimate > after + 1 + _ROUNDING:
                    result.drop = Drop(board, move, estimate, after)
                elif after > estimate + 1 + _ROUNDING:
                    result.drop = Drop(rolled, OPPOSITE[move], after, estimate)
