"""The stages of `cubic8 check`: build, investigate, look for overruns, and try every puzzle."""

import os
from argparse import Namespace
from collections.abc import Callable
from math import ceil
from pathlib import Path
from typing import cast

from ..atlas import depths_between
from ..check.explain import explain
from ..check.investigate import investigate
from ..check.process.advice import is_source, never_started
from ..check.process.building import build
from ..check.process.every_puzzle import first_failure
from ..check.process.overruns import OverrunSearch, deep_batches
from ..check.process.pace import measure_pace
from ..check.process.remarks import Remark
from ..check.process.running import Runner
from ..check.report import Report
from ..check.trial import Asking, Program
from ..decode import MEBIBYTE
from ..errors import CommandError

# The judges' limits for this problem are not known, so this only prompts a look at them.
_LARGE_BYTES = 128 * MEBIBYTE


class Check:
    def __init__(self, arguments: Namespace, folder: Path, show: Callable[[str], None]) -> None:
        """What is built goes into `folder`, and `show` is told of the progress."""
        self._arguments, self._show = arguments, show
        self._depths = arguments.rolls and depths_between(*arguments.rolls)
        self._command: list[str] = arguments.command
        self._warnings: list[Remark] = []
        self._overruns = None
        self._has_started = False
        name, *others = arguments.command
        if arguments.has_dashes or others or not is_source(name):
            self._runner = Runner(self._command, arguments.memory)
            return
        self._command, self._warnings, standard = build(name, folder)
        self._runner = Runner(
            self._command,
            arguments.memory,
            in_empty_folder=True,
            environment={"PYTHONDONTWRITEBYTECODE": "1"},
        )
        if standard:
            source = Path(os.path.abspath(name))
            self._overruns = OverrunSearch(
                source, standard, folder, self._runner, arguments.timeout
            )

    def report(self) -> Report:
        arguments = self._arguments
        report = self._drive(
            investigate(arguments.seed, self._depths, arguments.count, arguments.timeout)
        )
        if self._overruns:
            self._show("Looking for overruns, with the sanitizers")
            self._overruns.amend(report, deep_batches(arguments.seed, self._depths))
        if not report.failure and not self._depths:
            self._go_on_to_all(report)
        fault, peak = report.failure and report.failure.fault, report.peak_bytes or 0
        if fault == "memory" or (fault in (None, "timeout") and peak > _LARGE_BYTES):
            report.remarks.append(Remark("high_memory", mebibytes=ceil(peak / MEBIBYTE)))
        report.remarks += [*self._warnings, *(self._overruns.remarks if self._overruns else [])]
        return report

    def _go_on_to_all(self, report: Report) -> None:
        """Try every puzzle, or else enough of them to tell how long that would take."""
        timeout = self._arguments.timeout
        if self._arguments.all:
            failure = first_failure(self._runner, timeout, report, self._show)
            report.is_proof = not failure
        else:
            self._show("Measuring how long --all would take")
            failure = measure_pace(self._runner, timeout, report)
        if failure:
            report.seconds_for_all = None
            self._runner.stopping.clear()
            self._drive(explain(failure, Program(timeout), report))
            if self._overruns:
                self._overruns.amend(report, [])

    def _drive(self, steps: Asking[Report]) -> Report:
        run = None
        while True:
            try:
                request = steps.send(run)
            except StopIteration as end:
                return cast(Report, end.value)
            if not request:
                run = None
                continue
            self._show(str(request.progress))
            run = self._runner.run(request.input, request.seconds)
            if not self._has_started:
                if complaint := never_started(self._command, run):
                    raise CommandError(complaint)
                self._has_started = True
