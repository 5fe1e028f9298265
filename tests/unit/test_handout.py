"""Reading an assignment from a handout's link."""

from base64 import urlsafe_b64encode

import pytest

from cubic8 import Puzzle
from cubic8.errors import CommandError
from cubic8.grading.process.handout import read_handout
from cubic8.model.pack import Pack
from cubic8.model.pack_link import pack_field
from cubic8.textbook import textbook_sources

WRITE = "https://example.org/#view=searches&part=write"
OWN = "&start=2,1&target=RBWRWWEWW"
PUZZLE = Puzzle((2, 1), "RBW/RWW/EWW")
PACK = Pack.parse(
    "# Week 3: 滚\n3 3 XBW/BRE/RBR # 7 up\n1 2 MMM/EOP/XMM --cube marked\n"
    "1 1 EWW/WWW/WWW --poses WBR,WRB,RBW,WRB,BWR,WRB,WBR,BRW"
)
IN_PACK = tuple(each.puzzle for each in PACK.entries)
FIELD = f"&pack={pack_field(PACK)}"
CODE = "# 零 ???>>>\ndef heuristic(board, target): ...\n"
CODE_FIELD = f"&code={len(CODE.encode())}-{urlsafe_b64encode(CODE.encode()).decode().rstrip('=')}"


@pytest.mark.parametrize(
    ("fields", "ask", "puzzles"),
    [
        ("", "heuristic", ()),
        (OWN, "heuristic", (PUZZLE,)),
        (OWN + "&example=1&starter=astar", "search", ()),
        (FIELD + OWN + "&ask=both", "both", IN_PACK),
        (FIELD + OWN + "&example=0&starter=bfs&ask=heuristic", "heuristic", (PUZZLE,)),
    ],
)
def test_a_link_gives_what_is_asked_the_puzzles_and_the_starter(fields, ask, puzzles):
    assert read_handout(WRITE + fields + CODE_FIELD + ").") == (ask, puzzles, CODE)


def test_without_code_the_starter_is_the_stock_one():
    assert read_handout(WRITE + "&starter=dfs").starter == textbook_sources()["dfs"]


@pytest.mark.parametrize(
    "link",
    [
        "https://example.org/",
        *(WRITE + each for each in ("&starter=judge", "&ask=essay", "&target=RBWRWWEWW")),
        WRITE + OWN[:-1],
        WRITE + FIELD.replace("Week", "Weak"),
    ],
)
def test_a_bad_link_is_refused(link):
    with pytest.raises(CommandError, match="--handout"):
        read_handout(link)


@pytest.mark.parametrize("field", [FIELD, CODE_FIELD])
def test_so_is_one_that_is_cut_short_anywhere(field):
    for end in range(len("&pack"), len(field)):
        with pytest.raises(CommandError, match="cut short"):
            read_handout(WRITE + field[:end])
