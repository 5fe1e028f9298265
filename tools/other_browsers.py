"""Check every view, offline use and a handout in Firefox and WebKit. See docs/publishing.md."""

import os
import shutil
import sys
from argparse import ArgumentParser
from base64 import urlsafe_b64encode
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from cubic8.grading.process.handout import read_handout
from cubic8.site.assemble import assemble
from tests.e2e.helpers import (
    EASY,
    GAME,
    HARDEST,
    SOCKETS,
    THIRTEEN,
    THIRTY,
    colours_in,
    eventually,
    fields,
)
from tests.e2e.screens import TOY
from tests.e2e.test_isolation import NOTHING_IN_REACH, handout_for, requesting
from tests.reference import SAMPLE, SAMPLE_OUTPUT
from tests.support import hosting, hosting_the_site

from .toolchain import SCREENSHOTS

CATCH_DOWNLOAD = """URL.createObjectURL = (blob) => { window.offered = blob; return ""; };
HTMLAnchorElement.prototype.click = () => {};"""

site_files = cache(assemble)


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.set_preference("network.dns.disabled", True)  # it has no business beyond loopback
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit(_downloads):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program(
        *map(str, Path("/usr/lib").glob("*/webkit2gtk*/MiniBrowser"))
    )
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(_program("WebKitWebDriver")))


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"{' or '.join(names) or 'WebKit'} is missing: see docs/publishing.md")


class Visitor:
    def __init__(self, name, driver, host, downloads):
        self.name, self.driver, self.host, self.downloads = name, driver, host, downloads

    def open(self, link):
        self.driver.get(self.host.url + link)

    def run_handout(self, code):
        encoded = urlsafe_b64encode(code.encode()).decode().rstrip("=")
        self.driver.get("about:blank")
        self.open(f"#view=searches&part=write&code={len(code.encode())}-{encoded}")
        self.finds(".code-box")
        self.click("Run")

    def sees_printed(self, text):
        script = "return [...document.querySelectorAll('pre')].at(-1)?.textContent.trim()"
        eventually(lambda: self.driver.execute_script(script), text)

    def click(self, label):
        path = f"//button[@aria-label='{label}' or normalize-space()='{label}']"
        self.driver.find_element(By.XPATH, path).click()

    def sees(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent"
        eventually(lambda: self.driver.execute_script(script, selector), text)

    def finds(self, selector):
        eventually(lambda: bool(self.driver.find_elements(By.CSS_SELECTOR, selector)), True)

    def download(self, label):
        """WebKit's test browser asks where to save, so there the file is read as it is offered."""
        if self.name == "webkit":
            self.driver.execute_script(CATCH_DOWNLOAD)
        self.click(label)
        if self.name == "webkit":
            return self.driver.execute_async_script("offered.text().then(arguments[0])")
        eventually(lambda: [path.suffix for path in self.downloads.iterdir()], [".out"])
        return next(self.downloads.iterdir()).read_text()

    def sees_tops(self, tops):
        def rendered():
            sockets = self.driver.execute_script(f"return {SOCKETS}")
            return colours_in(self.driver.get_screenshot_as_png(), sockets)

        eventually(rendered, tops)

    def photograph(self, scene):
        """The screen itself: Firefox's own screenshots do not sort 3D faces by depth."""
        painted = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        self.driver.execute_async_script(painted)
        SCREENSHOTS.mkdir(exist_ok=True)
        ImageGrab.grab().save(SCREENSHOTS / f"{self.name}-{scene}.png")


def solving(visitor):
    visitor.open(EASY)
    visitor.sees("[data-testid=roll-count]", "3")
    visitor.sees(".bar.current b", "3")
    visitor.photograph("solve")
    visitor.driver.find_element(By.CSS_SELECTOR, ".target > :nth-child(9)").click()
    eventually(lambda: fields(visitor.driver.current_url)["target"], "RBWRWWEWR")
    visitor.sees("[data-testid=roll-count]", "13")


def playback(visitor):
    visitor.open(THIRTEEN)
    visitor.sees("[data-testid=roll-count]", "13")
    visitor.click("Solve")
    visitor.sees(".counter", "9/13")
    visitor.photograph("rolling")
    visitor.sees(".counter", "13/13")
    visitor.click("Top view")
    visitor.sees_tops(fields(THIRTEEN)["target"])
    visitor.photograph("top")


def following(visitor):
    visitor.open(THIRTEEN + "&step=1")
    visitor.sees(".counter", "1/13")
    visitor.click("Follow a cube")
    visitor.finds(".moves > .followed")
    visitor.finds("path.arrow")
    visitor.photograph("route")


def links(visitor):
    visitor.open(HARDEST + "&step=20")
    visitor.sees(".counter", "20/37")
    visitor.click("Step forward")
    eventually(lambda: fields(visitor.driver.current_url).get("step"), "21")
    visitor.driver.refresh()
    visitor.sees(".counter", "21/37")
    visitor.photograph("link")


def game(visitor):
    visitor.open(GAME)
    visitor.sees("[data-testid=rolls-left]", "3")
    ActionChains(visitor.driver).send_keys(Keys.RIGHT, Keys.UP, Keys.UP).perform()
    visitor.sees(".won h2", "Solved in 3 rolls!")
    visitor.driver.refresh()
    visitor.sees(".aside .note", "Your best: 3 rolls")
    visitor.click("Share")
    visitor.finds(".sheet")
    visitor.photograph("game")


def toy_guide(visitor):
    visitor.open(TOY + "&step=0")
    visitor.sees("[data-testid=roll-count]", "26")
    visitor.driver.find_element(By.ID, "next-roll").click()
    visitor.sees(".counter", "1/26")
    visitor.driver.refresh()
    visitor.sees(".counter", "1/26")
    visitor.photograph("cubes")


def watching(visitor):
    visitor.open("#view=searches&part=watch&method=astar&at=20")
    visitor.finds(".node")
    visitor.click("Step forward")
    visitor.sees("[data-testid=search-step]", "21/55")
    visitor.photograph("watch")


def comparing(visitor):
    visitor.open(THIRTY + "&view=searches")
    visitor.sees(".split .backward", "9 back from 256 goals:\u00a070,349")
    visitor.sees(".run > .note", "Done")
    visitor.photograph("compare")
    visitor.driver.find_element(By.CSS_SELECTOR, ".split input").send_keys(Keys.LEFT)
    visitor.sees(".story li:nth-child(2) > .amount", "190,336")
    visitor.driver.find_element(By.CSS_SELECTOR, ".onward > a").click()
    visitor.finds(".line.backward")
    visitor.photograph("methods")
    visitor.driver.back()
    visitor.finds(".story")
    visitor.driver.find_element(By.LINK_TEXT, "Bidirectional").click()
    visitor.finds("#two-sides:target")
    visitor.photograph("editorial")


def writing(visitor):
    visitor.open("#view=searches&part=write")
    visitor.finds(".code-box")
    visitor.click("Run")
    visitor.finds(".yours")
    visitor.photograph("write")


def handing_out(visitor):
    visitor.run_handout("def heuristic(board, target):\n    return 99\n")
    visitor.finds(".yours")
    visitor.click("Share")
    visitor.finds(".sheet")
    visitor.click("Copy as a handout")
    visitor.finds(".grade-command")
    visitor.photograph("handout")
    command = visitor.driver.find_element(By.CSS_SELECTOR, ".grade-command > pre").text
    assert "return 99" in read_handout(command.split('"')[1]).starter


def judging(visitor):
    visitor.open("#view=judge")
    visitor.finds("tbody tr")
    printed = Keys.ENTER.join(str(rolls) for *_, rolls in SAMPLE)
    visitor.driver.find_element(By.ID, "judge-output").send_keys(printed)
    visitor.finds(".diagnosis")
    visitor.driver.refresh()
    visitor.finds(".diagnosis")
    visitor.photograph("judge")
    assert visitor.download("Download: Expected output") == SAMPLE_OUTPUT


def isolation(visitor):
    with hosting(visitor.downloads) as other:
        visitor.host.faults["student-worker.js"] = requesting(other.url)
        visitor.run_handout(handout_for(other.url))
        visitor.sees_printed(NOTHING_IN_REACH)
        assert any(path.endswith("?tried") for path in visitor.host.requests)
        assert other.requests == []


def never_cached(handler):
    file = Path(handler.translate_path(handler.path))
    return handler.answer(handler.guess_type(file), file.read_bytes(), "no-store")


def offline(visitor):
    """The browser's own cache is kept empty, so that only the service worker can answer."""
    visitor.host.faults = dict.fromkeys([Path(path).name for path in site_files()], never_cached)
    visitor.run_handout("print('online')")
    visitor.sees_printed("online")
    # The worker takes control last of all. Firefox can go on calling its state "activating".
    is_kept = "return navigator.serviceWorker.controller !== null"
    eventually(lambda: visitor.driver.execute_script(is_kept), True)
    visitor.host.stop()
    visitor.run_handout(handout_for(visitor.host.url))
    visitor.sees_printed(NOTHING_IN_REACH)
    visitor.open(THIRTEEN)
    visitor.sees("[data-testid=roll-count]", "13")


CHECKS = (
    *(solving, playback, following, links, game, toy_guide, watching, comparing),
    *(writing, handing_out, judging, isolation, offline),
)


def main():
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = ArgumentParser(prog="python -m tools.other_browsers", description=__doc__)
    parser.add_argument("--only", choices=browsers)
    only = parser.parse_args().only
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    for name in [only] if only else browsers:
        with TemporaryDirectory() as folder, browsers[name](Path(folder)) as driver:
            driver.set_window_size(1300, 950)
            for check in CHECKS:
                with hosting_the_site(site_files()) as host:  # A new origin has nothing stored.
                    check(Visitor(name, driver, host, Path(folder)))
                print(name, driver.capabilities["browserVersion"], check.__name__, "passed")


if __name__ == "__main__":
    main()
