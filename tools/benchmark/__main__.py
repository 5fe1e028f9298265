"""Measure speed and memory. docs/performance.md has the method and the figures."""

import platform
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

USUAL_PARTS = (
    "processes",
    "library",
    "checking",
    "editorial",
    "grading",
    "tables",
    "pictures",
    "browser",
    "slow_line",
)

parser = ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
parser.add_argument(
    "--peer",
    action="append",
    default=[],
    metavar="COMMAND",
    help="a program that reads the judge format, to time beside cubic8; may be repeated",
)
parser.add_argument(
    "--input",
    action="append",
    default=[],
    type=Path,
    metavar="FILE",
    help="another judge file to time; may be repeated",
)
parser.add_argument(
    "--only",
    action="append",
    choices=[*USUAL_PARTS, "splits"],
    help="run only this part; splits runs only when named",
)
arguments = parser.parse_args()
for path in arguments.input:
    if not path.is_file():
        parser.error(f"--input {path} is not a file")

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for part in arguments.only or USUAL_PARTS:
    import_module(f".{part}", __package__).measure(arguments)
