"""The investigation, on programs that run in this process."""

import pytest

from cubic8.check.diagnosis.diagnose import diagnose
from cubic8.check.diagnostic_cases import diagnostic_input
from cubic8.check.investigate import investigate
from cubic8.check.no_slack import no_slack_groups
from cubic8.check.trial import Program, Run
from cubic8.judge.datasets import answer, split_datasets
from cubic8.search.protocol import finish

from ..contestant import TooSlow

SWAP = str.maketrans("RB", "BR")


def right(dataset, limit=30):
    return answer(dataset, limit)


def changed(change):
    def program(dataset):
        rolls = change(answer(dataset))
        return rolls if rolls <= 30 else -1

    return program


def answering(program):
    def run(text, seconds):
        output = ""
        for dataset in split_datasets("".join(text.split()).partition("00")[0]):
            try:
                output += f"{program(dataset)}\n"
            except TooSlow:
                return Run(output, seconds, "timeout")
        return Run(output, 0.01)

    return run


def report_on(run, **options):
    steps, outcome = investigate(**{"count": 30, **options}), None
    while True:
        try:
            request = steps.send(outcome)
        except StopIteration as end:
            return end.value
        outcome = request and run(request.input, request.seconds)


def depths(report):
    return [answer(dataset) for dataset in report.failure.batch]


def said(outcome):
    return {finding.code: finding.values for finding in outcome.findings}


def forgetful():
    counts = [0]
    return changed(lambda n: counts.append(n) or max(counts))


def test_left_over_state():
    report = report_on(lambda *request: answering(forgetful())(*request))
    assert (report.mistakes, depths(report)) == (["leftover_state"], [1, 0])
    program = forgetful()
    pairs = [(dataset, program(dataset)) for dataset in finish(diagnostic_input(15, seed=3))]
    assert finish(diagnose(pairs)).mistakes == ["leftover_state"]


def test_left_over_state_is_named_beside_a_slip_that_shows_alone():
    def run(*request):
        program = forgetful()
        return answering(lambda each: program(each[1] + each[0] + each[2:]))(*request)

    assert report_on(run).mistakes == ["swapped_xy", "leftover_state"]


def test_a_slip_is_named_behind_left_over_state_that_shows_first():
    def run(*request):
        program = forgetful()
        return answering(lambda each: -1 if (rolls := program(each)) == 30 else rolls)(*request)

    assert report_on(run).mistakes == ["limit_low", "leftover_state"]


def test_a_rare_fault_is_named_behind_a_plain_one():
    rare = finish(no_slack_groups())[0][-1]

    def program(dataset):
        misread = dataset.translate(SWAP)
        return -1 if misread == rare else right(misread)

    assert report_on(answering(program)).mistakes == ["lost_boards", "swapped_colours"]


def test_waiting_for_a_processor_is_not_held_against_a_program():
    program = Program(timeout=10)
    steps = program.ask(["11EWWWWWWWW"])
    next(steps)
    with pytest.raises(StopIteration):
        steps.send(Run("0\n", 30, cpu_seconds=1))
    assert (program.seconds_spent, program.patience) == (1, 3)


def test_a_failure_that_does_not_repeat_gets_no_mistake():
    slips = [5]
    report = report_on(answering(lambda d: slips.pop() if slips else right(d)))
    assert (report.mistakes, list(said(report))) == ([], ["unrepeatable"])


@pytest.mark.parametrize(
    "run",
    [
        Run("", 0.01),
        Run("0\n", 0.01),
        Run("0\n3\n13\n", 0.01),
        Run("", 0.01, "crash", "", "FileNotFoundError"),
    ],
)
def test_a_redirected_program_is_told_at_once(run):
    inputs = []
    report = report_on(lambda text, _: inputs.append(text) or run)
    assert report.mistakes == ["file_redirect"]
    assert len(inputs) <= 4


@pytest.mark.parametrize(
    ("fault", "spoil", "datasets"),
    [
        ("output_missing", lambda output: output.partition("\n")[2], 1),
        ("output_missing", lambda output: output.partition("\n")[0], 2),
        ("output_extra", lambda output: output + "0\n", 1),
        ("output_not_number", lambda output: "Case: " + output, 1),
    ],
)
def test_badly_formed_output_is_reported_as_that(fault, spoil, datasets):
    report = report_on(lambda *request: Run(spoil(answering(right)(*request).output), 0.01))
    assert (report.failure.fault, report.mistakes, depths(report)) == (fault, [], [0] * datasets)


def test_a_right_but_slow_program_is_told_its_depth_and_no_mistake():
    def program(dataset):
        if answer(dataset) >= 12:
            raise TooSlow
        return right(dataset)

    report = report_on(answering(program))
    assert (report.failure.fault, report.mistakes, len(depths(report))) == ("timeout", [], 1)
    assert (list(said(report)), said(report)["unfinished"]["rolls"]) == (
        ["unfinished", "none_wrong"],
        12,
    )


def test_a_wrong_answer_is_found_beyond_a_dataset_that_hangs():
    def program(dataset):
        if answer(dataset) in (2, 5):
            raise TooSlow
        return right(dataset) + 2 * (answer(dataset) in (10, 13))

    assert report_on(answering(program)).failure.fault == "wrong"


def test_what_was_printed_before_a_time_out_is_judged():
    def never_ending(program):
        return lambda text, seconds: Run(
            answering(program)(text, 0).output + "1", seconds, "timeout"
        )

    assert report_on(never_ending(changed(lambda n: n + 1))).failure.fault == "wrong"
    assert list(said(report_on(never_ending(right)))) == ["never_ends"]


def test_a_program_that_is_only_slow_to_end_is_not_told_to_stop_at_0_0():
    def slow_to_end(text, seconds):
        output = answering(right)(text, seconds).output
        return Run(output, 12) if seconds > 12 else Run(output, seconds, "timeout")

    report = report_on(slow_to_end)
    assert (report.failure.fault, report.findings[0].code) == ("timeout", "slow_but_right")


@pytest.mark.parametrize("fault", ["", "crash", "timeout", "flood"])
def test_a_program_that_reads_past_0_0_is_told_so(fault):
    def run(text, seconds):
        output = "".join(answering(right)(part, 0).output + "5\n" for part in text.split("0 0\n"))
        return Run(output, 0.01, fault) if "0 0" in text else answering(right)(text, seconds)

    report = report_on(run)
    assert (list(said(report)), report.failure.detail) == (["reads_past_end"], "")


@pytest.mark.parametrize(
    ("line_end", "warnings"), [("\r", ["misreads_crlf"]), (" \n", ["misreads_spaces"]), ("?", [])]
)
def test_a_right_program_passes_from_easy_cases_up_and_is_warned_of_line_ends(line_end, warnings):
    inputs = []

    def run(text, seconds):
        inputs.append(list(map(answer, split_datasets("".join(text.split()[:-2])))))
        return Run("", 0.01) if line_end in text else answering(right)(text, seconds)

    report = report_on(run)
    assert (report.failure, report.cases, list(said(report))) == (None, 30, warnings)
    assert inputs[:2] == [[0], [1]]
