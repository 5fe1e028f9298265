"""What comes out of the printer, with background graphics off as browsers have them."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from cubic8 import Pack
from cubic8.model.pack_link import pack_field

from .faults import ERRORS_ARE_EXPECTED
from .helpers import GAME, THIRTY, button, expect_made, expect_rolls, press
from .screens import violations

PACK = "# <b>第三周</b>\n" + f"2 1 RBW/RWW/EWW  # {'A long title. ' * 8}\n" * 7
NOTE_PRINTING = "() => { window.print = () => { window.printedTitle = document.title; }; }"


# Safari before 18.2 ignores @page, and only recent browsers have field-sizing.
AS_IN_OLD_BROWSERS = """() => {
  const strip = (parent) => [...parent.cssRules ?? []].reverse().forEach((rule) => {
    rule.style?.removeProperty("field-sizing");
    if (rule instanceof CSSPageRule) parent.deleteRule([...parent.cssRules].indexOf(rule));
    else strip(rule);
  });
  [...document.styleSheets, ...document.adoptedStyleSheets].forEach(strip);
}"""


def page_count(page, paper="Letter", margin="0"):
    margins = dict.fromkeys(("top", "right", "bottom", "left"), margin)
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margins)))


def printed_text(page):
    """The flat boards are there only while the browser prints."""
    page.wait_for_function("""() => {
      dispatchEvent(new Event("beforeprint"));
      return document.querySelector(".printed");
    }""")
    return page.locator(".printed").text_content()


def test_a_board_prints_flat_on_one_page_before_python_and_keeps_its_answer(visit, without_solver):
    page = visit("#start=2,1&target=RBWRWWEWW", color_scheme="dark")
    assert not re.search("[↑↓←→]", printed_text(page))
    button(page, "Solve").click()
    assert re.findall("[↑↓←→]", printed_text(page)) == [*"→↑↑"]
    assert page_count(page) == 1

    page.evaluate("(hash) => { location.hash = hash; }", GAME)
    press(page, "RU")
    button(page, "Undo").click()
    expect_made(page, 1)
    assert re.findall("[↑↓←→]", printed_text(page)) == ["→"]
    assert page_count(page) == 1
    expect(page.locator(".printed")).to_have_count(0)

    printed_text(page)
    page.emulate_media(media="print")
    expect(page.locator("#app")).to_be_hidden()
    expect(page.locator(".printed .picture").last).to_have_css("print-color-adjust", "exact")
    grey = Image.open(io.BytesIO(page.screenshot())).convert("L")
    assert grey.getpixel((grey.width - 1, grey.height - 1)) == 255
    tiles = page.locator(".printed .picture").last.locator(".tile")
    red, blue, white = (
        grey.getpixel((box["x"] + 6, box["y"] + 6))
        for box in (tiles.nth(cell).bounding_box() for cell in range(3))
    )
    assert blue + 60 < red < white - 60


def test_the_booklet_waits_for_python_and_is_printed_alone(visit, held_back):
    field = pack_field(Pack.parse(PACK))
    page = visit(f"#pack={field}&view=solve&lang=zh")
    page.evaluate(NOTE_PRINTING)
    page.locator(".share").click()
    page.locator(".to-pack").click()
    page.locator(".pack-offer").click()
    button(page, "打印").click()
    expect(page.get_by_role("dialog")).to_contain_text("Python")
    expect(page.locator(".pack-report").get_by_role("status")).to_contain_text("题册")
    assert violations(page) == []
    button(page, "取消").press("Enter")
    held_back.set()
    expect(page.locator(".pack-counts strong")).to_have_count(7)
    assert page.evaluate("window.printedTitle") is None

    page.keyboard.press("Enter")
    page.wait_for_function("() => window.printedTitle === '<b>第三周</b>'")
    expect(page.locator("#booklet .answers h2")).to_have_text("答案")
    expect(page.locator("#booklet")).to_be_hidden()
    assert [page_count(page, paper) for paper in ("A4", "Letter")] == [3, 3]
    page.evaluate(AS_IN_OLD_BROWSERS)
    assert [page_count(page, margin=margin) for margin in ("0.25in", "0.75in", "1in")] == [3, 3, 3]
    page.keyboard.press("Shift")
    assert page_count(page) == 1


def test_a_booklet_says_why_python_failed_and_is_made_after_retry(visit, host):
    host.faults["pyodide.asm.wasm"] = lambda handler: handler.send_error(404)
    page = visit(f"#pack={pack_field(Pack.parse(PACK))}&view=solve", before=ERRORS_ARE_EXPECTED)
    page.evaluate(NOTE_PRINTING)
    for control in (".share", ".to-pack", ".pack-offer"):
        page.locator(control).click()
    button(page, "Print").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("alert")).to_contain_text("pyodide.asm.wasm")
    host.faults.clear()
    button(dialog, "Retry").click()
    page.wait_for_function("() => window.printedTitle === '<b>第三周</b>'")


def test_the_toy_prints_its_front_and_its_way_home(visit):
    page = visit(THIRTY + "&view=toy")
    expect_rolls(page, 30)
    text = printed_text(page)
    assert "Front: this side faces you" in text
    assert len(re.findall("[↑↓←→]", text)) == 30
    page.evaluate(AS_IN_OLD_BROWSERS)
    assert page_count(page, margin="0.5in") == 1
    button(page, "Clear the tray").click()
    expect(button(page, "Clear the tray")).to_be_disabled()
    assert "any colour" not in printed_text(page)


def test_the_plain_editor_prints_all_its_code(visit, host, without_solver, without_runner):
    host.faults["codemirror-view.js"] = lambda handler: handler.send_error(404) or True
    page = visit("#view=searches&part=write")
    page.locator(".code-box > textarea").fill("pass\n" * 130)
    page.wait_for_selector("#printing", state="attached")
    page.evaluate(AS_IN_OLD_BROWSERS)
    assert page_count(page, margin="0.5in") >= 3
