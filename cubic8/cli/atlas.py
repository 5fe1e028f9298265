"""cubic8 atlas"""

import sys
from argparse import ArgumentParser, Namespace

from ..atlas import counts, every_answer, hardest
from ..model.puzzle import spell
from ..model.rules import CELLS, coordinates

_LONGEST_BAR = 56


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--csv", action="store_true", help="print every puzzle as x,y,target,rolls")


def run(arguments: Namespace) -> int:
    if arguments.csv:
        cells = ["{},{}".format(*coordinates(cell)) for cell in CELLS]
        print("x,y,target,rolls")
        sys.stdout.writelines(
            f"{cells[start]},{target},{rolls}\n" for start, target, rolls in every_answer()
        )
        return 0
    histogram = counts()
    if arguments.json:
        import json

        puzzles = [
            {"start": puzzle.start, "target": puzzle.target, "rolls": len(histogram) - 1}
            for puzzle in hardest()
        ]
        print(json.dumps({"total": sum(histogram), "counts": histogram, "hardest": puzzles}))
        return 0
    print("rolls  puzzles")
    for rolls, puzzles_here in enumerate(histogram):
        bar = "#" * round(_LONGEST_BAR * puzzles_here / max(histogram))
        print(f"{rolls:5}  {puzzles_here:7,}  {bar}".rstrip())
    print(f"  all  {sum(histogram):7,}\n\nThe hardest, at {len(histogram) - 1} rolls:")
    for puzzle in hardest():
        print(f"  cubic8 solve {spell(puzzle)}")
    return 0
