"""The result for one function, as `cubic8 grade --json` prints it. docs/marking.md has the keys."""

from typing import Any

from ...errors import printable
from ...model.puzzle import Puzzle, spell
from ..heuristic_report import HeuristicReport, heuristic_report_json, verdicts
from ..loading import MOST_PASSED_OVER, PassedOver
from ..search import SearchReport, search_report_json, sentences
from ..sitting import Finding
from ..statements import place_of
from ..user_code import FILE_NAME

Result = dict[str, Any]
# Whose a function is. Of several candidate files, only those that come first here count.
OWN_WORK, STOCK_STARTER, HANDOUT_STARTER = range(3)

_OF_A_HEURISTIC = (
    *("admissible", "consistent", "proof", "tried", "total", "counterexample", "drop"),
    *("expanded", "rolls", "fewest", "errors"),
)


def result_of(finding: Finding, source: str, solving: Puzzle | None) -> Result:
    report, fault = finding.report, finding.fault
    passed_over = [*map(_passed_over_json, finding.passed_over[:MOST_PASSED_OVER])]
    if isinstance(report, HeuristicReport):
        result = _heuristic_result(report)
    elif report:
        result = _search_result(report, finding.verdict)
    else:
        assert fault
        error = str(fault.message)
        if solving and finding.verdict == "error":
            error += f" It was solving {spell(solving)}."
        where = f" ({_where(*place_of(source, fault.lines[-1][0]))})" if fault.lines else ""
        lines = [(place_of(source, number)[1], text) for number, text in fault.lines]
        result = failed(error) | {"lines": lines, "notes": error + where}
    said = [finding.doubt, result["notes"], *(each["note"] for each in passed_over)]
    notes = " ".join(filter(None, said))
    result |= {"verdict": finding.verdict, "notes": notes, "passed_over": passed_over}
    return result | {"doubt": finding.doubt}


def failed(error: str, verdict: str = "error") -> Result:
    said = {"error": error, "verdict": verdict, "notes": error}
    return said | {"doubt": "", "lines": [], "expanded": None, "passed_over": []}


def _heuristic_result(report: HeuristicReport) -> Result:
    said = {name: [*map(str, group)] for name, group in verdicts(report).items()}
    notes = " ".join(said["admissible"])
    return heuristic_report_json(report) | {"error": None, "verdicts": said, "notes": notes}


def _search_result(check: SearchReport, verdict: str) -> Result:
    said = [*map(str, sentences(check))]
    common = {"error": None, "verdict": verdict, "notes": " ".join(said)}
    search = common | search_report_json(check)
    return (
        dict.fromkeys(_OF_A_HEURISTIC) | common | {"verdicts": {"search": said}, "search": search}
    )


def _passed_over_json(passed: PassedOver) -> Result:
    number, text = passed.line
    (cell, line), error = place_of(passed.source, number), str(passed.fault.message)
    file = None if passed.file == FILE_NAME else printable(passed.file, width=100)
    where = _where(cell, line) + (f" of {file}" if file else "")
    note = f"Passed over {where}, “{text}”: {error.removesuffix('.')}."
    return {"file": file, "cell": cell, "line": line, "text": text, "error": error, "note": note}


def _where(cell: int | None, line: int) -> str:
    return f"cell {cell}, line {line}" if cell else f"line {line}"
