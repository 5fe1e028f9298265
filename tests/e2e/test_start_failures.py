"""Whatever keeps the page or a worker from running ends in a message that is true."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.toolchain import find_headless_shell

from .faults import ERRORS_ARE_EXPECTED, altered, missing, preceded_by
from .helpers import GAME, PHONE, THIRTEEN, button, expect_made, launch_browser, press, tab
from .screens import violations

WRITE = "#view=searches&part=write"
FAILED = "Part of this page has failed"
NO_WEBASSEMBLY = "WebAssembly is switched off"
# A draw stops at the footer, after the header and the view.
NO_FOOTER = """
  const create = document.createElement.bind(document);
  document.createElement = (tag) => (tag === "footer" ? null : create(tag));
"""


def expect_alert(page, text, retry="Retry"):
    alert = page.get_by_role("alert").filter(has_text=text)
    expect(alert).to_be_in_viewport()
    expect(alert.get_by_role("button", name=retry)).to_be_visible()


def test_a_first_draw_that_stops_halfway(visit, without_solver):
    page = visit(before=f"{ERRORS_ARE_EXPECTED};{NO_FOOTER}", **PHONE)
    expect(page.get_by_role("navigation")).to_be_visible()
    expect_alert(page, FAILED)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("main.js", altered(lambda code: code + b"\nnull.late")),
        ("scoreboard.js", preceded_by("[].unknownMethod()")),
        ("scoreboard.js", preceded_by("syntax from the future")),
        ("styles.css", missing),
    ],
    ids=["main-throws", "part-throws", "part-syntax", "no-styles"],
)
def test_a_broken_file_at_the_start_and_retry_mends_it(visit, host, without_solver, file, fault):
    host.faults[file] = fault
    page = visit(GAME, before=ERRORS_ARE_EXPECTED)
    expect_alert(page, FAILED)
    del host.faults[file]
    with page.expect_navigation():
        button(page, "Retry").click()
    expect_made(page, 0)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    "fault", [preceded_by("[].unknownMethod()"), missing], ids=["throws", "missing"]
)
def test_a_later_part_that_fails_leaves_the_others(visit, host, without_solver, fault):
    host.faults["verdict.js"] = fault
    page = visit(GAME, before=ERRORS_ARE_EXPECTED)
    tab(page, "Judge").click()
    expect_alert(page, FAILED)
    expect(page.get_by_role("alert")).to_have_count(1)
    assert violations(page) == []
    page.go_back()
    press(page, "R")
    expect_made(page, 1)


def test_a_later_draw_that_throws_behind_a_dialog(visit, without_solver):
    page = visit(GAME, before=ERRORS_ARE_EXPECTED, **PHONE)
    expect_made(page, 0)
    page.evaluate("""() => {
      document.getElementById("app").appendChild(document.createElement("dialog")).showModal();
      scrollTo(0, 500);
      Intl.PluralRules.prototype.select = null;
      dispatchEvent(new PopStateEvent("popstate"));
    }""")
    expect_alert(page, FAILED)
    button(page, "Retry").click(trial=True)


def test_errors_of_others_are_not_the_pages(visit, without_solver):
    page = visit(GAME, before=ERRORS_ARE_EXPECTED)
    expect_made(page, 0)
    page.evaluate("reportError(new Error('an extension'))")
    press(page, "R")
    expect_made(page, 1)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    "lack",
    [
        "delete Array.prototype.toSpliced",
        "delete window.ResizeObserver",
        "CSS.supports = (feature) => !feature.includes(':has')",
    ],
    ids=["toSpliced", "ResizeObserver", "has"],
)
def test_an_old_browser_is_given_the_list_of_the_docs(visit, without_solver, lack):
    docs = (Path(__file__).parents[2] / "docs/publishing.md").read_text(encoding="utf-8")
    oldest = re.findall(r"^\| (Chrome|Firefox|Safari)[^|]*\| ([\d.]+) \|", docs, re.MULTILINE)
    assert len(oldest) == 3
    page = visit(THIRTEEN, before=f"{ERRORS_ARE_EXPECTED};{lack}")
    expect_alert(page, ", ".join(map(" ".join, oldest)))


def test_the_inline_script_has_no_syntax_that_old_browsers_lack(site_files):
    script = re.search(
        r"<script data-app.*?>(.*?)</script>", site_files["index.html"].decode(), re.S
    )
    assert re.findall(r"\?\.|\?\?|\|\|=|&&=|catch \{|\d_\d", script[1]) == []


@pytest.mark.parametrize(
    ("link", "saved", "text", "retry"),
    [
        ("", "", "ページの一部", "再試行"),
        ("", "zh", "页面的一部分", "重试"),
        ("#lang=en", "zh", FAILED, "Retry"),
    ],
    ids=["browser", "saved", "link"],
)
def test_the_message_is_in_the_users_language(visit, host, link, saved, text, retry):
    host.faults["main.js"] = preceded_by("null.early")
    save = f"localStorage['cubic8:settings'] = JSON.stringify({{ lang: '{saved}' }})"
    expect_alert(visit(link, locale="ja", before=f"{ERRORS_ARE_EXPECTED};{save}"), text, retry)


def expect_both_workers_to_say(page, complaint):
    expect_alert(page, complaint)
    result = page.get_by_role("region", name="Result")
    button(page, "Run").click()
    expect(result.get_by_role("alert")).to_contain_text(complaint)
    expect(page.get_by_role("alert")).to_have_count(2)


def runtime_requests(host):
    return [path for path in host.requests if "/pyodide-" in path or "/data-" in path]


def test_without_webassembly_the_game_still_plays(playwright, host):
    with launch_browser(playwright, "--js-flags=--jitless", find=find_headless_shell) as browser:
        page = browser.new_page(locale="en-GB", reduced_motion="reduce")
        page.goto(host.site + WRITE)
        expect_both_workers_to_say(page, NO_WEBASSEMBLY)
        page.goto(host.site + GAME)
        press(page, "RUU")
        expect(page.get_by_text("Solved in 3 rolls")).to_be_visible()
    assert runtime_requests(host) == []


@pytest.mark.parametrize(
    ("in_page", "in_worker", "complaint"),
    [
        ("", "delete self.WebAssembly", NO_WEBASSEMBLY),
        ("delete window.Worker", "", "did not let the solver start"),
        ("", "null.early", "worker.js could not be loaded"),
    ],
    ids=["no-wasm-in-worker", "no-workers", "worker-throws"],
)
def test_workers_that_cannot_start(visit, host, in_page, in_worker, complaint):
    host.faults["loader.js"] = preceded_by(in_worker)
    expect_both_workers_to_say(visit(WRITE, before=f"{in_page};"), complaint)
    assert runtime_requests(host) == []
