"""Check that a student's search returns legal and shortest paths."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from ..atlas import distinct_puzzles
from ..errors import Message, PuzzleError, quote
from ..model.board import replay
from ..model.puzzle import Puzzle, arguments_of, spell
from ..model.rules import OPPOSITE
from ..search import solve
from .heuristic_report import GradeMessage, covers

# They have every start and every gap of a target, and none takes more than 13 rolls, so that a
# plain search is quick. tests/unit/test_search_check.py holds a search with each slip.
TEST_PUZZLES = (
    Puzzle((1, 2), "WWW/EWW/WWW"),  # It is solved already.
    # A depth-first search can wander for minutes. Here it soon arrives, by a long way round.
    Puzzle((2, 1), "WBR/WWE/WWW"),
    Puzzle((3, 1), "WEB/WWW/WWW"),
    Puzzle((1, 3), "BBR/RWE/RWW"),
    # These mislead an A* whose estimates are too high.
    Puzzle((2, 1), "BBE/RBR/RBB"),
    Puzzle((3, 2), "EWW/RBW/WWW"),
    # The way to these passes a board with the same tops as another that is met earlier.
    Puzzle((2, 3), "WWW/BRE/RBB"),
    Puzzle((3, 2), "WRB/WBR/WER"),
    # The way to these passes one with the same poses as another, but a different gap.
    Puzzle((1, 1), "EBR/WWR/WWB"),
    Puzzle((3, 3), "BWW/RWW/RBE"),
    # A* meets a board on the way to these by two paths, and must keep the shorter.
    Puzzle((3, 1), "WBR/RER/BWW"),
    Puzzle((2, 2), "RBW/WRR/ERB"),
    Puzzle((1, 1), "WBR/BWE/BBR"),
)
# A search that is nearly right errs most where no other path is as short, and from 14 rolls up.
_FURTHER_ROLLS = (14, 12, 15, 13, 14, 16, 11, 15, 14, 17)
MOST_FURTHER = 500
_WORDS = re.compile(r"(\W*+(up|down|left|right))++\W*", re.IGNORECASE)

PATH_MESSAGES = {
    "all_shortest": "Legal and shortest on all {count} puzzles.",
    "one_shortest": "Legal and shortest on this puzzle.",
    "no_proof": "That is evidence, not proof.",
    "failed_on": "On {puzzle}, it returned {answer}. Puzzles right before that one: {passed}.",
    "not_moves": "It returned {text}, where moves such as “RUU” are due.",
    "words": "It gave its moves as words. Return one letter for each roll, U, D, L or R, as in "
    "“RUU”.",
    "gap_moves": "Its letters say which way the gap travels. Each must say which way the cube "
    "rolls, so swap U with D, and L with R.",
    "no_arrival": "Its moves are legal, but do not end at the target.",
    "not_shortest": "Its path is not shortest: it takes {rolls} rolls, where {fewest} will do.",
}


class PathMessage(Message):
    wording, group = PATH_MESSAGES, "path"


class Case(NamedTuple):
    puzzle: Puzzle
    moves: str  # a shortest solution


class Failure(NamedTuple):
    case: Case
    answer: str  # as it is shown
    why: PathMessage | PuzzleError


class SearchReport(NamedTuple):
    tried: list[Puzzle]
    failure: Failure | None  # on the last of those

    @property
    def passed(self) -> int:
        return len(self.tried) - bool(self.failure)


def cases_of(puzzles: Iterable[Puzzle]) -> list[Case]:
    return [Case(each, solve(each, "patterns").moves) for each in dict.fromkeys(puzzles)]


def one_solution_cases() -> Iterator[Case]:
    """Always the same puzzles, with the deep ones spread among the rest."""
    random = Random(0)
    by_rolls = {rolls: distinct_puzzles(random, [rolls], unique=True) for rolls in _FURTHER_ROLLS}
    puzzles = (next(by_rolls[rolls]) for rolls in islice(cycle(_FURTHER_ROLLS), MOST_FURTHER))
    yield from (Case(each, solve(each).moves) for each in puzzles if each not in TEST_PUZZLES)


def failure_on(case: Case, answer: object) -> Failure | None:
    why = _complaint(case, answer)
    return Failure(case, quote(answer, width=80), why) if why else None


def sentences(check: SearchReport) -> list[PathMessage | PuzzleError | GradeMessage]:
    """The verdict, what it rests on, and what it covers."""
    if failure := check.failure:
        puzzle, answer = spell(failure.case.puzzle), failure.answer
        where = PathMessage("failed_on", puzzle=puzzle, answer=answer, passed=check.passed)
        return [failure.why, where, covers(check.tried)]
    code = "all_shortest" if check.passed > 1 else "one_shortest"
    return [PathMessage(code, count=check.passed), PathMessage("no_proof"), covers(check.tried)]


def search_report_json(check: SearchReport) -> dict[str, object]:
    failure = check.failure
    return {
        "passed": check.passed,
        "puzzles": [*map(arguments_of, check.tried)],
        "failure": failure
        and {
            "puzzle": arguments_of(failure.case.puzzle),
            "moves": failure.case.moves,
            "answer": failure.answer,
            "slip": {"words": "words", "gap_moves": "gap"}.get(failure.why.code),
        },
    }


def _complaint(case: Case, answer: object) -> PathMessage | PuzzleError | None:
    if not (isinstance(answer, Sequence) and all(isinstance(x, str) for x in answer)):
        return PathMessage("not_moves", text=quote(answer))
    moves = "".join(answer)
    if miss := _miss(case.puzzle, moves):
        if _WORDS.fullmatch(moves):
            return PathMessage("words")
        opposite = moves.translate(str.maketrans(dict(OPPOSITE)))
        return miss if _miss(case.puzzle, opposite) else PathMessage("gap_moves")
    if len(moves) > len(case.moves):
        return PathMessage("not_shortest", rolls=len(moves), fewest=len(case.moves))
    return None


def _miss(puzzle: Puzzle, moves: str) -> PathMessage | PuzzleError | None:
    try:
        *_, end = replay(puzzle.board, moves)
    except PuzzleError as error:
        return error
    return None if end.shows(puzzle.target) else PathMessage("no_arrival")
