import ast
import gzip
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

from cubic8.errors import CommandError
from cubic8.site import download, editor, encoder, publish, python_zips, runtime
from cubic8.site.assemble import assemble
from cubic8.site.page_code import _scripts, imported_by
from cubic8.site.server import Handler, Server
from tools.toolchain import ROOT

from .. import reference
from ..support import CUBIC8, cubic8, hosting, pyodide_folder

OLD = {"app-1/main.js": b"old", "index.html": b"app-1"}
NEW = {"app-2/main.js": b"new", "index.html": b"app-2"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def unpacked(files, name):
    [archive] = [content for path, content in files.items() if path.endswith(f"/{name}")]
    return python_zips._unzip(gzip.decompress(archive))


@pytest.fixture
def pyodide():
    return pyodide_folder()


@pytest.fixture
def cdn(pyodide, tmp_path, monkeypatch):
    """A machine with an empty cache and neither npm nor Node, whose CDN is a loopback copy."""
    with hosting(pyodide.parent) as host:
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(download, "CDN", host.url)
        yield host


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


def test_without_npm_the_cdn_is_used_once(cdn):
    folder = pyodide_folder()
    assert len(cdn.requests) == 5
    assert pyodide_folder() == folder
    assert len(cdn.requests) == 5
    (folder / "pyodide.mjs").write_text("damaged in the cache")
    assert len(runtime.find_runtime()["pyodide.mjs"]) > 10_000


def test_a_download_with_the_wrong_hash_is_refused(cdn, tmp_path):
    cdn.faults["pyodide.mjs"] = lambda handler: handler.answer("text/javascript", b"other")
    with pytest.raises(CommandError, match=r"SHA-256 \w+, not the expected one"):
        runtime.find_runtime()
    assert not (tmp_path / "cache").exists()


def test_an_extra_with_the_wrong_hash_is_left_out(cdn, capsys):
    for name in ("index.js", "style-mod.js", "LICENSE", "gifenc.esm.js", "LICENSE.md"):
        cdn.faults[name] = lambda handler: handler.answer("text/javascript", b"other")
    assert editor.find_editor() == ({}, b"")
    assert "not the expected one.\nThe site works, with a plain text box" in capsys.readouterr().err
    assert encoder.find_encoder() == ({}, b"")
    assert "not the expected one.\nThe site works, but cannot make" in capsys.readouterr().err


def test_a_local_copy_is_checked_and_needs_no_network_or_node(pyodide, cdn, tmp_path, capsys):
    files = assemble(pyodide)
    assert "will start more slowly" in capsys.readouterr().err
    stock = python_zips._unzip((pyodide / "python_stdlib.zip").read_bytes())
    assert unpacked(files, "library.data") == stock | python_zips.STAND_INS
    assert b"Permission is hereby granted" in files["NOTICES.txt"]
    assert cdn.requests == []
    assert not [name for name in files if name.startswith("editor-") or "gifenc" in name]
    with pytest.raises(CommandError, match="is not a copy of Pyodide"):
        assemble(tmp_path)
    (shutil.copytree(pyodide, tmp_path / "other") / "pyodide.mjs").write_text("other")
    with pytest.raises(CommandError, match=r"is not a copy of Pyodide.*SHA-256"):
        assemble(tmp_path / "other")


@pytest.mark.slow
def test_a_build_that_cannot_cache_gives_the_same_site(pyodide, tmp_path, monkeypatch, capsys):
    cached = assemble(pyodide)
    (tmp_path / "cubic8").write_text("in the way, even of root")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert assemble(pyodide) == cached
    [complaint] = capsys.readouterr().err.splitlines()
    assert complaint.startswith(f"Cannot write to the cache {tmp_path}")


@pytest.mark.parametrize("damage", [lambda file: os.truncate(file, 5000), os.remove])
def test_a_damaged_compile_cache_is_not_believed(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    bytecode = {"a.pyc": bytes(10_000)}
    runs = []
    monkeypatch.setattr(
        python_zips, "_run_node", lambda _: runs.append(1) or python_zips._zip(bytecode)
    )
    assert python_zips._compile({}, {}, {}) == python_zips._compile({}, {}, {}) == bytecode
    assert len(runs) == 1
    damage(*tmp_path.glob("cubic8/bytecode/*"))
    assert python_zips._compile({}, {}, {}) == bytecode


@pytest.mark.slow
def test_a_package_that_cannot_be_imported_fails_the_build(site_files, monkeypatch):
    monkeypatch.setattr(python_zips, "_package_source", lambda: {"cubic8.py": b"import nowhere"})
    with pytest.raises(CommandError, match="No module named 'nowhere'"):
        assemble()


def test_a_killed_build_does_not_hinder_the_next(tmp_path):
    (tmp_path / ".cubic8-77.part").write_bytes(b"app-1/ma")
    publish.publish(OLD, tmp_path)
    (tmp_path / "app-1/.cubic8-78.part").write_bytes(b"ol")
    publish.publish(NEW, tmp_path)
    assert {path.name for path in tmp_path.rglob("*")} == {
        ".cubic8-files",
        "app-2",
        "main.js",
        "index.html",
    }


def test_a_build_removes_its_own_old_files_and_nothing_else(tmp_path):
    publish.publish(OLD, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    publish.publish(NEW, tmp_path)
    assert contents(tmp_path) == NEW | {"CNAME": b"mine"}
    assert not (tmp_path / "app-1").exists()


def test_a_folder_that_no_build_made_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(CommandError, match="not made by this build"):
        publish.publish(NEW, tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize("victim", ["main.js", "index.html"])
def test_an_interrupted_build_leaves_the_old_site_whole(victim, tmp_path, monkeypatch):
    publish.publish(OLD, tmp_path)
    replace = type(tmp_path).replace

    def interrupt(path, target):
        if target.name == victim:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(type(tmp_path), "replace", interrupt)
        with pytest.raises(KeyboardInterrupt):
            publish.publish(NEW, tmp_path)
    assert contents(tmp_path).items() >= OLD.items()
    publish.publish(OLD, tmp_path)
    assert contents(tmp_path) == OLD


def test_the_sizes_of_a_first_visit(site_files):
    sizes = {name: len(gzip.compress(content, 6)) for name, content in site_files.items()}
    [app] = {name.partition("/")[0] + "/" for name in site_files if name.startswith("app-")}
    code = {name.removeprefix(app): content for name, content in site_files.items()}

    def page(language, *views):
        entries = ["main.js", "icon.svg", "styles.css", f"i18n/{language}.js"]
        entries += [f"views/{view}/index.js" for view in views]
        return {"index.html"} | {app + name for each in entries for name in imported_by(each, code)}

    first = re.compile(r"^pyodide-|/(library|solver)\.data")
    after_drawing = ("python/worker.js", "views/print/follow.js")
    python = {app + name for entry in after_drawing for name in imported_by(entry, code)}
    python |= set(filter(first.search, sizes))
    for language in ("en", "zh", "ja"):
        for view in ("solve", "play", "searches", "judge"):
            assert sum(sizes[name] for name in page(language, view)) <= 100_000
        # Solve fetches Play too, for the tap that it invites.
        assert sum(sizes[name] for name in page(language, "solve", "play") | python) <= 4_450_000
    later = re.compile(r"preview\.png|whole-library\.data|^editor-")
    assert sum(size for name, size in sizes.items() if not later.search(name)) <= 5_300_000


def test_only_write_names_the_strings_that_load_with_it(site_files):
    [of_write] = (text for name, text in site_files.items() if name.endswith("i18n/ja-write.js"))
    keys = re.findall(rb'^"[\w.]+"(?=:)', of_write, re.MULTILINE)
    users = {
        name.partition("/")[2].removeprefix("views/searches/").partition("/")[0]
        for name, text in site_files.items()
        if name.startswith("app-") and "/i18n/" not in name and "/python/student-" not in name
        if any(key in text for key in keys) and not name.endswith("effects/drafts.js")
    }
    assert users == {"write"}


def test_the_first_answer_comes_without_the_modules_of_other_views(site_files):
    solver, package = unpacked(site_files, "solver.data"), unpacked(site_files, "package.data")
    assert "cubic8/bridge/puzzles.pyc" in solver
    assert not [name for name in solver if re.search("judge|check|grading|recorder", name)]
    assert package.items() >= solver.items()
    assert package.keys() >= {name + "c" for name in python_zips._package_source()}


def test_the_page_is_described():
    files = assemble(url='https://example.org/a"b')
    assert b'content="https://example.org/a&quot;b/preview.png"' in files["index.html"]


def test_every_credited_licence_is_shipped_in_full(site_files):
    summary, *sections = re.split(r"={80}\n\[(.+)\]\n={80}", site_files["NOTICES.txt"].decode())
    texts = dict(zip(sections[::2], sections[1::2], strict=True))
    assert set(re.findall(r"\[(.+?)\]", summary)) == texts.keys()
    assert all("as is" in " ".join(text.lower().split()) for text in texts.values())
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in texts["Python"]
    for name in ("HACL*", "error-stack-parser", "stackframe", "hiwire", "libc++abi", "MiniLZ4"):
        assert name in summary
    assert f"Pyodide {runtime.VERSION}" in summary


def test_no_file_looks_like_an_archive(site_files):
    packed = [name for name, file in site_files.items() if file.startswith((b"PK", b"\x1f\x8b"))]
    assert [name.rpartition(".")[2] for name in packed] == ["data"] * 4


def test_comments_are_not_shipped_but_lines_keep_their_numbers():
    source = b'// a\n/**\n * b\n */\n/** @type {A} */ (c).d("http://e /* f */");\n/** g */\n  h();'
    assert _scripts({"a.js": source})["a.js"].split(b"\n") == [
        *[b""] * 4,
        b'(c).d("http://e /* f */");',
        b"",
        b"h();",
    ]


def test_what_is_shipped_imports_only_the_standard_library():
    shipped = python_zips._package_source()
    assert not [name for name in shipped if "/cli/" in name or "/site/" in name]
    nodes = [node for source in shipped.values() for node in ast.walk(ast.parse(source))]
    imported = {
        node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level
    }
    imported |= {
        alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names
    }
    assert "json" in imported
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names | {"cubic8"}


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
