"""Runs a user's code, in a worker that does nothing else. web/write.d.ts has the same shapes.

The worker serves one request. The page ends it to stop a run, and starts another for the next.
"""

import gc
import json
import signal
import sys
from collections.abc import Callable

from ...grading.timer import SECONDS_A_STEP_IN_THE_PAGE
from ..job import Json
from ..pyodide_patches import ChainGuard
from .heuristic import grade_heuristic
from .judge_program import investigate_program
from .search import check_search
from .watchdog import Watchdog

_KINDS: dict[str, Callable[..., Json]] = {
    "heuristic": grade_heuristic,
    "search": check_search,
    "judge": investigate_program,
}


def prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # until the watchdog takes it
    gc.freeze()  # each run ends with a collection, which need not look at our own objects
    if sys.platform == "emscripten":
        ChainGuard().install()


def run(text: str, post: Callable[[str], object]) -> str:
    """Take {kind, source, ...} and return the outcome. `post` gets the progress now and then."""
    request = json.loads(text)
    watchdog = Watchdog(SECONDS_A_STEP_IN_THE_PAGE, lambda report: post(json.dumps(report)))
    return json.dumps(_KINDS[request.pop("kind")](watchdog, **request))
