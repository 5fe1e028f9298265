"""`python build.py test`: install what the checks need, then run them all."""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cubic8.errors import CommandError

ROOT = Path(__file__).resolve().parent.parent
SCREENSHOTS = ROOT / "screenshots"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_BROWSER_NAMES = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser")
_HEADLESS_SHELL = "chromium-headless-shell"
# The tests of `cubic8 check` build programs in C, C++ and Java.
_COMPILER_PACKAGES = {"gcc": "gcc", "g++": "g++", "javac": "default-jdk-headless"}
_IN_PARALLEL = ("--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal")
_QUICK = ("--ignore=tests/e2e", "-m", "not slow")
# Otherwise each of pytest's processes would download Pyodide and compile the library for itself.
_FILL_THE_CACHE = "from cubic8.site.assemble import assemble; assemble()"


def run_checks(arguments: list[str]) -> int:
    is_quick, is_oldest = "--quick" in arguments, "--oldest" in arguments
    arguments = [each for each in arguments if each not in ("--quick", "--oldest")]
    if is_quick:
        arguments = [*_QUICK, *arguments]
    npm = _install(python_requirements(is_oldest), with_browser=not is_quick)
    checks: dict[str, list[str | Path]] = {
        "mypy": [PYTHON, "-m", "mypy"],
        "node --test": [npm, "test", "--silent"],
        "site": [PYTHON, "-c", _FILL_THE_CACHE],
        "tsc": [npm, "run", "--silent", "types"],
        "Biome": [npm, "run", "--silent", "lint"],
        "compileall": [PYTHON, "-m", "compileall", "-q", "cubic8"],  # for the tests' many processes
        "ruff": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
    }
    if is_oldest:
        del checks["mypy"]  # The oldest Pillow has no types.
    return exit_status(checks, [PYTHON, "-m", "pytest", *_IN_PARALLEL, *arguments])


def exit_status(checks: dict[str, list[str | Path]], pytest: list[str | Path]) -> int:
    failed = _failures_among(checks)
    if not _succeeds("pytest", pytest):
        failed.append("pytest")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def find_browser() -> str | None:
    """A Chromium that is already installed. None leaves it to Playwright's own."""
    found = (path for name in _BROWSER_NAMES if (path := shutil.which(name)))
    return os.environ.get("CUBIC8_BROWSER") or next(found, None)


def find_headless_shell() -> str | None:
    """It builds no window around each page, which makes the tests quicker."""
    return os.environ.get("CUBIC8_BROWSER") or shutil.which(_HEADLESS_SHELL) or find_browser()


def _install(requirements: list[str], with_browser: bool) -> str:
    """Gives the path of npm."""
    with ThreadPoolExecutor() as pool:
        python_tools = pool.submit(install_python_tools, requirements)
        _install_system_packages(_missing_packages(with_browser))
        if missing := [name for name in _COMPILER_PACKAGES if not shutil.which(name)]:
            raise CommandError(f"The tests need {', '.join(missing)} on the PATH. Install them.")
        npm = _install_javascript_tools()
        python_tools.result()
    if with_browser and not find_browser():
        print("No Chromium was found, so Playwright will download its own.", flush=True)
        _require("playwright install", [PYTHON, "-m", "playwright", "install", "chromium"])
    return npm


def python_requirements(is_oldest: bool) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    versions = dict(each.split("==") for each in project["dependency-groups"]["dev"])
    if is_oldest:
        for extra in project["project"]["optional-dependencies"].values():
            versions |= dict(each.split(">=") for each in extra)
    return [f"{name}=={version}" for name, version in versions.items()]


def install_python_tools(requirements: list[str]) -> None:
    if not _venv_has_this_python():
        try:
            venv.create(VENV, clear=True, with_pip=True)
        except subprocess.CalledProcessError:
            raise CommandError("Cannot make a virtual environment. Install python3-venv.") from None
    install: list[str | Path] = [PYTHON, "-m", "pip", "install", "--quiet", *requirements]
    _once(VENV / ".installed", " ".join(requirements), lambda: _require("pip install", install))


def _venv_has_this_python() -> bool:
    if not PYTHON.exists():
        return False
    done = subprocess.run(
        [PYTHON, "-c", "import pip, sys; print(sys.version)"], capture_output=True
    )
    return done.stdout.decode().strip() == sys.version


def _install_javascript_tools() -> str:
    npm = shutil.which("npm")
    if not npm:
        raise CommandError("The JavaScript checks need Node 20.10 or later, with npm. Install it.")
    _once(
        ROOT / "node_modules" / ".installed",
        (ROOT / "package-lock.json").read_text(encoding="utf-8"),
        lambda: _require("npm ci", [npm, "ci", "--no-audit", "--no-fund"]),
    )
    return npm


def _missing_packages(with_browser: bool) -> list[str]:
    names = [package for tool, package in _COMPILER_PACKAGES.items() if not shutil.which(tool)]
    if not shutil.which("npm"):
        names += ["nodejs", "npm"]
    if with_browser and not find_browser():
        names += ["chromium", _HEADLESS_SHELL, "fonts-noto-cjk"]
    return names


def _install_system_packages(names: list[str]) -> None:
    """Only where that needs no password: as root, on a system with apt."""
    if names and shutil.which("apt-get") and os.geteuid() == 0:
        print(f"Not found, so about to install with apt-get: {', '.join(names)}", flush=True)
        _succeeds("apt-get update", ["apt-get", "update", "-qq"])
        install = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq"]
        _succeeds("apt-get install", [*install, *names])


def _once(stamp: Path, wanted: str, install: Callable[[], None]) -> None:
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        install()
        stamp.write_text(wanted, encoding="utf-8")


def _require(name: str, command: list[str | Path]) -> None:
    if not _succeeds(name, command):
        raise CommandError(f"{name} failed, so the checks cannot run. Its output is above.")


def _succeeds(name: str, command: list[str | Path]) -> bool:
    print(f"== {name}", flush=True)
    return subprocess.run(command, cwd=ROOT).returncode == 0


def _failures_among(checks: dict[str, list[str | Path]]) -> list[str]:
    """Runs them side by side, and prints the output of each in one piece."""

    def run(command: list[str | Path]) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    failed = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, done in zip(checks, pool.map(run, checks.values()), strict=True):
            sys.stdout.buffer.write(f"== {name}\n".encode() + done.stdout)
            sys.stdout.flush()
            if done.returncode:
                failed.append(name)
    return failed
