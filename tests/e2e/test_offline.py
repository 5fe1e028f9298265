"""The service worker: offline use, new releases, and sites that move or go."""

import time
from copy import deepcopy
from threading import Event

import pytest
from playwright.sync_api import expect

from cubic8.site import assemble
from cubic8.site.index_page import INLINE_SCRIPTS
from cubic8.site.page_code import imported_by
from cubic8.site.publish import publish
from cubic8.site.runtime import find_runtime

from .conftest import SUB_PATH, THRIFTY_FLAGS
from .faults import ERRORS_ARE_EXPECTED, emptied, halved, missing, status
from .helpers import THIRTEEN, button, eventually, expect_left, expect_rolls, launch_browser, tab
from .test_write import HEAD, WRITE, result, run

STORED = """caches.open(`cubic8:${new URL(".", location)}`).then((cache) => cache.keys())
  .then((keys) => keys.map(({ url }) => url))"""
SPOIL = """async (address) => (await caches.open(`cubic8:${new URL(".", location)}`))
  .put(address, new Response("cut sh", { headers: { "Content-Type": "text/javascript" } }))"""
UNREACHABLE = """(paths) => Promise.all(paths.map((path) => fetch(path).then(() => [], () => path)))
  .then((failures) => failures.flat())"""
WORKERS = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
UPDATE = """navigator.serviceWorker.ready.then(async (registration) => {
  const { installing } = await registration.update();
  while (installing.state === "installing") {
    await new Promise((changed) => installing.addEventListener("statechange", changed));
  }
  return installing.state === "redundant" ? "refused" : "installed";
})"""
IS_WAITING = "navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)"
IS_SETTLED = """navigator.serviceWorker.ready.then(({ installing, waiting, active }) =>
  !installing && !waiting && active.state === "activated")"""
# Starts a second Python as a view would, and imports what the trimmed library lacks.
WITH_THE_WHOLE_LIBRARY = """async () => {
  const worker = new Worker(document.querySelector("script[src$='main.js']").src
    .replace("main.js", "python/second.js"), { type: "module" });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => data.status?.phase === "loading" || resolve(data);
  });
}"""
SECOND_WORKER = """import { servePython } from "./loader.js";
servePython((pyodide) => postMessage(pyodide.runPython(`
import asyncio.queues, cubic8, encodings.rot_13, fractions, string.templatelib
f"{fractions.Fraction(2, 4)} {cubic8.solve(cubic8.Puzzle((2, 1), 'RBWRWWEWW')).moves}"
`)), { everything: true });
"""


@pytest.fixture(scope="module")
def large_files():
    """They are slow to pack, and the same in every release here."""
    return assemble._large_files(find_runtime())


@pytest.fixture(scope="module")
def small_page():
    """Solve and Play in English. A service worker takes its time over each further file."""
    web = assemble._read_tree(assemble._WEB)
    entries = ["main.js", "python/worker.js", "views/print/paper.js", "sw.js", *INLINE_SCRIPTS]
    entries += ["views/solve/index.js", "views/play/index.js", "i18n/en.js"]
    used = {name for entry in entries for name in imported_by(entry, web)}
    return {name: file for name, file in web.items() if name in used or not name.endswith(".js")}


@pytest.fixture
def release(host, web_root, large_files, small_page, monkeypatch, tmp_path):
    """Publishes a site that has a heading of its own, at `host.site`, and gives its files."""
    web = tmp_path / "web"
    publish(small_page | {"python/second.js": SECOND_WORKER.encode()}, web)
    monkeypatch.setattr(assemble, "_WEB", web)
    monkeypatch.setattr(assemble, "_large_files", lambda _: deepcopy(large_files))
    monkeypatch.setattr(assemble, "find_editor", lambda: ({}, b""))
    english = web / "i18n/en.js"
    strings = english.read_text("utf-8")
    host.site = f"{host.url}{tmp_path.name}/"

    def release(heading):
        english.write_text(strings.replace('"Cubic Eight"', f'"{heading}"'), "utf-8")
        files = assemble.assemble()
        publish(files, web_root / tmp_path.name)
        return files

    return release


@pytest.fixture
def returning(visit, release, monkeypatch):
    """A page under its service worker. The site lacks Python, which these tests have no use for."""
    monkeypatch.setattr(assemble, "_large_files", lambda _: ({}, {}))
    release("First")
    page = visit(service_workers="allow", before=ERRORS_ARE_EXPECTED)
    page.evaluate("navigator.serviceWorker.register('sw.js').then(() => {})")
    expect_control(page)
    return page


def expect_control(page):
    eventually(lambda: page.evaluate("navigator.serviceWorker.controller?.state"), "activated")


def expect_heading(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)


def go_offline(page, host):
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def is_handed_over(page):
    """A request during the handover leaves the new worker waiting until the old one stops. Chromium
    stops an idle worker by itself, but never one that Playwright is attached to."""
    if page.evaluate(IS_WAITING):
        session = page.context.new_cdp_session(page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
    return page.evaluate(IS_SETTLED)


def update(page):
    """Chromium may lose a navigation that begins in the instant when the old worker stops."""
    assert page.evaluate(UPDATE) == "installed"
    eventually(lambda: is_handed_over(page), True)


def large_downloads(host):
    names = (path.rpartition("/")[2] for path in host.requests)
    return sorted(name for name in names if name.endswith((".wasm", ".data")))


def test_the_site_can_be_installed(playwright, host, without_solver):
    """In the whole browser, since the headless shell never names an obstacle."""
    with launch_browser(playwright, *THRIFTY_FLAGS) as browser:
        page = browser.new_page()
        page.goto(host.site)
        obstacles = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in obstacles["installabilityErrors"]} <= {"in-incognito"}


def test_after_one_visit_every_view_works_with_the_server_stopped(visit, host, site_files):
    page = visit(THIRTEEN, service_workers="allow")
    expect_control(page)
    assert large_downloads(host) == [
        "library.data",
        "package.data",
        "pyodide.asm.wasm",
        "solver.data",
    ]
    go_offline(page, host)

    page.reload()
    expect_rolls(page, 13)
    tab(page, "Play").click()
    expect_left(page, 13)
    page.evaluate(f"location.hash = '{THIRTEEN}&view=searches&part=compare&methods=dfs'")
    expect(page.get_by_text("Done", exact=True)).to_be_visible()
    tab(page, "Judge").click()
    button(page, "Generate").click()
    expect(button(page, "Watch dataset 15")).to_be_visible()
    page.evaluate("location.hash += '&lang=ja'")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    assert page.evaluate(UNREACHABLE, [path for path in site_files if "app-" in path]) == []


def test_a_new_release_arrives_whole_and_keeps_the_runtime_and_the_extras(visit, host, release):
    first = release("First")
    page = visit(THIRTEEN + "&view=play", service_workers="allow")
    page.evaluate("caches.open('neighbour').then((cache) => cache.put('/x', new Response('')))")
    expect_control(page)
    assert page.evaluate(WITH_THE_WHOLE_LIBRARY) == "1/2 RUU"
    assert large_downloads(host).count("whole-library.data") == 1

    second = release("Second")
    host.requests.clear()
    page.reload()
    expect_heading(page, "Second")
    outdated = {host.site + path for path in first.keys() - second.keys()}
    eventually(lambda: is_handed_over(page) and outdated & set(page.evaluate(STORED)), set())
    assert large_downloads(host) == []
    assert page.evaluate("caches.match('/x').then(Boolean)")

    go_offline(page, host)
    page.reload()
    expect_heading(page, "Second")
    expect_rolls(page, 13)
    assert page.evaluate(WITH_THE_WHOLE_LIBRARY) == "1/2 RUU"


def test_a_new_release_opens_offline_while_its_worker_still_waits(returning, host, release):
    answered = Event()
    host.faults["NOTICES.txt"] = lambda _: not answered.wait(120)
    host.requests.clear()
    returning.evaluate("void fetch('NOTICES.txt')")  # The old worker stays until this is answered.
    eventually(lambda: any(path.endswith("NOTICES.txt") for path in host.requests), True)
    host.faults.clear()
    release("Second")
    assert returning.evaluate(UPDATE) == "installed"
    go_offline(returning, host)
    returning.reload()
    expect_heading(returning, "Second")
    assert returning.evaluate(IS_WAITING)
    answered.set()


def test_write_works_offline_and_stays_under_the_policy(visit, host):
    page = visit(WRITE, service_workers="allow")
    run(page, "print('online')")
    expect(result(page).locator("pre").last).to_have_text("online")
    expect_control(page)
    go_offline(page, host)
    page.reload()
    run(page, HEAD + "__import__('js').eval('1')")
    expect(result(page).get_by_role("alert")).to_contain_text("EvalError")


def test_retry_works_in_a_tab_left_open_across_a_release(visit, host, release):
    release("First")
    host.faults["pyodide.mjs"] = missing
    page = visit(THIRTEEN + "&view=play")
    expect(page.get_by_role("alert")).to_be_visible()
    host.faults.clear()
    release("Second")
    button(page, "Retry").click()
    expect_heading(page, "Second")
    expect_rolls(page, 13)


def test_a_host_that_stalls_or_fails_gives_way_to_the_stored_page(returning, host, release):
    release("Second")
    host.faults["sw.js"] = status(503)
    for fault in (status(503), emptied):
        host.faults[""] = fault
        returning.reload()
        expect_heading(returning, "First")

    answered = Event()
    host.faults[""] = lambda _: not answered.wait(120)
    began = time.monotonic()
    returning.reload()
    assert time.monotonic() - began >= 3, "a slow host was not given its three seconds"
    expect_heading(returning, "First")
    answered.set()


def test_a_damaged_file_is_never_stored_and_never_outlasts_an_update(returning, host, release):
    for name, fault in (("", halved), ("main.js", halved), ("worker.js", emptied)):
        files = release(f"Second {name}")
        host.faults[name] = fault
        assert returning.evaluate(UPDATE) == "refused"
        host.faults.clear()
    [script] = [path for path in files if path.endswith("/main.js")]
    returning.evaluate(SPOIL, host.site + script)
    update(returning)
    go_offline(returning, host)
    returning.reload()
    expect_heading(returning, "Second worker.js")


def test_retry_mends_a_stored_file(returning):
    [script] = [address for address in returning.evaluate(STORED) if address.endswith("/main.js")]
    returning.evaluate(SPOIL, script)
    returning.context.new_cdp_session(returning).send("Network.clearBrowserCache")
    returning.reload()
    button(returning, "Retry").click()
    expect_heading(returning, "First")


def test_a_site_that_moves_takes_its_visitors_along(returning, host):
    host.faults["sw.js"] = host.faults[""] = status(
        301, Location=host.url + SUB_PATH + "index.html"
    )
    returning.goto("about:blank")
    returning.goto(host.site + THIRTEEN)
    expect_heading(returning, "Cubic Eight")
    assert THIRTEEN in returning.url
    eventually(lambda: returning.evaluate(WORKERS), 0)


def test_a_site_that_is_gone_lets_go(returning, host):
    host.faults["sw.js"] = host.faults[""] = lambda handler: handler.send_error(404) or True
    assert returning.reload().status == 404
    eventually(lambda: returning.evaluate(WORKERS), 0)
    eventually(lambda: returning.evaluate("caches.keys()"), [])


def test_a_host_that_redirects_the_folder_to_its_index(returning, host, release):
    host.faults[""] = status(302, Location="index.html")
    release("Second")
    update(returning)
    returning.reload()
    expect_heading(returning, "Second")
    assert "/index.html" in returning.url
    go_offline(returning, host)
    returning.goto(host.site)
    expect_heading(returning, "Second")


def test_the_editorial_opens_offline_though_it_was_never_read(returning, host):
    go_offline(returning, host)
    for name, heading in (("index.html#ida", "IDA*"), ("zh.html", "双向 BFS")):
        returning.goto(f"{host.site}editorial/{name}")
        expect(returning.get_by_role("heading", name=heading, exact=True)).to_be_visible()
        expect(returning.locator("table").first).to_have_css("border-collapse", "collapse")
