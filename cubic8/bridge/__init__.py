"""The web worker's one door into Python: JSON in, JSON out.

A worker cannot be interrupted, so every request is a generator, and `handle` runs them for only a
few milliseconds. Between calls, the worker can take new requests and cancellations.

The first answer waits for the download of all that this module imports, so only `puzzles` is
imported here. A function in `puzzles` must not import anything later, as it may not have arrived.
"""

import json
from importlib import import_module
from time import perf_counter

from ..errors import PuzzleError
from . import puzzles
from .job import Json, Queue, message_json

_SLICE_SECONDS = 0.006  # short enough for a hint to arrive within a frame during a search

# What a person is waiting for goes first. The rest shares the time that is left.
_URGENT = ("puzzles.solve", "puzzles.hints", "puzzles.svg")
_urgent_jobs: Queue = {}
_background_jobs: Queue = {}


def handle(text: str) -> str:
    """Take a list of {id, op, args}, work for a moment, and return {replies, busy}.

    The op "judge.compare" runs `compare` of this package's module `judge`, and "cancel" drops the
    job with that id. A reply is {id} and one of progress, result and error.
    """
    for request in json.loads(text):
        _accept(request["id"], request["op"], request.get("args", {}))
    replies: list[Json] = []
    if jobs := _urgent_jobs or _background_jobs:
        replies = _take_a_turn(jobs)
    elif puzzles.spare_time_work:
        _take_a_turn(puzzles.spare_time_work)
    busy = bool(_urgent_jobs or _background_jobs or puzzles.spare_time_work)
    return json.dumps({"replies": replies, "busy": busy})


def _take_a_turn(jobs: Queue) -> list[Json]:
    """Run the first job until it has a reply or the slice ends, however small its steps are."""
    number, deadline = next(iter(jobs)), perf_counter() + _SLICE_SECONDS
    job = jobs.pop(number)
    try:
        progress = next(job)
        while progress is None and perf_counter() < deadline:
            progress = next(job)
    except StopIteration as end:
        return [{"id": number, "result": end.value}]
    except PuzzleError as error:
        return [{"id": number, "error": message_json(error)}]
    jobs[number] = job  # to the back of the queue
    return [] if progress is None else [{"id": number, "progress": progress}]


def _accept(number: int, operation: str, arguments: dict[str, object]) -> None:
    if operation == "cancel":
        _urgent_jobs.pop(number, None)
        _background_jobs.pop(number, None)
    else:
        module, _, name = operation.partition(".")
        job = getattr(import_module(f".{module}", __name__), name)(**arguments)
        (_urgent_jobs if operation in _URGENT else _background_jobs)[number] = job
