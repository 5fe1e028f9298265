"""A walk through every screen of the page, each in use, in any language."""

from playwright.sync_api import expect

from cubic8 import Pack
from cubic8.model.pack_link import pack_link
from tools.toolchain import ROOT

from ..reference import SAMPLE_OUTPUT
from .helpers import GAME, THIRTEEN, THIRTY, press

TOY = "#start=1,1&target=MMMMEMMMM&cube=marked&poses=PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP"
DRAFT = "&draft=marked/PPM,E,POP,XXX,XXX,XXX,XXX,XXX,XXX/MMMMEMMMM"
LEVEL = "#start=1,3&target=WWWRWRRWE&view=play"
PACK = pack_link(
    Pack.parse("""# Week 3
        2 1 RBW/RWW/EWW  # Warm-up
        3 3 WBW/BRE/RBR  # A title that is far too long to fit on one line of a phone
        1 1 XMX/XEX/XOX --cube marked"""),
    "",
)
AUDIT = """axe.run({ preload: false, resultTypes: ["violations"], selectors: false })
  .then(({ violations }) => violations.flatMap(
    ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)))"""
SMALL_TARGETS = """[...document.querySelectorAll("a, button, select, summary, input, textarea")]
  .filter((each) => each.checkVisibility() && !each.closest(".embed-foot"))
  .map((each) => each.type === "checkbox" ? each.closest("label") : each)
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""

# An iPhone zooms in on a field whose text is smaller.
SMALL_FIELDS = """[...document.querySelectorAll(
    "select, textarea, .code-box, input:not([type=range], [type=checkbox])")]
  .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 16)
  .map((each) => `small text: ${each.outerHTML.slice(0, 120)}`)"""
# What a page clips does not show in its width, so the controls are measured too.
OVERFLOW = """[document.documentElement, ...document.querySelectorAll("button, select, h1, nav a")]
  .filter((each) => each.checkVisibility() && !each.closest(".moves, .pad, .unseen"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.tagName !== "SELECT"
    || each.getBoundingClientRect().right > innerWidth + 1)
  .map((each) => `overflow: ${each.outerHTML.slice(0, 120)}`)"""


def faults_on_a_phone(page):
    has_holes = "undefined" in page.locator("body").inner_text()
    return page.evaluate(SMALL_TARGETS) + faults_of_fit(page) + ["undefined"] * has_holes


def faults_of_fit(page):
    return page.evaluate(OVERFLOW) + page.evaluate(SMALL_FIELDS)


def violations(page):
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    return page.evaluate(AUDIT)


def each_screen(page):
    def go(link, sign):
        page.evaluate("(hash) => { location.hash = hash; }", link)
        see(sign)

    def see(selector):
        expect(page.locator(selector).first).to_be_visible()

    see(".invitation")
    yield "first"
    go(THIRTEEN + "&step=2", ".counter")
    expect(page.locator(".bar.current")).to_be_attached()
    yield "solve"
    page.locator(".share").click()
    expect(page.locator(".sheet")).to_be_visible()
    yield "share"
    page.keyboard.press("Escape")
    for index, name in enumerate(["guide", "backup"]):
        page.locator("footer > button").nth(index).click()
        see("dialog")
        yield name
        page.go_back()
    go(TOY + "&step=3", "#next-roll.primary")
    yield "follow"
    go(THIRTEEN + DRAFT, ".poses")
    yield "cubes"
    page.locator("button.grid").click()
    see(".brushes")
    yield "toy-target"
    go(TOY + "&view=solve", ".solve .editor")
    yield "scrambled"
    go(LEVEL + "&moves=DLU", ".replay")
    yield "replay"
    go(LEVEL, ".pad")
    press(page, "D")
    page.locator(".commands > button").nth(3).click()
    see(".hinted .face")
    yield "play"
    go(GAME, "[data-testid=rolls-left]")
    press(page, "RLRUU")
    see(".won button + button")
    yield "win"
    go(PACK, ".of-pack")
    yield "pack"
    page.locator(".share").click()
    page.locator(".sheet > .to-pack").click()
    page.locator(".pack-offer").click()
    see(".pack-counts > strong")
    yield "pack-editor"
    page.go_back()
    go("", ".invitation > .primary")
    yield "welcome"
    go("#view=searches&part=watch&method=idastar&at=40", ".node")
    yield "watch"
    go(THIRTY + "&view=searches", ".valley")
    yield "compare"
    go(THIRTEEN + "&view=searches&methods=sweep,bidirectional", ".line.bidirectional")
    yield "methods"
    go("#view=searches&part=write", ".cm-content")
    page.locator(".run-row .primary").click()
    see(".yours")
    yield "write"
    page.locator(".share").click()
    page.locator(".sheet-choices > button").nth(1).click()
    see(".grade-command")
    yield "handout"
    page.keyboard.press("Escape")
    go("#view=judge", "tbody tr")
    page.locator("#judge-output").fill(SAMPLE_OUTPUT.replace("-1", "31", 1).replace("-1", "35"))
    see(".diagnosis")
    yield "judge"
    go(THIRTEEN + "&embed=1", ".alone #play")
    yield "embed"
    go(LEVEL + "&embed=1", ".alone .scores")
    yield "embedded-game"
