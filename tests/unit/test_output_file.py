"""No flag replaces a file of another kind, cuts one off, or leaves one looking current."""

import os
import resource
import stat
from unittest.mock import patch

import pytest

from cubic8.cli.output_file import OutputFile

from .. import reference
from ..support import cubic8
from .test_check import CONTESTANT, EASIEST

SOLVE = ["solve", 2, 1, "RBWRWWEWW"]


@pytest.mark.parametrize(
    "content",
    [
        b"print(0)\n",
        f"/*\n{reference.SAMPLE_INPUT}*/\nint main() {{}}\n".encode(),
        f"{reference.SAMPLE_INPUT}My notes\n".encode(),
        b"print('<svg>')\n",
        b"\x7fELF\x02\x01\x00\x00\xff\xfe",
    ],
)
def test_another_kind_of_file_is_refused_before_the_work(run, tmp_path, content):
    (file := tmp_path / "mine").write_bytes(content)
    for done in (
        run(*EASIEST, "--save", file, "--", "touch", tmp_path / "ran"),
        run(*SOLVE, "--svg", file),
    ):
        assert (done.returncode, done.stdout, "will not write" in done.stderr) == (2, "", True)
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], content)


@pytest.mark.parametrize("name", [".", "no/such", "main.py"])
def test_a_folder_a_missing_one_and_even_an_empty_program_are_refused(run, tmp_path, name):
    (tmp_path / "main.py").touch()
    done = run(*EASIEST, "--save", tmp_path / name, tmp_path / "main.py")
    assert (done.returncode, done.stdout, (tmp_path / "main.py").read_text()) == (2, "", "")


def test_a_name_that_promises_another_format_is_refused(run, tmp_path):
    (pack := tmp_path / "pack.txt").write_text("2 1 RBW/RWW/EWW")
    for arguments, name, ending in [
        (["pack", pack, "--booklet"], "a.PDF", ".html"),
        (["grade", pack, "--csv"], "a.xlsx", ".csv"),
        ([*SOLVE, "--gif"], "a.png", ".gif"),
    ]:
        done = run(*arguments, tmp_path / name)
        assert (done.returncode, f"ends in {ending}." in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == [pack]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_judge_input_is_replaced_and_after_a_pass_set_aside(run, tmp_path, encoding):
    (file := tmp_path / "failing").write_text(reference.SAMPLE_INPUT, encoding, newline="\r\n")
    assert run(*EASIEST, "--save", file, "--", *CONTESTANT, "status").returncode == 1
    failing = file.read_text()
    assert failing.count("E") == 1
    assert run(*EASIEST, "--save", file, "--", *CONTESTANT, "none").returncode == 0
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"failing.old": failing}


def test_a_picture_is_replaced_and_setting_it_aside_harms_nothing(run, tmp_path):
    (tmp_path / "a.svg.old").write_text("mine")
    for _ in range(2):
        assert run(*SOLVE, "--svg", tmp_path / "a.svg").returncode == 0
    assert "not from this run" in run(*SOLVE, "--limit=1", "--svg", tmp_path / "a.svg").stderr
    assert (tmp_path / "a.svg.old").read_text() == "mine"


@pytest.mark.parametrize("flag", ["--svg", "--png", "--gif", "--booklet", "--csv", "--save"])
def test_a_write_that_fails_half_way_loses_nothing(run, tmp_path, flag):
    """The limit holds for the scratch files of check and grade too, so it is set at the last."""
    (pack := tmp_path / "pack.txt").write_text("2 1 RBW/RWW/EWW")
    (folder := tmp_path / "out").mkdir()
    before, after = {
        "--booklet": (["pack", pack], []),
        "--csv": (["grade", pack, "--pack", pack], []),
        "--save": (EASIEST, ["--", *CONTESTANT, "status"]),
    }.get(flag, (SOLVE, []))
    run(*before, flag, folder / "old", *after)
    old, write = (folder / "old").read_bytes(), OutputFile.write

    def write_to_a_full_disk(*arguments):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
        try:
            write(*arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    with patch.object(OutputFile, "write", write_to_a_full_disk):
        for name in ("old", "new"):
            done = run(*before, flag, folder / name, *after)
            assert {each.name: each.read_bytes() for each in folder.iterdir()} == {"old": old}
            assert (done.returncode, f"{name}” could not be written" in done.stderr) == (2, True)


def test_ctrl_c_during_a_write_leaves_nothing(run, tmp_path):
    with patch.object(os, "fsync", side_effect=KeyboardInterrupt):
        assert run(*SOLVE, "--svg", tmp_path / "a.svg").returncode == 130
    assert list(tmp_path.iterdir()) == []


def test_a_link_and_the_permissions_outlast_a_write(run, tmp_path):
    (file := tmp_path / ("a" * 250)).touch(0o600)
    (link := tmp_path / "link.svg").symlink_to(file.name)
    assert run(*SOLVE, "--svg", link).returncode == 0
    assert (link.is_symlink(), stat.S_IMODE(file.stat().st_mode)) == (True, 0o600)
    assert file.read_text().startswith("<svg")


def test_a_pipe_is_written_directly():
    done = cubic8(*SOLVE, "--svg", "/dev/stdout")
    assert (done.returncode, "</svg>" in done.stdout) == (0, True)
