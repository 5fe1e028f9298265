"""What a person can see and do on the page."""

import io
import json
import time
from urllib.parse import parse_qsl, urlsplit
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from tools.toolchain import find_browser

EASY = "#start=2,1&target=RBWRWWEWW"
THIRTEEN = "#start=3,3&target=WBWBRERBR"
THIRTY = "#start=1,1&target=RRRWWWRRE"
GAME = EASY + "&view=play"
HARDEST = "#start=2,1&target=BRBBEBBRB"
ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
SVG = "{http://www.w3.org/2000/svg}"
BLOCKED_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw Error('no'); } })"
# However slow the machine is, two taps on one spot are then a double tap.
TAPS_AT_ONCE = "Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })"
_PAINTS = {
    "W": (252, 250, 244),
    "R": (200, 55, 45),
    "B": (37, 89, 184),
    "E": (85, 56, 24),
}


def launch_browser(playwright, *more_flags, find=find_browser, **options):
    # A test browser has no business beyond loopback, and Chromium calls home unless told not to.
    flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"]
    return playwright.chromium.launch(
        executable_path=find(), channel="chromium", args=[*flags, *more_flags], **options
    )


def shrink_window(page):
    """Nobody sees the window, and filling it is slow. The viewport and screenshots stay whole."""
    devtools = page.context.new_cdp_session(page)
    window = devtools.send("Browser.getWindowForTarget")["windowId"]
    bounds = {"width": 50, "height": 250}  # a page hidden by the toolbar gets one frame a second
    devtools.send("Browser.setWindowBounds", {"windowId": window, "bounds": bounds})
    devtools.detach()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab(page, name):
    return page.get_by_role("navigation").get_by_role("link", name=name)


def expect_rolls(page, rolls):
    expect(page.get_by_test_id("roll-count")).to_have_text(str(rolls))


def expect_step(page, text):
    expect(page.locator(".transport .counter")).to_have_text(text)


def expect_made(page, rolls):
    expect(page.get_by_test_id("rolls-made")).to_have_text(str(rolls))


def target_cell(page, cell):
    return page.get_by_role("group", name="Target").get_by_role("button").nth(cell)


def press(page, moves):
    expect(page.get_by_test_id("rolls-made")).to_be_visible()
    for move in moves:
        page.keyboard.press(ARROWS[move])


def swipe(page, start, right, down):
    devtools = page.context.new_cdp_session(page)
    for kind, part in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", None)]:
        points = (
            [] if part is None else [{"x": start[0] + right * part, "y": start[1] + down * part}]
        )
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def stored(page, record="progress"):
    return json.loads(page.evaluate(f"localStorage.getItem('cubic8:{record}')") or "null")


def expect_left(page, rolls):
    expect(page.get_by_test_id("rolls-left")).to_have_text(str(rolls))


def fields(address):
    return dict(parse_qsl(urlsplit(address).fragment))


def link(page):
    return fields(page.evaluate("location.href"))


def copied(page, confirmation):
    expect(page.locator(".toast")).to_contain_text(confirmation)
    return page.evaluate("navigator.clipboard.readText()")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def top_of(page, cell):
    top = page.locator(f'.cube[data-cell="{cell}"] .face').first
    expect(top).to_be_visible()
    return centre(top)


def eventually(look, wanted):
    deadline = time.monotonic() + 60
    while (seen := look()) != wanted:
        assert time.monotonic() < deadline, f"{seen!r} is not {wanted!r}"
        time.sleep(0.02)  # leave the cores to the browser


def colours_in(png, sockets):
    """The paint over each socket of a board seen from above: the commonest of a few pixels."""
    image = Image.open(io.BytesIO(png)).convert("RGB")

    def paint(pixel):
        return min(
            _PAINTS,
            key=lambda name: sum(abs(a - b) for a, b in zip(_PAINTS[name], pixel, strict=True)),
        )

    tops = ""
    for box in sockets:
        spots = [(0.2, 0.2), (0.2, 0.8), (0.8, 0.8)]  # clear of the edges, letter, tick and arrow
        seen = [
            paint(image.getpixel((box["x"] + x * box["width"], box["y"] + y * box["height"])))
            for x, y in spots
        ]
        tops += max(seen, key=seen.count)
    return tops


# Each socket of the tray, or the top that covers it.
SOCKETS = """[...document.querySelectorAll(".socket")].map((socket) => {
  const box = (element) => element.getBoundingClientRect().toJSON(), floor = box(socket);
  const isOver = (top) => Math.hypot(top.x - floor.x, top.y - floor.y) < floor.width / 2;
  return [...document.querySelectorAll(".face:first-child")].map(box).find(isOver) ?? floor;
})"""


def expect_rendered_tops(page, tops):
    """Look at the pixels, from above."""
    if button(page, "Top view").get_attribute("aria-pressed") != "true":
        button(page, "Top view").click()
    eventually(lambda: colours_in(page.screenshot(), page.evaluate(SOCKETS)), tops)


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return ElementTree.parse(download.value.path()).getroot()


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def encloses(outer, inner, start, length):
    around, within = outer.bounding_box(), inner.bounding_box()
    return -1 <= within[start] - around[start] <= around[length] - within[length] + 1
