from subprocess import CompletedProcess

import pytest

from cubic8.errors import CommandError
from tools import toolchain


@pytest.fixture
def programs(monkeypatch):
    """Those on the PATH of a machine that has no browser, and no way to install one."""
    programs = {name: name for name in ("npm", "gcc", "g++", "javac")}
    monkeypatch.delenv("CUBIC8_BROWSER", raising=False)
    monkeypatch.setattr(toolchain.shutil, "which", programs.get)
    monkeypatch.setattr(toolchain, "_once", lambda *_: None)
    return programs


def test_a_missing_compiler_is_named(programs):
    del programs["javac"]
    with pytest.raises(CommandError, match="need javac"):
        toolchain.run_checks(["--quick"])


@pytest.mark.parametrize("tool", ["mypy", "pytest"])
def test_one_failed_check_fails_the_quick_run(programs, monkeypatch, capsys, tool):
    def run(command, **_):
        assert "playwright" not in command
        return CompletedProcess(command, int(tool in command), b"")

    monkeypatch.setattr(toolchain.subprocess, "run", run)
    assert toolchain.run_checks(["--quick"]) == 1
    assert capsys.readouterr().err == f"Failed: {tool}\n"
