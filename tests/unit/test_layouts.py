"""Every file is someone's."""

import os

import pytest

from cubic8.grading.process import plain_files
from cubic8.grading.process.classes import read_class
from cubic8.grading.process.layouts import CANVAS, MOODLE

from ..classes import ZERO, canvas, moodle, notebook, write, zipped

UUID = "0a1b2c3d-0a1b-4c3d-8e5f-0a1b2c3d4e5f"


def students(*paths, without=()):
    return read_class(list(paths), without).students


def files_of(student):
    return {str(each.path) for each in student.files}


@pytest.fixture(params=["folder", "zip"])
def given(request, tmp_path):
    """The path of a class with these files."""

    def path_of(files):
        if request.param == "folder":
            return write(tmp_path, files)
        return write(tmp_path, {"class.zip": zipped(files)}) / "class.zip"

    return path_of


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["ann_1_7_h.py", "ann_1_8_aid.py", "bo_2_9_essay.pdf"], ["ann", "bo"]),
        (["ann_501_7007_h.py", "ann_501_7008_aid-1.py"], ["ann"]),
        (["lab_2026_1103_ann.py", "lab_2026_1104_bo.py"], None),
        (["lab_1_1103_ann.py", "lab_1_1104_bo.ipynb", "lab_2_1105_cy.py"], None),
        (["li_501_7007_h.py", "li_502_7008_h.py", "wu_LATE_55_link.html"], ["li", "li", "wu"]),
        (["CS_188_2026_ann.py", "CS_188_2026_bo.py"], None),
        (["ann_2024_1015_h.py", "bo_2024_1016_h.py"], None),
        (["lab_2026_0103_ann.py", "lab_2026_0104_bo.py"], None),
        (["hw_1_2_ann.py", "hw_2_3_bo.py"], None),
        (["hw_3_20231001_h.py", "hw_3_20231002_h.py"], None),
    ],
)
def test_names_are_taken_as_those_of_canvas_only_if_they_obey_its_rules(given, names, expected):
    found = students(given(dict.fromkeys(names, "import aid\n" + ZERO)))
    assert [each.name for each in found] == (expected or names)


def test_anonymous_work_in_canvas(given):
    names = ["anon_aB3xZ_901_h.py", "anon_aB3xZ_902_aid.py", "LATE_anon_77777_903_1_2_h.py"]
    found = students(given(dict.fromkeys([*names, "anon_Qq9Qq_text.html"], ZERO)))
    assert [(each.id, each.late, each.prefix, files_of(each)) for each in found] == [
        ("77777", True, "LATE_anon_77777_903_", {"1_2_h.py"}),
        ("Qq9Qq", False, "anon_Qq9Qq_", {"text.html"}),
        ("aB3xZ", False, "anon_aB3xZ_901_", {"h.py", "aid.py"}),
    ]
    assert {each.layout for each in found} == {CANVAS}


@pytest.mark.parametrize(
    ("sent", "own"),
    [
        (["h-1.py", f"aid-{UUID}.py", "w-2.zip"], {"h.py", "aid.py", "w.zip"}),
        (["h.py", "table-1.txt", "table-2.txt"], {"h.py", "table-1.txt", "table-2.txt"}),
        (["h.py", "h-1.py"], {"h.py", "h-1.py"}),
        (["h-1.py.txt", "table-1.txt"], {"h.py.txt", "table-1.txt", "table.txt"}),
    ],
)
def test_no_file_is_dropped_for_a_name_that_canvas_may_have_changed(given, sent, own):
    ann, _ = students(given(canvas([("ann", dict.fromkeys(sent, ZERO)), ("bo", {"b.py": ""})])))
    assert files_of(ann) == own


def test_a_login_may_be_late(given):
    found = students(given({"late_1_7_h.py": ZERO, "bo_LATE_2_8_h.py": ZERO}))
    assert [(each.name, each.late) for each in found] == [("bo", True), ("late", False)]


def test_a_file_that_is_named_gets_a_row_whatever_its_suffix(tmp_path):
    write(tmp_path, {"ann.py": ZERO, "bo.txt": ZERO})
    assert len(students(*tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    "uses", ["try: from aid import N", "x = 1; import aid", "importlib.import_module('aid')"]
)
def test_a_helper_has_no_row_however_it_is_imported(given, uses):
    found = students(given({"ann.py": f"{uses}\n{ZERO}", "aid.py": "", "bo.py": ZERO}))
    assert [*map(files_of, found)] == [{"ann.py", "aid.py"}, {"bo.py"}]


def test_moodle_groups(given):
    folders = ["Default group_assignsubmission_file", "Team 2_31_assignsubmission_file_"]
    found = students(given({f"{each}/h.py": ZERO for each in folders}))
    assert [(each.name, each.id, each.layout, each.prefix) for each in found] == [
        ("Default group", "", MOODLE, folders[0] + "/"),
        ("Team 2", "31", MOODLE, folders[1] + "/"),
    ]


def test_a_folder_or_a_zip_for_each_section(given):
    path = given(
        moodle([("Ann", {"h.py": ZERO})], wrapper="A/")
        | {"B.zip": zipped(canvas([("bo", {"h.py": ZERO}), ("cy", {"essay.pdf": ""})]))}
        | {"C/di.py": ZERO, "C/ed.py": ZERO, "D.zip": zipped({"fay.py": ZERO, "gus.py": ZERO})}
    )
    names = ["Ann", "bo", "cy", "C/di.py", "C/ed.py", "D.zip/fay.py", "D.zip/gus.py"]
    assert [each.name for each in students(path)] == names


def test_two_sections_may_each_have_a_default_group(given):
    sections = {"A.zip": ZERO, "B.zip": ZERO + "# Ours"}
    path = "Default group_assignsubmission_file/h.py"
    assert (
        len(students(given({name: zipped({path: code}) for name, code in sections.items()}))) == 2
    )


def test_a_folder_for_each_submission(given):
    path = given(
        {
            "all/ann/main.py": f"import aid\n{ZERO}",
            "all/ann/aid.py": ZERO,
            "all/ann/tests/test_it.py": "from main import heuristic",
            "all/ann/tables/1.json": "",
            "all/bo/docs/essay.pdf": "",
            "all/cy/.DS_Store": "",
            "all/di/main.py": ZERO,
            "all/di/aid.py": "",
            "all/ed.zip": "cut short",
            "all/fay.docx": "",
            "all/try_all.py": "import ann.main, di.main",
        }
    )
    found, files, unclaimed = read_class([path])
    assert [each.name for each in found if each.doubt] == ["all/di/aid.py"]
    assert {each.name: files_of(each) for each in found} == {
        "all/ann/main.py": {"main.py", "aid.py", "tests/test_it.py", "tables/1.json"},
        "all/bo": {"essay.pdf"},
        "all/di/aid.py": {"aid.py"},
        "all/di/main.py": {"main.py"},
        "all/ed.zip": {"ed.zip"},
        "all/cy": set(),
    }
    assert files == 10
    assert sorted(each[len(str(path)) + 5 :] for each in unclaimed) == ["fay.docx", "try_all.py"]


def test_a_plain_file_gets_its_helpers_and_its_data_and_no_others(given, tmp_path):
    files = {
        "aid.py": "from kit.more import x",
        "ann.py": f"import os, aid as a, random\nopen(f'tables/{{1}}.txt')\n{ZERO}",
        "egg.py": f"import hen\n{ZERO}",
        "empty.py": "",
        "estimate.py": ZERO,
        "hen.py": f"import egg\n{ZERO}",
        "heuristic.py": ZERO,
        "kit/__init__.py": "",
        "kit/more.py": "from . import most",
        "kit/most.py": "",
        "n.ipynb": notebook("open('read me.txt')", ZERO),
        "random.py": "",
        "read me.txt": "",
        "solver.py": "from estimate import heuristic\ndef search(puzzle): ...",
        "tables/1.txt": "",
    }
    ann = {"ann.py", "aid.py", "kit/__init__.py", "kit/more.py", "kit/most.py", "tables/1.txt"}
    assert {each.name: files_of(each) for each in students(given(files))} == {
        "ann.py": ann,
        "egg.py": {"egg.py", "hen.py"},
        "empty.py": {"empty.py"},
        "heuristic.py": {"heuristic.py"},
        "n.ipynb": {"n.ipynb", "read me.txt"},
        "random.py": {"random.py"},
        "solver.py": {"solver.py", "estimate.py"},
    }
    [alone] = students(write(tmp_path, files) / "ann.py")
    assert (alone.name, files_of(alone)) == (str(tmp_path / "ann.py"), ann)


def test_the_commands_own_files_are_not_submissions(tmp_path):
    write(tmp_path, {"a.py": ZERO, "out/feedback.zip": zipped({"x": ""}), "sheet.csv": ""})
    own = [tmp_path / "out", tmp_path / "sheet.csv"]
    assert len(students(tmp_path, without=own)) == 1
    assert len(students(*tmp_path.iterdir(), without=own)) == 1


def test_a_folder_that_cannot_be_listed_is_not_taken_for_an_empty_one(tmp_path, monkeypatch):
    write(tmp_path, moodle([("Ann", {"h.py": ZERO})]))
    scandir = os.scandir
    monkeypatch.setattr(os, "scandir", lambda at: scandir("?" if "Ann" in str(at) else at))
    with pytest.raises(FileNotFoundError):
        students(tmp_path)


def test_each_plain_file_is_looked_into_once(tmp_path, monkeypatch):
    looks = []
    used_by = plain_files._used_by
    monkeypatch.setattr(plain_files, "_used_by", lambda *a: looks.append(a) or used_by(*a))
    write(tmp_path, {f"s{n}.py": f"import aid\n{ZERO}" for n in range(50)} | {"aid.py": ""})
    assert (len(students(tmp_path)), len(looks)) == (50, 51)
