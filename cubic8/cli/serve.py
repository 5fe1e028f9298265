"""cubic8 serve"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from ..site.assemble import assemble
from ..site.publish import publish
from ..site.server import serve
from .flags import DEFAULT_PORT, whole_number
from .signals import unwind_when_terminated


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    port = whole_number(0, 65535)
    add(
        "--port",
        type=port,
        default=DEFAULT_PORT,
        metavar="N",
        help="0 picks a free one (default: %(default)s)",
    )
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--pyodide", metavar="DIR", help="take Pyodide from this folder, and download nothing")


def run(arguments: Namespace) -> int:
    unwind_when_terminated()
    with TemporaryDirectory(prefix="cubic8-") as folder:
        return build_and_serve(Path(folder), arguments)


def build_and_serve(folder: Path, arguments: Namespace, url: str = "") -> int:
    pyodide = arguments.pyodide and Path(arguments.pyodide)
    serve(
        folder,
        build=lambda: publish(assemble(pyodide, url), folder),
        port=arguments.port,
        open_browser=not arguments.no_browser,
    )
    return 0
