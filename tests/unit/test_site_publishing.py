"""A folder holds a whole site at every moment, and keeps what the build did not write."""

import pytest

from cubic8.errors import CommandError
from cubic8.site import publish

OLD = {"app-1/main.js": b"old", "index.html": b"app-1"}
NEW = {"app-2/main.js": b"new", "index.html": b"app-2"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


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
