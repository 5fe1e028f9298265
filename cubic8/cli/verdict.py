"""The report of `cubic8 check`, in words."""

from math import ceil
from textwrap import fill, indent
from urllib.parse import urljoin

from ..check.cost import boards_within
from ..check.diagnosis.wording import MISTAKES
from ..check.findings import EDITORIAL_STEPS
from ..check.process.every_puzzle import PUZZLES
from ..check.process.remarks import OUT_OF_BOUNDS
from ..check.report import Report
from ..check.trial import Run, Trial
from ..decode import MEBIBYTE
from ..errors import Message, printable, quote
from ..judge.datasets import answer, puzzle_of, write_input
from ..model.puzzle import spell
from ..model.rules import JUDGE_LIMIT
from ..render.faces import LEGEND, draw_faces
from ..search import solve
from .solve import count_and_moves
from .terminal import wants_colour

_HEADLINES = {
    "wrong": "Wrong answer.",
    "crash": "Crash.",
    "timeout": "Time-out.",
    "flood": "Flood of output.",
    "memory": "Too much memory.",
    "output_form": "Presentation error: the numbers are right, and their form is not.",
    "out_of_bounds": "Out of bounds, although the answers happened to be right.",
}
_WIDTH = 80


def describe(report: Report, site: str) -> str:
    """The verdict, then its cause, and only then the evidence."""
    failure = report.failure
    at = f" at {report.location}" if report.location else ""
    wording = {**MISTAKES, "out_of_bounds": OUT_OF_BOUNDS.format(at=at)}
    others = [each for each in report.findings if each.code not in EDITORIAL_STEPS]
    paragraphs = [
        _headline(report, failure) if failure else _passed(report),
        *(_fill(f"Mistake: {wording[mistake]}") for mistake in report.mistakes),
        *(_remedy(each, site) for each in report.findings if each.code in EDITORIAL_STEPS),
        _cost(report, site),
        "\n".join(_fill(f"{'' if failure else 'Warning: '}{each}") for each in others),
        *(_remedy(each, site) for each in report.remarks),
        *(_evidence(report, failure, site) if failure else []),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _passed(report: Report) -> str:
    assert report.slowest
    cost = f"The slowest batch took {_time(report.slowest)}.{_memory(report)}"
    if report.is_proof:
        verdict = (
            f"Passed all {report.cases:,} puzzles. {cost}\n"
            "That is proof for each puzzle, though not for every order of them in a file."
        )
    else:
        verdict = (
            f"Passed {report.cases:,} cases, of {PUZZLES:,} puzzles in all.\n{cost}\n"
            "That is evidence, not proof: --seed and --count give other cases, and --all every one."
        )
        if report.seconds_for_all is not None:
            duration = _roughly(report.seconds_for_all)
            verdict += f"\nAt the pace measured just now, --all would take about {duration}."
    return verdict


def _headline(report: Report, failure: Trial) -> str:
    headline = _fill(f"{_HEADLINES.get(failure.fault, 'Badly formed output.')} {failure.detail}")
    if "file_redirect" in report.mistakes:
        headline = "The output does not depend on the input."
    if failure.fault in ("timeout", "memory"):
        headline += f"\nIt ran for {_time(failure.run)}.{_memory(report)}"
    return headline


def _remedy(message: Message, site: str) -> str:
    step = EDITORIAL_STEPS.get(message.code)
    return _fill(str(message)) + (f"\n{_link(step, site)}" if step else "")


def _link(step: str, site: str) -> str:
    address = urljoin(site, "editorial/index.html#" + step.lower().replace(" ", "-"))
    return f"See “{step}” in the editorial (cubic8 serve):\n{address}"


def _cost(report: Report, site: str) -> str:
    if not report.cost:
        return ""
    lines = ["One dataset at a time:", "  Rolls  CPU time  Boards within reach"]
    for rolls, seconds in report.cost.items():
        lines.append(f"  {rolls:5}  {seconds:6.2f} s  {boards_within(rolls):19,}")
    if not any(each.code in EDITORIAL_STEPS for each in report.findings):
        lines.append(_link("Still too slow", site))
    return "\n".join(lines)


def _evidence(report: Report, failure: Trial, site: str) -> list[str]:
    expected = [answer(dataset, JUDGE_LIMIT) for dataset in failure.batch]
    paragraphs = [
        "Input:\n" + write_input(failure.batch).rstrip(),
        "Expected: " + " ".join(map(str, expected)) + "\nPrinted:  " + _printed(failure),
    ]
    if failure.fault != "wrong" and (last_words := failure.run.errors.strip().splitlines()[-5:]):
        shown = "\n".join(printable(line, width=200) for line in last_words)
        paragraphs.append("Its standard error ends:\n" + indent(shown, "  "))
    if failure.wrong and "file_redirect" not in report.mistakes:
        paragraphs += _steps(failure, site)
    return paragraphs


def _steps(failure: Trial, site: str) -> list[str]:
    puzzle = puzzle_of(failure.wrong[0])
    solution, (x, y) = solve(puzzle), puzzle.start
    which = f" to {spell(puzzle)}" if len(failure.batch) > 1 else ""
    headline = f"The shortest solution{which} takes {count_and_moves(solution)}"
    return [
        "\n".join([headline, *draw_faces(puzzle, solution.moves, wants_colour())]),
        _fill(LEGEND),
        f"Watch it (cubic8 serve): {site}#start={x},{y}&target={puzzle.target}",
    ]


def _fill(text: str) -> str:
    return fill(text, _WIDTH, break_on_hyphens=False)


def _printed(failure: Trial) -> str:
    if failure.fault in ("wrong", "out_of_bounds"):
        return " ".join(map(str, failure.printed))
    return quote(failure.run.output.strip(), width=120) if failure.run.output else "nothing"


def _time(run: Run) -> str:
    return f"{run.seconds:.2f} s ({run.busy:.2f} s of CPU time)"


def _roughly(seconds: float) -> str:
    if seconds < 100:
        return f"{ceil(seconds)} s"
    if seconds < 100 * 60:
        return f"{seconds / 60:.0f} min"
    return f"{seconds / 3600:.1f} h" if seconds < 10 * 3600 else f"{seconds / 3600:,.0f} h"


def _memory(report: Report) -> str:
    return f" Peak memory: {ceil(report.peak_bytes / MEBIBYTE)} MB." if report.peak_bytes else ""
