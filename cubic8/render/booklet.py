"""A pack as pages to print: the rules, six puzzles a page, and then the answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

from ..model.board import Board
from ..model.cubes import CUBES
from ..model.diagram import (
    ARROWS,
    TRAY_SIZE,
    draw_board,
    draw_cube,
    draw_target,
    draw_top,
    picture,
)
from ..model.notation import rows
from ..model.pack import Entry, Pack
from ..model.puzzle import Puzzle
from ..model.rules import ANY, Move, Target
from .booklet_style import STYLE
from .booklet_words import WORDS

_SIGNATURE = '<meta name="generator" content="cubic8 booklet">'
_PUZZLES_A_PAGE = 6
_ROLLS_A_GROUP = 5
_LONG_TITLE = 36  # A wider title, counted in Latin letters, is set in smaller type.
# The html module would add its table of entities to every visitor's download.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})

Words = Mapping[str, str]


class BookletAnswer(NamedTuple):
    moves: str
    solutions: int  # how many are as short


def booklet_file(pack: Pack, answers: Sequence[BookletAnswer], language: str) -> str:
    """A whole HTML file, which needs no other."""
    words = WORDS[language]
    return (
        f'<!doctype html>\n<html lang="{words["tag"]}">\n<meta charset="utf-8">\n{_SIGNATURE}\n'
        f"<title>{booklet_title(pack, language).translate(_ESCAPES)}</title>\n"
        f"<style>{STYLE}</style>\n{booklet_body(pack, answers, language)}\n</html>\n"
    )


def is_booklet(content: bytes) -> bool:
    return _SIGNATURE.encode() in content[:200]


def booklet_title(pack: Pack, language: str) -> str:
    return pack.title or WORDS[language]["name"]


def booklet_body(pack: Pack, answers: Sequence[BookletAnswer], language: str) -> str:
    """One element, for STYLE. It has no style of its own, which the page's policy would refuse."""
    words, title = WORDS[language], booklet_title(pack, language)
    puzzles = [_puzzle(number, entry, words) for number, entry in enumerate(pack.entries, 1)]
    lines = [f'<main class="booklet" lang="{words["tag"]}">']
    for first in range(0, len(puzzles), _PUZZLES_A_PAGE):
        header = f'<p class="cut">{_text(title)}</p>' if first else _rules(pack, title, words)
        lines.append(f'<section class="sheet"><header>{header}</header><div class="puzzles">')
        lines += [*puzzles[first : first + _PUZZLES_A_PAGE], "</div></section>"]
    lines.append(
        f'<section class="answers"><header><p>{_text(title)}</p><h2>{words["answers"]}</h2>'
        f"{_how_to_read(pack, words)}</header>"
    )
    for number, (entry, answer) in enumerate(zip(pack.entries, answers, strict=True), 1):
        lines.append(_answer(number, entry.title, answer, words))
    return "\n".join([*lines, "</section></main>"])


def _rules(pack: Pack, title: str, words: Words) -> str:
    rules = "".join(f"<li>{words[rule]}</li>" for rule in ("set_up", "roll", "aim"))
    return f"{_heading('h1', title)}<ol>{rules}</ol>{_key(pack, words)}"


def _key(pack: Pack, words: Words) -> str:
    """It explains only the signs that this pack uses."""
    puzzles = [entry.puzzle for entry in pack.entries]
    cube = CUBES[puzzles[0].cube]
    signs = {"bands": {cube.start: draw_cube(cube.faces[cube.start])}}
    for kind in dict.fromkeys(puzzle.cube for puzzle in puzzles):
        signs[kind] = {colour: draw_top(colour) for colour in CUBES[kind].colours}
    if any(ANY in puzzle.target for puzzle in puzzles):
        signs["any"] = {ANY: draw_top(ANY)}
    items = (
        f"<p>{''.join(map(_alone, drawings.values(), drawings))}<span>{words[name]}</span></p>"
        for name, drawings in signs.items()
    )
    return f'<div class="key">{"".join(items)}</div>'


def _puzzle(number: int, entry: Entry, words: Words) -> str:
    start = _figure("start", _board(entry.puzzle.board), words)
    target = _figure("target", _target(entry.puzzle.target), words)
    return (
        f'<article class="puzzle">{_heading("h2", entry.title, _number(number))}'
        f"{_pair(start, target)}"
        f'<div class="yours"><p>{words["yours"]}</p><p></p><p></p></div></article>'
    )


def _how_to_read(pack: Pack, words: Words) -> str:
    cube, move = pack.entries[0].puzzle.cube, "R"
    before = Puzzle((2, 2), "XXX/XEX/XXX", cube).board
    return (
        f'<div class="reading"><div><p>{words["reading"]}</p>'
        f"<p>{words['example'].format(arrow=f'<b>{ARROWS[move]}</b>')}</p></div>"
        f"{_pair(_board(before, move), _board(before.roll(move)))}</div>"
    )


def _answer(number: int, title: str, answer: BookletAnswer, words: Words) -> str:
    moves, solutions = answer
    count = f"<b>{words['one_roll' if len(moves) == 1 else 'rolls'].format(count=len(moves))}</b>"
    if moves:
        count += " · " + words["only" if solutions == 1 else "several"].format(count=solutions)
    arrows = [f"<b>{ARROWS[move]}</b>" for move in moves]
    groups = "".join(
        f"<span>{''.join(arrows[first : first + _ROLLS_A_GROUP])}</span>"
        for first in range(0, len(arrows), _ROLLS_A_GROUP)
    )
    return (
        f'<article class="answer"><div><h3>{_number(number)}{_text(title)}</h3>'
        f'<p class="count">{count}</p></div>'
        f'<p class="moves">{groups or words["solved"]}</p></article>'
    )


def _heading(tag: str, title: str, before: str = "") -> str:
    """It is cut after two lines, so that the page holds. The answers give the whole title."""
    width = sum(1 + (east_asian_width(char) in "WF") for char in title)
    size = ' class="long"' * (width > _LONG_TITLE)
    return f'<{tag}{size}>{before}<span class="cut">{_text(title)}</span></{tag}>'


def _number(number: int) -> str:
    return f'<span class="number">{number}</span>'


def _figure(name: str, svg: str, words: Words) -> str:
    return f'<figure class="{name}">{svg}<figcaption>{words[name]}</figcaption></figure>'


def _pair(before: str, after: str) -> str:
    return f'<div class="pair">{before}<b aria-hidden="true">⇒</b>{after}</div>'


def _board(board: Board, move: Move = "") -> str:
    return picture(draw_board(board, move), TRAY_SIZE, TRAY_SIZE, " ".join(board))


def _target(target: Target) -> str:
    return picture(draw_target(target), TRAY_SIZE, TRAY_SIZE, "/".join(rows(target)))


def _alone(cube: str, title: str) -> str:
    return picture(f'<g transform="translate(17 17)">{cube}</g>', 34, 34, title)


def _text(title: str) -> str:
    return f"<bdi>{title.translate(_ESCAPES)}</bdi>"
