import csv
import io

import pytest

from cubic8.cli.grade import DEFAULT_RUBRIC
from cubic8.errors import CommandError
from cubic8.grading.process.marks import COLUMNS, is_marks_file, marks_file
from cubic8.grading.process.rubric import Rubric


@pytest.mark.parametrize(
    ("rules", "verdict", "expanded", "points"),
    [
        *[
            (DEFAULT_RUBRIC, "admissible", expanded, points)
            for expanded, points in {501: 6, 500: 7, 100: 8, 51: 8, 50: 9, 10: 10}.items()
        ],
        (DEFAULT_RUBRIC, "overestimates", 1, 0),
        (DEFAULT_RUBRIC, "uses_solver", 1, 0),
        (DEFAULT_RUBRIC, "shortest", None, 6),
        ("admissible = 2.5, 40=4", "admissible", 41, 2.5),
        ("admissible=2.5，40=4", "admissible", 40, 4),
        ("uses_solver=1,40=4", "uses_solver", 1, 1),
    ],
)
def test_points(rules, verdict, expanded, points):
    result = {"verdict": verdict, "expanded": expanded, "rolls": 19}
    assert Rubric(rules).points(result, unguided=1000) == points


def test_a_solved_puzzle_earns_no_share():
    result = {"verdict": "admissible", "expanded": 0, "rolls": 0}
    assert Rubric(DEFAULT_RUBRIC).points(result, unguided=0) == 6


def test_a_search_that_gave_up_earns_no_tier():
    result = {"verdict": "admissible", "expanded": 5, "rolls": None}
    assert Rubric("admissible=1,10=2").points(result, unguided=1000) == 1


@pytest.mark.parametrize("rules", ["", "admisible=1", "error=-1", "error=1,error=2", "5,000=8"])
def test_a_bad_rubric_is_refused(rules):
    with pytest.raises(CommandError, match="Expected rules"):
        Rubric(rules)


def test_text_stays_text_in_a_spreadsheet():
    risky = ["=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", " =1", "＝1"]
    harmless = ["王芳", 'Li, "Wei"\nsecond line', "a=b"]
    content = marks_file([dict.fromkeys(COLUMNS, text) for text in risky + harmless])
    assert content.startswith(b"\xef\xbb\xbfstudent,verdict,points,expanded,notes,")
    _, *rows = csv.reader(io.StringIO(content.decode(), newline=""))
    assert [set(row) for row in rows] == [{"'" + text} for text in risky] + [{t} for t in harmless]
    assert is_marks_file(content)
    assert not is_marks_file(b"student,email\nAnn,ann@example.org\n")
