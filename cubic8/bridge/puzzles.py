"""Requests from the Solve and Play views."""

from collections.abc import Generator
from itertools import count

from .. import atlas
from ..model.board import Board, replay
from ..model.puzzle import Puzzle, arguments_of, is_standard
from ..model.routes import cube_routes
from ..render.svg import steps_svg
from ..search import patterns, sweep
from ..search.counting import rolls_and_solutions
from ..search.protocol import Options
from ..search.stats import Stats
from .job import Job, Json, PuzzleJson, Queue

spare_time_work: Queue = {}  # at most one job, with the id 0, which makes later answers quick


def solve(puzzle: PuzzleJson) -> Job:
    question = Puzzle(**puzzle)
    if not is_standard(question):
        return (yield from _path(question, question.board))
    spare_time_work[0] = patterns.prepare()
    search = sweep.search if sweep.already_knows(question) else patterns.search
    return (yield from search(question, Options(), Stats()))


def solutions(puzzle: PuzzleJson) -> Job:
    rolls, ways = yield from rolls_and_solutions(Puzzle(**puzzle))
    return {"rolls": rolls, "solutions": ways}


def hints(puzzle: PuzzleJson, boards: list[list[str]]) -> Job:
    question = Puzzle(**puzzle)
    known: dict[Board, str] = {}
    searches = count(1)
    # A game tends to follow its hints, so the path from one board settles many of the next.
    for board in map(Board, boards):
        if board not in known:
            moves = yield from _path(question, board, next(searches))
            for made, onward in enumerate(replay(board, moves)):
                known[onward] = moves[made:]
            yield None
    return [_hint(board, known[board]) for board in map(Board, boards)]


def routes(puzzle: PuzzleJson, moves: str) -> Job:
    yield None
    return cube_routes(Puzzle(**puzzle).board, moves)


def svg(puzzle: PuzzleJson, moves: str) -> Job:
    yield None
    return steps_svg(Puzzle(**puzzle), moves)


def histogram() -> Job:
    yield from atlas.survey()
    return atlas.counts()


def random(rolls: int | None = None, difficulty: str | None = None, symmetric: bool = False) -> Job:
    yield from atlas.survey()
    puzzle = atlas.random_puzzle(rolls=rolls, difficulty=difficulty, symmetric=symmetric)
    return arguments_of(puzzle)


def daily(date: str) -> Job:
    yield None
    return arguments_of(atlas.daily(date))


def _hint(board: Board, moves: str) -> Json:
    return {"moves": moves, "route": cube_routes(board, moves)[0] if moves else None}


def _path(puzzle: Puzzle, board: Board, boards_asked: int = 1) -> Generator[None, None, str]:
    """The moves that the hints give from a board."""
    if patterns.is_quickest_for_hints(puzzle, boards_asked):
        return (yield from patterns.path_to_target(puzzle, board)) or ""
    layers = sweep.layers_to_target(puzzle)
    spare_time_work[0] = layers.grow_to_the_end()
    yield from layers.grow_to(board)
    return layers.path_to_seeds(board, layers.depth_of(board))
