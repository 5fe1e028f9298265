"""Grade a heuristic on several targets, since one that suits a single target can fail the next."""

from collections.abc import Callable, Sequence

from ..model.puzzle import Puzzle
from ..search import solve
from ..search.protocol import Heuristic
from .heuristic import CLASS_PUZZLE, DEFAULT_BOARDS, Progress, examine, work_of
from .heuristic_report import Grade, HeuristicReport
from .samples import Sample, sample_of

# Every start, every gap of a target, and one, two and three colours. Most have no symmetry, so
# that a mix-up of rows and columns shows. An X or another cube is for an assignment to ask for.
SPREAD = (
    CLASS_PUZZLE,
    Puzzle((2, 1), "RBW/RWW/EWW"),
    Puzzle((1, 1), "RRR/RRR/RRE"),
    Puzzle((3, 2), "EWW/WWW/WWW"),
    Puzzle((2, 2), "BEB/BBB/BBB"),
    Puzzle((1, 3), "WWE/RWR/RRW"),
    Puzzle((3, 1), "BRR/EBR/BBR"),
    Puzzle((1, 2), "WBB/BWE/WWB"),
    Puzzle((2, 3), "RWB/BRW/WER"),
    Puzzle((3, 3), "BRW/WEB/RRB"),
)
BOARDS_EACH = 3000  # enough for every board within three rolls of each target of the spread
BUDGET = 150_000  # boards that A* may hold: a few seconds' worth
_BEST_ROLLS_TO_MEASURE = 19

# Puzzles in the order in which they are tried, each with a number of boards, or None for all.
Plan = list[tuple[Puzzle, int | None]]


def plan_for(puzzles: Sequence[Puzzle] | None, boards: int | None = None) -> Plan:
    """The puzzles, or else the spread, with equal shares of the boards."""
    distinct = [*dict.fromkeys(puzzles or SPREAD)]
    if boards is not None:
        each = max(1, boards // len(distinct))
    else:
        each = max(BOARDS_EACH, DEFAULT_BOARDS // len(distinct)) if puzzles else BOARDS_EACH
    return [(puzzle, each) for puzzle in distinct]


def measured_puzzle(puzzles: Sequence[Puzzle] | None) -> Puzzle:
    """The one on which A*'s work is counted.

    On a short puzzle all heuristics do alike, and on a long one A* gives up with most of them.
    """
    return min(
        puzzles or [CLASS_PUZZLE],
        key=lambda each: abs(solve(each, "patterns").rolls - _BEST_ROLLS_TO_MEASURE),
    )


def grade_by_plan(
    heuristic: Heuristic,
    plan: Plan,
    puzzle: Puzzle,
    progress: Progress,
    astar_progress: Callable[[], object] = lambda: None,
    sample: Callable[[Puzzle, int | None], Sample] = sample_of,
) -> HeuristicReport:
    """Follow the plan up to the first target with an overestimate, then run A* on the puzzle.

    A puzzle that comes again replaces its grade. So a plan can look near every target first, and
    only then spend minutes on all the boards of one.
    """
    grades: dict[Puzzle, Grade] = {}
    done, later = 0, sum(boards or 0 for _, boards in plan)

    def advance(tried: int, planned: int) -> None:
        progress(done + tried, done + planned + later)

    for each, boards in plan:
        later -= boards or 0
        grades[each] = examine(heuristic, sample(each, boards), advance)
        done += grades[each].tried
        if not grades[each].admissible:
            break
    work = work_of(puzzle, heuristic, BUDGET, lambda _: astar_progress())
    fewest = grades[puzzle].fewest if puzzle in grades else solve(puzzle, "patterns").rolls
    return HeuristicReport(list(grades.values()), puzzle, fewest, work)
