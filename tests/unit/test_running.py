"""The limits of one run."""

import os
import subprocess
import sys

import pytest

from cubic8.check.process.running import Runner

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells during a run")

WORKS = "import time\nwhile time.process_time() < {}: pass"


def python(code):
    return [sys.executable, "-S", "-c", code]


def test_waiting_for_a_processor_is_no_time_out():
    pinned = f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    rivals = [subprocess.Popen(python(pinned + WORKS.format(30))) for _ in range(4)]
    for_a_second = "import time; end = time.time() + 1\nwhile time.time() < end: os.sched_yield()"
    try:
        run = Runner(python(pinned + for_a_second)).run("", 0.8)
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert (run.fault, run.seconds > 0.8 > run.spent) == ("", True)


@pytest.mark.parametrize(
    "code",
    [
        WORKS.format(30),
        f"import threading; threading.Thread(target=exec, args=[{WORKS.format(30)!r}]).start()",
        f"import subprocess; subprocess.run({python(WORKS.format(30))})",
    ],
    ids=["itself", "in a thread", "in a child"],
)
def test_cpu_time_is_limited(code):
    run = Runner(python(code)).run("", 0.3)
    assert (run.fault, "CPU time" in run.detail, run.cpu_seconds > 0.3) == ("timeout", True, True)


@pytest.mark.parametrize("nap", [600, 0.01])
def test_a_program_that_sleeps_is_ended(nap):
    run = Runner(python(f"import time\nwhile True: time.sleep({nap})")).run("", 0.3)
    assert (run.fault, run.cpu_seconds < 0.3 < run.spent) == ("timeout", True)
