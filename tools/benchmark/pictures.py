"""The GIF of a 30-roll solution, and of a game ten times as long, in the command and the page."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, expect, sync_playwright

from tests import reference
from tests.decoded import frames_of, tops_in
from tests.e2e.helpers import THIRTY, button, expect_rolls, launch_browser
from tests.support import CUBIC8, hosting_the_site

from .report import duration, print_table, row_of
from .stopwatch import timed

RUNS = 3
START, TARGET = (1, 1), "RRRWWWRRE"
GAME = reference.random_walk(Random(1604), START, 300)
GAME_END = reference.tops(reference.play(START, GAME))
# No solution is that long, so the command's drawing is called by itself.
DRAW_GAME = f"""
import sys
from cubic8 import Puzzle
from cubic8.cli.raster import gif
open(sys.argv[1], "wb").write(gif(Puzzle({START}, "{TARGET}"), "{GAME}"))
"""


def measure(_arguments: Namespace) -> None:
    print_table(["GIF", "Time", "Size", "Peak memory"], _rows())


def _rows() -> Iterator[list[str]]:
    solve = [*CUBIC8, "solve", *map(str, START), TARGET, "--gif"]
    yield _process_row("`cubic8 solve --gif`, 30 rolls", solve, TARGET)
    yield _process_row("The same drawing, 300 rolls", [sys.executable, "-c", DRAW_GAME], GAME_END)
    expect.set_options(timeout=300_000)
    with hosting_the_site() as host, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        yield _page_row("The page, 30 rolls", browser, host.url + THIRTY, TARGET)
        yield _page_row(
            "The page, 300 rolls", browser, f"{host.url}{THIRTY}&moves={GAME}", GAME_END
        )


def _process_row(name: str, command: list[str], last_tops: str) -> list[str]:
    with TemporaryDirectory() as folder:
        gif = Path(folder, "rolls.gif")
        _, time, memory = row_of(name, [timed([*command, str(gif)]) for _ in range(RUNS)])
        return [name, time, _size(gif, last_tops), memory]


def _page_row(name: str, browser: Browser, address: str, last_tops: str) -> list[str]:
    """From the tap to the download, in a new profile in which Python has started."""
    times = []
    for _ in range(RUNS):
        with browser.new_page(locale="en", service_workers="block") as page:
            page.goto(address)
            expect_rolls(page, 30)
            button(page, "Share").click()
            offer = page.get_by_role("button", name="GIF of")
            offer.wait_for()
            began = perf_counter()
            with page.expect_download(timeout=300_000) as download:
                offer.click()
            times.append(perf_counter() - began)
            size = _size(download.value.path(), last_tops)
    return [name, duration(median(times)), size, ""]


def _size(gif: Path, last_tops: str) -> str:
    if (shown := tops_in(frames_of(gif)[-1][0])) != last_tops:
        sys.exit(f"The last frame shows {shown}, where {last_tops} is due.")
    return f"{gif.stat().st_size / 1e6:.2f} MB"
