"""Grade one function of one file, in a process that the file is free to ruin.

The browser does not get this folder. It stands apart from process/, so that it starts quickly.
"""

import gc
import json
import os
import pickle
import sys
from pathlib import Path
from threading import Lock
from types import FrameType
from typing import NoReturn

from ...decode import decode_whole
from ..dependence import outline
from ..exam import Exam
from ..loading import new_module
from ..sitting import Finding, Sitting
from ..timer import Timer
from ..user_code import CodeError, source_of, users_lines
from .helpers import let_helpers_import
from .limits import CANNOT_REPORT, STARTED, enforce
from .results import HANDOUT_STARTER, OWN_WORK, STOCK_STARTER, Result, failed, result_of

_UNREADABLE = (
    "Python cannot read this file as text. Save it as UTF-8, or name its encoding in the first "
    "line, as in # coding: gbk"
)


def main() -> None:
    """Read the request from standard input. Write STARTED, and then the result as JSON.

    Meanwhile, standard error has the progress.
    """
    saved, folder, file = map(Path, json.load(sys.stdin))
    gc.disable()  # The collector would look through the exam's boards again and again.
    exam, starter, stock = pickle.loads(saved.read_bytes())
    gc.freeze()
    gc.enable()
    _Grading(folder, file, exam).run(starter, stock)


class _Grading:
    def __init__(self, folder: Path, file: Path, exam: Exam) -> None:
        self._folder, self._path, self._kind = folder, folder / file, exam.kind
        self._likeness = OWN_WORK
        self._ending = Lock()
        self._results, self._errors = os.fdopen(os.dup(1), "w"), os.dup(2)
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        self._content = self._path.read_bytes()
        self._source = source_of(self._content)
        timer = Timer(exam.limits.a_statement)
        self._sitting = Sitting(self._source or "", exam, timer, self._tell)
        enforce(timer, self._stop, self._tell)

    def run(self, starter: list[str], stock: list[list[str]]) -> NoReturn:
        """These are the outlines of the handout's starter, and of the page's own."""
        work = outline(decode_whole(self._content), self._kind)
        if work and work in stock:
            self._likeness = STOCK_STARTER
        if work and work == starter:
            self._likeness = HANDOUT_STARTER
            self._end(failed(f"The {self._kind} is the starter's, unchanged.", "nothing_to_grade"))
        if self._source is None:
            self._end(failed(_UNREADABLE))
        os.chdir(self._path.parent)  # where the student's own data files are
        package = let_helpers_import(self._folder, self._path, self._sitting.load)
        print(STARTED, file=self._results, flush=True)
        self._report(self._sitting.run(new_module(str(self._path), package)))

    def _tell(self, progress: str, **_: object) -> None:
        try:
            os.write(self._errors, progress.encode())
        except OSError:  # The silence of a full disk must not be put down to the code.
            os._exit(CANNOT_REPORT)

    def _stop(self, error: CodeError, frame: FrameType) -> None:
        error.numbers = users_lines(frame)
        self._report(self._sitting.ended_by(error))

    def _report(self, finding: Finding) -> NoReturn:
        result = result_of(finding, self._source or "", self._sitting.solving)
        self._end(result | {"helpers": [*self._sitting.sources]})

    def _end(self, result: Result) -> NoReturn:
        result["likeness"] = self._likeness
        with self._ending:
            try:
                print(json.dumps(result), file=self._results, flush=True)
            except OSError:
                os._exit(CANNOT_REPORT)
            os._exit(0)  # without waiting for any thread that the file began
