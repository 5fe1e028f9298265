"""The stages of `cubic8 check`: build, investigate, look for overruns, and try every puzzle."""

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
from ..check.process.overruns import deep_batches, look_for_overruns
from ..check.process.remarks import Remark
from ..check.process.running import Runner
from ..check.report import Report
from ..check.trial import Asking, Program
from ..decode import MEBIBYTE
from ..errors import CommandError
from ..judge.datasets import Dataset

# The judges' limits for this problem are not known, so this only prompts a look at them.
_LARGE_BYTES = 128 * MEBIBYTE


class Check:
    def __init__(self, arguments: Namespace, folder: Path, show: Callable[[str], None]) -> None:
        """What is built goes into `folder`, and `show` is told of the progress."""
        self._arguments, self._show = arguments, show
        self._has_started = False
        name, *others = arguments.command
        is_command = arguments.has_dashes or others or not is_source(name)
        self._built = built = None if is_command else build(name, folder)
        self._command = built.command if built else arguments.command
        self._runner = Runner(
            self._command,
            arguments.memory,
            in_empty_folder=bool(built),
            environment=built and {"PYTHONDONTWRITEBYTECODE": "1"},
        )

    def report(self) -> Report:
        arguments, timeout = self._arguments, self._arguments.timeout
        depths = arguments.rolls and depths_between(*arguments.rolls)
        report = self._drive(investigate(arguments.seed, depths, arguments.count, timeout))
        doubts = self._sanitize(report, deep_batches(arguments.seed, depths))
        if not report.failure and not depths:
            self._show("Trying every puzzle" if arguments.all else "Timing a sample of --all")
            failure = first_failure(self._runner, timeout, report, self._show, not arguments.all)
            report.is_proof = arguments.all and not failure
            if failure:
                self._drive(explain(failure, Program(timeout), report))
                doubts = self._sanitize(report, []) or doubts
        fault, peak = report.failure and report.failure.fault, report.peak_bytes or 0
        if fault == "memory" or (fault in (None, "timeout") and peak > _LARGE_BYTES):
            report.remarks.append(Remark("high_memory", mebibytes=ceil(peak / MEBIBYTE)))
        report.remarks += [*(self._built.warnings if self._built else []), *doubts]
        return report

    def _sanitize(self, report: Report, batches: list[list[Dataset]]) -> list[Remark]:
        if not (self._built and self._built.standard):
            return []
        self._show("Looking for overruns, with the sanitizers")
        return look_for_overruns(
            self._built, self._runner, self._arguments.timeout, report, batches
        )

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
