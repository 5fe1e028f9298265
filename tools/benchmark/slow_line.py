"""A first visit over a slow phone line. The server does the pacing, so it binds the worker too."""

import gzip
import time
from contextlib import contextmanager
from threading import Lock, Thread

from playwright.sync_api import sync_playwright

from cubic8.site.assemble import assemble
from cubic8.site.server import Handler, Server
from tests.e2e.helpers import THIRTEEN, launch_browser

from .browser import PROBES
from .report import duration, print_table

BYTES_A_SECOND = 1.6e6 / 8
ROUND_TRIP_SECONDS = 0.15
PACKET = 4096
PYTHON_FOLDERS = ("pyodide-", "data-")
OTHER_LINKS = {"the bare address": "", "a Solve link": THIRTEEN}


def measure(_arguments):
    with SlowHost(assemble()) as host, sync_playwright() as playwright:
        Thread(target=host.serve_forever, daemon=True).start()
        browser = launch_browser(playwright)
        with _first_visit(browser, host, f"{THIRTEEN}&view=play") as page:
            roll = page.evaluate("probes.firstRoll()")
            before_use = sum(
                size for path, size in host.sent if not path.startswith(PYTHON_FOLDERS)
            )
            answer = page.evaluate("probes.firstAnswer")
            before_answer = host.total()
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            whole = host.total()
        others = []
        for name, link in OTHER_LINKS.items():
            with _first_visit(browser, host, link) as page:
                page.evaluate("probes.firstAnswer")
                others.append([f"The same for {name}", _megabytes(host.total()), "4.45 MB"])
        host.shutdown()
    print_table(
        ["A challenge link at 1.6 Mbit/s and 150 ms", "Measured", "Target"],
        [
            ["Navigation to the first roll", duration(roll), ""],
            ["Navigation to Python's first answer", duration(answer), ""],
            ["Ratio of the two", f"{roll / answer:.3f}", "0.15"],
            ["Downloaded before the first roll", f"{before_use / 1e3:.0f} KB", "100 KB"],
            ["Downloaded before Python's first answer", _megabytes(before_answer), "4.45 MB"],
            *others,
            ["The whole first visit, ready for offline use", _megabytes(whole), "5.3 MB"],
        ],
    )


@contextmanager
def _first_visit(browser, host, link):
    with browser.new_page() as page:
        page.add_init_script(path=PROBES)
        host.sent.clear()
        page.goto(f"http://127.0.0.1:{host.server_address[1]}/{link}", wait_until="commit")
        yield page


def _megabytes(size):
    return f"{size / 1e6:.2f} MB"


class SlowHost(Server):
    """All connections share one line. `sent` has the path and the size of each packet."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _PacedHandler)
        self.gzipped = {path: gzip.compress(content, 6) for path, content in files.items()}
        self.sent = []
        self._line, self._free_at = Lock(), 0.0

    def total(self):
        return sum(size for _, size in self.sent)

    def wait_to_send(self, size):
        with self._line:
            self._free_at = done = max(self._free_at, time.monotonic()) + size / BYTES_A_SECOND
        time.sleep(max(0, done - time.monotonic()))


class _PacedHandler(Handler):
    def handle(self):
        time.sleep(ROUND_TRIP_SECONDS)  # to connect
        super().handle()

    def do_GET(self):
        time.sleep(ROUND_TRIP_SECONDS)
        path = self.path[1:] or "index.html"
        if not (body := self.server.gzipped.get(path)):
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            self.server.wait_to_send(len(packet))
            self.wfile.write(packet)
            self.server.sent.append((path, len(packet)))
