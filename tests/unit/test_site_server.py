"""Serving the site, from a checkout and from an installed package."""

import os
import re
import shutil
import socket
import subprocess
import sys
import venv
from contextlib import contextmanager
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from cubic8.site.server import Handler, Server
from tools.toolchain import ROOT

from .. import reference
from ..support import CUBIC8, cubic8


@contextmanager
def serving(command, folder, *options):
    with subprocess.Popen(
        [*command, "serve", "--port=0", "--no-browser", *options],
        cwd=folder,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def test_the_server_sends_the_right_types_from_loopback(site_files):
    types = {".wasm": "application/wasm", ".mjs": "text/javascript", ".js": "text/javascript"}
    with serving(CUBIC8, ROOT) as address:
        assert address.startswith("http://127.0.0.1:")
        for suffix, expected in types.items():
            with urlopen(
                address + next(name for name in site_files if name.endswith(suffix))
            ) as response:
                assert response.headers.get_content_type() == expected
        with urlopen(address) as response:
            assert response.headers["Cache-Control"] == "no-store"


def test_the_server_does_not_look_up_its_own_name(monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda *_: pytest.fail("this stalls some Macs"))
    with Server(("127.0.0.1", 0), Handler) as server:
        assert server.server_address[1] > 0


def test_python_m_build_does_not_silently_build_the_site(tmp_path):
    shutil.copy(ROOT / "build.py", tmp_path)
    done = subprocess.run([sys.executable, "-m", "build"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 1
    assert b"For a wheel: python -m pip wheel ." in done.stderr


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cubic8("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert done.returncode == 2
    assert "another program is using it. Choose another with --port" in done.stderr


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of the working tree as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("cubic8", "web", "docs/editorial"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "build.py", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        subprocess.run([*git, *arguments], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.slow
def test_build_py_serves_and_a_rebuild_shows_on_reload(checkout):
    build = [sys.executable, "build.py"]
    with serving(build, checkout, "--url=https://example.org") as address:
        with urlopen(address) as response:
            before = response.read()
        assert b"https://example.org/preview.png" in before
        with (checkout / "web/styles/base.css").open("a") as styles:
            styles.write("p { color: red; }")
        subprocess.run(
            [*build, "--url=https://example.org"], cwd=checkout, check=True, capture_output=True
        )
        with urlopen(address) as response:
            assert before != response.read() == (checkout / "dist/index.html").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_works_outside_the_checkout(source, checkout, site_files, tmp_path):
    def run(*command, **options):
        return subprocess.run(
            command, cwd=tmp_path, check=True, capture_output=True, text=True, **options
        ).stdout

    venv.create(tmp_path / "env", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python"]
    requirement = f"git+{checkout.as_uri()}"
    if source == "wheel":
        # This is built by the oldest hatchling that is allowed, and the other by the newest.
        [floor] = re.findall(r"hatchling>=([\d.]+)", (ROOT / "pyproject.toml").read_text("utf-8"))
        (pins := tmp_path / "pins.txt").write_text(f"hatchling=={floor}")
        pinned = dict.fromkeys(["PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"], str(pins))
        run(*pip, "wheel", requirement, env=os.environ | pinned)
        [requirement] = tmp_path.glob("*.whl")
        with ZipFile(requirement) as wheel:
            [about] = [wheel.read(name) for name in wheel.namelist() if name.endswith("/WHEEL")]
        assert f"hatchling {floor}" in about.decode()
    run(*pip, "install", requirement)
    command = tmp_path / "env/bin/cubic8"
    assert list(tmp_path.glob("env/lib/*/site-packages/cubic8/py.typed"))
    assert run(command, "solve", "2", "1", "RBWRWWEWW").startswith("3 rolls: RUU")
    assert run(command, "judge", input=reference.SAMPLE_INPUT) == reference.SAMPLE_OUTPUT
    with serving([command], tmp_path) as address:
        for name, content in site_files.items():
            with urlopen(address + name) as response:
                assert response.read() == content, name
