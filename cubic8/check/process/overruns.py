"""Look for overruns in a C or C++ program, by running it with the sanitizers."""

import os
import re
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
from ..trial import Trial, judged
from .building import Build, build_sanitized
from .remarks import Remark
from .running import Runner

_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:allocator_may_return_null=1:verify_asan_link_order=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_DEEPEST_FROM_ANY_START = 32
_AFTER_A_TIME_OUT = 0.2  # It will not finish either, and an overrun that hangs it shows early.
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
    """From each start, a puzzle above the limit and one at it. Then a mixed batch."""
    random = Random(seed)
    deep = [
        [dataset_of(atlas.draw(random, [rolls], [start])) for start in CELLS]
        for rolls in (_DEEPEST_FROM_ANY_START, JUDGE_LIMIT)
        if not depths or rolls in depths
    ]
    return [*deep, list(islice(generate(seed, depths), JUDGE_BATCH))]


def look_for_overruns(
    built: Build, plain: Runner, timeout: float, report: Report, batches: list[list[Dataset]]
) -> list[Remark]:
    """Try the failing input, if there is one, and then these, for one time-out in all.

    An overrun goes into the report, and whatever else was seen is returned.
    """
    if not (command := build_sanitized(built)):
        return [Remark("no_sanitizers")]
    runner = Runner(command, in_empty_folder=True, environment=_OPTIONS, keeps_all_errors=True)
    failure = report.failure
    left = seconds = timeout * (_AFTER_A_TIME_OUT if failure and failure.fault == "timeout" else 1)
    warnings: dict[str, Remark] = {}
    notes: list[Remark] = []
    for batch in [failure.batch, *batches] if failure else batches:
        run = runner.run(write_input(batch), left)
        left -= run.spent
        complaints = complaints_in(run.errors, built.source)
        for text, location, _ in filter(lambda each: not each.is_overrun, complaints):
            at = location or "an unknown line"
            warnings.setdefault(at, Remark("undefined_behaviour", location=at, text=text))
        if overrun := next((each for each in complaints if each.is_overrun), None):
            _blame(overrun, failure or _run_plainly(plain, batch, timeout), batch, report)
            break
        if run.fault == "timeout":
            notes = [Remark("sanitizers_slow", seconds=seconds)]
            break
        if run.fault:
            said = [line for line in run.errors.splitlines() if "ERROR" in line]
            text = printable(said[0], width=120) if said and not complaints else run.detail
            notes = [Remark("sanitizers_stopped", text=text)]
    return [*islice(warnings.values(), _MOST_WARNINGS), *notes]


def _run_plainly(plain: Runner, batch: list[Dataset], timeout: float) -> Trial:
    trial = judged(batch, plain.run(write_input(batch), timeout))
    return trial._replace(fault=trial.fault or "out_of_bounds")


def _blame(overrun: Complaint, failure: Trial, batch: list[Dataset], report: Report) -> None:
    shown = [mistake for mistake in report.mistakes if mistake not in _SYMPTOMS]
    if not shown and failure.fault != "timeout":
        report.findings = []  # They are hints at a cause, and now one is known.
    report.failure, report.location = failure, overrun.location
    report.mistakes = ["out_of_bounds", *shown]
    report.remarks.append(Remark("overrun", text=overrun.text))
    if batch != failure.batch:
        report.remarks.append(Remark("overrun_elsewhere"))
