"""The page's verdict is the command's: alone or in a class, on an idle machine or a loaded one."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from cubic8.grading.assignment import Assignment
from cubic8.grading.heuristic import CLASS_PUZZLE
from cubic8.model.puzzle import arguments_of

from ..marked import marked
from ..page_python import page_python
from ..sample_submissions import OWN_ASTAR, SAMPLES, STARTER

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")

# Both sides get the same smaller exam. The browser's test of the same name has the whole one.
SMALLER = {"spread.SPREAD": (CLASS_PUZZLE,), "spread.BOARDS_EACH": 500, "search.MOST_FURTHER": 60}
SECONDS = 2
SOLVED = {"start": [1, 1], "target": "EWWWWWWWW"}


@contextmanager
def loaded():
    """With the page and the command running side by side, this makes three busy processes."""
    with ExitStack() as stack:
        busy = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
        stack.callback(busy.kill)
        yield


def in_the_page(folder, ask, sources):
    """The verdict, the lines passed over, and the work that each check counted."""
    known = {"puzzle": arguments_of(CLASS_PUZZLE), "baselines": {"none": {}}}
    request = {"starter": STARTER, "seconds": SECONDS, "known": known, "puzzle": SOLVED}
    with page_python(folder, SMALLER) as run:
        outcomes = {name: run(ask, each, **request) for name, each in sources.items()}
    return {
        name: (each["verdict"], [x["line"] for x in each["passedOver"]])
        + (each.get("grade", {}).get("expanded"), each.get("check", {}).get("passed"))
        * (not each["untouched"])
        for name, each in outcomes.items()
    }


def in_the_command(ask, sources):
    return {
        name: (each["verdict"], [x["line"] for x in each["passed_over"]])
        + (each["expanded"], each.get("search", {}).get("passed"))
        * ("starter's" not in each["notes"])
        for name, each in marked(sources, Assignment(ask, (), STARTER)).items()
    }


@pytest.mark.parametrize("ask", SAMPLES)
def test_every_sample_gets_one_verdict_everywhere(ask, tmp_path, monkeypatch):
    for name, value in (SMALLER | {"exam.SECONDS_A_STEP": SECONDS}).items():
        monkeypatch.setattr(f"cubic8.grading.{name}", value)
    sources = {name: source for name, (_, source) in SAMPLES[ask].items()}
    idle = in_the_command(ask, sources)
    assert [each[0] for each in idle.values()] == [due for due, _ in SAMPLES[ask].values()]
    with loaded(), ThreadPoolExecutor() as pool:
        page = pool.submit(in_the_page, tmp_path, ask, sources)
        for name, source in sources.items():
            assert in_the_command(ask, {name: source}) == {name: idle[name]}
        assert page.result() == idle


def test_a_quick_search_is_tried_on_hundreds_of_puzzles():
    [result] = marked({"ann": OWN_ASTAR}, Assignment("search")).values()
    assert result["search"]["passed"] > 200
