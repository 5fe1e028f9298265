"""A booklet is read back as its reader would: set up the start, and follow the arrows."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

from cubic8 import Pack, Puzzle
from cubic8.bridge.booklet import booklet
from cubic8.cli import main
from cubic8.model.pack import Entry
from cubic8.model.pack_link import pack_link
from cubic8.render.booklet_words import WORDS
from cubic8.search.protocol import finish

from .. import reference
from ..diagrams import cubes_in, seen_from_above, tops_in

TITLE = "</title><b>&amp; {0} 第三周"
TEXT = f"# {TITLE}\n2 1 RBW/RWW/EWW  # {TITLE * 9}\n1 2 WWW/EWW/WWW\n"


def pages(text, language="en"):
    return ElementTree.fromstring(finish(booklet(text, language))["body"])


def all_of(kind, element):
    return element.findall(f".//*[@class='{kind}']")


def text_of(element):
    return "".join(element.itertext())


def shortest_ways(board, target, rolls):
    if not rolls:
        return not reference.wrong_cells(board, target)
    return sum(shortest_ways(on, target, rolls - 1) for on in reference.neighbours(board).values())


def test_every_start_can_be_set_up_and_its_answer_followed():
    random = Random(5)
    kinds = zip(["contest", "marked"] * 4, [0, 0, 1, 1, 3, 3, 6, 6], strict=True)
    puzzles = [Puzzle(*reference.nearby_puzzle(random, cube, 6, spare)) for cube, spare in kinds]
    puzzles.append(Puzzle((2, 2), "WWW/WEW/XXB"))
    whole = pages(str(Pack("", tuple(Entry("", puzzle) for puzzle in puzzles))))
    sheets = all_of("sheet", whole)
    assert [len(all_of("puzzle", sheet)) for sheet in sheets] == [6, 3]
    assert not re.search(r"[↑↓←→]|\d rolls", "".join(map(text_of, sheets)))
    several = 0
    for puzzle, drawn, answer in zip(
        puzzles, all_of("puzzle", whole), all_of("answer", whole), strict=True
    ):
        board, (start, target) = reference.board_of(puzzle), drawn.findall(".//{*}svg")
        assert (cubes_in(start), tops_in(target)) == (seen_from_above(board), puzzle.target)
        moves = ["UDLR"["↑↓←→".index(arrow)] for arrow in re.findall("[↑↓←→]", text_of(answer))]
        assert not reference.wrong_cells(reference.follow(board, moves), puzzle.target)
        assert len(moves) == reference.distance(board, puzzle.target)
        assert text_of(all_of("count", answer)[0]).startswith(f"{len(moves)} roll")
        ways = shortest_ways(board, puzzle.target, len(moves))
        several += ways > 1
        assert not moves or (f"one of {ways} " if ways > 1 else "the only") in text_of(answer)
    assert several


@pytest.mark.parametrize("language", WORDS)
def test_titles_stay_text_in_every_language(language):
    whole = pages(TEXT, language)
    assert whole.get("lang").startswith(language)
    assert text_of(whole.find(".//h1")) == TITLE
    assert text_of(whole.find(".//h3")) == "1" + TITLE * 9
    assert len(whole.findall(".//li")) == 3
    assert WORDS[language].keys() == WORDS["en"].keys()


def test_the_command_prints_the_link_and_writes_the_pages_booklet(tmp_path, capsys):
    pack, out, site = tmp_path / "pack.txt", tmp_path / "out.html", "https://example.org/cubic8/"
    pack.write_text(TEXT, encoding="utf-16")
    for language in ("en", "ja"):  # The second replaces the first.
        flags = ["--booklet", str(out), "--site", site, "--language", language]
        assert main(["pack", str(pack), *flags]) == 0
        assert capsys.readouterr() == (pack_link(Pack.parse(TEXT), site) + "\n", "")
        written = out.read_text(encoding="utf-8")
        assert finish(booklet(TEXT, language))["body"] in written
        assert TITLE not in written
    assert main(["pack", str(pack)]) == 0
    link, note = capsys.readouterr()
    assert link.startswith("http://127.0.0.1:1604/#pack=")
    assert "--site" in note


def test_the_command_refuses_and_loses_nothing(tmp_path, capsys):
    files = {"pack.txt": TEXT, "bad.txt": "# Title\n2 1 RBW", "mine.html": "<!doctype html>"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    for pack, out, complaint in [
        ("pack.txt", "pack.txt", "the command itself uses it"),
        ("pack.txt", "mine.html", "something other than a booklet"),
        ("bad.txt", "new.html", "bad.txt: Line 2"),
    ]:
        assert main(["pack", str(tmp_path / pack), "--booklet", str(tmp_path / out)]) == 2
        link, message = capsys.readouterr()
        assert (link, complaint in message) == ("", True)
    assert {each.name: each.read_text(encoding="utf-8") for each in tmp_path.iterdir()} == files
    with pytest.raises(SystemExit):
        main(["pack", str(tmp_path / "pack.txt"), "--site", "example.org"])
    assert "expected an address" in capsys.readouterr().err
