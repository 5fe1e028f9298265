"""A handout's code is a stranger's. It must reach no other host, and nothing that is stored."""

import json

import pytest
from playwright.sync_api import expect

from ..support import hosting
from .faults import preceded_by
from .test_write import WRITE, result, run

# Each way that Python has to ask for an address or to store something. It prints those that work.
HANDOUT = """import js, pyodide.code
def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", ADDRESS, False)
    asking.send()
ways = {
    "arithmetic": lambda: js.Math.abs(-1),
    "eval": lambda: js.eval(f"void import('{ADDRESS}')"),
    "Function": lambda: js.Function(f"import('{ADDRESS}')")(),
    "run_js": lambda: pyodide.code.run_js(f"void import('{ADDRESS}')"),
    "importScripts": lambda: js.importScripts(ADDRESS),
    "XMLHttpRequest": request,
}
names = '''fetch XMLHttpRequest EventSource WebSocket WebSocketStream WebTransport
Worker SharedWorker BroadcastChannel caches indexedDB navigator localStorage cookieStore
webkitRequestFileSystem webkitRequestFileSystemSync
webkitResolveLocalFileSystemURL webkitResolveLocalFileSystemSyncURL'''
working = [name for name in names.split() if hasattr(js, name)]
for name, way in ways.items():
    try:
        way()
        working.append(name)
    except Exception:
        pass
print("In reach:", *working)
"""
NOTHING_IN_REACH = "In reach: arithmetic"
# The policy must hold by itself, so this runs in the worker before anything is taken away.
REQUESTS = """
  const ended = (source) => new Promise((end) => (source.onerror = end))
    .then((error) => error.preventDefault());
  const inWorker = (code) => new Worker(URL.createObjectURL(new Blob([code])));
  const ways = {
    import: (address) => import(address),
    fetch: (address) => fetch(address, { mode: "no-cors" }),
    cache: async (address) => (await caches.open("other")).add(address),
    font: (address) => new FontFace("other", `url(${address})`).load(),
    events: (address) => ended(new EventSource(address)),
    socket: (address) => ended(new WebSocket(address.replace("http", "ws"))),
    worker: (address) => ended(inWorker(`importScripts("${address}")`)),
    request(address) {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.send();
    },
  };
  await Promise.allSettled(Object.entries(ways).map(async ([name, way]) => way(ADDRESS + name)));
  await import(import.meta.resolve("./files.js?tried"))
"""


def handout_for(address):
    return f"ADDRESS = {address!r}\n{HANDOUT}"


def requesting(address):
    """A fault for student-worker.js. It ends by asking its own host for "files.js?tried"."""
    return preceded_by(REQUESTS.replace("ADDRESS", json.dumps(address)))


@pytest.fixture
def other_host(tmp_path):
    with hosting(tmp_path) as host:
        yield host


@pytest.fixture
def page(browser):
    """`visit` would fail a test for each request that the policy stops."""
    with browser.new_context(locale="en-GB", service_workers="block") as context:
        yield context.new_page()


def test_a_handout_has_no_way_to_request_or_store(page, host, other_host, without_solver):
    page.goto(host.site + WRITE)
    run(page, handout_for(other_host.url))
    expect(result(page).locator("pre").last).to_contain_text("In reach")
    assert result(page).locator("pre").last.inner_text().strip() == NOTHING_IN_REACH
    assert other_host.requests == []


def test_the_policy_keeps_the_worker_from_any_other_host(page, host, other_host, without_solver):
    host.faults["student-worker.js"] = requesting(other_host.url)
    page.goto(host.site + WRITE)
    run(page, "print('ran')")
    expect(result(page).locator("pre").last).to_have_text("ran")
    assert any(path.endswith("?tried") for path in host.requests)
    assert other_host.requests == []
