"""The toy's colours and signs, for every way of drawing it. The build hands them to the page."""

from typing import NamedTuple

from .rules import ANY, GAP

Colour = str  # such as "#c8372d"


class Look(NamedTuple):
    paint: Colour  # of a face or a tile
    ink: Colour  # of the sign on it


DESK, INK, MUTED, ACCENT = "#efe5d2", "#2b2218", "#62553f", "#0b6a4c"
WHITE, SHADE = "#ffffff", "#47260a"
WOOD, WALL, FLOOR, SOCKET = "#d8ad72", "#c4945a", "#8a6236", "#6b4a28"  # the parts of the tray
BEECH = "#e9cf9f"  # a cube's bare edges
PAPER_WOOD, PAPER_GAP = "#e6d3b3", "#7a6a50"

# Nothing depends on colour alone, so each face carries a sign.
SIGNS = {"W": "W", "R": "R", "B": "B", "M": "●", "O": "○", "P": "", ANY: "?", GAP: "E"}

ON_SCREEN = {
    "W": Look("#fcfaf4", "#5c5244"),
    "R": Look("#c8372d", WHITE),
    "B": Look("#2559b8", WHITE),
    "M": Look("#c2410c", WHITE),
    "O": Look("#efd9ae", "#9a3412"),
    "P": Look("#efd9ae", "#9a3412"),
    ANY: Look("#bfb29b", "#3d3324"),
    GAP: Look("#553818", "#f3e2c6"),
}

# In grey, the contest's three paints are light, middle and dark.
ON_PAPER = {
    "W": Look(WHITE, INK),
    "R": Look("#f5826e", INK),
    "B": Look("#1f4c9f", WHITE),
    "M": Look("#a8350a", WHITE),
    "O": Look("#fdf0d5", INK),
    "P": Look("#fffdf8", INK),
    ANY: Look("#f1efeb", INK),
}
