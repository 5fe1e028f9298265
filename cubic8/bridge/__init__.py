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
from .job import Job, message_json

_SLICE_SECONDS = 0.006  # short enough for a hint to arrive within a frame during a search

# What a person is waiting for goes first. The rest shares the time that is left.
_URGENT = ("puzzles.solve", "puzzles.hints", "puzzles.finish", "puzzles.scramble", "puzzles.svg")
_urgent_jobs: dict[int, Job] = {}
_background_jobs: dict[int, Job] = {}


def handle(text: str) -> str:
    """Take a list of {id, op, args}, work for a moment, and return {replies, busy}.

    The op "judge.compare" runs `compare` of this package's module `judge`, and "cancel" drops the
    job with that id. A reply is {id} and one of progress, result and error.
    """
    for request in json.loads(text):
        _accept(request["id"], request["op"], request.get("args", {}))
    replies: list[dict[str, object]] = []
    deadline = perf_counter() + _SLICE_SECONDS
    while (jobs := _urgent_jobs or _background_jobs) and not replies and perf_counter() < deadline:
        number = next(iter(jobs))
        job = jobs.pop(number)
        try:
            if (progress := next(job)) is not None:
                replies.append({"id": number, "progress": progress})
            jobs[number] = job  # to the back of the queue
        except StopIteration as end:
            replies.append({"id": number, "result": end.value})
        except PuzzleError as error:
            replies.append({"id": number, "error": message_json(error)})
    if not replies:
        _use_spare_time(deadline)
    busy = bool(_urgent_jobs or _background_jobs or puzzles.spare_time_work)
    return json.dumps({"replies": replies, "busy": busy})


def _use_spare_time(deadline: float) -> None:
    while puzzles.spare_time_work and perf_counter() < deadline:
        try:
            next(puzzles.spare_time_work[0])
        except StopIteration:
            puzzles.spare_time_work.clear()


def _accept(number: int, operation: str, arguments: dict[str, object]) -> None:
    if operation == "cancel":
        _urgent_jobs.pop(number, None)
        _background_jobs.pop(number, None)
    else:
        module, _, name = operation.partition(".")
        job = getattr(import_module(f".{module}", __name__), name)(**arguments)
        (_urgent_jobs if operation in _URGENT else _background_jobs)[number] = job
