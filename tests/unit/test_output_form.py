"""Right numbers in a form that judges refuse, through a whole investigation."""

from cubic8.check.trial import Run, judged

from .test_investigate import answering, report_on, right, said


def without_last_line_end(program):
    return lambda *request: Run(answering(program)(*request).output.rstrip(), 0.01)


def test_the_form_is_reported_once_all_the_numbers_have_been_tested():
    report = report_on(without_last_line_end(right))
    assert (report.failure.fault, len(report.failure.batch)) == ("output_form", 1)
    assert said(report) == {"none_wrong": {"count": 30}}


def test_the_form_hides_neither_a_wrong_answer_nor_a_time_out():
    report = report_on(without_last_line_end(lambda dataset: right(dataset, 29)))
    assert (report.failure.fault, report.mistakes) == ("wrong", ["limit_low"])
    for output in ("0\n", "0 \n", "0"):
        assert judged(["11EWWWWWWWW"] * 2, Run(output, 10, "timeout")).fault == "timeout"
