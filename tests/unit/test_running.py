"""The limits of one run."""

import os
import subprocess
import sys

import pytest

from cubic8.check.process import running, unix
from cubic8.check.process.running import Runner

WORKS = "import time\nwhile time.process_time() < {}: pass"


def python(code):
    return [sys.executable, "-S", "-c", code]


@pytest.mark.skipif(sys.platform != "linux", reason="it pins processes to one core")
def test_waiting_for_a_processor_is_no_time_out():
    pinned = f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    rivals = [subprocess.Popen(python(pinned + WORKS.format(30))) for _ in range(4)]
    for_a_second = "import time; end = time.time() + 1\nwhile time.time() < end: pass"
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


def test_work_does_not_pay_for_a_later_sleep():
    run = Runner(python(WORKS.format(0.2) + "\ntime.sleep(5)")).run("", 0.5)
    assert (run.fault, "had not ended" in run.detail) == ("timeout", True)


@pytest.mark.slow
def test_without_proc_ps_tells_the_cpu_time(monkeypatch):
    monkeypatch.setattr(running, "Process", unix.Process)
    # Linux's ps counts whole seconds, which would pass for sleep.
    monkeypatch.setattr(running._Sleep, "measure_when_due", lambda self: self._process.measure())
    monkeypatch.setattr(running, "_SECONDS_BETWEEN_LOOKS", 0.1)
    in_a_child = f"import subprocess; subprocess.run({python(WORKS.format(30))})"
    run = Runner(python(in_a_child)).run("", 0.3)
    assert (run.fault, 0.3 < run.cpu_seconds < 3) == ("timeout", True)
    assert list(map(unix._seconds_in, ["0:00.07", "121:02.50"])) == [0.07, 7262.5]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not report memory")
def test_without_proc_ps_tells_the_memory_before_the_program_ends(monkeypatch):
    monkeypatch.setattr(running, "Process", unix.Process)
    run = Runner(python("import time; kept = b'x' * 60_000_000; time.sleep(600)"), 50).run("", 10)
    assert run.fault == "memory"
