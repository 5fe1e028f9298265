"""The assignment that a handout's link sets. docs/links.md is the contract."""

import re
from base64 import urlsafe_b64decode
from contextlib import suppress
from unicodedata import normalize
from urllib.parse import parse_qsl

from ...atlas import daily
from ...errors import CommandError, PuzzleError, quote
from ...model.cubes import DEFAULT_CUBE
from ...model.pack_link import puzzles_in
from ...model.puzzle import Puzzle
from ...textbook import textbook_sources
from ..assignment import ASKS, Assignment
from ..starters import starter_sources

_COPY_AGAIN = "In Write, press Share and copy the handout again. Put the link in quotes."


def read_handout(link: str) -> Assignment:
    """The page mends what it can of a bad link, but a class is not graded on a guess."""
    fragment = link.strip().partition("#")[2].rstrip(".,;:!?)。、，）；！？")
    pairs = parse_qsl(fragment, keep_blank_values=True)
    fields = {name: normalize("NFKC", text).strip() for name, text in reversed(pairs)}
    try:
        if fields.get("part", "").lower() != "write":
            raise ValueError("is not a link to Write.")
        ask, starter = _task(fields)
        if "code" in fields:
            starter = _code(fields["code"])
        return Assignment(ask, tuple(dict.fromkeys(_puzzles(fields))), starter)
    except PuzzleError as error:
        raise CommandError(f"--handout has a bad puzzle. {error} {_COPY_AGAIN}") from None
    except ValueError as error:
        raise CommandError(f"--handout {error} {_COPY_AGAIN}") from None


def _task(fields: dict[str, str]) -> tuple[str, str]:
    """What is asked, and its stock starter."""
    name = fields.get("starter", "").lower()
    if name == "judge" and "ask" not in fields:
        raise CommandError("--handout sets a judge program. Try each with cubic8 check.")
    searches = {each: text for each, text in textbook_sources().items() if "def search" in text}
    ask = fields.get("ask", "search" if name in searches else "heuristic").lower()
    if ask not in ASKS:
        raise ValueError(f"asks for {quote(ask)}, which is not one of {', '.join(ASKS)}.")
    if ask == "search":
        return ask, searches.get(name, searches["bfs"])
    return ask, starter_sources()[ask]


def _code(text: str) -> str:
    length, _, encoded = text.partition("-")
    with suppress(ValueError):
        if len(data := urlsafe_b64decode(encoded + "==")) == int(length):
            return re.sub(r"\r\n?", "\n", data.decode("utf-8-sig"))
    raise ValueError("has starter code that is cut short or damaged.")


def _puzzles(fields: dict[str, str]) -> list[Puzzle]:
    if "pack" in fields and "example" not in fields:
        return puzzles_in(fields["pack"])
    example = fields.get("example", "0" if "target" in fields else "1")
    if example not in ("0", "1"):
        raise ValueError(f"has example={quote(example)}, where 0 or 1 is due.")
    if example == "1":
        return []
    if "day" in fields:
        return [daily(fields["day"])]
    start = re.fullmatch(r"(\d) *, *(\d)", fields.get("start", ""))
    if not (start and "target" in fields):
        raise ValueError("does not give both the start and the target of its puzzle.")
    cube = fields.get("cube", DEFAULT_CUBE).lower()
    return [Puzzle((int(start[1]), int(start[2])), fields["target"], cube, fields.get("poses"))]
