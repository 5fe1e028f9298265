from random import Random

import pytest
from playwright.sync_api import expect

from cubic8 import Puzzle, solve

from .. import reference
from .helpers import (
    EASY,
    PHONE,
    THIRTEEN,
    THIRTY,
    button,
    centre,
    copied,
    eventually,
    expect_rendered_tops,
    expect_rolls,
    expect_step,
    link,
    swipe,
    tab,
    target_cell,
)

MOVES = solve(Puzzle((3, 3), "WBWBRERBR")).moves
# How high the lowest and the highest corner of any cube stand, in cube widths.
HEIGHTS = """() => [...document.querySelectorAll(".cube")].map((cube) => {
  const { transform, fontSize } = getComputedStyle(cube), half = parseFloat(fontSize) / 2;
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((n) => new DOMMatrix(transform).transformPoint(
    { x: n & 1 ? half : -half, y: n & 2 ? half : -half, z: n & 4 ? half : -half }).z / half / 2);
  return [Math.min(...corners), Math.max(...corners)];
})"""


def test_the_first_screen_is_a_worked_example_that_is_announced(visit):
    page = visit()
    expect_rolls(page, 3)
    expect(page).to_have_title("Cubic Eight-Puzzle solver (UVa 1604)")
    assert link(page) == {}
    announcements = page.get_by_role("status")
    expect(announcements.filter(has_text="3 rolls, the fewest possible")).to_have_count(1)
    expect(button(page, "x 1, y 3: empty")).to_be_visible()

    expect_rendered_tops(page, "WEWWWWWWW")
    button(page, "Solve").click()
    expect_rendered_tops(page, "RBWRWWEWW")
    expect(button(page, "Play")).to_be_visible()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(announcements.filter(has_text="Roll 1: right. empty, blue, white;")).to_have_count(1)


def test_editing_by_click_drag_and_keyboard(visit):
    page = visit()
    entries = page.evaluate("history.length")
    page.get_by_role("radio").nth(8).click()
    button(page, "blue").click()
    page.mouse.move(*centre(target_cell(page, 0)))
    page.mouse.down()
    page.mouse.move(*centre(target_cell(page, 6)), steps=12)
    page.mouse.up()
    assert link(page)["draft"].endswith("/BBWBWWBWW")
    expect(page.get_by_text("The target has no empty cell")).to_be_visible()
    expect(button(page, "Solve")).to_be_disabled()
    page.keyboard.press("Control+z")
    assert link(page) == {"start": "3,3", "target": "RBWRWWEWW"}
    button(page, "Redo").click()

    target_cell(page, 0).focus()
    page.keyboard.press("t")  # A redraw must leave the focus where it was put.
    page.keyboard.type("wbwbRe")
    expect(target_cell(page, 6)).to_be_focused()
    for key in ["ArrowRight", "b", "r", "ArrowDown", "ArrowDown", "r"]:
        page.keyboard.press(key)
    assert link(page) == {"start": "3,3", "target": "WBWBRERBR"}
    expect_rolls(page, 13)
    assert page.evaluate("history.length") == entries + 1


def test_painting_by_touch(visit, without_solver):
    page = visit(**PHONE)
    target_cell(page, 8).tap()
    button(page, "empty").tap()
    target_cell(page, 1).tap()
    expect(page.get_by_text("The target has 2 empty cells")).to_be_in_viewport()
    button(page, "blue").tap()
    target_cell(page, 6).tap()
    assert link(page)["target"] == "REWRWWBWR"
    swipe(page, centre(target_cell(page, 3)), 92, 0)
    eventually(lambda: link(page)["target"], "REWBBBBWR")
    for part in (".scene", ".target", ".brushes", ".answer"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_hardest_solution_ends_with_the_target_on_top(visit):
    page = visit(reduced_motion="no-preference")
    page.get_by_label("Examples").select_option(label="The hardest")
    expect_rolls(page, 37)
    expect(page.get_by_text("a judge expects -1")).to_be_visible()
    expect(page.get_by_text("harder than")).to_be_attached()
    page.clock.install()  # it runs every frame, and paints few
    button(page, "Solve").click()
    page.get_by_label("Speed").select_option("4")
    page.clock.run_for(7000)
    expect_step(page, "37/37")
    expect_rendered_tops(page, "BRBBEBBRB")


@pytest.mark.parametrize(("motion", "tips"), [("no-preference", True), ("reduce", False)])
def test_a_cube_tips_over_an_edge_unless_motion_is_reduced(visit, without_solver, motion, tips):
    page = visit(f"{THIRTEEN}&moves={MOVES}", reduced_motion=motion)
    expect_step(page, "0/13")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    button(page, "Solve").click()
    heights = []
    for _ in range(30):
        page.clock.run_for(50)
        heights += page.evaluate(HEIGHTS)
    expect_step(page, "3/13")
    assert all(low == pytest.approx(0, abs=0.01) for low, _ in heights)
    assert max(high for _, high in heights) == pytest.approx(2**0.5 if tips else 1, abs=0.02)


def test_the_controls_and_their_keys(visit, without_solver):
    page = visit(f"{THIRTEEN}&moves={MOVES}")
    expect_step(page, "0/13")
    for name, step in [("Step forward", 1), ("Step back", 0)]:
        button(page, name).click()
        expect_step(page, f"{step}/13")
    page.get_by_role("button", name="Roll 9:").click()
    for key, step in [("ArrowRight", 10), ("Home", 0), ("End", 13), ("ArrowLeft", 12)]:
        page.keyboard.press(key)
        expect_step(page, f"{step}/13")
    page.get_by_role("slider", name="Step").fill("7")
    assert link(page)["step"] == "7"
    expect_rendered_tops(page, reference.tops(reference.play((3, 3), MOVES[:7])))

    page.get_by_role("heading", level=1).click()
    page.keyboard.press("-")
    expect(page.get_by_label("Speed")).to_have_value("0.5")
    page.keyboard.press("Space")
    expect(button(page, "Pause")).to_be_visible()
    page.keyboard.press("Space")
    expect(button(page, "Play")).to_be_visible()


def test_space_pauses_after_solve_and_a_double_click_keeps_its_move(visit, without_solver):
    page = visit(f"{THIRTY}&moves={'LR' * 30}")
    button(page, "Solve").click()
    expect(button(page, "Step back")).to_be_enabled()
    page.keyboard.press("Space")
    expect(button(page, "Play")).to_be_visible()
    button(page, "Step back").click()
    page.keyboard.press("Space")
    button(page, "Pause").click()
    spot = centre(page.get_by_role("button", name="Roll 15:"))
    for _ in range(2):
        page.mouse.click(*spot)
        expect_step(page, "15/60")


def test_the_moves_follow_a_turned_view(visit, without_solver):
    page = visit(EASY + "&moves=RUU")
    expect(page.locator(".moves > button")).to_have_text(["→1", "↑2", "↑3"])
    page.keyboard.type("[[")
    expect(page.locator(".moves > button")).to_have_text(["↓1", "→2", "→3"])
    expect(page.get_by_text("RUU")).to_be_attached()


def test_dragging_turns_the_view(visit, without_solver):
    page = visit()
    first_socket = page.locator(".socket").first
    before = centre(first_socket)
    x, y = 60, centre(page.locator(".scene"))[1]  # beside the cubes
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 300, y, steps=5)
    eventually(lambda: centre(first_socket)[1] > before[1] + 50, True)


def test_frantic_input_leaves_the_board_and_the_state_together(visit):
    page, random = visit(THIRTY + "&step=1", reduced_motion="no-preference"), Random(3)
    names = ["Solve", "Step back", "Step forward", "red", "blue"]
    spots = [centre(button(page, name)) for name in names]
    spots += [centre(target_cell(page, cell)) for cell in range(8)]
    spots += [centre(page.get_by_role("radio").nth(cell)) for cell in (1, 4, 8)]
    expect_rolls(page, 30)
    for _ in range(120):
        page.mouse.click(*random.choice(spots))
    now = link(page)
    puzzle = Puzzle(tuple(map(int, now["start"].split(","))), now["target"])
    expect_rolls(page, solve(puzzle).rolls)
    button(page, "Solve").click()
    page.keyboard.press("End")
    button(page, "Step back").click()
    expect_rendered_tops(
        page, reference.tops(reference.play(puzzle.start, solve(puzzle).moves[:-1]))
    )


def test_share_and_reopen_in_a_new_tab_and_in_an_open_one(visit):
    page = visit(THIRTEEN + "&step=1")
    expect_rolls(page, 13)
    page.get_by_role("slider", name="Step").fill("5")
    button(page, "Share").click()
    shared = copied(page, "Link copied")
    assert shared.endswith(f"{THIRTEEN}&moves={MOVES}&step=5")
    with visit(site=shared) as other:
        expect_step(other, "5/13")
    page.evaluate("(hash) => { location.hash = hash; }", THIRTY + "&step=29")
    expect_step(page, "29/30")
    page.go_back()
    expect_step(page, "5/13")


def test_the_share_sheet_needs_no_popover_and_closes_when_it_is_left(visit, without_solver):
    page = visit(EASY, before="delete HTMLElement.prototype.togglePopover")
    for leave in (lambda: page.keyboard.press("Escape"), page.get_by_role("heading").first.click):
        button(page, "Share").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        leave()
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_without_a_clipboard_the_link_is_shown(visit, without_solver):
    page = visit(EASY, before="delete Navigator.prototype.clipboard")
    button(page, "Share").click()
    expect(page.get_by_label("Copy this by hand")).to_have_value(page.url)


def test_a_damaged_link_says_what_is_wrong_as_text(visit, without_solver):
    page = visit("#start=2,1&target=<img src=x>")
    expect(page.get_by_role("alert")).to_contain_text("target is “<img src=x>”")
    target_cell(page, 2).click()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.goto(page.url + "&poses=WRB,WRB,WRB,WRB,WWW,WRB,WRB,WRB")
    expect(page.get_by_role("alert")).to_contain_text("cube at (3, 2) cannot have the pose “WWW”")


def test_the_histogram_and_random_puzzles(visit):
    page = visit(THIRTY)
    page.get_by_text("Every puzzle, by rolls needed").first.click()
    expect(page.get_by_text("harder than 99.246% of all 531,441")).to_be_visible()
    expect(page.get_by_title("Rolls: 36. Puzzles: 6")).to_be_visible()
    page.get_by_label("Exact rolls").fill("7")
    button(page, "Get a puzzle").click()
    expect(page.get_by_text("harder than 0.172%")).to_be_visible()
    expect(page.locator(".scene")).to_be_in_viewport(ratio=1)
    page.get_by_label("Examples").select_option(label="Random")
    eventually(lambda: int(page.get_by_test_id("roll-count").inner_text() or 0) > 7, True)
    page.go_back()
    tab(page, "Play").click()
    button(page, "Expert").click()
    eventually(lambda: int(page.get_by_test_id("roll-count").inner_text() or 0) >= 25, True)
    page.go_back()
    expect_rolls(page, 7)


def test_exports(visit):
    page = visit(EASY)
    expect_rolls(page, 3)
    page.get_by_text("Downloads and keys").click()
    with page.expect_download() as download:
        button(page, "Download the steps (SVG)").click()
    assert download.value.path().read_text("utf-8") == solve(Puzzle((2, 1), "RBWRWWEWW")).svg()
    page.goto(page.url + "&moves=RLRUU")
    with page.expect_download() as download:
        button(page, "Download the steps (SVG)").click()
    assert "RLRUU" in download.value.path().read_text("utf-8")
    button(page, "Copy as a judge dataset").click()
    assert copied(page, "Dataset copied") == reference.dataset((2, 1), "RBWRWWEWW")


def test_the_longest_solution_prints_on_one_sheet(visit, host):
    picture = solve(Puzzle((2, 1), "BRBBEBBRB")).svg().encode()
    host.faults["steps.svg"] = lambda handler: handler.answer("image/svg+xml", picture)
    page = visit(site=host.url + "steps.svg")
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "0.5in")
    for paper in ("Letter", "A4"):
        assert b"/Count 1\n" in page.pdf(format=paper, margin=margin)


def test_embedded_there_is_only_the_board_and_its_controls(visit, host, without_solver):
    frame = f'<iframe width="480" height="480" src="{host.site}{EASY}&embed=1"></iframe>'
    host.faults["blog"] = lambda handler: handler.answer("text/html", frame.encode())
    embedded = visit(site=host.url + "blog").frame_locator("iframe")
    button(embedded, "Play").click()
    expect_step(embedded, "3/3")
    expect(embedded.locator("nav, footer, .editor")).to_have_count(0)
