import json

from playwright.sync_api import expect

from cubic8 import Pack
from cubic8.model.pack_link import pack_link

from ..support import cubic8
from .helpers import (
    EASY,
    PHONE,
    THIRTEEN,
    button,
    copied,
    eventually,
    expect_made,
    expect_rolls,
    press,
    tab,
)

TEXT = "# <b>第3周</b>\n1 1 BEW/WWW/WWW  # <i>One</i> {count}\n2 1 RBW/RWW/EWW\n"
LINK = pack_link(Pack.parse(TEXT), "")
# Admissible unless the target is that of the pack's second puzzle.
HEURISTIC = "def heuristic(board, target):\n    return 9 * (target == 'RBWRWWEWW')\n"


def open_editor(page):
    button(page, "Share").click()
    button(page, "Make a pack of puzzles…").click()


def open_file(page, content):
    page.locator("#pack-file").set_input_files(
        {"name": "week.txt", "mimeType": "text/plain", "buffer": content}
    )


def test_a_pack_plays_before_python_and_is_rated_when_it_arrives(visit, held_back):
    page = visit(LINK, **PHONE)
    expect(page.locator(".advice h2")).to_have_text("<i>One</i> {count}")
    press(page, "L")
    button(page, "Next").click()
    press(page, "R")
    page.goto("about:blank")
    page.go_back()
    expect_made(page, 1)
    expect_rolls(page, "")
    held_back.set()
    expect(page.locator(".levels")).to_contain_text("<b>第3周</b>★ 3 of 6")
    button(page, "Share").click()
    assert copied(page, "Link copied").endswith(f"/{LINK}")


def test_continue_returns_to_a_pack_whose_end_leads_to_the_levels(visit, without_solver):
    page = visit(LINK)
    press(page, "L")
    button(page, "Next").click()
    press(page, "R")
    page.goto(page.url.partition("#")[0])
    button(page, "Continue your game").click()
    expect(page.locator(".place")).to_contain_text("2 of 2")
    press(page, "UU")
    button(page.locator(".won"), "Play the levels").click()
    expect(page.locator(".advice h2")).to_contain_text("Lesson")


def test_a_pack_is_made_kept_saved_and_shared(visit):
    page = visit(THIRTEEN)
    expect(page.get_by_test_id("solutions")).to_have_text("1 shortest solution.")
    open_editor(page)
    button(page, "Add").click()
    page.keyboard.type("Mine")
    expect(page.locator(".pack-tray li")).to_contain_text("13 rolls 1 shortest solution")

    open_file(page, b"# Week\n\n2 1 RBW/RWW/WWW")
    expect(page.get_by_role("alert")).to_contain_text("Line 3: The target has 0 empty cells")
    open_file(page, TEXT.replace("\n", "\r\n").encode("utf-16"))
    button(page, "Move puzzle 1 later").click()
    expect(button(page, "Move puzzle 2 later")).to_be_focused()
    button(page, "Remove puzzle 1").click()
    page.reload()
    button(page, "Undo").last.click()
    page.keyboard.press("ControlOrMeta+z")
    with page.expect_download() as download:
        button(page, "Save").click()
    assert download.value.path().read_text("utf-8") == TEXT
    page.evaluate("() => { window.print = () => { window.printed = document.title; }; }")
    button(page, "Print").click()
    eventually(lambda: page.evaluate("window.printed"), "<b>第3周</b>")
    button(page, "Copy link").click()
    expect(page.get_by_label("The pack’s link")).to_have_value(page.url.split("#")[0] + LINK)

    other = page.context.new_page()
    other.goto(page.url.split("#")[0] + EASY)
    open_editor(other)
    other.get_by_label("Packs").select_option(label="Untitled (1 puzzle)")
    other.get_by_label("Title of puzzle 1").fill("Ours")
    other.get_by_role("dialog").get_by_role("button", name="Add").click()
    page.get_by_label("Packs").select_option(label="Untitled (2 puzzles)")
    expect(page.get_by_label("Title of puzzle 1")).to_have_value("Ours")
    other.close()
    page.get_by_label("Title of puzzle 1").fill("Mine")

    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    expect(page.locator(".advice h2")).to_have_text("Mine")
    page.go_back()
    expect(page.get_by_label("Title of puzzle 1")).to_have_value("Mine")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(tab(page, "Solve")).to_have_attribute("aria-current", "page")


def test_a_handout_carries_its_pack_and_write_says_what_the_command_does(visit, tmp_path):
    page = visit("#view=searches&part=write")
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(HEURISTIC)
    page.locator(".run-row select").select_option(label="Choose a pack…")
    open_file(page, TEXT.encode())
    expect(page.locator(".pack-tray li")).to_have_count(2)
    button(page, "Use in Write").click()
    button(page, "Share").click()
    button(page, "Copy as a handout").click()
    handout = page.locator(".sheet textarea").input_value()
    page.close()

    student = visit(site=handout)
    expect(student.locator(".assignment")).to_contain_text("<b>第3周</b>")
    button(student, "Run").click()
    (tmp_path / "pack.txt").write_text(TEXT, "utf-8")
    (tmp_path / "mine.py").write_text(HEURISTIC)
    graded = cubic8("grade", tmp_path / "mine.py", "--pack", tmp_path / "pack.txt", "--json")
    [row] = json.loads(graded.stdout)["files"]
    assert row["verdict"] == "overestimates"
    for sentence in row["verdicts"]["admissible"]:
        expect(student.get_by_role("region", name="Result")).to_contain_text(sentence)
