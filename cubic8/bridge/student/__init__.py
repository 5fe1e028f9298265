"""Runs a user's code, in a worker that does nothing else. web/write.d.ts has the same shapes.

The worker serves one request. The page ends it to stop a run, and starts another for the next.
"""

import gc
import json
import signal
import sys
from collections.abc import Callable

from ...grading.timer import SECONDS_A_STEP
from ..pyodide_patches import ChainGuard
from .functions import grade_functions
from .judge_program import investigate_program
from .watchdog import Watchdog


def prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # until the watchdog takes it
    gc.freeze()  # each run ends with a collection, which need not look at our own objects
    if sys.platform == "emscripten":
        ChainGuard().install()


def run(text: str, post: Callable[[str], object]) -> str:
    """Take {kind, source, ...} and return the outcome. `post` gets the progress now and then."""
    request = json.loads(text)
    watchdog = Watchdog(SECONDS_A_STEP, lambda report: post(json.dumps(report)))
    if request["kind"] == "judge":
        return json.dumps(investigate_program(watchdog, request["source"]))
    return json.dumps(grade_functions(watchdog, **request))
