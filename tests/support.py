"""Helpers that several test files share."""

import re
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from cubic8.site import runtime
from cubic8.site.assemble import assemble
from cubic8.site.files import cache_folder
from cubic8.site.publish import publish
from cubic8.site.server import Server
from tools.toolchain import ROOT

from . import reference

CUBIC8 = [sys.executable, "-m", "cubic8"]
_NAMED_BY_CONTENT = re.compile(r"/(app|data|editor|pyodide)-[^/]+/")


def cubic8(*arguments, given="", **options):
    return subprocess.run(
        [*CUBIC8, *map(str, arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        timeout=300,
        **options,
    )


def assert_solves(solution, rolls):
    assert solution.rolls == rolls
    end = reference.follow(reference.board_of(solution.puzzle), solution.moves)
    assert reference.wrong_cells(end, solution.puzzle.target) == 0


def pyodide_folder():
    runtime.find_runtime()
    return cache_folder() / f"pyodide@{runtime.VERSION}"


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.requests.append(self.path)
        self.close_connection = self.server.stopped
        fault = self.server.faults.get(self.path.rpartition("/")[2])
        if not self.server.stopped and not (fault and fault(self)):
            super().do_GET()

    def copyfile(self, source, _):
        self.connection.sendfile(source)

    def send_header(self, keyword, value):
        # Given only a date, a browser would keep a file for longer the longer the tests have run.
        if keyword == "Last-Modified":
            is_lasting = _NAMED_BY_CONTENT.search(self.path)
            keyword, value = "Cache-Control", "max-age=600" if is_lasting else "no-cache"
        super().send_header(keyword, value)

    def answer(self, content_type, body, cache_control="no-cache"):
        self.send_response(200)
        self.send_header("Cache-Control", cache_control)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        return True

    def log_message(self, *_):
        pass


class Host(Server):
    """A plain static host. `faults` maps a file name to a function that may answer in its place."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.requests, self.faults, self.stopped = [], {}, False

    def stop(self):
        self.stopped = True  # connections that are kept alive outlast the listening socket
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        pass  # browsers drop connections freely


@contextmanager
def hosting(folder):
    host = Host(folder)
    Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


@contextmanager
def hosting_the_site(files=None):
    with TemporaryDirectory() as folder, hosting(folder) as host:
        publish(files or assemble(), Path(folder))
        yield host
