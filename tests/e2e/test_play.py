from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from cubic8 import Puzzle, solve

from .. import reference
from .helpers import (
    GAME,
    PHONE,
    TAPS_AT_ONCE,
    THIRTEEN,
    button,
    centre,
    copied,
    eventually,
    expect_left,
    expect_made,
    expect_rendered_tops,
    expect_rolls,
    fields,
    link,
    press,
    stored,
    swipe,
    tab,
    top_of,
)
from .screens import faults_of_fit

CHRISTMAS = {"start": "3,2", "target": "BEWRBBWRB", "view": "play", "day": "2026-12-25"}

HEARD = """() => {
  const heard = [];
  for (const type of ["pointerdown", "click"])
    document.addEventListener(type, () => heard.push(type), { capture: true });
  return heard;
}"""


def expect_stars(page, count):
    expect(page.locator(".won").get_by_role("img", name=f"{count} star")).to_be_visible()


def test_a_win_is_compared_with_the_fewest_and_a_hint_counts_for_its_game_alone(visit):
    page = visit(GAME)
    press(page, "RLRUU")  # as fast as keys can go
    expect(page.get_by_text("Solved in 5 rolls!")).to_be_visible()
    expect(page.get_by_text("2 more than the fewest. Roll 2 was the first")).to_be_visible()
    expect_stars(page, 1)
    button(page, "Take a hint at roll 2").click()
    expect(page.get_by_text("Roll the ringed cube up")).to_be_visible()
    press(page, "UU")
    expect(page.get_by_text("There is no shorter way. You took 1 hint.")).to_be_visible()
    expect_stars(page, 2)
    assert stored(page)["best"] == {"21RBWRWWEWW": 5}
    tab(page, "Solve").click()
    button(page, "Solve").click()
    tab(page, "Play").click()
    button(page, "Restart").click()
    press(page, "RUU")
    expect_stars(page, 3)
    assert stored(page)["best"] == {"21RBWRWWEWW": 3}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_on_a_phone_a_whole_game_is_on_one_screen(visit, without_solver, language):
    page = visit(f"{GAME}&lang={language}", **PHONE)
    expect_made(page, 0)
    page.touchscreen.tap(*top_of(page, 0))
    expect(page.locator(".scores > p").first).to_have_text(
        "1roll made" if language == "en" else "1手数"
    )
    expect(page.locator(".target-card")).to_be_in_viewport(ratio=1)
    for cell, made in [(4, 2), (7, 3)]:
        swipe(page, top_of(page, cell), 0, -60)
        expect_made(page, made)
    for part in (".scene", ".advice", ".scores", ".won", ".commands"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.locator(".scores > button").tap()
    page.locator(".levels button").last.tap()
    expect(page.locator(".scene")).to_be_in_viewport(ratio=1)


def test_keys_and_hints_follow_a_turned_view(visit):
    page = visit(GAME)
    expect_left(page, 3)
    for key in "[[":  # a quarter turn clockwise: the board's right now points down the screen
        page.keyboard.press(key)
    page.keyboard.press("h")
    expect(page.get_by_text("Roll the ringed cube down")).to_be_visible()
    press(page, "DRR")
    expect_left(page, 0)
    assert link(page)["moves"] == "RUU"


def test_a_friends_game_is_a_replay_that_wins_nothing(visit, without_solver):
    page = visit(GAME)
    press(page, "LU")
    record = stored(page)
    page.goto(page.url.replace("moves=LU", "moves=RUU&hinted=1"))
    expect(page.get_by_role("heading", name="Someone else’s game")).to_be_visible()
    button(page, "Step back").click()
    page.reload()
    button(page, "Top view").click()
    page.locator('.cube[data-cell="6"] .face').first.click()
    expect(page.locator(".toast")).to_contain_text("someone else’s game")
    button(page, "Play").click()
    expect(page.get_by_text("Solved ✓")).to_be_attached()
    expect(page.locator(".won")).to_have_count(0)
    assert stored(page) == record
    button(page, "Try it yourself").click()
    expect_made(page, 2)


def test_undo_redo_and_sharing_from_a_link(visit):
    page = visit(GAME)
    press(page, "LUR")
    page.goto(page.url + "X")
    expect(page.get_by_role("alert")).to_contain_text("Move 4 is “X”")
    expect_left(page, 6)
    button(page, "Undo").click()
    page.reload()
    expect_left(page, 5)
    expect_rendered_tops(page, reference.tops(reference.play((2, 1), "LU")))
    button(page, "Redo").click()
    expect_left(page, 6)
    button(page, "Share").click()
    assert "moves" not in fields(copied(page, "Link copied"))
    button(page, "Copy the game so far").click()
    eventually(lambda: fields(copied(page, "Link copied")).get("moves"), "LUR")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_hints_and_finish_win_but_earn_nothing_and_nothing_shows_unasked(visit):
    page = visit(THIRTEEN + "&view=play")
    press(page, "RR")
    left = reference.distance(reference.play((3, 3), "RR"), "WBWBRERBR")
    expect_left(page, left)
    expect(page.locator(".hinted, .moves")).to_have_count(0)
    button(page, "Top view").click()
    for remaining in reversed(range(left - 3, left)):
        button(page, "Hint").click()
        page.locator(".hinted .face").first.click()
        expect_left(page, remaining)
        expect(page.locator(".hinted")).to_have_count(0)
    page.clock.install()
    button(page, "Finish").click()
    page.clock.run_for(4000)
    finished = page.get_by_text(f"Finished for you, in {left + 2} rolls")
    expect(finished).to_be_visible()
    expect_stars(page, 0)
    page.reload()
    expect(finished).to_be_visible()
    expect_stars(page, 0)
    assert stored(page)["best"] == stored(page)["helped"] == {}


def test_the_rolls_left_stay_hidden(visit, without_solver):
    page = visit(GAME)
    page.get_by_text("More options").click()
    page.get_by_role("checkbox", name="Show the rolls left").uncheck()
    page.reload()
    expect_made(page, 0)
    expect(page.get_by_test_id("rolls-left")).to_have_count(0)


def test_levels_old_bests_and_a_win_before_python_show_on_the_map(visit, held_back):
    old = '{"version":1,"best":{"22WEWWRWWWW":1,"22EBWWRWWWW":4},"showLeft":true}'
    page = visit(GAME, before=f"localStorage.cubic8 ??= '{old}'")
    page.get_by_role("button", name="Lesson 1.").click()
    press(page, "R")
    button(page, "Next").click()
    expect(page.get_by_text("Your best: 1 roll")).to_be_visible()
    held_back.set()
    for name in ("Lesson 1. 3 stars", "Lesson 2. 3 stars", "Lesson 3. 1 star", "Lesson 4. 0 stars"):
        expect(page.get_by_role("button", name=name)).to_be_visible()
    expect_left(page, 1)
    page.get_by_role("button", name="Level 9:").click()
    expect_rolls(page, 6)
    expect(page.get_by_test_id("rolls-left")).to_have_count(0)


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Los_Angeles"])
def test_the_daily_is_the_same_everywhere_and_its_result_spoils_nothing(visit, zone):
    system_sheet = "navigator.share = async ({ text }) => { window.shared = text; }"
    page = visit(GAME, timezone_id=zone, before=system_sheet)
    hour = 7 if zone == "Asia/Tokyo" else 18  # In UTC it is another day.
    begun = datetime(2026, 12, 25, hour, 30, tzinfo=ZoneInfo(zone))
    page.clock.set_fixed_time(begun)
    button(page, "Puzzle of the day").click()
    eventually(lambda: link(page), CHRISTMAS)
    moves = solve(Puzzle((3, 2), "BEWRBBWRB")).moves
    expect_rolls(page, len(moves))
    tab(page, "Solve").click()
    expect(button(page, "Solve")).to_be_visible()
    assert moves not in page.content()
    expect(page.locator(".moves, .hinted")).to_have_count(0)
    tab(page, "Play").click()
    press(page, moves)
    standing = f"1-day streak · Next in {23 - hour} h 30 min"
    expect(page.locator(".daily")).to_contain_text(f"Dec 25, 2026 · done ✓ ★★★{standing}")
    page.goto(page.url.partition("#")[0])
    button(page, "Today’s puzzle ✓").click()
    expect(page.locator(".won")).to_contain_text(standing)
    for width, height in [(320, 568), (667, 375)]:
        page.set_viewport_size({"width": width, "height": height})
        assert faults_of_fit(page) == []
        assert len({each.bounding_box()["y"] for each in page.locator(".won button").all()}) == 1
    button(page, "Restart").click()
    button(page, "Share the result").click()
    result, address = page.evaluate("shared").split("\n")
    assert result == f"Cubic Eight 2026-12-25: {len(moves)} rolls ★★★"
    assert fields(address) == CHRISTMAS

    page.clock.set_fixed_time(begun + timedelta(days=9))
    page.goto(address.partition("#")[0] + "#view=play&day=2026-12-25")
    eventually(lambda: link(page), CHRISTMAS)
    expect(page.get_by_role("heading", name="Daily: Dec 25, 2026")).to_be_visible()
    expect(page.get_by_text("Jan 3, 2027 · to play")).to_be_visible()


def test_a_daily_that_is_continued_and_won_late_leads_to_todays(visit):
    page = visit(timezone_id="UTC")
    begun, moves = datetime(2026, 12, 25, 23, tzinfo=UTC), solve(Puzzle((3, 2), "BEWRBBWRB")).moves
    page.clock.set_fixed_time(begun)
    button(page, "Today’s puzzle").click()
    press(page, moves[:2])
    page.clock.set_fixed_time(begun + timedelta(hours=11))
    page.goto(page.url.partition("#")[0])
    button(page, "Continue your game").click()
    expect(page.get_by_role("heading", name="Daily: Dec 25, 2026")).to_be_visible()
    expect(page.get_by_test_id("rolls-left")).to_have_count(0)
    press(page, moves[2:])
    expect_stars(page, 3)
    expect(page.get_by_text("Next in")).to_have_count(0)
    button(page, "Today’s puzzle").click()
    expect(page.get_by_role("heading", name="Daily: Dec 26, 2026")).to_be_visible()


@pytest.mark.parametrize("name", ["Try it yourself", "Puzzle of the day"])
def test_a_double_tap_does_nothing_in_the_game_that_it_opens(visit, name):
    page = visit(GAME + "&moves=RU", **PHONE, before=TAPS_AT_ONCE)
    expect_rolls(page, 3)
    button(page, name).evaluate("(each) => each.scrollIntoView({ block: 'center' })")
    place = centre(button(page, name))
    page.touchscreen.tap(*place)
    expect_made(page, 0)
    heard = page.evaluate_handle(HEARD)
    page.touchscreen.tap(*place)
    assert heard.json_value() == []
    page.touchscreen.tap(place[0] + 30, place[1])
    eventually(lambda: len(heard.json_value()), 2)
