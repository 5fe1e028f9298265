import tempfile
from pathlib import Path
from zipfile import ZIP_BZIP2

import pytest

from cubic8.errors import CommandError
from cubic8.grading.process import archives, classes
from cubic8.grading.process.classes import read_class
from cubic8.grading.process.marks import row_of
from cubic8.grading.process.submissions import Submission

from ..classes import ZERO, canvas, moodle, notebook, write, zipped

GBK = f"# coding: gbk\n零 = 0\n{ZERO}".encode("gbk")


def stage(*paths):
    """For each row: the name, the file that has a function, the notes, and all the files."""
    return [unpacked(each) for each in read_class(list(paths)).students]


def unpacked(student):
    submission = Submission(student.files)
    with tempfile.TemporaryDirectory() as folder:
        submission.write(Path(folder))
        files = {x.name: x.read_bytes() for x in Path(folder).rglob("*.*") if x.is_file()}
    main = next((each.path.name for each in submission.programs if each.defines), None)
    notes = submission.remarks([]) + [submission.lack()] * (not submission.programs)
    return student.name, main, " ".join(notes), files


def stage_zip(tmp_path, files, **options):
    return stage(write(tmp_path, {"class.zip": zipped(files, **options)}) / "class.zip")


def stage_one(tmp_path, files):
    """One student's row, which must not cost a classmate theirs."""
    ann, bo = stage_zip(tmp_path, moodle([("Ann", files), ("Bo", {"b.py": ZERO})]))
    assert bo[:3] == ("Bo", "b.py", "")
    return ann[1:]


CLASS = [
    ("Li_Wei", {"a.py": ZERO}),
    ("Li_Wei", {"b.PY.txt": ZERO}),
    ("c", {"aid.py": "ONE = 1", "work.py": f"import aid\n{ZERO}"}),
    ("d", {"essay.pdf": "%PDF"}),
    ("e", {"w.zip": zipped({"w/e.py": ZERO, "__MACOSX/w/._e.py": "\0"})}),
    ("f", {"f.ipynb": notebook("!ls", ZERO)}),
    ("王芳", {"作业.py": GBK}),
]


@pytest.mark.parametrize("packing", ["folder", "zip", "both", "glob"])
@pytest.mark.parametrize(
    "files",
    [
        moodle(CLASS),
        moodle(CLASS, "_", "CS 101-Week 3-55/"),
        {name.replace("/", "_"): data for name, data in moodle(CLASS).items()},
        canvas(CLASS),
    ],
    ids=["moodle", "old and wrapped", "without folders", "canvas"],
)
def test_every_layout_gives_one_row_for_each_student(tmp_path, files, packing):
    if packing != "zip":
        write(tmp_path, files | {".DS_Store": ""})
    if packing in ("zip", "both"):
        write(tmp_path, {"all.zip": zipped(files)})
    paths = {"zip": [tmp_path / "all.zip"], "glob": sorted(tmp_path.glob("[!.]*"))}
    rows = stage(*paths.get(packing, [tmp_path]))
    mains = ["a.py", "b.py", "work.py", None, "e.py", "f.py", "作业.py"]
    assert [row[:2] for row in rows] == [(s, m) for (s, _), m in zip(CLASS, mains, strict=True)]
    assert (rows[2][2], rows[2][3]["aid.py"]) == ("", b"ONE = 1")
    assert "essay.pdf" in rows[3][2]
    assert rows[6][3] == {"作业.py": GBK}


def test_moodle_text_boxes_empty_folders_and_missing_first_names(tmp_path):
    typed = "<p>def heuristic(board, target):</p><p>&nbsp; return 0 &lt; 1</p>"
    rows = stage_zip(
        tmp_path,
        {
            ". Sari_1_assignsubmission_file/h.py": ZERO,
            "Ann_2_assignsubmission_file_/h.py": ZERO,
            "Ann_2_assignsubmission_onlinetext_/onlinetext.html": "<p>See my file.</p>",
            "Bo_3_assignsubmission_onlinetext/onlinetext.html": typed,
            "Cy_4_assignsubmission_onlinetext/onlinetext.html": "<p>I was ill.</p>",
            "Di_5_assignsubmission_file/": "",
            "__MACOSX/Ed_6_assignsubmission_file/._h.py": "",
        },
    )
    mains = {". Sari": "h.py", "Ann": "h.py", "Bo": "onlinetext.py", "Cy": None, "Di": None}
    assert [row[:2] for row in rows] == [*mains.items()]
    assert rows[2][3]["onlinetext.py"] == b"\ndef heuristic(board, target):\n  return 0 < 1"


@pytest.mark.parametrize(
    ("encoding", "name", "shown"),
    [("utf-8", "课题", "课题"), ("gbk", "王", "%cd%f5"), ("cp437", "é", "%82")],
)
def test_names_in_a_zip_from_any_system(tmp_path, encoding, name, shown):
    inner = zipped({f"{name}\\{name}.py": ZERO}, encoding)
    assert stage_one(tmp_path, {"w.zip": inner})[0] == f"{shown}.py"


@pytest.mark.parametrize(("encoding", "name"), [("gbk", "王"), ("cp437", "é"), ("cp437", "王")])
def test_the_unicode_path_field_gives_the_name(tmp_path, encoding, name):
    files = {f"{name}\\{name}.py": ZERO}
    [row] = stage_zip(tmp_path, files, encoding=encoding, with_unicode_path=True)
    assert (row[:2], row[3]) == ((f"{name}/{name}.py", f"{name}.py"), {f"{name}.py": ZERO.encode()})


def test_a_unicode_path_field_from_before_a_renaming_is_passed_over(tmp_path):
    renamed = zipped({"王.py": ZERO}, "gbk", with_unicode_path=True).replace(b"\xcd\xf5.", b"hw.")
    assert stage_one(tmp_path, {"w.zip": renamed})[0] == "hw.py"


def test_students_whose_names_are_not_in_utf_8_keep_their_rows(tmp_path):
    write(tmp_path, {"class.zip": zipped({"张三.py": ZERO, "李四.py": ZERO}, "gbk")})
    students = read_class([tmp_path / "class.zip"]).students
    assert all(Submission(each.files).programs for each in students)
    rows = [row_of(each, {"notes": ""}) for each in students]
    assert len({row["student"] for row in rows}) == 2
    assert all("not in UTF-8" in row["notes"] for row in rows)


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"h.py": ZERO})


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zipped({"h.py": ZERO})[:-30], "w.zip is damaged"),
        (lambda: zipped({"h.py": ZERO}, method=0).replace(b"return", b"RETURN"), "h.py is damaged"),
        (lambda: zipped({"h.py": ZERO}, method=ZIP_BZIP2), "other than"),
        (lambda: zipped({"zeros": bytes(64 << 20)}), "64 MiB"),
        (lambda: zipped({"h.py": "#" * (2 << 20)}), "1 MiB"),
        (lambda: zipped({f"{n}.py": "" for n in range(1001)}), "1,000 files"),
        (lambda: zipped({"a/" * 51 + "h.py": ZERO}), "50 folders deep"),
        (lambda: zipped({"n.ipynb": notebook(*(f"%%file {n}.py" for n in range(51)))}), "50 files"),
        (lambda: nested(4), "too deep"),
        (lambda: zipped({"h.ipynb": "[1]"}), "not a notebook"),
    ],
)
def test_a_bad_archive_costs_only_its_student(tmp_path, make, words):
    main, notes, _ = stage_one(tmp_path, {"w.zip": make()})
    assert main is None
    assert words in notes


def test_what_is_within_the_limits_is_graded_whatever_lies_beside_it(tmp_path):
    assert stage_one(tmp_path, {"w.zip": nested(3)})[:2] == ("h.py", "")
    main, notes, beside = stage_one(tmp_path, {"h.py": ZERO, "w.zip": "?", "table.json": "[]"})
    assert (main, set(beside)) == ("h.py", {"h.py", "table.json"})
    assert "w.zip is damaged" in notes


def test_nothing_is_written_outside_the_temporary_folder(tmp_path, monkeypatch):
    (temporary := tmp_path / "a/b").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    names = ["../../out.py", "..\\..\\..\\out.py", f"{tmp_path}/out.txt", "C:/out.txt", "h.py"]
    main, notes, _ = stage_one(tmp_path, {"w.zip": zipped(dict.fromkeys(names, ZERO))})
    assert (main, notes.count("leads out of its folder")) == ("h.py", 2)
    assert {path.name for path in tmp_path.rglob("*")} == {"a", "b", "class.zip"}


@pytest.mark.parametrize("name", ["../../out.py", "a/../../../out.py", "..\\..\\out.py", "/out.py"])
def test_a_notebook_writes_only_inside_its_folder(tmp_path, name):
    write(tmp_path, {"n.ipynb": notebook(f"%%writefile {name}\nN = 0")})
    [student] = read_class([tmp_path]).students
    _, written = Submission(student.files).programs
    assert (tmp_path / written.path).resolve().is_relative_to(tmp_path.resolve())


@pytest.mark.parametrize(
    ("module", "limit", "words"),
    [
        (archives, "MOST_ENTRIES", "entries"),
        (classes, "MOST_STUDENTS", "submissions"),
        (classes, "MOST_CLASS_MEBIBYTES", "MiB"),
    ],
)
def test_a_class_past_a_limit_is_refused(tmp_path, monkeypatch, module, limit, words):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(CommandError, match=words):
        stage_zip(tmp_path, {"section.zip": zipped(moodle(CLASS))})


def test_of_several_zips_a_bad_one_gets_a_row(tmp_path):
    write(tmp_path, {"a.zip": "?", "b.zip": zipped({"h.py": ZERO}), "c.zip": zipped({"x": ""})})
    a, b, c = stage(*sorted(tmp_path.iterdir()))
    assert "damaged" in a[2]
    assert b[:2] == (str(tmp_path / "b.zip/h.py"), "h.py")
    assert "No Python was found" in c[2]
