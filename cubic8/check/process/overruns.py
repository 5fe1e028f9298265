"""Look for overruns in a C or C++ program, by running it with the sanitizers."""

import os
import re
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from ... import atlas
from ...errors import printable
from ...judge.datasets import JUDGE_BATCH, Dataset, dataset_of, write_input
from ...model.rules import CELLS, JUDGE_LIMIT
from ..cases import generate
from ..report import Report
from ..trial import judged
from .building import build_sanitized
from .remarks import Remark
from .running import Runner

_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:allocator_may_return_null=1:verify_asan_link_order=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_SLOWDOWN = 2  # the time-outs that a sanitized run is allowed
_AFTER_A_TIME_OUT = 0.5  # It will not finish either, and an overrun that hangs it shows early.
_MOST_WARNINGS = 5
# An overrun is enough to cause what these are named for, so it leaves them unproven.
_SYMPTOMS = {"lost_boards", "not_shortest", "leftover_state"}
_COMPLAINT = re.compile(
    r": runtime error: (.*)|ERROR: AddressSanitizer: (?!ABRT|failed)([A-Za-z][\w-]*)"
    r"|: (Assertion '.*' failed)"
)
_OVERRUN = re.compile(
    r"index -?\d+ out of bounds|[\w-]*buffer-(over|under)flow|container-overflow"
    r"|Assertion '__\w+ <=? (this->)?size\(\)'"
)


class Complaint(NamedTuple):
    text: str
    location: str | None
    is_overrun: bool


def complaints_in(log: str, source: Path) -> list[Complaint]:
    """Each is located at its innermost line in the source, or in a header beside it."""
    folder = re.escape(os.path.join(source.parent, ""))
    own_line = rf"(?:{folder}([^/\\:\n]+)|({re.escape(source.name)})):(\d+)"
    found = list(_COMPLAINT.finditer(log))
    starts = [log.rfind("\n", 0, each.start()) + 1 for each in found]
    complaints = []
    for each, start, end in zip(found, starts, [*starts[1:], len(log)], strict=False):
        passage = log[start:end]
        line = re.search(rf"(?<!\S){own_line}", passage)
        location = f"{line[1] or line[2]}:{line[3]}" if line else None
        text = each[1] or each[2] or each[3]
        # An index far too large leaps over the guards round an array, into unmapped memory.
        is_far = text == "SEGV" and bool(location) and "zero page" not in passage
        is_overrun = is_far or bool(_OVERRUN.match(text))
        complaints.append(Complaint(printable(text.strip(), width=200), location, is_overrun))
    return complaints


def deep_batches(seed: int, depths: range | None) -> list[list[Dataset]]:
    """From each start, the deepest puzzle and the deepest within the limit. Then a mixed batch."""
    random, allowed = Random(seed), depths or range(len(atlas.counts()))
    deepest, within_limit = [], []
    for start in CELLS:
        possible = [rolls for rolls in allowed if next(atlas.puzzles_taking(rolls, start), None)]
        for rolls in possible[-1:]:
            deepest.append(dataset_of(atlas.draw(random, [rolls], [start])))
        for rolls in [rolls for rolls in possible[:-1] if rolls <= JUDGE_LIMIT][-1:]:
            within_limit.append(dataset_of(atlas.draw(random, [rolls], [start])))
    mixed = list(islice(generate(seed, depths), JUDGE_BATCH))
    return [batch for batch in (deepest, within_limit, mixed) if batch]


class OverrunSearch:
    def __init__(
        self, source: Path, standard: str, folder: Path, plain: Runner, timeout: float
    ) -> None:
        self.remarks: list[Remark] = []
        self._source, self._folder, self._plain, self._timeout = source, folder, plain, timeout
        self._standard = standard
        self._warned: set[str | None] = set()
        self._has_stopped = False
        self._seconds = _SLOWDOWN * timeout

    def amend(self, report: Report, batches: list[list[Dataset]]) -> None:
        """Try the failing input, if there is one, and then these. Put an overrun in the report."""
        failing = [report.failure.batch] if report.failure else []
        if report.failure and report.failure.fault == "timeout":
            self._seconds = _AFTER_A_TIME_OUT * self._timeout
        for batch in [*failing, *batches]:
            if overrun := self._overrun_on(batch):
                break
        else:
            return
        if not report.failure:
            batch, overrun = self._halved(batch, overrun)
            trial = judged(batch, self._plain.run(write_input(batch), self._timeout))
            report.failure = trial if trial.fault else trial._replace(fault="out_of_bounds")
        shown = [mistake for mistake in report.mistakes if mistake not in _SYMPTOMS]
        if not shown and report.failure.fault != "timeout":
            report.findings = []  # They are hints at a cause, and now one is known.
        report.mistakes, report.location = ["out_of_bounds", *shown], overrun.location
        report.remarks.append(Remark("overrun", text=overrun.text))
        if failing and batch not in failing:
            report.remarks.append(Remark("overrun_elsewhere"))

    @cached_property
    def _sanitized(self) -> Runner | None:
        if command := build_sanitized(self._source, self._standard, self._folder):
            return Runner(
                command, in_empty_folder=True, environment=_OPTIONS, keeps_all_errors=True
            )
        self.remarks.append(Remark("no_sanitizers"))
        return None

    def _overrun_on(self, batch: list[Dataset]) -> Complaint | None:
        if self._has_stopped or not self._sanitized:
            return None
        run = self._sanitized.run(write_input(batch), self._seconds)
        complaints = complaints_in(run.errors, self._source)
        for complaint in complaints:
            if complaint.is_overrun:
                return complaint
            self._warn(complaint)
        if run.fault == "timeout":
            self._has_stopped = True
            self.remarks.append(Remark("sanitizers_slow", seconds=self._seconds))
        elif run.fault and all(remark.code != "sanitizers_stopped" for remark in self.remarks):
            said = [line for line in run.errors.splitlines() if "ERROR" in line]
            text = printable(said[0], width=120) if said and not complaints else run.detail
            self.remarks.append(Remark("sanitizers_stopped", text=text))
        return None

    def _warn(self, complaint: Complaint) -> None:
        if complaint.location not in self._warned and len(self._warned) < _MOST_WARNINGS:
            self._warned.add(complaint.location)
            location = complaint.location or "an unknown line"
            self.remarks.append(
                Remark("undefined_behaviour", location=location, text=complaint.text)
            )

    def _halved(self, batch: list[Dataset], overrun: Complaint) -> tuple[list[Dataset], Complaint]:
        """Keep half of the input, for as long as either half shows an overrun alone."""
        middle = len(batch) // 2
        for half in (batch[:middle], batch[middle:]) if middle else ():
            if again := self._overrun_on(half):
                return self._halved(half, again)
        return batch, overrun
