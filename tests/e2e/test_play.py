import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from .. import reference
from .helpers import (
    ARROWS,
    EASY,
    PHONE,
    THIRTEEN,
    button,
    centre,
    copied,
    eventually,
    expect_left,
    expect_rendered_tops,
    expect_rolls,
    fields,
    link,
)

GAME = EASY + "&view=play"


def press(page, moves):
    for move in moves:
        page.keyboard.press(ARROWS[move])


def stored(page):
    return json.loads(page.evaluate("localStorage.getItem('cubic8')") or "null")


def test_a_win_by_keyboard_is_compared_with_the_optimum(visit):
    page = visit(GAME)
    press(page, "RLRUU")  # before Python is ready, and as fast as keys can go
    expect(page.get_by_text("Solved in 5 rolls!")).to_be_visible()
    expect(page.get_by_text("2 more than the fewest. Roll 2 was the first")).to_be_visible()
    expect_rendered_tops(page, "RBWRWWEWW")
    button(page, "Go back to roll 2").click()
    press(page, "UU")
    expect(page.get_by_text("There is no shorter way")).to_be_visible()
    assert stored(page) == {
        "version": 1,
        "best": {"21RBWRWWEWW": 3},
        "showLeft": True,
        "lang": None,
    }


def test_a_win_by_touch(visit):
    page = visit(GAME, **PHONE)
    expect_left(page, 3)
    page.touchscreen.tap(*centre(page.locator('.cube[data-cell="0"] .face').first))
    expect_left(page, 2)
    devtools = page.context.new_cdp_session(page)
    x, y = centre(page.locator(".scene"))
    for left in (1, 0):
        for kind, rise in [
            ("touchStart", [0]),
            ("touchMove", [30]),
            ("touchMove", [60]),
            ("touchEnd", []),
        ]:
            points = [{"x": x, "y": y - each} for each in rise]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        expect_left(page, left)
    expect(page.get_by_text("Solved in 3 rolls!")).to_be_visible()


def test_keys_follow_a_turned_view(visit):
    page = visit(GAME)
    expect_left(page, 3)
    for key in "[[":  # a quarter turn clockwise: the board's right now points down the screen
        page.keyboard.press(key)
    page.keyboard.press("h")
    expect(page.get_by_text("at x 1, y 1, down")).to_be_visible()
    press(page, "DRR")
    expect_left(page, 0)
    assert link(page)["moves"] == "RUU"


def test_undo_redo_restart_and_resuming_from_the_link(visit):
    page = visit(GAME + "&moves=LUR")
    expect_left(page, 6)
    button(page, "Undo").click()
    page.reload()
    expect_left(page, 5)
    expect_rendered_tops(page, reference.tops(reference.play((2, 1), "LU")))
    button(page, "Redo").click()
    expect_left(page, 6)
    for choice, moves in [
        ("Copy the game so far", "LUR"),
        ("Copy the puzzle as a challenge", None),
    ]:
        button(page, "Share").click()
        button(page, choice).click()
        expect(button(page, choice)).to_have_count(0)
        assert fields(copied(page, "Link copied")).get("moves") == moves
    button(page, "Restart").click()
    expect_left(page, 3)
    assert "moves" not in link(page)


def test_hints_win_and_nothing_shows_unasked(visit):
    page = visit(THIRTEEN + "&view=play&moves=RR")
    left = reference.distance(reference.play((3, 3), "RR"), "WBWBRERBR")
    expect_left(page, left)
    expect(page.locator(".hinted, .moves")).to_have_count(0)
    button(page, "Top view").click()
    for remaining in reversed(range(left - 3, left)):
        button(page, "Hint").click()
        page.locator(".hinted .face").first.click()
        expect_left(page, remaining)
        expect(page.locator(".hinted")).to_have_count(0)
    button(page, "Finish").click()
    expect(page.get_by_text(f"Finished for you, in {left + 2} rolls")).to_be_visible()
    assert stored(page) is None


def test_the_rolls_left_stay_hidden(visit):
    page = visit(GAME)
    page.get_by_label("Show the rolls left").uncheck()
    page.reload()
    expect_rolls(page, 3)
    expect(page.get_by_test_id("rolls-left")).to_have_count(0)


def test_an_illegal_move_in_a_link(visit):
    page = visit(GAME + "&moves=RURU")
    expect(page.get_by_role("alert")).to_contain_text("Move 3 of the link is “R”")
    expect_left(page, 1)
    assert link(page)["moves"] == "RU"


def test_ten_thousand_moves_and_no_more(visit):
    page = visit(GAME + "&moves=" + "LR" * 5000)
    expect_left(page, 3)
    press(page, "R")
    expect(page.get_by_role("alert")).to_contain_text("at most 10,000 moves")
    page.goto(page.url + "L")
    expect(page.get_by_role("alert")).to_contain_text("has 10,001 moves")


def test_the_ladder_climbs_from_one_roll(visit):
    page = visit(GAME)
    button(page, "Lesson 1").click()
    press(page, "R")
    button(page, "Next lesson").click()
    page.keyboard.press("Tab")
    expect(page.get_by_label("Show the rolls left")).to_be_focused()
    expect(button(page, "Lesson 1. Your best: 1 roll")).to_be_visible()
    for lesson, rolls in enumerate([1, 2, 4, 4, 6, 8, 9], 2):
        button(page, f"Lesson {lesson}").click()
        expect_rolls(page, rolls)


def test_on_a_phone_a_new_puzzle_brings_the_board_into_view(visit):
    page = visit(GAME, **PHONE)
    button(page, "Puzzle of the day").tap()
    expect(page.locator(".scene")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Los_Angeles"])
def test_the_puzzle_of_the_day_is_the_same_everywhere(visit, zone):
    page = visit(GAME, timezone_id=zone)
    page.clock.set_fixed_time(datetime(2026, 12, 25, 20, tzinfo=UTC))
    button(page, "Puzzle of the day").click()
    eventually(lambda: link(page), {"start": "3,2", "target": "BEWRBBWRB", "view": "play"})


def test_records_of_format_version_1_open(visit):
    saved = '{"version":1,"best":{"21RBWRWWEWW":7,"junk":null},"showLeft":true}'
    page = visit(GAME, before=f"localStorage.setItem('cubic8', '{saved}')")
    expect(page.get_by_text("Your best: 7 rolls")).to_be_visible()


@pytest.mark.parametrize(
    "storage",
    [
        "localStorage.setItem('cubic8', '{oops')",
        """localStorage.setItem('cubic8', '{"version":1,"best":"text"}')""",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
    ],
)
def test_blocked_or_damaged_storage(visit, storage):
    page = visit(GAME, before=storage)
    press(page, "RUU")
    expect_left(page, 0)
    button(page, "Restart").click()
    expect(page.get_by_text("Your best: 3 rolls")).to_be_visible()


def test_records_of_a_later_release_are_not_overwritten(visit):
    page = visit(GAME, before="""localStorage.setItem('cubic8', '{"version":2}')""")
    press(page, "RUU")
    expect_left(page, 0)
    assert stored(page) == {"version": 2}
