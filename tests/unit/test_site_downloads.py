"""What the build downloads, checks and keeps in its cache."""

import os
import shutil

import pytest

from cubic8.errors import CommandError
from cubic8.site import download, editor, encoder, python_zips, runtime
from cubic8.site.assemble import assemble

from ..support import hosting, pyodide_folder
from .test_site_contents import unpacked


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
        python_zips, "run_node", lambda *_: runs.append(1) or python_zips._zip(bytecode)
    )
    assert python_zips._compile({}, {}, {}) == python_zips._compile({}, {}, {}) == bytecode
    assert len(runs) == 1
    damage(*tmp_path.glob("cubic8/bytecode/*"))
    assert python_zips._compile({}, {}, {}) == bytecode
