from random import Random

import pytest
from playwright.sync_api import expect

from ..reference import SAMPLE_INPUT, SAMPLE_OUTPUT, judge_input, random_puzzle
from ..support import cubic8
from .helpers import (
    EASY,
    button,
    copied,
    expect_rolls,
)


@pytest.fixture
def page(visit):
    return visit(EASY + "&view=judge")


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def paste(page, name, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    box(page, name).focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+v")


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Open…").click()
    chooser.value.set_files({"name": "in.txt", "mimeType": "text/plain", "buffer": content})


def selected_text(page):
    return box(page, "Input").evaluate(
        "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    )


def test_answers_to_copy_download_and_watch(page):
    paste(page, "Input", "Sample Input\n" + SAMPLE_INPUT)
    expect(box(page, "Expected output")).to_have_value(SAMPLE_OUTPUT)
    expect(page.get_by_text("Passed over the title at line 1")).to_be_visible()
    button(page, "Copy the output").click()
    assert copied(page, "Copied") == SAMPLE_OUTPUT
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.path().read_text() == SAMPLE_OUTPUT
    expect(page.get_by_role("row").last.get_by_role("cell").nth(1)).to_have_text("-1")
    expect(page.get_by_role("row").last.get_by_role("cell").nth(2)).to_have_text("35")
    button(page, "Watch dataset 8").click()
    expect_rolls(page, 35)
    page.go_back()
    expect(box(page, "Expected output")).to_have_value(SAMPLE_OUTPUT)


def test_mismatches_and_the_likely_mistake(page):
    button(page, "Generate").click()
    expect(page.get_by_text("15 datasets")).to_be_visible()
    box(page, "Your output").fill(
        cubic8("judge", "--no-limit", given=box(page, "Input").input_value()).stdout
    )
    expect(page.get_by_text("Likely mistake: There is no limit")).to_be_visible()
    page.get_by_label("Only mismatches").check()
    expect(page.locator("tbody tr")).to_have_count(2)
    expect(page.get_by_role("cell", name="✗ 37")).to_be_visible()
    box(page, "Your output").fill(box(page, "Expected output").input_value())
    expect(page.get_by_text("All 15 answers are right")).to_be_visible()
    box(page, "Your output").fill("1\n")
    expect(page.get_by_role("alert")).to_contain_text("Too few lines")


def test_an_error_points_at_its_line_and_markup_stays_text(page):
    markup = '<img src=x onerror="document.title=1">'
    text = SAMPLE_INPUT.replace("R W W\n", markup + "\n", 1)
    box(page, "Input").fill(text)
    expect(page.get_by_role("alert")).to_contain_text(f"Line 7, dataset 2: found “{markup}”")
    expect(page.locator("main img")).to_have_count(0)
    button(page, "Go to line 7").click()
    assert selected_text(page) == markup
    page.get_by_label("Language").select_option("ja")
    expect(page.get_by_role("alert")).to_contain_text("7 行目、データセット 2")
    expect(box(page, "入力")).to_have_value(text)


def test_files_in_every_encoding_that_the_shipped_library_must_know(page):
    wide = SAMPLE_INPUT.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})
    for encoding in (
        "utf-16",
        "utf-16-be",
        "utf-16-le",
        "utf-32",
        "utf-8-sig",
        "gbk",
        "cp932",
        "big5",
    ):
        open_file(page, wide.encode(encoding))
        expect(box(page, "Expected output")).to_have_value(SAMPLE_OUTPUT)
        button(page, "Clear").click()


def test_a_dropped_file(page):
    drop = (
        "(text) => { const d = new DataTransfer(); d.items.add(new File([text], 'in')); return d; }"
    )
    box(page, "Input").dispatch_event(
        "drop", {"dataTransfer": page.evaluate_handle(drop, SAMPLE_INPUT)}
    )
    expect(box(page, "Expected output")).to_have_value(SAMPLE_OUTPUT)


@pytest.mark.parametrize(
    ("size", "complaint"), [(0, "empty"), (16 * 2**20 + 1, "larger than 16 MiB")]
)
def test_a_refused_file_keeps_the_text(page, size, complaint):
    box(page, "Input").fill(SAMPLE_INPUT)
    open_file(page, b"x" * size)
    expect(page.get_by_role("alert")).to_contain_text(complaint)
    expect(box(page, "Input")).to_have_value(SAMPLE_INPUT)


def test_ten_thousand_datasets_with_an_error_to_mend(page):
    random = Random(4)
    text = judge_input(random_puzzle(random) for _ in range(10_000))
    lines = text.splitlines(keepends=True)
    paste(page, "Input", "".join([*lines[:30_001], "oops\n", *lines[30_001:]]))
    button(page, "Go to line 30,002").click()
    assert selected_text(page) == "oops"
    page.keyboard.press("Delete")
    page.keyboard.type("   ")  # the same lines must stay under the caret
    expect(page.get_by_text("10,000 datasets")).to_be_visible()
    button(page, "Last page").click()
    expect(page.get_by_role("rowheader").last).to_have_text("10,000")
    assert page.locator("tr").count() < 100
    button(page, "Copy the output").click()
    assert copied(page, "Copied") == cubic8("judge", given=text).stdout

    box(page, "Input").press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+c")
    mended = "".join([*lines[:30_001], "   \n", *lines[30_001:]])
    assert page.evaluate("async (text) => text === await navigator.clipboard.readText()", mended)
    page.keyboard.press("Delete")
    expect(box(page, "Input")).to_have_value("")
