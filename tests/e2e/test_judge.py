from random import Random

import pytest
from playwright.sync_api import expect

from ..reference import SAMPLE_INPUT, SAMPLE_OUTPUT, judge_input, random_puzzle
from ..support import cubic8
from .helpers import button, copied, expect_rolls, link, tab
from .screens import violations

JUDGE = "#view=judge"
# The trimmed standard library must still have a codec for each.
ENCODINGS = ["utf-16", "utf-32", "utf-8-sig"]
DROP = """(element, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped"));
  const send = (type) => element.dispatchEvent(
    new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  return [send("dragover"), send("drop")];
}"""


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def headline(page):
    return page.locator(".judgement h2")


def paste(page, name, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    box(page, name).focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+v")


@pytest.fixture
def open_file(tmp_path):
    def open_file(page, name, content):
        (tmp_path / "a.txt").write_bytes(content)
        with page.expect_file_chooser() as chooser:
            button(page, f"Open: {name}").click()
        chooser.value.set_files(tmp_path / "a.txt")

    return open_file


def drop(target, text):
    assert target.evaluate(DROP, text) == [False, False], "the browser would open the file"


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, f"Download: {name}").click()
    return download.value.path().read_text()


def test_from_the_sample_to_a_named_mistake(visit):
    page = visit(JUDGE)
    rows = page.locator("tbody tr")
    expect(box(page, "Input")).to_have_value(SAMPLE_INPUT)
    expect(box(page, "Expected output")).to_have_value(SAMPLE_OUTPUT)
    expect(rows.locator("td:nth-of-type(3)")).to_have_text(
        ["0", "3", "13", "23", "29", "30", "-1 31 rolls", "-1 35 rolls"]
    )
    assert downloaded(page, "Expected output") == SAMPLE_OUTPUT

    page.get_by_label("Count").fill("15")
    page.get_by_label("Seed").fill("1")
    button(page, "Generate").click()
    expect(page.get_by_text("15 datasets")).to_be_visible()
    printed = cubic8("judge", "--no-limit", given=downloaded(page, "Input")).stdout
    drop(box(page, "Your output"), f"\n{printed}Press any key to continue . . .")
    expect(page.get_by_text("Mistake: There is no limit")).to_be_visible()
    expect(headline(page)).to_have_text("Badly formed output at line 17")
    expect(page.get_by_text("2 of 15 answers are wrong")).to_be_visible()
    box(page, "Your output").fill(printed)
    expect(headline(page)).to_have_text("Wrong answers: 2 of 15")
    expect(page.locator(".failing dd")).to_have_text(["-1", "31"])
    expect(page.locator(".rolled-out > li")).to_have_count(32)
    page.get_by_label("Only mismatches").check()
    expect(rows).to_have_count(2)

    box(page, "Your output").fill("0\n99\n")
    expect(page.get_by_role("alert")).to_contain_text("Too few lines")
    expect(page.get_by_text("1 of the first 2 answers is wrong")).to_be_visible()
    expect(rows).to_have_count(1)
    page.get_by_label("Only mismatches").uncheck()
    expect(page.get_by_role("cell", name="not compared")).to_have_count(13)
    expect(page.get_by_role("cell", name="✗")).to_have_count(1)

    box(page, "Your output").fill(box(page, "Expected output").input_value())
    expect(page.get_by_text("All 15 answers are right")).to_be_visible()
    button(page, "Undo").click()
    button(page, "Undo").click()
    expect(box(page, "Expected output")).to_have_value(SAMPLE_OUTPUT)

    box(page, "Your output").fill(SAMPLE_OUTPUT.replace("\n3\n", "\n5\n"))
    last_step = page.locator(".rolled-out .picture").last
    expect(last_step).to_have_accessible_name("RWB BRW WRB RWB WRB WRB E WRB WRB")
    first_cube = last_step.locator(".tile").first
    expect(first_cube).to_have_text("RWB")
    expect(first_cube).to_have_css("border-bottom-color", "rgb(252, 250, 244)")
    expect(first_cube).to_have_css("border-left-color", "rgb(37, 89, 184)")
    button(page, "Watch dataset 8").click()
    expect_rolls(page, 35)


def test_the_headline_is_a_judges(visit, open_file):
    page = visit(JUDGE)
    card, all_match = page.locator(".judgement"), "all 8 answers match"
    cases = "".join(f"Case {n}: {rolls}\n" for n, rolls in enumerate(SAMPLE_OUTPUT.split(), 1))
    for output, title, numbers in [
        (SAMPLE_OUTPUT.replace("\n", "\n\n"), "Presentation error at line 2", all_match),
        (cases, "Badly formed output at line 1", "No number in it"),
        (SAMPLE_OUTPUT + "0\n", "Too many answers: 9 in place of 8", all_match),
        (SAMPLE_OUTPUT.replace("13\n", ""), "Too few answers: 7 of 8", "first 2 answers match"),
        ("hello", "Badly formed output at line 1", "No number in it"),
        (SAMPLE_OUTPUT + "Done", "Badly formed output at line 9", all_match),
    ]:
        box(page, "Your output").fill(output)
        expect(headline(page)).to_have_text(title)
        expect(card).to_contain_text(numbers)
        expect(card).not_to_contain_text("right")
    assert violations(page) == []
    button(page, "Go to line 9").click()
    page.keyboard.press("Delete")
    expect(headline(page)).to_have_text("All 8 answers are right")
    box(page, "Your output").fill(SAMPLE_OUTPUT.strip())
    expect(card).to_contain_text("Copying often loses it")
    expect(headline(page)).to_have_text("All 8 answers are right")

    for content, why in [
        (SAMPLE_OUTPUT.strip().encode(), "has no line end"),
        (SAMPLE_OUTPUT.encode("utf-16"), "byte-order mark"),
        (SAMPLE_OUTPUT.replace("\n", "\r").encode(), "carriage return"),
    ]:
        open_file(page, "Your output", content)
        expect(page.get_by_role("alert")).to_contain_text(why)
        expect(card).to_contain_text(all_match)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("carriage return")
    open_file(page, "Your output", SAMPLE_OUTPUT.replace("\n", "\r\n").encode())
    expect(headline(page)).to_have_text("All 8 answers are right")

    box(page, "Input").fill(SAMPLE_INPUT.replace("0 0", "4 4"))
    expect(page.get_by_role("alert")).to_contain_text("Line 33, dataset 9")
    expect(headline(page)).to_have_count(0)


def test_on_a_phone_a_paste_brings_its_cause_into_view(visit):
    page = visit(JUDGE)
    page.set_viewport_size({"width": 360, "height": 640})
    paste(page, "Your output", SAMPLE_OUTPUT.replace("-1", "31", 1).replace("-1", "35"))
    expect(page.get_by_text("Mistake: There is no limit")).to_be_in_viewport(ratio=1)


def test_the_editorial_is_a_step_away_in_the_pages_language(visit):
    page = visit(JUDGE)
    box(page, "Your output").fill(SAMPLE_OUTPUT)
    expect(headline(page)).to_have_text("All 8 answers are right")
    page.get_by_role("link", name="Read the editorial").click()
    expect(page.get_by_role("heading", name="Still too slow")).to_be_in_viewport()
    page.go_back()
    expect(box(page, "Your output")).to_have_value(SAMPLE_OUTPUT)
    page.get_by_label("Language").select_option("zh")
    page.get_by_role("link", name="阅读题解").click()
    page.wait_for_url("**/editorial/zh.html*")


def test_the_texts_are_never_lost(visit, without_solver, open_file):
    page = visit(JUDGE)

    def expect_texts(page, output):
        expect(box(page, "Input")).to_have_value("typed")
        expect(box(page, "Your output")).to_have_value(output)

    box(page, "Input").fill("typed")
    box(page, "Your output").fill("first tab")
    second = page.context.new_page()
    second.goto(page.url)
    expect_texts(second, "first tab")
    box(second, "Your output").fill("second tab")
    second.close()
    page.reload()
    expect_texts(page, "first tab")
    page.get_by_role("link", name="Licences").click()
    page.wait_for_url("**/NOTICES.txt")
    expect(page.locator("body")).to_contain_text("Pyodide")
    page.go_back()
    expect_texts(page, "first tab")
    page.get_by_role("link", name="Write it here in Python").click()
    assert {"view": "searches", "part": "write"}.items() <= link(page).items()
    tab(page, "Judge").click()

    button(page, "Clear: Input").click()
    expect(box(page, "Input")).to_have_value("")
    page.keyboard.press("ControlOrMeta+z")
    drop(page.get_by_role("heading", level=1), "stray")
    expect(page.locator(".toast")).to_contain_text("Drop a file on")
    for name, size, why in [
        ("Input", 0, "It is empty."),
        ("Input", 16 * 2**20 + 1, "It is larger than 16 MiB."),
        ("Your output", 0, "remove any freopen"),
    ]:
        open_file(page, name, b"x" * size)
        expect(page.get_by_role("alert")).to_contain_text("a.txt was not opened.")
        expect(page.get_by_role("alert")).to_contain_text(why)
    expect_texts(page, "first tab")

    paste(page, "Input", "1 1\n" * 300_000)
    expect(page.get_by_text("too large to keep")).to_be_visible()
    page.reload()
    expect_texts(page, "first tab")
    button(page, "Share").click()
    expect(page.get_by_text("The texts are not in the link")).to_be_visible()


def test_untidy_wrong_and_huge_inputs(visit, open_file):
    page = visit(JUDGE)
    wide = SAMPLE_INPUT.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})
    for encoding in ENCODINGS:
        button(page, "Clear: Input").click()
        open_file(page, "Input", wide.encode(encoding))
        expect(box(page, "Expected output")).to_have_value(SAMPLE_OUTPUT)

    open_file(page, "Input", wide.encode("gbk"))
    expect(page.get_by_role("alert")).to_contain_text("Save the file as UTF-8")
    expect(box(page, "Expected output")).to_have_value(SAMPLE_OUTPUT)

    random = Random(4)
    text = "Sample Input\n" + judge_input(random_puzzle(random) for _ in range(10_000))
    paste(page, "Input", text)
    expect(page.get_by_text("Passed over the title at line 1")).to_be_visible()
    expect(box(page, "Input")).not_to_be_editable()
    assert len(box(page, "Input").input_value()) < 3000
    button(page, "Last page").click()
    expect(page.get_by_role("rowheader").last).to_have_text("10,000")
    assert downloaded(page, "Input") == text
    button(page, "Copy: Expected output").click()
    assert copied(page, "Copied") == cubic8("judge", given=text).stdout

    paste(page, "Input", SAMPLE_INPUT.replace("R B W\n", "E B W\n", 1))
    expect(page.get_by_role("alert")).to_contain_text("Lines 6 and 8, dataset 2")
    button(page, "Go to line 6").click()
    assert page.evaluate("getSelection().toString()") == "E B W\nR W W\nE W W"

    markup = '<img src=x onerror="document.title=1">'
    paste(page, "Input", SAMPLE_INPUT.replace("R W W\n", markup + "\n", 1))
    expect(page.get_by_role("alert")).to_contain_text(f"Line 7, dataset 2: found “{markup}”")
    expect(page.locator("main img")).to_have_count(0)
    button(page, "Go to line 7").click()
    assert page.evaluate("getSelection().toString()") == markup
    page.get_by_label("Language").select_option("ja")
    expect(page.get_by_role("alert")).to_contain_text("7 行目、データセット 2")
