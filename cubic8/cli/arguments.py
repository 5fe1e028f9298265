"""The command line's subcommands and help. Each subcommand's module declares its own flags."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from importlib import import_module

from .. import __version__


def parse(argv: list[str]) -> Namespace:
    parser = ArgumentParser(
        prog="cubic8",
        description="Shortest solutions to the Cubic Eight-Puzzle (UVa 1604).",
        epilog=_examples(*(examples[0] for _, examples in _SUBCOMMANDS.values())),
        formatter_class=_formatter,
        allow_abbrev=False,  # an abbreviation could break when a flag is added
    )
    parser.add_argument("--version", action="version", version=f"cubic8 {__version__}")
    subparsers = parser.add_subparsers(dest="subcommand", metavar="COMMAND", prog="cubic8")
    # Only the chosen subcommand is imported, since all of them would double a judge run.
    for name in argv[:1] if argv and argv[0] in _SUBCOMMANDS else _SUBCOMMANDS:
        summary, examples = _SUBCOMMANDS[name]
        subparser = subparsers.add_parser(
            name,
            help=summary,
            description=summary.capitalize() + ".",
            epilog=_examples(*examples),
            formatter_class=_formatter,
            allow_abbrev=False,
        )
        if name in argv:
            import_module(f".{name}", __package__).add_arguments(subparser)
    arguments = parser.parse_args(argv)
    if arguments.subcommand is None:
        parser.exit(2, parser.format_help())
    arguments.has_dashes = "--" in argv  # argparse drops them
    return arguments


_SUBCOMMANDS: dict[str, tuple[str, list[str]]] = {
    "solve": (
        "solve one puzzle and show every step",
        [
            "solve 2 1 RBW/RWW/EWW",
            "solve 2 2 OOO/OEO/OOO --cube marked",
            "solve 1 1 RRR/WWW/RRE --method bidirectional --stats",
        ],
    ),
    "judge": (
        "read the judge format and print what the judge expects",
        ["judge input.txt", "judge --no-limit < input.txt"],
    ),
    "generate": (
        "write judge input that tends to break wrong programs",
        ["generate --seed 7 > input.txt", "generate --count 100 --rolls 28-32"],
    ),
    "check": (
        "test a contestant's program and name its mistake",
        ["check main.cpp", "check main.py --timeout 60 --save failing.txt", "check -- ./a.out"],
    ),
    "grade": (
        "grade heuristics and searches, from one file to a whole class",
        [
            "grade heuristic.py",
            "grade submissions.zip --ask search --results out --sheet grades.csv",
            "grade --all heuristic.py",
        ],
    ),
    "pack": (
        "turn a file of puzzles into a link, or a booklet to print",
        [
            "pack week3.txt --booklet week3.html",
            "pack week3.txt --site https://example.org/cubic8/",
        ],
    ),
    "atlas": ("count all puzzles by answer and list the hardest", ["atlas"]),
    "serve": ("serve the web page on this computer", ["serve"]),
}


def _formatter(prog: str) -> RawDescriptionHelpFormatter:
    return RawDescriptionHelpFormatter(prog, width=80)  # measuring the terminal imports shutil


def _examples(*commands: str) -> str:
    return "examples:\n" + "\n".join(f"  cubic8 {command}" for command in commands)
