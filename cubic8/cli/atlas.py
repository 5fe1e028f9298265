"""cubic8 atlas"""

from argparse import ArgumentParser, Namespace

from ..atlas import counts, hardest
from ..model.puzzle import spell

_LONGEST_BAR = 56


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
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
