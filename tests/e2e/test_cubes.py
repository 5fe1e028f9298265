import pytest
from playwright.sync_api import expect

from cubic8 import Puzzle, solve

from .. import reference
from .helpers import (
    EASY,
    PHONE,
    TAPS_AT_ONCE,
    button,
    centre,
    copied,
    eventually,
    expect_left,
    expect_rolls,
    fields,
    link,
    press,
    stored,
    swipe,
    tab,
    top_of,
)
from .rendered import expect_rendered_cubes, rendered_faces
from .screens import faults_of_fit

TOY = Puzzle((3, 2), "MMM/MEM/MMM", "marked", "POP,POP,PPM,OPP,MPP,PPO,PMP,OPP")
TOY_LINK = f"#start=3,2&target=MMMMEMMMM&cube=marked&poses={','.join(TOY.poses)}"
GUIDE = f"{TOY_LINK}&moves={solve(TOY).moves}&step=8"
AS_SEEN = ["Back", "Back", "Right", "Under", "Top", None, "Left", "Front", "Under"]
WAYS = {"U": "up", "D": "down", "L": "left", "R": "right"}


def expect_next(page, roll):
    expect(page.locator("#next-roll")).to_contain_text(f"Roll {roll} of")


def test_a_scrambled_toy_is_entered_by_taps_and_followed_home(visit):
    page = visit(**PHONE)
    button(page, "My own cubes…").tap()
    button(page, "One marked face").tap()
    expect(page.get_by_text("Six-colour cubes or dice?")).to_be_visible()
    for place in AS_SEEN:
        expect(page.locator(".scene")).to_be_in_viewport(ratio=1)
        button(page, f"Mark: {place}" if place else "Empty").tap()
    button(page, "Three colours").tap()  # a stray tap
    button(page, "One marked face").tap()
    expect_rolls(page, 29)
    button(page, "Show the way home").press("Enter")

    board = reference.board_of(TOY)
    for step, move in enumerate(solve(TOY).moves, 1):
        if step in (1, 15):
            eventually(lambda: rendered_faces(page), board)
        after = reference.neighbours(board)[move]
        expect(page.locator(".cube.hinted")).to_have_attribute("data-cell", str(after.index(None)))
        button(page, f"Roll {step} of 29: {WAYS[move]}").tap()
        board = after
    assert reference.tops(board) == "MMMMEMMMM"
    eventually(lambda: rendered_faces(page), board)


def test_marks_on_the_sides_show_on_the_faces_and_on_the_edges(visit, without_solver):
    page = visit(f"{TOY_LINK}&view=play&moves=RD")
    expect_rendered_cubes(page, reference.follow(reference.board_of(TOY), "RD"))


def test_a_tray_and_its_target_are_typed_and_a_scramble_is_one_press(visit):
    page = visit(EASY)
    button(page, "My own cubes…").press("Enter")
    expect(button(page, "Contest puzzle")).to_be_focused()
    page.keyboard.type("45wrb26e3145")
    assert link(page) == {
        "start": "2,2",
        "target": "WWWWEWWWW",
        "poses": "RWB,BWR,WBR,BRW,RBW,WRB,RWB,BWR",
    }
    page.get_by_role("button", name="Change the target").press("Enter")
    page.keyboard.type("rrrxexxxx" + "bz")
    expect(page.locator(".target > :focus")).to_have_count(1)
    entered = link(page)
    assert entered["target"] == "RRRXEXXXX"

    button(page, "New scramble").press("Enter")
    expect_next(page, 1)
    expect(button(page, "New scramble")).to_be_focused()
    assert link(page)["target"] == "RRRXEXXXX"
    assert link(page)["poses"] != entered["poses"]
    button(page, "Edit the tray").press("Enter")
    expect(page.get_by_role("radio").first).to_be_focused()
    page.keyboard.press("z")
    assert link(page) == entered
    button(page, "Contest puzzle").press("Enter")
    expect(button(page, "My own cubes…")).to_be_focused()
    assert link(page) == fields(EASY)


def test_a_draft_says_what_is_missing_and_offers_no_solution_after_a_reload(visit):
    page = visit(**PHONE)
    expect_rolls(page, 3)
    button(page, "My own cubes…").tap()
    for _ in range(4):
        button(page, "red top, white front").tap()
    page.reload()
    expect(page.get_by_text("Cell 5 of 9")).to_be_in_viewport()
    for _ in range(5):
        button(page, "blue top, red front").tap()
    expect(page.get_by_text("Your tray has no empty cell")).to_be_in_viewport(ratio=1)
    expect(page.locator(".cube")).to_have_count(9)
    expect(page.locator("#next-roll")).to_be_disabled()
    expect(page.get_by_test_id("roll-count")).to_have_count(0)

    page.get_by_role("radio").nth(5).tap()
    button(page, "Empty").tap()
    poses = "RWB,RWB,RWB,RWB,BRW,BRW,BRW,BRW"
    assert link(page) == {"start": "3,2", "target": "WWWWEWWWW", "poses": poses}
    expect(button(page, "Show the way home")).to_be_enabled()


def test_the_place_outlasts_undo_the_list_back_a_reload_and_a_new_tab(visit, without_solver):
    page = visit(EASY)
    page.goto(page.url.partition("#")[0] + GUIDE)
    page.get_by_role("button", name="Roll 13:").click()
    button(page, "Undo").click()
    expect_next(page, 13)
    page.go_back()
    page.reload()
    other = page.context.new_page()
    other.goto(page.url)
    button(other, "My own cubes…").click()
    expect_next(other, 13)
    other.keyboard.press("Space")
    expect_next(other, 14)
    page.go_forward()
    expect_next(page, 14)


def test_the_large_button_fits_and_never_moves(visit, without_solver):
    page = visit(GUIDE)
    large = page.locator("#next-roll")
    expect_next(page, 9)
    for width, height in [(320, 568), (360, 640), (568, 320), (844, 390), (1366, 700)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(large).to_be_in_viewport(ratio=1)
        button(page, "Edit the tray").dispatch_event("click")
        box = large.bounding_box()
        for key in ["Space", "Home", "Space", *["Space"] * 10, "End"]:
            page.keyboard.press(key)
            assert large.bounding_box() == box, (width, key)
            assert faults_of_fit(page) == []


def test_a_swipe_or_a_drag_changes_nothing_and_a_tap_mends_a_cube(visit, without_solver):
    page = visit(GUIDE, **PHONE)
    expect_next(page, 9)
    guide, (x, y) = link(page), top_of(page, 0)
    swipe(page, (x, y), 90, 0)
    page.mouse.move(20, y)
    page.mouse.down()
    page.mouse.move(300, y, steps=3)
    page.mouse.up()
    assert top_of(page, 0) == (x, y)
    swipe(page, (x, y), 0, -80)
    eventually(lambda: page.evaluate("scrollY") > 0, True)
    assert link(page) == guide

    page.locator('.cube[data-cell="0"]').dispatch_event("click")
    expect(page.get_by_text("Cell 1 of 9")).to_be_visible()
    expect(tab(page, "Solve")).to_have_attribute("aria-current", "page")
    button(page, "Undo").click()  # A tap would only stop the page, if that is still scrolling.
    eventually(lambda: link(page), guide)


@pytest.mark.parametrize("screen", [PHONE, {"has_touch": True}], ids=["phone", "laptop"])
def test_a_double_tap_does_nothing_on_the_screen_that_it_opens(visit, without_solver, screen):
    def tap_twice(spot):
        for _ in range(2):
            page.touchscreen.tap(*spot)
            expect(page.locator(".toy")).to_be_visible()

    page = visit(GUIDE, before=TAPS_AT_ONCE, **screen)
    button(page, "Undo").tap()
    trays = stored(page)["trays"]
    tab(page, "Solve").tap()
    button(page, "My own cubes…").scroll_into_view_if_needed()
    tap_twice(centre(button(page, "My own cubes…")))
    expect_next(page, 8)
    tap_twice(top_of(page, 7))
    expect(page.get_by_text("Cell 8 of 9")).to_be_visible()
    tap_twice(centre(page.get_by_role("button", name="Change the target")))
    expect(page.locator(".brushes")).to_be_visible()
    tap_twice(centre(button(page, "Go on from here")))
    expect_next(page, 8)
    assert stored(page)["trays"] == trays


def test_harriss_problem_is_solved_printed_shared_and_played(visit):
    page, harris = visit(), Puzzle((2, 2), "OOO/OEO/OOO", "marked")
    page.get_by_label("Examples").select_option(label="Harris’s problem")
    expect_rolls(page, 36)
    expect(page.get_by_text("a judge expects")).to_have_count(0)
    page.get_by_text("Downloads and keys").click()
    with page.expect_download() as download:
        button(page, "Download the steps (SVG)").click()
    assert download.value.path().read_text("utf-8") == solve(harris).svg()

    button(page, "Share").click()
    button(page, "Copy the puzzle as a challenge").click()
    eventually(lambda: fields(copied(page, "Link copied")).get("view"), "play")
    page.goto(copied(page, "Link copied"))
    button(page, "Show the rolls left. This costs the third star.").click()
    expect_left(page, 36)
    press(page, solve(harris).moves)
    expect(page.get_by_text("That was the last level")).to_be_visible()
    expect(page.locator(".won").get_by_role("img", name="2 stars of 3")).to_be_visible()
    button(page, "Next").click()
    expect(page.get_by_role("heading", name="Lesson 1")).to_be_visible()


def test_a_guide_that_waits_for_python_says_so_and_keeps_its_place(visit, without_solver):
    page = visit(f"{TOY_LINK}&step=12", **PHONE)
    expect(page.locator("#next-roll")).to_contain_text("Loading Python")
    button(page, "Edit the tray").tap()
    button(page, "Go on from here").tap()
    assert link(page)["step"] == "12"


def test_a_new_scramble_comes_into_view_and_back_undoes_it(visit):
    page = visit(GUIDE, **PHONE)
    expect_next(page, 9)
    button(page, "New scramble").evaluate("(each) => each.scrollIntoView({ block: 'center' })")
    button(page, "New scramble").tap()
    expect(page.locator(".scene")).to_be_in_viewport(ratio=1)
    expect_next(page, 1)
    page.go_back()
    expect_next(page, 9)
