"""What the built site holds, and how large it is."""

import ast
import gzip
import re
import sys

import pytest

from cubic8.errors import CommandError
from cubic8.site import python_zips, runtime
from cubic8.site.assemble import assemble
from cubic8.site.page_code import _scripts, imported_by


def unpacked(files, name):
    [archive] = [content for path, content in files.items() if path.endswith(f"/{name}")]
    return python_zips._unzip(gzip.decompress(archive))


@pytest.mark.slow
def test_a_package_that_cannot_be_imported_fails_the_build(site_files, monkeypatch):
    monkeypatch.setattr(python_zips, "_package_source", lambda: {"cubic8.py": b"import nowhere"})
    with pytest.raises(CommandError, match="No module named 'nowhere'"):
        assemble()


def test_the_sizes_of_a_first_visit(site_files):
    sizes = {name: len(gzip.compress(content, 6)) for name, content in site_files.items()}
    [app] = {name.partition("/")[0] + "/" for name in site_files if name.startswith("app-")}
    code = {name.removeprefix(app): content for name, content in site_files.items()}

    def page(language, *views):
        entries = ["main.js", "icon.svg", "styles.css", f"i18n/{language}.js"]
        entries += [f"views/{view}/index.js" for view in views]
        return {"index.html"} | {app + name for each in entries for name in imported_by(each, code)}

    first = re.compile(r"^pyodide-|/(library|solver)\.data")
    after_drawing = ("python/worker.js", "views/print/paper.js")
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
