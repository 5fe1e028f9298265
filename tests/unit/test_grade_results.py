"""The way back: the marks, each student's feedback, and the teacher's own sheet."""

import csv
import re
from zipfile import ZipFile

import pytest

from cubic8.cli import grade
from cubic8.textbook import textbook_sources

from ..classes import ZERO, canvas, moodle, write, zipped

QUICK = ["--boards", 200, "--puzzle", 2, 1, "RBW/RWW/EWW", "--rubric", "admissible=6,shortest=4"]
TOO_HIGH = ZERO.replace("0", "99")
CLASS = [
    ("ann", {"h.py": ZERO}),
    ("bo", {"h.py": TOO_HIGH}),
    ("cy", {"h.py": ZERO.replace("return 0", "raise ValueError('=1+1 <b>')")}),
    ("di", {"one.py": ZERO, "two.py": TOO_HIGH}),
    ("ed", {"essay.pdf": ""}),
]
# Ed is not in the sheets, and Fay handed in nothing.
PEOPLE = {700: "Ann", 701: "Bo", 702: "Cy", 703: "Di", 799: "Fay"}
WORKSHEET = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\r\n" + "".join(
    f"Participant {number},{name},,10.00,\r\n" for number, name in PEOPLE.items()
)
GRADEBOOK = "Student,ID,Week 3 (77)\n  Points Possible,,10.00\n" + "".join(
    f"{name},{number},\n" for number, name in PEOPLE.items()
)


def table_in(file):
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))


def feedback_in(folder):
    with ZipFile(folder / "feedback.zip") as archive:
        return {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("files", "sheet", "column", "bos"),
    [
        (moodle(CLASS), WORKSHEET, "Grade", "bo_701_assignsubmission_file/feedback.txt"),
        (canvas(CLASS), GRADEBOOK, "Week 3 (77)", "bo_LATE_701_7010_feedback.txt"),
    ],
    ids=["Moodle", "Canvas"],
)
def test_from_the_download_to_the_upload(run, tmp_path, files, sheet, column, bos):
    write(tmp_path, {"class.zip": zipped(files), "sheet.csv": sheet})
    flags = ["--ask", "heuristic", "--results", "out", "--sheet", "sheet.csv", "--column", column]
    done = run("grade", "class.zip", *flags, *QUICK)
    assert (done.returncode, done.stderr) == (1, "")
    assert [(row["verdict"], row["points"]) for row in table_in(tmp_path / "out/marks.csv")] == [
        ("admissible", "6"),
        ("overestimates", "0"),
        ("error", "0"),
        ("needs_review", ""),
        ("nothing_to_grade", "0"),
    ]
    filled = table_in(tmp_path / "out/sheet.csv")[-5:]
    assert [row[column] for row in filled] == ["6", "0", "0", "", ""]
    if column == "Grade":
        assert re.match("Verdict: error.*=1.1 &lt;b&gt;", filled[2]["Feedback comments"])
    assert (tmp_path / "sheet.csv").read_bytes() == sheet.encode()
    assert re.search(r"di \(703\) +needs_review\n", done.stdout)
    for sentence in (
        "'s download: 6 files from 5 students.",
        "with no submission: Fay (799).",
        "for you to mark: Di (703).",
        "Missing from the sheet: ed (704).",
    ):
        assert sentence in done.stdout
    feedback = feedback_in(tmp_path / "out")
    assert len(feedback) == 5
    assert re.match(r"(?s)Verdict: overestimates.*estimates 99.*Poses.*try next", feedback[bos])


def test_each_member_of_a_group_gets_its_mark_and_its_feedback(run, tmp_path):
    sheet = "Identifier,Full name,Group,Grade\n" + "".join(
        f"Participant {line},\n" for line in ("1,Ann,Reds", "2,Bo,Reds", "700,Cy,Blues")
    )
    write(tmp_path, {"c.zip": zipped(moodle([("Reds", {"h.py": ZERO})])), "s.csv": sheet})
    assert run("grade", "c.zip", "--results", "out", "--sheet", "s.csv", *QUICK).returncode == 0
    assert [row["Grade"] for row in table_in(tmp_path / "out/s.csv")] == ["6", "6", ""]
    assert [name.split("_")[1] for name in feedback_in(tmp_path / "out")] == ["1", "2"]


def test_a_mark_is_kept_and_a_row_is_found_by_number_whatever_its_name(run, tmp_path):
    sheet = WORKSHEET.replace("Ann,,", "Ann,9,")
    files = moodle([("Ann", {"a.pdf": ""}), ("Robert", {"b.pdf": ""})])
    write(tmp_path, {"c.zip": zipped(files), "s.csv": sheet})
    printed = run("grade", "c.zip", "--results", "out", "--sheet", "s.csv", *QUICK).stdout
    assert [row["Grade"] for row in table_in(tmp_path / "out/s.csv")][:2] == ["9", "0"]
    assert "already had: Ann (700)." in printed


def test_a_stray_script_gets_no_0_but_a_classmates_empty_file_does(run, tmp_path):
    files = dict.fromkeys(["ann/h.py", "section/bo.py", "section/cy.py"], ZERO)
    write(tmp_path, files | {"ann/tools/plot.py": "print(1)", "section/di.py": ""})
    run("grade", ".", "--ask", "heuristic", "--csv", "marks.csv", *QUICK)
    assert [row["points"] for row in table_in(tmp_path / "marks.csv")] == ["6", "", "6", "6", "0"]


def test_feedback_names_the_slips_of_form(run, tmp_path):
    answers = {"gap.py": "'LDD'", "words.py": "['right', 'up', 'up']"}
    write(tmp_path, {name: f"def search(p):\n    return {each}" for name, each in answers.items()})
    run("grade", ".", "--ask", "search", "--results", "out", *QUICK)
    feedback = feedback_in(tmp_path / "out")
    assert "next: Return one letter for each roll" in feedback["words.py.feedback.txt"]
    assert "swap U with D" in feedback["gap.py.feedback.txt"]


def test_both_functions_add_up(run, tmp_path):
    write(tmp_path, {"h.py": ZERO + textbook_sources()["bfs"]})
    assert run("grade", "h.py", "--ask", "both", "--results", "out", *QUICK).returncode == 0
    assert table_in(tmp_path / "out/marks.csv")[0]["points"] == "10"
    text = feedback_in(tmp_path / "out")["h.py.feedback.txt"]
    assert re.match(r"(?s)Verdict: admissible.*Verdict: shortest.*expands \d+ boards with", text)


def test_a_handout_gives_what_was_asked_and_the_puzzle(run, tmp_path):
    write(tmp_path, {"h.py": TOO_HIGH + textbook_sources()["bfs"]})
    link = "https://example.org/#view=searches&part=write&starter=dfs&start=2,1&target=RBWRWWEWW"
    done = run("grade", "h.py", "--handout", link)
    assert done.returncode == 0
    assert "Puzzles tried (1): 2 1 RBW/RWW/EWW." in done.stdout


def test_grading_again_keeps_every_edit(run, tmp_path):
    write(tmp_path, moodle([("Ann", {"essay.pdf": ""})]) | {"s.csv": WORKSHEET})
    command = ["grade", ".", "--results", "out", "--sheet", "s.csv", *QUICK]

    def results():
        run(*command)
        return {each.name: each.read_bytes() for each in (tmp_path / "out").iterdir()}

    expected = results()
    assert results() == expected
    for number in (1, 2):
        for stem in ("marks", "s"):
            edited = expected[f"{stem}.csv"].replace(b",0,", b",%d," % number)
            (tmp_path / f"out/{stem}.csv").write_bytes(edited)
            expected[f"{stem}.old{number}.csv"] = edited
        assert results() == expected


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--sheet s.csv --results out --rubric 1%=10.5", "up to 10.5 points, but"),
        ("--sheet s.csv --results out --ask both", "up to 16 points, but"),
        ("--sheet s.csv --results out --column Note", "3 “Grade”"),
        ("--sheet other.csv --results out", "cannot be matched"),
        ("--sheet s.csv --results .", "the command itself uses it"),
        ("--sheet s.csv", "Give --results"),
        ("--column Grade", "Give --sheet"),
        ("--results s.csv", "needs a folder"),
        ("--results class", "folder of the submissions"),
        ("--handout #view=searches --ask search", "Leave out --ask"),
    ],
)
def test_a_slip_is_refused_before_any_grading(run, tmp_path, monkeypatch, flags, words):
    monkeypatch.delattr(grade, "grade_class")
    sheets = {"s.csv": WORKSHEET, "other.csv": WORKSHEET.replace(" 7", " 8")}
    write(tmp_path, moodle(CLASS, wrapper="class/") | sheets)
    before = set(tmp_path.rglob("*"))
    done = run("grade", "class", *flags.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert set(tmp_path.rglob("*")) == before
