"""Build the static site into dist/, serve it, or run the checks."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - say so before an import fails obscurely
    sys.exit("cubic8 needs Python 3.11 or later.")

if __name__ == "__main__" and __spec__:
    sys.exit(
        "python -m build found cubic8's build.py, not the packaging tool, and built nothing.\n"
        "For a wheel: python -m pip wheel .    For the site: python build.py"
    )

from argparse import ArgumentParser
from pathlib import Path

from cubic8.cli import serve, without_tracebacks
from cubic8.site.assemble import assemble
from cubic8.site.publish import publish

DIST = Path(__file__).resolve().parent / "dist"


def main() -> int:
    if sys.argv[1:2] == ["test"]:
        from tools.toolchain import run_checks

        return run_checks(sys.argv[2:])

    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "action",
        nargs="?",
        choices=["build", "serve", "test"],
        help="test sets up its own tools; --quick leaves out the browser and the slow tests, "
        "--oldest takes the oldest Pillow that is allowed, and further arguments go to pytest",
    )
    parser.add_argument("--url", default="", help="the site's public address, for link previews")
    serve.add_arguments(parser)
    arguments = parser.parse_args()
    if arguments.action == "test":
        parser.error("test must come first: build.py test [--quick] [--oldest] [PYTEST ARGUMENTS]")
    if arguments.action == "serve":
        return serve.build_and_serve(DIST, arguments, arguments.url)
    if arguments.no_browser or arguments.port != parser.get_default("port"):
        print("--port and --no-browser matter only to: python build.py serve", file=sys.stderr)
    publish(assemble(arguments.pyodide and Path(arguments.pyodide), arguments.url), DIST)
    print(f"Wrote {DIST}")
    return 0


if __name__ == "__main__":
    sys.exit(without_tracebacks(main))
