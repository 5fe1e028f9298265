import csv
import json
import re
import sys

import pytest

from cubic8.cli import grade
from cubic8.cli.arguments import parse
from cubic8.grading.starters import starter_sources
from cubic8.textbook import textbook_sources

from ..classes import ZERO, canvas, notebook, write, zipped
from ..support import cubic8

QUICK = ["--boards", 600, "--puzzle", 3, 3, "WBW/BRE/RBR"]
SOUND = "# 启发函数\n" + textbook_sources()["mismatch"]


def returning(line):
    return f"def heuristic(board, target):\n    {line}\n    return 0\n".encode()


@pytest.mark.slow
def test_no_file_of_a_class_spoils_another(tmp_path):
    files = {
        "bom.py": SOUND.replace("\n", "\r\n").encode("utf-8-sig"),
        "deep/ANSI.PY": ("# coding: gbk\n" + SOUND).encode("gbk"),
        "utf16.py": SOUND.replace("\n", "\r\n").encode("utf-16"),
        "prints.py": returning("print('{noise', board)") + b"if __name__ == '__main__': input()",
        "random.py": b"raise SystemExit(0)",
        "raises.py": returning("board.roll('?')"),
        "syntax.py": b"\n\ndef heuristic(:",
        "empty.py": b"",
        "dies.py": returning("import os; os.abort()"),
        "recurses.py": returning("heuristic(board, target)"),
        ".hidden/skipped.py": b"",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    done = cubic8("grade", "--json", tmp_path, *QUICK)
    whole = json.loads(done.stdout)
    got = {
        each["file"][len(str(tmp_path)) + 1 :].replace("\\", "/"): each for each in whole["files"]
    }
    assert (done.returncode, done.stderr, len(got)) == (1, "", len(files) - 1)
    for name in ("bom.py", "deep/ANSI.PY"):
        assert (got[name]["admissible"], got[name]["proof"]) == (True, False)
        assert got[name]["expanded"] == whole["baselines"]["mismatch"]
    assert got["prints.py"]["expanded"] == whole["baselines"]["none"]
    assert got["raises.py"]["lines"] == [[2, "board.roll('?')"]]
    assert got["syntax.py"]["lines"] == [[3, "def heuristic(:"]]
    for name, words in {
        "random.py": "must define",
        "utf16.py": "Save it as UTF-8",
        "empty.py": "must define",
        "dies.py": "Python itself",
        "recurses.py": "too deep",
    }.items():
        assert words in got[name]["error"]


def test_an_endless_loop_is_stopped(tmp_path):
    (tmp_path / "loop.py").write_bytes(returning("while True: print(1)"))
    done = cubic8("grade", tmp_path / "loop.py", "--timeout", 0.5, *QUICK)
    assert "still running after 0.5 s" in done.stdout


@pytest.mark.parametrize("ask", ["heuristic", "both"])
def test_writes_own_starter_is_no_answer_to_what_it_asks(tmp_path, ask):
    (tmp_path / "ann.py").write_text(starter_sources()[ask], "utf-8")
    done = cubic8("grade", tmp_path / "ann.py", "--ask", ask, "--json", *QUICK)
    assert json.loads(done.stdout)["files"][0]["verdict"] == "nothing_to_grade"


def test_the_report_and_the_exit_status(tmp_path):
    (tmp_path / "sound.py").write_text(SOUND, "utf-8")
    (tmp_path / "starter.py").write_text(starter_sources()["heuristic"], "utf-8")
    assert cubic8("grade", tmp_path / "sound.py", *QUICK).returncode == 0
    done = cubic8("grade", tmp_path / "starter.py", *QUICK)
    assert done.returncode == 1
    assert "it estimates 2 for a board whose true distance is 1" in done.stdout
    assert "(patterns)" in done.stdout
    missing = cubic8("grade", tmp_path / "nobody.py")
    assert (missing.returncode, missing.stdout) == (2, "")


def test_a_class_from_its_zip_to_its_marks(tmp_path):
    students = [
        ("=Ann", {"h.py": returning("raise ValueError('=1+1')")}),
        ("Bo", {"aid.py": SOUND, "main.py": "import aid\nheuristic = aid.heuristic"}),
        ("Bo", {"work.zip": "cut short"}),
        ("Cy", {"essay.pdf": ""}),
        ("王芳", {"w.zip": zipped({"作业.ipynb": notebook("%pip install x", ZERO)}, "utf-8")}),
    ]
    write(tmp_path, {"class.zip": zipped(canvas(students))})
    marks = tmp_path / "marks.csv"
    rubric = ["--rubric", "admissible=1.5,99%=4"]
    done = cubic8("grade", tmp_path / "class.zip", "--csv", marks, *rubric, *QUICK)
    assert (done.returncode, done.stderr) == (1, "")
    rows = list(csv.DictReader(marks.read_text("utf-8-sig").splitlines()))
    assert [(r["student"], r["id"], r["late"], r["verdict"], r["points"]) for r in rows] == [
        ("'=Ann", "700", "", "error", "0"),
        ("Bo", "701", "yes", "admissible", "4"),
        ("Bo", "702", "", "needs_review", ""),
        ("Cy", "703", "yes", "nothing_to_grade", "0"),
        ("王芳", "704", "", "admissible", "1.5"),
    ]
    assert "Graded main.py." in rows[1]["notes"]
    assert rows[4]["file"].endswith("class.zip/王芳_704_7040_w.zip/作业.ipynb")
    assert re.search(r"Bo \(701\) +admissible so far .* 4 ", done.stdout)


def test_the_lecturers_own_slips_are_refused_before_any_grading(tmp_path):
    files = {"h.py": ZERO, "roster.csv": "name,email\n", "bad.zip": "?", "pack.txt": "# T\n2 1 RBW"}
    code = write(tmp_path, files) / "h.py"
    for arguments, words in [
        ([code, "--csv", tmp_path / "roster.csv"], "something other than marks"),
        ([code, "--pack", tmp_path / "pack.txt"], "pack.txt: Line 2: "),
        ([tmp_path / "bad.zip"], "bad.zip is damaged"),
    ]:
        done = cubic8("grade", *arguments)
        assert (done.returncode, done.stdout) == (2, "")
        assert words in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_every_puzzle_that_is_given_is_graded_on(tmp_path, monkeypatch):
    asked = []
    real = grade.grade_class
    monkeypatch.setattr(grade, "grade_class", lambda *a, **k: asked.append(a[1]) or real(*a, **k))
    monkeypatch.setattr(grade, "unwind_when_terminated", lambda: None)
    pack = "# 第3周\r\n2 1 RBW/RWW/EWW # 一\r\n2 2 MMM/MEM/MMM --cube marked\r\n"
    write(tmp_path, {"a_100_100_essay.pdf": "", "pack.txt": pack.encode("utf-16")})
    twice = ["--puzzle", "1", "1", "EWWWWWWWW", "--puzzle", "1", "2", "WWWEWWWWW"]
    grade.run(parse(["grade", str(tmp_path), "--pack", str(tmp_path / "pack.txt"), *twice]))
    targets = ["EWWWWWWWW", "WWWEWWWWW", "RBWRWWEWW", "MMMMEMMMM"]
    assert [puzzle.target for puzzle in asked[0].puzzles] == targets


def test_a_pack_that_begins_with_a_solved_puzzle_is_not_measured_on_it(tmp_path):
    write(tmp_path, {"h.py": ZERO, "pack.txt": "1 1 EWW/WWW/WWW\n3 3 WBW/BRE/RBR"})
    flags = ["--pack", tmp_path / "pack.txt", "--boards", 600, "--json"]
    report = json.loads(cubic8("grade", tmp_path / "h.py", *flags).stdout)
    [row] = report["files"]
    assert (report["puzzle"]["target"], row["points"]) == ("WBWBRERBR", 6)
    assert row["expanded"] == report["baselines"]["none"] > 0


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_gets_a_progress_bar(tmp_path, monkeypatch, capsys, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr(grade, "unwind_when_terminated", lambda: None)
    write(tmp_path, canvas([("ann", {"a.pdf": ""}), ("bo", {"b.pdf": ""})]))
    assert grade.run(parse(["grade", "--json", str(tmp_path), *map(str, QUICK)])) == 1
    output, errors = capsys.readouterr()
    assert (f"[{'#' * 15}{'.' * 15}] 1 of 2" in errors) == is_terminal
    assert [each["student"] for each in json.loads(output)["files"]] == ["ann", "bo"]
