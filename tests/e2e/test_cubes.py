from threading import Event

from playwright.sync_api import expect

from cubic8 import Puzzle, solve

from .. import reference
from .helpers import (
    PHONE,
    button,
    copied,
    eventually,
    expect_left,
    expect_rolls,
    fields,
    link,
    press,
    target_cell,
)
from .rendered import expect_rendered_cubes, rendered_faces

TOY = Puzzle((3, 2), "MMM/MEM/MMM", "marked", "POP,POP,PPM,OPP,MPP,PPO,PMP,OPP")
AS_SEEN = ["Back", "Back", "Right", "Under", "Top", None, "Left", "Front", "Under"]
WAYS = {"U": "up", "D": "down", "L": "left", "R": "right"}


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
    button(page, "Solve").tap()
    expect(page.get_by_text("Every puzzle")).to_have_count(0)
    expect(page.get_by_text("judge dataset")).to_have_count(0)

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
    poses = ",".join(TOY.poses)
    page = visit(f"#start=3,2&target=MMMMEMMMM&cube=marked&poses={poses}&view=play&moves=RD")
    expect_rendered_cubes(page, reference.follow(reference.board_of(TOY), "RD"))


def test_contest_cubes_by_keyboard_any_colour_and_starting_from_here(visit):
    page = visit()
    expect(button(page, "any colour")).to_be_in_viewport()
    button(page, "My own cubes…").click()
    expect(button(page, "red top, white front")).to_be_visible()
    page.keyboard.type("1e1111111" + "rrrxexxxx")
    expect_rolls(page, 11)
    button(page, "Solve").click()
    page.get_by_role("slider").fill("4")
    button(page, "Start from here").click()
    expect_rolls(page, 7)

    button(page, "Clear the tray").click()
    page.keyboard.type("4526e3145")
    assert link(page)["start"] == "2,2"
    assert link(page)["poses"] == "RWB,BWR,WBR,BRW,RBW,WRB,RWB,BWR"

    entered = link(page)
    button(page, "Scramble").click()
    eventually(lambda: link(page) != entered, True)
    assert link(page)["target"] == "RRRXEXXXX"
    page.go_back()
    eventually(lambda: link(page), entered)


def test_a_draft_says_what_is_missing_and_offers_no_solution_after_a_reload(visit):
    page = visit(**PHONE)
    expect_rolls(page, 3)
    button(page, "My own cubes…").tap()
    for _ in range(4):
        button(page, "red top, white front").tap()
    page.reload()
    expect(page.get_by_text("5 cells of your tray are still to enter")).to_be_in_viewport()
    for _ in range(5):
        button(page, "blue top, red front").tap()
    expect(page.get_by_text("Your tray has no empty cell")).to_be_in_viewport()
    expect(page.locator(".cube")).to_have_count(9)
    expect(page.locator("#next-roll, [data-testid=roll-count]")).to_have_count(0)

    page.get_by_role("radio").nth(5).tap()
    button(page, "Empty").tap()
    poses = "RWB,RWB,RWB,RWB,BRW,BRW,BRW,BRW"
    assert link(page) == {"start": "3,2", "target": "WWWWEWWWW", "poses": poses}
    expect(page.locator("#next-roll")).to_contain_text("Roll 1 of")


def test_back_closes_a_guide_and_undo_returns_to_its_place_after_a_reload(visit):
    page = visit(f"#start=3,2&target=MMMMEMMMM&cube=marked&poses={','.join(TOY.poses)}", **PHONE)
    for step in range(1, 13):
        page.get_by_role("button", name=f"Roll {step} of 29").first.tap()
    expect(page.locator(".editor")).to_have_count(0)
    page.go_back()
    expect(page.locator("#next-roll")).to_contain_text("Roll 1 of 29")
    target_cell(page, 0).tap()
    page.reload()
    button(page, "Undo").tap()
    expect(page.locator("#next-roll")).to_contain_text("Roll 13 of 29")


def test_typing_a_target_goes_on_when_the_editor_arrives(visit, host, without_solver):
    arrived = Event()
    host.faults["index.js"] = lambda asked: "/cubes/" in asked.path and not arrived.wait(120)
    page = visit("#start=2,1&target=RRRWEWWWW")
    button(page, "My own cubes…").click()
    target_cell(page, 3).press("b")
    arrived.set()
    expect(button(page, "Scramble")).to_be_visible()
    for key in ("ArrowDown", "x"):
        page.keyboard.press(key)
    assert link(page)["draft"].endswith("/WWWBEWXWW")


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
    button(page, "Show the rolls left. This counts as help.").click()
    expect_left(page, 36)
    press(page, solve(harris).moves)
    expect(page.get_by_text("That was the last level")).to_be_visible()
    expect(page.locator(".won").get_by_role("img", name="2 stars of 3")).to_be_visible()
    expect(button(page, "Next")).to_have_count(0)


def test_a_guide_that_waits_for_python_says_so_and_offers_no_editor(visit, without_solver):
    poses = ",".join(TOY.poses)
    page = visit(f"#start=3,2&target=MMMMEMMMM&cube=marked&poses={poses}&step=12", **PHONE)
    expect(page.locator("#next-roll")).to_contain_text("Loading Python")
    expect(button(page, "Start from here")).to_be_disabled()
    expect(page.locator(".editor")).to_have_count(0)
    button(page, "Edit the tray").tap()
    button(page, "Undo").tap()
    expect(button(page, "Edit the tray")).to_be_visible()
    assert link(page)["step"] == "12"
