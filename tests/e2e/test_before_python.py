import re

import pytest
from playwright.sync_api import expect

from cubic8 import Puzzle, solve

from .. import reference
from .helpers import (
    THIRTEEN,
    button,
    copied,
    expect_left,
    expect_made,
    expect_rolls,
    expect_step,
    press,
)
from .rendered import expect_rendered_cubes

MOVES = solve(Puzzle((3, 3), "WBWBRERBR")).moves


def test_a_challenge_is_played_to_its_end_and_rated_when_python_arrives(visit, held_back):
    page = visit(THIRTEEN + "&view=play")
    expect(page.get_by_text("Counts and hints will follow")).to_be_visible()
    press(page, "RL" + MOVES[:5])
    button(page, "Undo").click()
    button(page, "Redo").click()
    press(page, MOVES[5:])
    expect(page.get_by_text("Solved in 15 rolls!")).to_be_visible()
    expect_rolls(page, "")
    expect(page.get_by_text("more than the fewest")).to_have_count(0)
    held_back.set()
    expect_rolls(page, 13)
    expect_left(page, 0)
    expect_made(page, 15)
    expect(page.get_by_text("2 more than the fewest. Roll 1 was the first")).to_be_visible()


def test_a_shared_solution_plays_and_stays_where_it_is_when_python_arrives(visit, held_back):
    page = visit(f"{THIRTEEN}&moves={MOVES}&step=11")
    button(page, "Play").click()
    expect_step(page, "13/13")
    button(page, "Step back").click()
    page.keyboard.press("Home")
    page.get_by_role("button", name="Roll 9:").click()
    expect(page.get_by_text("fewest possible")).to_have_count(0)
    held_back.set()
    expect(page.get_by_text("13 rolls, the fewest possible")).to_be_visible()
    expect_step(page, "9/13")
    page.goto(page.url.partition("#")[0] + THIRTEEN)
    expect(page.locator(".moves")).to_have_count(0)
    button(page, "Share").click()
    assert copied(page, "Link copied").endswith(THIRTEEN)
    expect(page.locator(".moves")).to_have_count(0)
    button(page, "Copy the solution").click()
    expect(page.get_by_label("On your clipboard")).to_have_value(re.compile(f"&moves={MOVES}$"))


def test_the_opening_example_plays(visit, held_back):
    page = visit()
    button(page, "Solve").click()
    expect_step(page, "3/3")
    expect_rendered_cubes(page, reference.play((2, 1), "RUU"))
    expect(page.locator(".answer")).to_contain_text("Loading Python")


def test_only_the_view_and_the_language_in_use_are_loaded(visit, held_back):
    page = visit(THIRTEEN + "&view=play&lang=ja")
    expect_made(page, 0)
    loaded = " ".join(page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)"))
    assert "i18n/ja.js" in loaded
    for unused in ("i18n/en", "i18n/zh", "solve", "searches", "judge"):
        assert unused not in loaded


@pytest.mark.parametrize(("view", "control"), [("solve", "Play"), ("play", "Hint")])
def test_a_small_frame_needs_no_scrolling_and_says_what_it_waits_for(
    visit, held_back, view, control
):
    page = visit(f"{THIRTEEN}&view={view}&embed=1", viewport={"width": 360, "height": 400})
    for part in (
        page.locator(".scene"),
        page.get_by_role("img", name="Target"),
        button(page, control),
        page.get_by_text("Loading Python"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == 400
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    full_page = page.get_by_role("link", name="Open in Cubic Eight").get_attribute("href")
    assert full_page == page.url.replace("&view=solve", "").replace("&embed=1", "")
