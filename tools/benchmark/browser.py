"""The built site in Chromium, served from loopback."""

from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from cubic8.model.cubes import CUBES
from cubic8.site.assemble import assemble
from cubic8.site.runtime import find_runtime
from tests import reference
from tests.e2e.helpers import ARROWS, EASY, HARDEST, button, launch_browser
from tests.support import hosting_the_site

from .report import duration, print_table

PROBES = Path(__file__).with_name("probes.js")
COLD_RUNS = 5
HARDEST_RUNS = 21  # single visits differ widely
ACTIONS = 30
SETTLE_MS = 500  # a browser is busy for a while with a new window
THINKING_MS = 1500  # before a person's next edit
HARDEST_PUZZLE = {"start": [2, 1], "target": "BRBBEBBRB"}
STOCK_PYODIDE = {
    "stock/index.html": b"""<script>window.started = new Promise((resolve) => {
      new Worker("start.js", { type: "module" }).onmessage = () => resolve(performance.now() / 1e3);
    })</script>""",
    "stock/start.js": b"""import { loadPyodide } from "./pyodide.mjs";
      await loadPyodide(); postMessage("started");""",
}
# WebAssembly's memory only grows, so its size is also its peak.
WATCH_MEMORY = b"""const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  self.memory = this;
  return grow.call(this, pages);
};
"""


def measure(_arguments):
    expect.set_options(timeout=300_000)
    files = assemble() | STOCK_PYODIDE
    files |= {f"stock/{name}": content for name, content in find_runtime().items()}
    worker = next(name for name in files if name.endswith("/python/worker.js"))
    files[worker] = WATCH_MEMORY + files[worker]
    with hosting_the_site(files) as host, sync_playwright() as playwright:
        browser = launch_browser(playwright)

        @contextmanager
        def visit(link):
            """A new profile each time, so that nothing is cached."""
            with browser.new_page(service_workers="block") as page:
                page.add_init_script(path=PROBES)
                page.wait_for_timeout(SETTLE_MS)
                page.goto(host.url + link)
                yield page

        parts = (
            _first_visit,
            _hardest_puzzle,
            _positions,
            _editing,
            _many_puzzles,
            _searching,
            _watching,
            _judging,
        )
        print_table(["In Chromium", "Measured"], (row for part in parts for row in part(visit)))


def _first_visit(visit):
    ours, stock = [], []
    for _ in range(COLD_RUNS):
        with visit(EASY) as page:
            ours.append(page.evaluate("probes.firstAnswer"))
        with visit("stock/") as page:
            stock.append(page.evaluate("started"))
    yield "Navigation to the first answer", duration(median(ours))
    yield "Navigation to stock Pyodide's start", duration(median(stock))


def _hardest_puzzle(visit):
    times = []
    for _ in range(HARDEST_RUNS):
        with _idle_page(visit) as page:
            times.append(page.evaluate(f"probes.open('{HARDEST}&embed=1', 37)"))
    yield "The hardest contest puzzle, once Python is ready", _spread(times)


def _positions(visit):
    random = Random(1)
    contest, marked, marked_again = [], [], []
    for _ in range(COLD_RUNS):
        with _idle_page(visit) as page:
            contest += [_solve(page, _scrambled(random, "contest")) for _ in range(8)]
            marked.append(_solve(page, _scrambled(random, "marked")))
            page.wait_for_timeout(THINKING_MS)
            marked_again += [_solve(page, _scrambled(random, "marked")) for _ in range(8)]
    yield "Any position of contest cubes, request to reply", _spread(contest)
    yield "Any position of marked cubes, request to reply", _spread(marked)
    yield "Further positions of those, request to reply", _spread(marked_again)


def _editing(visit):
    random = Random(2)
    with visit(HARDEST) as page:
        expect(page.get_by_text("harder than")).to_be_attached()
        cells = random.choices([0, 1, 2, 3, 5, 6, 7, 8], k=ACTIONS)
        edits = [page.evaluate(f"probes.repaint({cell})") for cell in cells]
        yield "An edit, to its new count and moves", _spread(edits)

        page.evaluate(f"location.replace('{HARDEST}&view=play')")
        expect(page.get_by_test_id("rolls-left")).to_have_text("37")
        moves = reference.random_walk(random, (2, 1), ACTIONS)
        rolls = [page.evaluate(f"probes.press('{ARROWS[move]}')") for move in moves]
        yield "A roll, to its new count", _spread(rolls)


def _many_puzzles(visit):
    """Every twentieth is of marked cubes, with a new target. Half of the rest are scrambled."""
    random = Random(3)
    with _idle_page(visit) as page:
        for number in range(1, 201):
            start, target = reference.random_puzzle(random)
            if number % 20 == 0:
                cells = random.sample([*random.choices("OOOX", k=8), "E"], 9)
                _solve(page, _scrambled(random, "marked") | {"target": "".join(cells)})
            elif number % 2:
                _solve(page, _scrambled(random, "contest"))
            else:
                _solve(page, {"start": start, "target": target})
        yield "Worker memory after 200 mixed puzzles", _megabytes(page)


def _searching(visit):
    with _idle_page(visit) as page:
        page.evaluate(f"location.replace('{HARDEST}')")
        expect(page.get_by_text("harder than")).to_be_attached()
        solve_button = button(page, "Solve").element_handle()  # finding it is a long task too
        page.evaluate("(puzzle) => probes.beginSearch(puzzle, 'dfs', 1)", HARDEST_PUZZLE)
        page.evaluate("probes.longTasks()")
        solve_button.dispatch_event("click")
        rate = page.evaluate("probes.framesASecond(4000)")
        yield "Playback during a search", f"{rate:.0f} frames a second, {_long_tasks(page)}"
        page.evaluate("probes.cancelSearch()")

        for method in ("dfs", "bidirectional"):
            times = []
            for _ in range(3):
                begin = f"(puzzle) => probes.beginSearch(puzzle, '{method}', 300_000)"
                page.evaluate(begin, HARDEST_PUZZLE)
                times.append(page.evaluate("probes.cancelSearch()"))
            yield f"Cancelling `{method}` at 300,000 boards", _spread(times)


def _watching(visit):
    """Backward from the end of recordings that reached their limit."""
    for method in ("bfs", "idastar"):
        with visit(f"{HARDEST}&view=searches&part=watch&method={method}") as page:
            expect(page.locator(".node").first).to_be_visible()
            page.keyboard.press("End")
            steps = [page.evaluate("probes.step('ArrowLeft')") for _ in range(ACTIONS)]
            yield f"A step of Watch at its limit, `{method}`, to its layout", _spread(steps)


def _judging(visit):
    random = Random(4)
    text = reference.judge_input(reference.random_puzzle(random) for _ in range(10_000))
    with TemporaryDirectory() as folder, visit(EASY + "&view=judge") as page:
        file = Path(folder, "input.txt")
        file.write_text(text)
        _solve(page, HARDEST_PUZZLE)  # so that Python is ready
        page.evaluate("probes.longTasks()")
        page.locator("#judge-input-file").set_input_files(file)
        page.locator('[aria-label="Last page"]').click()
        yield "Opening 10,000 datasets", _long_tasks(page)


@contextmanager
def _idle_page(visit):
    """Embedded, the page has no atlas, which would have done the sweep beforehand."""
    with visit("#start=2,2&target=WWWWEWWWW&embed=1") as page:
        expect(page.locator(".counter")).to_have_text("0/0")
        yield page


def _scrambled(random, cube):
    start, target = reference.random_puzzle(random)
    return {
        "start": start,
        "target": target if cube == "contest" else "OOOOEOOOO",
        "cube": cube,
        "poses": random.choices(CUBES[cube].poses, k=8),
    }


def _solve(page, puzzle):
    return page.evaluate("(puzzle) => probes.roundTrip('puzzles.solve', { puzzle })", puzzle)


def _spread(times):
    return f"median {duration(median(times))}, worst of {len(times)}: {duration(max(times))}"


def _long_tasks(page):
    tasks = page.evaluate("probes.longTasks()")
    return f"{len(tasks)} tasks over 50 ms" + (f" (longest {max(tasks)} ms)" if tasks else "")


def _megabytes(page):
    return f"{page.workers[0].evaluate('memory.buffer.byteLength') / 1e6:.0f} MB"
