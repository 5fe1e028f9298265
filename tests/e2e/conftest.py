import shutil
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect, sync_playwright

from cubic8.site.publish import publish
from tools.toolchain import find_headless_shell

from ..support import hosting
from .helpers import launch_browser, shrink_window

expect.set_options(timeout=60_000)
SUB_PATH = "some/sub path/"
SHARED_MEMORY = Path("/dev/shm")
# Chromium reads only the last such list, so the first two lines repeat some of Playwright's.
UNWANTED_FEATURES = """
    AimEnabled HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints
    DestroyProfileOnBrowserClose PaintHolding PreconnectToSearch ThirdPartyStoragePartitioning
    InitialWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup WebUIOmniboxPopup
    WebUIReloadButton
"""
# A test ends before optimised code pays for itself, and never sees the browser's toolbar.
THRIFTY_FLAGS = (
    "--js-flags=--liftoff-only --no-wasm-inlining --no-maglev --no-turbofan",
    "--disable-gpu",
    f"--disable-features={','.join(UNWANTED_FEATURES.split())}",
)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # Playwright keeps shared memory on disk, which is slower, since a container may have little.
    has_room = SHARED_MEMORY.is_dir() and shutil.disk_usage(SHARED_MEMORY).free > 2 * 2**30
    unwanted = ["--disable-dev-shm-usage"] if has_room else []
    return launch_browser(
        playwright, *THRIFTY_FLAGS, find=find_headless_shell, ignore_default_args=unwanted
    )


@pytest.fixture(scope="session")
def web_root(site_files, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    publish(site_files, root / SUB_PATH)
    return root


@pytest.fixture
def host(web_root):
    """Every test gets the built site from a sub-path of a plain static host."""
    with hosting(web_root) as host:
        host.site = host.url + SUB_PATH.replace(" ", "%20")
        yield host


@pytest.fixture
def held_back(host):
    """Python's files are withheld until `held_back.set()`."""
    yield from _withholding(host, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


@pytest.fixture
def without_solver(host):
    """The page's own worker never starts, which spares a test that asks nothing of it."""
    yield from _withholding(host, "worker.js")


@pytest.fixture
def without_runner(host):
    """Write starts a Python of its own as it opens, which a test that runs no code is spared."""
    idle = b"postMessage({ status: { phase: 'ready' } })"
    host.faults["student-worker.js"] = lambda handler: handler.answer("text/javascript", idle)


def _withholding(host, *names):
    released = Event()
    for name in names:
        host.faults[name] = lambda _: not released.wait(120) or host.stopped
    yield released
    host.stopped = True
    released.set()


@pytest.fixture
def visit(browser, host):
    """Opens a link in a new profile. Script errors and requests elsewhere fail the test.

    Installing the service worker takes time, so a test of offline use asks for it with
    `service_workers="allow"`.
    """
    contexts, faults = [], []

    def note_request(request):
        if not request.url.startswith((host.url, "blob:", "file:")):
            faults.append(request.url)

    def note_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def visit(link="", *, site=None, before=None, wait_until="load", **options):
        defaults = {
            "permissions": ["clipboard-read", "clipboard-write"],
            "locale": "en-GB",
            "service_workers": "block",
            "reduced_motion": "reduce",  # a tumbling cube keeps a core busy
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("requestfailed", note_request)  # as every request to another host does
        context.on("console", note_message)
        context.on("weberror", lambda error: faults.append(error.error))
        if before:
            context.add_init_script(f"if (location.protocol === 'http:') {{ {before} }}")
        page = context.new_page()
        shrink_window(page)
        page.goto((site or host.site) + link, wait_until=wait_until)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
