"""What the build writes into the page, so that no rule, limit or sentence stands twice."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..atlas import DIFFICULTIES
from ..bridge.judge import MOST_MEBIBYTES
from ..bridge.recorder import MOST_BOARDS
from ..bridge.student.watchdog import PROGRESS
from ..check.diagnosis.wording import MISTAKES
from ..check.diagnostic_cases import DIAGNOSTIC_COUNT
from ..check.findings import FINDINGS
from ..errors import MESSAGES
from ..grading.heuristic import CLASS_PUZZLE
from ..grading.heuristic_report import VERDICTS
from ..grading.search import PATH_MESSAGES
from ..grading.starters import starter_sources
from ..grading.user_code import CODE_MESSAGES
from ..judge.datasets import DATASET_LENGTH, OVER_LIMIT
from ..judge.messages import JUDGE_MESSAGES, OUTPUT_MESSAGES
from ..model import paints
from ..model.cubes import CUBES
from ..model.diagram import ARROWS
from ..model.pack import MOST_PACK_MEBIBYTES, MOST_PUZZLES, PACK_MESSAGES, Pack
from ..model.pack_link import pack_field
from ..model.puzzle import Puzzle, arguments_of
from ..model.rules import ANY, GAP, JUDGE_LIMIT, SOURCES
from ..render import camera
from ..render.tray import PITCH
from ..search import METHODS, solve
from ..search.heuristics import HEURISTIC_MESSAGES
from ..search.protocol import BACKWARD_SIDES, DEFAULT_SPLIT, HEURISTICS
from ..textbook import textbook_sources

LEVELS_FILE = Path(__file__).with_name("levels.txt")
_OPENING = Puzzle((2, 1), "RBW/RWW/EWW")


def page_data() -> dict[str, object]:
    """Values by name. The page reads one as JSON.parse("__NAME__")."""
    return {
        "RULES": {
            "gap": GAP,
            "any": ANY,
            "sources": SOURCES,
            "cubes": {
                name: {
                    "colours": cube.colours,
                    "start": cube.start,
                    "rolls": {pose: cube.rolls[pose] for pose in cube.poses},
                    "faces": {pose: cube.faces[pose] for pose in cube.poses},
                }
                for name, cube in CUBES.items()
            },
        },
        "JUDGE_LIMIT": JUDGE_LIMIT,
        "DIAGNOSTIC_COUNT": DIAGNOSTIC_COUNT,
        "OVER_LIMIT": OVER_LIMIT,
        "DATASET_LENGTH": DATASET_LENGTH,
        "MOST_MEBIBYTES": MOST_MEBIBYTES,
        "MOST_PUZZLES": MOST_PUZZLES,
        "MOST_PACK_MEBIBYTES": MOST_PACK_MEBIBYTES,
        "DEFAULT_SPLIT": DEFAULT_SPLIT,
        "CHOICES": {
            "METHODS": METHODS,
            "HEURISTICS": HEURISTICS,
            "DIFFICULTIES": list(DIFFICULTIES),
            "BACKWARD_SIDES": BACKWARD_SIDES,
        },
        "OPENING": {"puzzle": arguments_of(_OPENING), "moves": solve(_OPENING).moves},
        "CAMERA": {
            "view": {"turn": camera.TURN, "tilt": camera.TILT},
            "distance": camera.DISTANCE,
            "looksAt": camera.LOOKS_AT,
            "light": camera.LIGHT,
            "deepestShade": camera.DEEPEST_SHADE,
            "tooNarrow": camera.TOO_NARROW,
            "pitch": PITCH,
            "arrows": ARROWS,
        },
        "SIGNS": paints.SIGNS,
        "LEVELS": pack_field(Pack("", Pack.parse(LEVELS_FILE.read_text("utf-8")).entries)),
        "TEXTBOOK": {"sources": textbook_sources(), "mostBoards": MOST_BOARDS},
        "WRITE": starter_sources() | {"puzzle": arguments_of(CLASS_PUZZLE)},
        "WORDS": _strings("verdict", VERDICTS)
        | _strings("progress", PROGRESS)
        | _strings("path", PATH_MESSAGES)
        | _strings("mistake", MISTAKES)
        | _strings("finding", FINDINGS)
        | _strings("error", MESSAGES | PACK_MESSAGES | JUDGE_MESSAGES | OUTPUT_MESSAGES)
        | _strings("error", CODE_MESSAGES | HEURISTIC_MESSAGES),
    }


def page_styles() -> str:
    """The toy's colours as CSS, which the page's own styles follow."""
    on_screen = _palette(
        paints.ON_SCREEN,
        desk=paints.DESK,
        ink=paints.INK,
        muted=paints.MUTED,
        accent=paints.ACCENT,
        tick=paints.ACCENT,  # A badge on a cube keeps its colour in the dark theme.
        shade=paints.SHADE,
        wood=paints.WOOD,
        wall=paints.WALL,
        floor=paints.FLOOR,
        socket=paints.SOCKET,
        beech=paints.BEECH,
    )
    on_paper = _palette(paints.ON_PAPER, wood=paints.PAPER_WOOD, dashes=paints.PAPER_GAP)
    return f"{on_screen}@media print{{{on_paper}}}"


def _palette(looks: Mapping[str, paints.Look], **colours: paints.Colour) -> str:
    """An element with a `data-colour` gets that face's `--paint`, and `--letter` for its sign."""
    colours |= {f"paint-{face}": look.paint for face, look in looks.items()}
    variables = "".join(f"--{name}:{colour};" for name, colour in colours.items())
    return f":root{{{variables}}}" + "".join(
        f'[data-colour="{face}"]{{--paint:{paint};--letter:{ink}}}'
        for face, (paint, ink) in looks.items()
    )


def _strings(group: str, wording: Mapping[str, str]) -> dict[str, str]:
    """The page formats numbers itself, so Python's format specifications are dropped."""
    return {f"{group}.{code}": re.sub(r"(?<=\w):,}", "}", text) for code, text in wording.items()}
