"""The editorial's listings are right, its figures are true, and the site has its pages."""

import ast
import json
import re
import subprocess
from functools import cache
from html import unescape
from math import comb

import pytest

from cubic8 import Puzzle
from cubic8.search.protocol import finish
from cubic8.search.splits import work_by_split
from cubic8.site.editorial import editorial_pages
from tools.benchmark.editorial import FOLDER, LISTINGS, boards_expanded, deep_input

from .. import figures, reference
from ..support import cubic8
from .test_docs import prose

SOURCES = {path.name: path.read_bytes() for path in FOLDER.glob("*.*")}
ENGLISH, CHINESE = PAGES = [SOURCES[name].decode() for name in ("README.md", "README.zh.md")]
EXAMPLE, HARDEST = ((1, 1), "RRRWWWRRE"), ((2, 1), "BRBBEBBRB")
ANCHOR = re.compile(r'<a id="(.+?)">')
MEASURED_ROW = re.compile(r"^\| `.*", re.M)


def row(*cells):
    return (
        "| " + " | ".join(f"{each:,}" if isinstance(each, int) else each for each in cells) + " |"
    )


def expanded(name, puzzle, *edits):
    return boards_expanded(name, reference.judge_input([puzzle]), edits)


@cache
def walks(gap, previous, rolls, may_undo):
    """The boards that a search with no memory and no bound expands."""
    x, y = gap
    onward = {(x + dx, y + dy) for dx, dy in reference.STEPS.values()} & set(reference.STARTS)
    onward -= set() if may_undo else {previous}
    return rolls and 1 + sum(walks(cell, gap, rolls - 1, may_undo) for cell in onward)


@pytest.mark.slow
@pytest.mark.parametrize("name", LISTINGS)
def test_a_listing_passes_check(name):
    count = 225 if name.startswith("fastest") else 15
    done = cubic8("check", FOLDER / name, "--json", "--count", count, "--timeout", 60)
    assert (done.returncode, json.loads(done.stdout)["cases"]) == (0, count), done.stdout


@pytest.mark.parametrize("standard", ["c++98", "c++11"])
def test_the_listings_are_standard_cpp(standard):
    flags = [f"-std={standard}", "-pedantic", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"]
    subprocess.run(["g++", *flags, *FOLDER.glob("*.cpp")], check=True)


def test_the_python_listing_has_an_old_judges_syntax_and_imports_only_sys():
    nodes = list(ast.walk(ast.parse(SOURCES["fastest.py"], feature_version=(3, 5))))
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert list(map(ast.unparse, imports)) == ["import sys"]


@pytest.mark.parametrize("page", PAGES, ids=["en", "zh"])
def test_a_page_shows_each_listing_as_its_file_has_it(page):
    shown = re.findall(r"`(\S+)`\n\n```\w+\n(.*?)```", page, re.S)
    assert shown == [(name, SOURCES[name].decode()) for name in LISTINGS]
    assert SOURCES.keys() == {*LISTINGS, "README.md", "README.zh.md"}


def test_the_two_pages_agree():
    for pattern in (ANCHOR, MEASURED_ROW, r"`#\S+`", r"\]\(#.+?\)", r"\d+(?:,\d{3})+|\d+ MB|\d+%"):
        assert re.findall(pattern, ENGLISH) == re.findall(pattern, CHINESE) != []
    assert set(re.findall(r"\]\(#(.+?)\)", ENGLISH)) <= set(ANCHOR.findall(ENGLISH))


def test_the_roll_tables_are_those_of_real_cubes():
    cubes = {cube.pose: cube for cube in reference.orientations(reference.KINDS["contest"])}
    poses = ["WRB", "WBR", "RWB", "RBW", "BWR", "BRW"]
    for number, pose in enumerate(poses):
        after = (poses.index(reference.rolled(cubes[pose], move).pose) for move in "UL")
        line = row(number, " ".join(pose), *after)
        assert line in ENGLISH
        assert line in CHINESE


@pytest.mark.slow
def test_every_figure_is_computed():
    work, colours = (
        [boards for boards, _ in finish(work_by_split(Puzzle(*EXAMPLE), 30, colours_only))]
        for colours_only in (False, True)
    )
    ahead = {rolls: sum(figures.BOARDS_BY_DEPTH_FROM_A_CORNER[:rolls]) for rolls in range(22)}
    ahead[30] = work[30]
    keys = {"8⁹": 8**9, "7⁹": 7**9, "9 × 6⁸": 9 * 6**8}
    given = deep_input()
    claims = [
        *(
            row(key, size, *(f"{size * bits / 8e6:.0f} MB" for bits in (32, 8, 1)))
            for key, size in keys.items()
        ),
        *(row(rolls, ahead[rolls]) for rolls in (10, 15, 21, 30)),
        *(
            row(f"{split} + {30 - split}", ahead[split], work[split] - ahead[split], work[split])
            for split in (15, 20, 21, 30)
        ),
        *(row(f"`{name}`", boards_expanded(name, given)) for name in LISTINGS),
        f"all the {figures.BY_START[0][0]:,} boards",
        f"datasets are {15 * ahead[30]:,} boards",
        f"take {colours[21] - ahead[21]:,} boards in place of {work[21] - ahead[21]:,},",
        f"takes {colours[20]:,} in all, which saves {1 - colours[20] / work[20]:.0%}",
        *(f"expands {expanded(name, EXAMPLE):,} boards on the example" for name in LISTINGS[1:5]),
        f"= {9 * 3**8:,} patterns",
        f"leaves {comb(8, 3)} or {comb(8, 4)} of the {2**8} goals",
        f"expands {walks((1, 1), None, 30, False):,}, and",
        f"last roll, {walks((1, 1), None, 30, True):,}.",
        f"31 to {len(figures.PUZZLES_BY_ANSWER) - 1} rolls",
        f"{sum(figures.PUZZLES_BY_ANSWER[31:]):,} of the {sum(figures.PUZZLES_BY_ANSWER):,}",
        f"{expanded('ida_star.cpp', HARDEST):,} boards to say -1",
        f"{expanded('ida_star.cpp', HARDEST, ('LIMIT = 30', 'LIMIT = 37')):,} to say 37",
    ]
    text = " ".join(prose(ENGLISH).split())
    assert [claim for claim in claims if claim not in text] == []
    large_number = re.compile(r"\d+(?:,\d{3})+")
    assert set(large_number.findall(text)) == set(large_number.findall(" ".join(claims)))


@pytest.mark.parametrize("may_download", [True, False])
def test_the_sites_pages_keep_the_anchors_links_and_listings(may_download):
    pages = editorial_pages(SOURCES, may_download)
    scenes = [f"../{scene}" for scene in re.findall(r"`(#\S+)`", ENGLISH)]
    for name, other in (("index.html", "zh.html"), ("zh.html", "index.html")):
        html = pages[f"editorial/{name}"].decode()
        assert ("<table>" in html) == may_download
        assert ANCHOR.findall(html) == ANCHOR.findall(ENGLISH)
        links = map(unescape, re.findall(r'<a href="([^#].*?)"', html))
        assert list(links) == ["../", other, *scenes]
        assert "<iostream>" not in html
        assert all(SOURCES[listing].decode() in unescape(html) for listing in LISTINGS)
        assert "**" not in prose(re.sub("<pre.*?</pre>", "", html, flags=re.S))
