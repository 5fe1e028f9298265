"""The bare address, for a newcomer and for a returning player."""

import pytest
from playwright.sync_api import expect

from .helpers import (
    EASY,
    GAME,
    PHONE,
    button,
    expect_made,
    link,
    press,
    swipe,
    tab,
    top_of,
)

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
CONTROLS_IN_SIGHT = """[...document.querySelectorAll("a, button, select, summary, input, textarea")]
  .filter((each) => each.checkVisibility() && !each.closest(".grid"))
  .filter((each) => each.getBoundingClientRect().top < innerHeight).length"""


def test_a_newcomer_and_a_returning_player_meet_at_most_17_controls(visit, without_solver):
    page = visit(**LAPTOP)
    for part in (page.get_by_role("radiogroup"), page.locator(".target"), button(page, "Solve")):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate(CONTROLS_IN_SIGHT) <= 16
    page.keyboard.press("ArrowLeft")
    expect_made(page, 1)
    page.goto(page.url.partition("#")[0])
    expect(button(page, "Continue your game")).to_be_in_viewport(ratio=1)
    assert page.evaluate(CONTROLS_IN_SIGHT) <= 17


@pytest.mark.parametrize("gesture", ["tap", "swipe"])
def test_a_cube_rolls_on_the_first_screen(visit, without_solver, gesture):
    page = visit(**PHONE)
    expect(page.get_by_role("heading", name="Cubic Eight").locator("span")).to_be_in_viewport()
    spot = top_of(page, 0)
    page.touchscreen.tap(*spot) if gesture == "tap" else swipe(page, spot, 50, 0)
    expect_made(page, 1)
    page.go_back()
    expect(button(page, "Continue your game")).to_be_in_viewport(ratio=1)
    expect(button(page, "Today’s puzzle")).to_be_in_viewport(ratio=1)


def test_a_returning_player_finds_their_game_in_one_tap(visit, without_solver):
    page = visit(GAME, **PHONE)
    press(page, "RUU")
    button(page, "Play the levels").tap()
    button(page, "Levels").tap()
    page.get_by_role("button", name="Lesson 4").tap()
    press(page, "L")
    game = link(page)
    for way in (lambda: button(page, "Continue your game"), lambda: tab(page, "Play")):
        page.goto(page.url.partition("#")[0])
        page.reload()
        expect(way()).to_be_in_viewport(ratio=1)
        way().tap()
        expect_made(page, 1)
        assert link(page) == game


def test_keys_need_no_click_first_nor_after_a_menu(visit, without_solver):
    page = visit(EASY)
    expect(button(page, "Solve")).to_be_visible()
    page.keyboard.type("wbwbrerbr")
    assert link(page)["target"] == "WBWBRERBR"
    tab(page, "Play").click()
    page.get_by_label("Language").click()
    page.keyboard.press("Escape")
    press(page, "U")
    expect_made(page, 1)
