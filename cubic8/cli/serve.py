"""cubic8 serve"""

from argparse import Namespace
from pathlib import Path

from ..site import cache_folder, fingerprint
from ..site.assemble import assemble
from ..site.publish import publish
from ..site.server import serve


def run(arguments: Namespace, folder: Path | None = None) -> int:
    site = folder or cache_folder() / f"site-{fingerprint([__file__.encode()])}"  # one an install
    serve(
        site,
        build=lambda: publish(assemble(arguments.pyodide and Path(arguments.pyodide)), site),
        port=arguments.port,
        open_browser=not arguments.no_browser,
    )
    return 0
