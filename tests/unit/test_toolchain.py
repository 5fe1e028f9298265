import subprocess
import sys

import pytest

from tools import toolchain


@pytest.mark.parametrize("failing", [None, "first", "second", "pytest"])
def test_every_check_runs_and_any_one_fails_the_run(capfd, failing):
    checks = {
        name: [sys.executable, "-c", f"print('{name} ran'); raise SystemExit({name == failing})"]
        for name in ("first", "second", "pytest")
    }
    status = toolchain.exit_status(checks, checks.pop("pytest"))
    output, errors = capfd.readouterr()
    assert output.count(" ran") == 3
    assert (status, errors) == ((1, f"Failed: {failing}\n") if failing else (0, ""))


def test_the_oldest_requirements_differ_in_pillow_alone():
    newest, oldest = (set(toolchain.python_requirements(each)) for each in (False, True))
    assert (oldest - newest, len(oldest)) == ({"pillow==10.1"}, len(newest))


@pytest.mark.slow
def test_the_environment_of_another_python_is_made_anew_and_then_kept(tmp_path, monkeypatch):
    (python := tmp_path / "bin/python").parent.mkdir()
    python.write_text("#!/bin/sh\necho 3.9.0\n")
    python.chmod(0o755)
    monkeypatch.setattr(toolchain, "VENV", tmp_path)
    monkeypatch.setattr(toolchain, "PYTHON", python)
    toolchain.install_python_tools(["pip"])
    assert sys.version.split()[0] in subprocess.check_output([python, "-V"], text=True)
    (tmp_path / "kept").touch()
    toolchain.install_python_tools(["pip"])
    assert (tmp_path / "kept").exists()
