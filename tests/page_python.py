"""What the page's worker runs, here in a process of its own, with a timer for the worker's."""

import json
import subprocess
import sys
from contextlib import contextmanager

from tools.toolchain import ROOT

WORKER = f"""
import json, signal, sys
sys.path.insert(0, {str(ROOT)!r})
from cubic8.bridge import student
from cubic8.grading import exam
student.prepare()
signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGINT))
signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
requests, results = sys.stdin, open("results", "w", buffering=1)
for line in requests:
    request, reports = json.loads(line), []
    student.SECONDS_A_STEP = exam.SECONDS_A_STEP = request.pop("seconds")
    outcome = json.loads(student.run(json.dumps(request), reports.append))
    print(json.dumps(outcome | dict(reports=[*map(json.loads, reports)])), file=results)
    print(flush=True)
"""


@contextmanager
def page_python(folder):
    """Gives a function from a request to its outcome. `seconds` is the limit of a step."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", WORKER], cwd=folder, **pipes) as worker:

        def run(kind, source, seconds=60, **more):
            print(
                json.dumps({"kind": kind, "source": source, "seconds": seconds, **more}),
                file=worker.stdin,
                flush=True,
            )
            assert worker.stdout.readline() == "\n"
            return json.loads((folder / "results").read_text().splitlines()[-1])

        yield run
        worker.kill()
