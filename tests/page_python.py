"""What the page's worker runs, here in a process of its own, with a timer for the worker's."""

import json
import pickle
import subprocess
import sys
from contextlib import contextmanager

from tools.toolchain import ROOT

WORKER = f"""
import json, pickle, signal, sys
sys.path.insert(0, {str(ROOT)!r})
from cubic8.bridge import student
from cubic8.grading import exam
for name, value in pickle.loads(bytes.fromhex(sys.argv[1])).items():
    module, constant = name.split(".")
    setattr(sys.modules["cubic8.grading." + module], constant, value)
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
def page_python(folder, constants=None):
    """Gives a function from a request to its outcome. `seconds` is the limit of a step."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", WORKER, pickle.dumps(constants or {}).hex()]
    with subprocess.Popen(command, cwd=folder, **pipes) as worker:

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
