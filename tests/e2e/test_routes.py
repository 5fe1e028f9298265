"""Following a cube, the reason of a hint, and the ideas that the lessons teach."""

from playwright.sync_api import expect

from .. import reference
from .helpers import PHONE, button, expect_made, expect_step, link, press, top_of
from .screens import faults_on_a_phone, violations

NAMES = {"W": "white", "R": "red", "B": "blue"}
WORDS = {"U": "up", "D": "down", "L": "left", "R": "right"}
THREE_LAPS = "#start=1,1&target=ERWWWWWWW&moves=LURDLURDLURD"


def tops_along(moves):
    cubes = [reference.KINDS["contest"]]
    for move in moves:
        cubes.append(reference.rolled(cubes[-1], move))
    return [cube.top for cube in cubes]


def stops(page):
    return page.locator(".route .stop")


def test_a_finger_follows_a_cube_round_a_loop(visit):
    page = visit(THREE_LAPS + "&step=1", **PHONE)
    page.touchscreen.tap(*top_of(page, 0))
    expect(stops(page)).to_have_text(tops_along("LDRU"))
    first, last = stops(page).first.bounding_box(), stops(page).last.bounding_box()
    assert last["x"] - first["x"] > first["width"] / 2  # both are in one cell
    listed = page.locator(".moves > button:visible")
    expect(listed.locator("small")).to_have_text(["1", "4", "7", "10"])
    expect(listed.locator(".tile")).to_have_text(tops_along("LDRU")[1:])
    assert faults_on_a_phone(page) == []
    listed.nth(2).tap()
    expect_step(page, "7/12")
    expect(page.locator(".hinted")).to_have_attribute("data-cell", "4")
    page.touchscreen.tap(*top_of(page, 8))
    expect(page.get_by_text("This cube never rolls.")).to_be_visible()
    page.touchscreen.tap(*top_of(page, 8))
    expect(stops(page)).to_have_count(0)
    expect_step(page, "7/12")


def test_the_keyboard_goes_through_the_cubes_and_a_hint_gives_its_route(visit):
    page = visit(THREE_LAPS)
    button(page, "Follow a cube").press("Enter")
    expect(page.locator(".follow").get_by_role("status")).to_contain_text(
        "From x 2, y 1: white. Roll 1, left to x 1, y 1: blue. Roll 4, down to x 1, y 2: red."
    )
    assert violations(page) == []
    for moves in ("ULDR", "RULD"):
        page.keyboard.press("Enter")
        expect(stops(page)).to_have_text(tops_along(moves))
    button(page, "Stop following").press("Enter")
    expect(stops(page)).to_have_count(0)
    page.keyboard.press("Enter")
    expect(stops(page)).to_have_count(5)
    page.keyboard.press("Escape")
    expect(stops(page)).to_have_count(0)

    page.evaluate("location.hash = '#start=1,1&target=ERWRBWWWW&view=play'")
    button(page, "Hint").click()
    expect(stops(page)).to_have_text(tops_along("LD"))
    expect(page.locator(".advice")).to_contain_text("it makes 2 rolls, and ends showing red")
    press(page, "L")
    expect(stops(page)).to_have_count(0)


def test_each_idea_is_true_of_the_board_on_which_a_lesson_says_it(visit, without_solver):
    page = visit("#start=1,1&target=ERWRBWWWW&view=play")
    idea = page.locator(".advice strong")

    def begin(start, target):
        page.evaluate(f"location.hash = '#start={start}&target={target}&view=play'")
        expect_made(page, 0)
        assert link(page)["target"] == target
        expect(idea).to_have_count(0)

    for lap in ("LURD", "ULDR"):
        press(page, lap[0])
        one, other = lap[0] + lap[3], lap[3] + lap[0]
        ways = [" then ".join(WORDS[move] for move in way) for way in (one, other)]
        ends = [NAMES[tops_along(way)[-1]] for way in (one, other)]
        expect(idea).to_contain_text(
            f"{ways[0]} turns that first cube {ends[0]}, and {ways[1]} {ends[1]}"
        )
        page.keyboard.press("z")

    begin("1,1", "ERWWWWWWW")
    for lap in ("LURD", "ULDR"):
        press(page, lap)
        expect(idea).to_contain_text("changes three cubes")
        assert reference.wrong_cells(reference.play((1, 1), lap), "EWWWWWWWW") == 3
        page.keyboard.press("Home")

    begin("2,1", "WWWWEWWWW")
    press(page, "U")
    expect(idea).to_contain_text("seven match now")
    board = reference.play((2, 1), "U")
    assert reference.wrong_cells(board, "WWWWEWWWW") == 1
    # The one wrong cube can only roll down and up, which never wins.
    assert reference.follow(board, "DU") == board
    assert reference.wrong_cells(reference.follow(board, "D"), "WWWWEWWWW") > 0
