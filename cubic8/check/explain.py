"""When a program has failed, find out why, and on how little."""

import re
from functools import partial
from itertools import islice

from ..judge.datasets import Dataset, answer, write_dataset, write_input
from ..model.rules import JUDGE_LIMIT
from .cases import case_taking, generate
from .cost import explain_cost, is_slow
from .diagnosis.diagnose import Diagnosis, diagnose
from .findings import Finding
from .misreadings import MISREADINGS
from .no_slack import no_slack_groups
from .probe import Prober, shrunk
from .report import Report
from .trial import Asking, Program, Trial

_TIMEOUTS_TO_EXPLAIN = 1.2  # the running time to spend on a failure
_STARTS_TO_EXPLAIN = 20  # and on top of that, for a program that is slow to start
_SHARE_FOR_WRONG_ANSWERS = 0.4  # of the time-out, after one
_TRIES_ALONE = 3
_SPARE_SECONDS = 3  # on top of the time-out, for a program that may only be slow to end
_QUICK_SECONDS = 1  # for a batch
_SEARCH_FAULTS = {"lost_boards", "not_shortest"}
# Beside these, a rare fault of the search could not be shown.
_HIDE_RARE_FAULTS = {"wraps_edge", "wrong_roll", "too_few_goals", "skips_cell", *_SEARCH_FAULTS}
_MISSING_FILE = re.compile("FileNotFound|ENOENT")


def explain(failure: Trial, program: Program, report: Report) -> Asking[Report]:
    program.progress = Finding("explaining")
    report.failure, report.findings, report.cost = failure, [], None
    if failure.fault == "output_form":  # The numbers are right, and the fault names its line.
        return report
    seconds = _TIMEOUTS_TO_EXPLAIN * program.timeout + _STARTS_TO_EXPLAIN * program.start_up
    if (yield from _reads_past_the_end(failure, program)):
        report.findings = [Finding("reads_past_end")]
        report.failure = failure._replace(detail="")
    elif (yield from _ignores_its_input(failure, program)):
        report.mistakes = ["file_redirect"]
    elif failure.fault in ("wrong", "timeout"):
        prober = Prober(program)
        prober.note(failure)
        if failure.fault == "timeout":
            yield from _explain_time_out(failure, program, prober, report)
        if prober.wrong_trials:
            yield from _explain_wrong_answer(program, prober, report, seconds)
    elif (yield from program.ask(failure.batch)).fault != failure.fault:
        report.findings = [Finding("unrepeatable")]
    else:
        report.failure = yield from shrunk(failure, program, seconds)
    report.measure(report.failure)
    return report


def _reads_past_the_end(failure: Trial, program: Program) -> Asking[bool]:
    """Such a program fails from its first run. It is right without the line “0 0”, or it answers a
    dataset that comes after that line."""
    if failure.fault in ("wrong", "output_missing") or program.answers.keys() - {*failure.batch}:
        return False
    seconds = program.patience if failure.fault == "timeout" else program.timeout
    if not (yield from program.ask(failure.batch, seconds, ending="")).fault:
        return (yield from program.ask(failure.batch, seconds)).fault != ""
    rolls = 7  # No program prints this by accident.
    rows = write_dataset(failure.batch[0]).partition("\n")[2]
    ending = write_input([]) + rows + write_input([case_taking(rolls)])
    output = (yield from program.ask(failure.batch, program.patience, ending=ending)).run.output
    after = output.split()[len(failure.batch) : len(failure.batch) + 2]
    return after[1:] == [str(rolls)] and str(rolls) not in failure.run.output.split()


def _ignores_its_input(failure: Trial, program: Program) -> Asking[bool]:
    run = failure.run
    if run.fault and not (run.fault == "crash" and _MISSING_FILE.search(run.errors)):
        return False
    # It differs from the failing input in its length, and in its first answer.
    rolls = 2 if answer(failure.batch[0]) == 1 else 1
    other = list(islice(generate(0, range(rolls, rolls + 1)), len(failure.batch) + 2))
    again = (yield from program.ask(other, program.patience)).run
    return (again.output, again.fault) == (run.output, run.fault)


def _explain_time_out(
    failure: Trial, program: Program, prober: Prober, report: Report
) -> Asking[None]:
    """Look for a wrong answer among easier cases, or else for where the time goes."""
    if has_answered := len(failure.answers) == len(set(failure.batch)):
        report.findings = [(yield from _why_it_did_not_end(program))]
        if report.findings[0].code == "never_ends":
            return
    elif program.answers:
        yield from prober.ask_diagnostic_cases(_SHARE_FOR_WRONG_ANSWERS * program.timeout)
        if prober.slow and len(failure.batch) > 1:  # One dataset may be enough to hang it.
            prober.note(alone := (yield from program.ask([min(sorted(prober.slow), key=answer)])))
            report.failure = alone if alone.fault == "timeout" else failure
        if prober.wrong_trials:
            return
    if is_slow(failure, program.timeout) and (
        other := (yield from explain_cost(failure, program, report))
    ):
        report.failure = other
        prober.note(other)
    if not has_answered:
        report.findings.append(Finding("none_wrong", count=len(program.answers)))


def _why_it_did_not_end(program: Program) -> Asking[Finding]:
    """It has printed every answer, but may only have run out of time just then."""
    seconds = program.timeout + _SPARE_SECONDS
    trial = yield from program.ask([case_taking(1)], seconds)
    if trial.run.fault == "timeout" and trial.answers:
        return Finding("never_ends", seconds=round(seconds))
    if trial.run.fault:
        return Finding("none_wrong", count=len(program.answers))
    return Finding("slow_but_right")


def _explain_wrong_answer(
    program: Program, prober: Prober, report: Report, seconds: float
) -> Asking[None]:
    """Half of the time goes to answers of every kind, and half to testing the models that fit."""
    report.failure = first = prober.wrong_trials[0]
    if alone := (yield from _wrong_alone(first.wrong, program)):
        yield from prober.ask_diagnostic_cases(seconds / 2)
        has_state = yield from _has_state(prober, program, _TRIES_ALONE)
    elif has_state := len(first.batch) > 1 and bool((yield from program.ask(first.batch)).wrong):
        report.failure = yield from shrunk(first, program, seconds)
    else:
        report.findings = [Finding("unrepeatable")]
        return

    if not has_state:
        diagnosis = yield from _diagnosed(prober, program, seconds / 2)
        # State that seldom shows would pass for lost boards, so then every batch is tried.
        if not diagnosis.mistakes or _SEARCH_FAULTS.intersection(diagnosis.mistakes):
            has_state = yield from _has_state(prober, program)
    if has_state:  # Any other mistake shows when each dataset has a run of its own.
        diagnosis = Diagnosis([], [])
        program.answers, prober = dict(alone.answers if alone else {}), Prober(program, 1)
        yield from prober.ask_diagnostic_cases(seconds / 4, rounds=2)
        if prober.wrong_trials or alone:
            yield from prober.ask_diagnostic_cases(seconds / 4)
            diagnosis = yield from _diagnosed(prober, program, seconds / 2)
    report.mistakes = diagnosis.mistakes + ["leftover_state"] * has_state
    report.findings = diagnosis.findings
    if alone:
        wrong = [each for each, n in program.answers.items() if n != answer(each, JUDGE_LIMIT)]
        easier = [dataset for dataset in wrong if answer(dataset) < answer(alone.batch[0])]
        report.failure = (yield from _wrong_alone(easier, program)) or alone


def _diagnosed(prober: Prober, program: Program, seconds: float) -> Asking[Diagnosis]:
    """A plain mistake fails the first cases, before those with no slack could show a rare one
    behind it. So a quick program gets those now, in the form that it will misread as them."""
    ask = partial(prober.ask, deadline=program.seconds_spent + seconds)
    diagnosis = yield from diagnose(list(program.answers.items()), ask)
    is_plain = diagnosis.mistakes and _HIDE_RARE_FAULTS.isdisjoint(diagnosis.mistakes)
    if not is_plain or program.most_seconds > _QUICK_SECONDS:
        return diagnosis
    misread = next((MISREADINGS[each] for each in diagnosis.mistakes if each in MISREADINGS), str)
    essential, _ = yield from no_slack_groups()
    yield from prober.ask(list(map(misread, essential)), program.seconds_spent + seconds / 2)
    ask = partial(prober.ask, deadline=program.seconds_spent + seconds / 2)
    return (yield from diagnose(list(program.answers.items()), ask))


def _has_state(prober: Prober, program: Program, most: int | None = None) -> Asking[bool]:
    """Whether a batch gets other answers when it is reversed, and the same again when it is not."""
    batches = [
        trial for trial in prober.wrong_trials if len(trial.batch) > 1 and not trial.run.fault
    ]
    for trial in sorted(batches, key=lambda each: len(each.batch))[::-1][:most]:
        backward = (yield from program.ask(trial.batch[::-1])).answers
        if any(trial.answers[dataset] != printed for dataset, printed in backward.items()):
            return (yield from program.ask(trial.batch)).answers == trial.answers
    return False


def _wrong_alone(datasets: list[Dataset], program: Program) -> Asking[Trial | None]:
    for dataset in sorted(datasets, key=answer)[:_TRIES_ALONE]:
        if (trial := (yield from program.ask([dataset]))).fault == "wrong":
            return trial
    return None
