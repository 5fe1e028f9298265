"""The request from the Watch part of the Searches view."""

from typing import Any

from ..model.puzzle import Puzzle
from .job import Job, PuzzleJson
from .recorder.textbook import TextbookRecorder
from .recorder.tracing import traced_run


def record_source(source: str, puzzle: PuzzleJson) -> Job:
    """The page sends the textbook search that it shows, so that the two cannot differ."""
    yield None
    names: dict[str, Any] = {"__name__": "textbook"}
    exec(compile(source, "<textbook>", "exec"), names)
    return traced_run(names["search"], TextbookRecorder(source, Puzzle(**puzzle)))
