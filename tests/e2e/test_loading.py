import gzip
import re
from inspect import getmembers, isfunction
from threading import Event

import pytest
from playwright.sync_api import expect

from cubic8.bridge import puzzles
from cubic8.model.cubes import CUBES
from cubic8.model.puzzle import Puzzle, arguments_of
from cubic8.site import assemble
from cubic8.site.page_code import imported_by
from cubic8.site.publish import publish

from ..support import pyodide_folder
from .conftest import SUB_PATH
from .faults import (
    ERRORS_ARE_EXPECTED,
    altered,
    emptied,
    halved,
    hung_up,
    missing,
    preceded_by,
    served_as,
    status,
    zeroed,
)
from .helpers import (
    HARDEST,
    PHONE,
    THIRTEEN,
    button,
    eventually,
    expect_rendered_tops,
    expect_rolls,
    tab,
)

MANUAL_SECONDS = "window.setInterval = (tick, ms) => { if (ms === 1000) window.tick = tick; }"
HOLD_REPLIES = """const post = postMessage;
self.postMessage = (data) =>
  data.replies?.length ? new BroadcastChannel("held").postMessage(null) : post(data)"""
NOTE_HELD = "(window.held = new BroadcastChannel('held')).onmessage = () => (window.isHeld = true)"
# Sends the requests. `answers` settles once all of them are answered.
ASK = """async (requests) => {
  const main = document.querySelector("script[type=module]").src;
  const { ask } = await import(new URL("python/client.js", main));
  const answer = ([op, args]) => new Promise((done, failed) => ask({ op, args, done, failed }));
  window.answers = Promise.all(requests.map(answer));
}"""
ONE_DATASET = "2 1\nR B W\nR W W\nE W W\n0 0\n"


def test_the_editor_works_while_python_loads(visit, held_back):
    page = visit("#start=1,1&target=WBWBRERBR")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("Loading Python").first).to_be_visible()
    page.get_by_role("radio").nth(8).click()
    expect_rendered_tops(page, "WWWWWWWWE")
    button(page, "Solve").click()
    page.get_by_label("Speed").select_option("4")
    held_back.set()
    expect_rolls(page, 13)
    expect(page.locator(".counter")).to_have_text("13/13")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["wide", "phone"])
@pytest.mark.parametrize("view", ["solve", "play", "searches"])
def test_nothing_shifts_when_python_arrives(visit, held_back, screen, view):
    """In Compare, a count rides on its growing bar, and the line of progress changes."""
    watch = """window.moved = []; new PerformanceObserver((list) => {
      const sources = list.getEntries().flatMap((entry) => entry.sources);
      for (const { node, previousRect: a, currentRect: b } of sources)
        if (!node?.parentElement?.closest(".amount, .run"))
          moved.push(`${node?.textContent.slice(0, 40)}: ${b.x - a.x}, ${b.y - a.y}`);
    }).observe({ type: "layout-shift", buffered: true });"""
    page = visit(
        f"{THIRTEEN if view == 'searches' else HARDEST}&view={view}", before=watch, **screen
    )
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.screenshot()
    held_back.set()
    last = {"solve": "harder than", "play": "Tap a cube", "searches": "Done"}[view]
    expect(page.get_by_text(last).first).to_be_attached()
    page.screenshot()
    assert page.evaluate("moved") == []


def test_what_is_downloaded_before_the_first_answer(visit, host, site_files):
    """The worker's replies are held back, so that all it asks for meanwhile is counted."""
    host.faults["worker.js"] = preceded_by(HOLD_REPLIES)
    page = visit(locale="ja", service_workers="allow", before=NOTE_HELD)
    eventually(lambda: page.evaluate("window.isHeld"), True)
    paths = {path.rpartition("path/")[2] or "index.html" for path in host.requests}
    assert sum(len(gzip.compress(site_files[path], 6)) for path in paths) <= 4_450_000
    assert not [path for path in paths if path.endswith(("package.data", "sw.js"))]


def test_each_failed_download_is_explained_and_retry_mends_it(visit, host, held_back):
    failures = [
        ("worker.js", missing, "worker.js could not be loaded"),
        ("pyodide.mjs", served_as("text/plain"), "pyodide.mjs could not be loaded"),
        ("worker.js", altered(lambda code: code[:-20]), "worker.js could not be loaded"),
        ("pyodide.asm.mjs", served_as("text/plain"), "pyodide.asm.mjs could not be loaded"),
        ("pyodide.asm.wasm", missing, "pyodide.asm.wasm could not be downloaded"),
        ("pyodide.asm.wasm", served_as("application/octet-stream"), "must be application/wasm"),
        ("pyodide.asm.wasm", zeroed, "damaged"),
        ("pyodide.asm.wasm", hung_up, "pyodide.asm.wasm was cut short"),
        ("library.data", missing, "library.data could not be downloaded"),
        ("library.data", zeroed, "library.data arrived damaged"),
        ("library.data", status(204), "library.data was cut short"),
        ("solver.data", served_as("text/html", b"<p>Home"), "solver.data could not be down"),
        ("solver.data", halved, "solver.data was cut short"),
    ]
    page = visit(THIRTEEN, before=f"{ERRORS_ARE_EXPECTED};{MANUAL_SECONDS}")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.evaluate("for (let second = 0; second < 31; second++) tick()")
    expect(page.get_by_role("alert")).to_contain_text("stalled")
    held_back.set()
    for file, fault, complaint in failures:
        host.faults = {file: fault}
        button(page, "Retry").click()
        expect(page.get_by_role("alert")).to_contain_text(complaint)
    host.faults.clear()
    button(page, "Retry").click()
    expect_rolls(page, 13)
    expect(page.get_by_role("alert")).to_have_count(0)


def every_request_of_solve_and_play():
    yield "puzzles.histogram", {}
    yield "puzzles.random", {"difficulty": "easy"}
    yield "puzzles.daily", {"date": "2026-01-01"}
    for cube in CUBES:
        question = Puzzle((2, 1), "EXXXXXXXX", cube)
        asked = {"puzzle": arguments_of(question)}
        board = list(question.board)
        for op in ("solve", "solutions"):
            yield f"puzzles.{op}", asked
        yield "puzzles.hints", asked | {"boards": [board]}
        yield "puzzles.svg", asked | {"moves": "R"}
        yield "puzzles.routes", asked | {"moves": "R"}


def test_solve_and_play_never_need_the_rest_and_the_judge_waits_for_it(visit, host):
    released = Event()
    host.faults["package.data"] = lambda _: not released.wait(120)
    page = visit(THIRTEEN, before=MANUAL_SECONDS)
    requests = list(every_request_of_solve_and_play())
    page.evaluate(ASK, requests)
    page.evaluate("answers")
    answered = {op.removeprefix("puzzles.") for op, _ in requests}
    assert answered == {name for name, _ in getmembers(puzzles, is_request)}

    # The page's own requests must be answered too, or the silence below would be a crash.
    expect(page.locator(".bar.current")).to_be_attached()
    expect(page.get_by_test_id("solutions")).to_be_visible()
    page.evaluate(ASK, [("judge.judge", {"text": ONE_DATASET})])
    page.evaluate("for (let second = 0; second < 11; second++) tick()")  # a slow line is no crash
    expect(page.get_by_role("alert")).to_have_count(0)
    page.evaluate("for (let second = 0; second < 31; second++) tick()")
    expect(page.get_by_role("alert")).to_contain_text("stalled")
    released.set()
    page.evaluate("answers")
    expect(page.get_by_role("alert")).to_have_count(0)


def is_request(member):
    is_own = isfunction(member) and member.__module__ == puzzles.__name__
    return is_own and not member.__name__.startswith("_")


def test_a_failure_of_the_rest_is_said_once_it_is_needed_and_solving_goes_on(visit, host):
    host.faults["package.data"] = missing
    page = visit(THIRTEEN)
    eventually(lambda: len(page.evaluate("caches.keys()")), 1)  # as it is after the attempt
    expect_rolls(page, 13)
    expect(page.get_by_role("alert")).to_have_count(0)

    tab(page, "Judge").click()
    page.get_by_role("textbox", name="Input", exact=True).fill(ONE_DATASET)
    expect(page.get_by_role("alert")).to_contain_text("package.data could not be downloaded")
    page.evaluate(ASK, [("puzzles.daily", {"date": "2026-01-01"})])
    assert "target" in page.evaluate("answers")[0]
    host.faults["package.data"] = zeroed
    button(page, "Retry").click()
    expect(page.get_by_role("alert")).to_contain_text("package.data arrived damaged")
    host.faults.clear()
    button(page, "Retry").click()
    expect(button(page, "Watch dataset 1")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    "fault",
    [served_as("text/plain"), altered(lambda code: code[:20]), emptied],
    ids=["mistyped", "cut", "empty"],
)
def test_a_page_that_cannot_start_says_so_and_retry_mends_it(visit, host, without_solver, fault):
    host.faults["main.js"] = fault
    impatient = "const wait = setTimeout; setTimeout = (act, ms) => wait(act, ms / 10);"
    page = visit(THIRTEEN, before=ERRORS_ARE_EXPECTED + ";" + impatient * (fault is emptied))
    expect(page.get_by_role("alert")).to_contain_text("scripts did not load")
    del host.faults["main.js"]
    button(page, "Retry").click()
    expect(page.get_by_text("Loading Python").first).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("link", "locale", "wanted"),
    [
        ("", "en-GB", ["en", "solve"]),
        ("#view=play", "ja", ["ja", "play"]),
        ("#view=searches&part=compare&lang=zh", "ja", ["searches", "zh"]),
    ],
)
def test_only_the_view_and_language_in_use_load_and_at_once(
    visit, host, held_back, link, locale, wanted
):
    def modules_of(*entries):
        web = assemble._read_tree(assemble._WEB)
        return {name for entry in entries for name in imported_by(entry, web)}

    # Printing follows the first screen. So does Play after Solve, for the tap that Solve invites.
    following = ["views/print/paper.js", *(["views/play/index.js"] if "solve" in wanted else [])]
    later = tuple(modules_of(*following) - modules_of("main.js", "views/solve/index.js"))

    def asked_for():
        paths = {path for path in host.requests if re.search(r"/app-.*\.(js|css)$", path)}
        return {path for path in paths if not path.endswith(later)}

    released = Event()
    host.faults["main.js"] = lambda _: not released.wait(120)
    page = visit(link, locale=locale, wait_until="commit")
    page.locator("#app").wait_for(state="attached")
    named = page.evaluate(
        "[...document.querySelectorAll('link, script')].map((e) => e.href ?? e.src)"
    )
    released.set()
    expect(page.get_by_role("progressbar")).to_be_visible()

    found_late = {path for path in asked_for() if host.url + path[1:] not in named}
    assert {path.rpartition("/")[2] for path in found_late} <= {
        "worker.js",
        "loader.js",
        "files.js",
        "patches.js",
    }
    parts = re.findall(
        r"(?:i18n|views)/(en|zh|ja|solve|play|searches|judge)\b", " ".join(asked_for())
    )
    assert sorted(set(parts)) == wanted


def test_an_address_without_its_slash(visit, host, without_solver, site_files):
    address = host.site.removesuffix("/")
    host.faults[address.rpartition("/")[2]] = served_as("text/html", site_files["index.html"])
    page = visit(THIRTEEN, site=address)
    expect(page.get_by_role("alert")).to_contain_text("needs a slash")
    button(page, "Retry").click()
    expect(page.get_by_text("Loading Python").first).to_be_visible()
    assert page.url.startswith(host.site + THIRTEEN)


def test_a_worker_that_dies_loudly_and_then_silently(visit):
    page = visit(THIRTEEN, before=f"{ERRORS_ARE_EXPECTED};{MANUAL_SECONDS}")
    for death, cell in (("throw new Error('dead')", 0), ("close()", 8)):
        expect(page.get_by_text("harder than")).to_be_attached()
        page.workers[-1].evaluate(f"self.onmessage = () => {{ {death} }}; 0")
        page.get_by_role("radio").nth(cell).click()
        expect(page.locator(f'.cube[data-cell="{cell}"]')).to_have_count(0)  # with no answer
        if death == "close()":
            page.evaluate("for (let second = 0; second < 11; second++) tick()")
        expect(page.get_by_role("alert")).to_contain_text("stopped unexpectedly")
        button(page, "Retry").click()
        expect(page.get_by_test_id("roll-count")).not_to_be_empty()
    expect_rolls(page, 13)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_opened_from_a_file(visit, web_root):
    page = visit(site=(web_root / SUB_PATH / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("cannot run from a file")
    expect(button(page, "Retry")).to_be_visible()


def test_the_uncompiled_site_works(visit, host, web_root, monkeypatch, tmp_path):
    pyodide = pyodide_folder()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    publish(assemble.assemble(pyodide), web_root / "uncompiled")
    expect_rolls(visit(THIRTEEN, site=host.url + "uncompiled/"), 13)


def test_the_policy_forbids_inline_script(browser, host, without_solver):
    page = browser.new_page()
    page.goto(host.site)
    page.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))"
    )
    assert page.evaluate("typeof ran") == "undefined"
    page.close()
